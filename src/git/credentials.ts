import { holdsCredential } from '../core/redact.js'
import type { ConfigEntry } from './config.js'

const CREDENTIAL_KEY =
  /^http\.(.*\.)?extraheader$|\.[\w-]*(token|secret|pass|password)$/
/** A helper can be a shell line that prints the password. */
const INLINE_HELPER = /^!.*password=/s
/** Every token has one, so most settings are spared the slower patterns. */
const LONG_WORD = /[\w-]{16}/
// Over HTTP a token may stand as the user. Elsewhere, as in ssh://git@, a user
// alone is no secret.
const URL_USER = /(?<=https?:\/\/)[^\s/]+@|(?<=:\/\/)[^\s/:]*:[^\s/]*@/gi

export function withoutUrlUsers(text: string): string {
  return text.includes('://') && text.includes('@')
    ? text.replace(URL_USER, '')
    : text
}

export function isCredential(setting: ConfigEntry): boolean {
  const { key, value } = setting
  const text = `${key} ${value}`
  return isSecret(setting) || withoutUrlUsers(text) !== text
}

/** URLs lose their user and password, and other credentials are left out. */
export function withoutCredentials(
  settings: readonly ConfigEntry[],
): ConfigEntry[] {
  return settings
    .map(({ key, value }) => ({
      key: withoutUrlUsers(key),
      value: value && withoutUrlUsers(value),
    }))
    .filter((setting) => !isSecret(setting))
}

function isSecret({ key, value }: ConfigEntry): boolean {
  if (!value) return false
  return (
    CREDENTIAL_KEY.test(key) ||
    INLINE_HELPER.test(value) ||
    [key, value].some((text) => LONG_WORD.test(text) && holdsCredential(text))
  )
}
