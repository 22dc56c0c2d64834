// What a step holds in place of a key, and where the key is put back.
import { hkdfSync } from 'node:crypto'
import type { InjectedKey } from '../access.js'

/** Clients tell kinds of key apart by these, which are no part of the secret. */
const PUBLIC_PREFIX =
  /^(gh[pousr]_|github_pat_|npm_|pypi-|glpat-|hf_|xox[abp]-|AIza|[rs]k_(live|test)_|sk-(ant-[a-z]+\d\d-|proj-|svcacct-)?)/
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i
const JWT = /^eyJ[\w-]+\.[\w-]+\.[\w-]+$/
const HEX = '0123456789abcdef'
const ALPHANUMERIC = `${HEX}ghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ`
const FEWEST_DIGITS = 20
const MOST_DIGITS = 1024

/** A host may store or show any other header, so the list is closed. */
const CREDENTIAL_HEADERS = new Set(
  `authorization api-key apikey x-api-key x-api-token x-auth-token x-auth-key
  x-access-token x-goog-api-key x-nuget-apikey x-jfrog-art-api x-vault-token
  private-token job-token deploy-token circle-token dd-api-key
  dd-application-key ocp-apim-subscription-key`.split(/\s+/),
)

/**
 * It has the key's public prefix, length and kind of digits, and nothing else
 * of it. `seed` is the job's, so one step can leave it in a file for the next.
 */
export function placeholderFor(
  name: string,
  key: string,
  seed: Buffer,
): string {
  const digits = (length: number, alphabet: string): string => {
    const count = Math.min(Math.max(length, FEWEST_DIGITS), MOST_DIGITS)
    const bytes = new Uint8Array(hkdfSync('sha256', seed, name, '', count))
    return Array.from(bytes, (it) => alphabet[it % alphabet.length]).join('')
  }
  if (UUID.test(key)) {
    return digits(30, HEX).replace(/(.{8})(.{4})(.{3})(.{3})/, '$1-$2-4$3-8$4-')
  }
  if (JWT.test(key)) {
    const parts = ['{"alg":"HS256","typ":"JWT"}', '{}', digits(32, HEX)]
    return parts.map((it) => Buffer.from(it).toString('base64url')).join('.')
  }
  const prefix = PUBLIC_PREFIX.exec(key)?.[0] ?? ''
  const alphabet = /^[\da-f]+$/.test(key) ? HEX : ALPHANUMERIC
  return prefix + digits(key.length - prefix.length, alphabet)
}

/** A header's value as the host is to get it. */
export function withKeys(
  header: string,
  value: string,
  keys: readonly InjectedKey[],
): string {
  if (!CREDENTIAL_HEADERS.has(header.toLowerCase())) return value
  const fill = (text: string): string =>
    keys.reduce(
      (it, key) => it.replaceAll(key.placeholder, () => key.value),
      text,
    )
  const [, scheme, encoded = ''] = /^(basic +)(\S+)$/i.exec(value) ?? []
  const login = Buffer.from(encoded, 'base64').toString('latin1')
  return fill(login) === login
    ? fill(value)
    : scheme + Buffer.from(fill(login), 'latin1').toString('base64')
}
