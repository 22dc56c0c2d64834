import { isHostSet } from '../core/hosts.js'
import { isKnown, UNKNOWN, type Word } from '../core/word.js'

const SCHEME = /^([a-z][a-z\d+.-]*(?::[a-z]+)?):\/\//i
const AUTHORITY = /^(\[[\da-f:.]+\]|[\w.-]+)(?::(.*))?$/is
const SCP_STYLE = /^(?:[^@/:]+@)?(\[[^\]]+\]|[^@/:]{2,}):(?!\/\/)/

/** The schemes whose usual port is not a web port. */
const PORTS = new Map([
  ['ftp', 21],
  ['ssh', 22],
  ['scp', 22],
  ['sftp', 22],
  ['smtp', 25],
  ['ldap', 389],
  ['smtps', 465],
  ['ldaps', 636],
  ['rsync', 873],
  ['mysql', 3306],
  ['svn', 3690],
  ['postgres', 5432],
  ['postgresql', 5432],
  ['amqp', 5672],
  ['redis', 6379],
  ['rediss', 6379],
  ['git', 9418],
  ['mongodb', 27017],
])

export function isUrl(word: Word): boolean {
  return SCHEME.test(word)
}

/** The path that a `file:` URL names. */
export function fileOf(word: Word): Word | undefined {
  return /^(?:\w+\+)?file:(?:\/\/(?:localhost)?)?(.*)$/is.exec(word)?.[1]
}

/**
 * The host of a URL or of `[user@]name[:port]`, as a grant names it. `port` is
 * the one to use when the address gives none.
 */
export function hostOf(address: Word, port?: Word | number): Word {
  if (address === '::1') return hostOf('[::1]', port)
  const scheme = SCHEME.exec(address)
  const rest = address.slice(scheme?.[0].length ?? 0)
  const authority = rest.split(/[/?#]/, 1)[0] ?? ''
  // Clients disagree on where a backslash ends the host.
  if (authority.includes('\\')) return UNKNOWN
  const server = authority.slice(authority.lastIndexOf('@') + 1)
  if (/^:\d+$/.test(server)) return `localhost${server}`

  const [, spelled, given] = AUTHORITY.exec(server) ?? []
  const name = spelled?.toLowerCase()
  if (name === undefined || isHostSet(name)) return UNKNOWN
  const protocol = scheme?.[1]?.toLowerCase().split(/[+:]/).at(-1) ?? ''
  const chosen = String(given || (port ?? PORTS.get(protocol) ?? ''))
  if (/^\d{1,5}$/.test(chosen)) return `${name}:${Number(chosen)}`
  return chosen === '' || !isKnown(chosen) ? name : UNKNOWN
}

/** The host in `[user@]host:path`, as scp, rsync and git read it. */
export function remoteOf(word: Word, port: Word = '22'): Word | undefined {
  const name = SCP_STYLE.exec(word)?.[1]
  return name === undefined ? undefined : hostOf(name, port)
}
