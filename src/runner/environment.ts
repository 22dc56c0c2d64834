import { COMMAND_FILE_VARIABLES } from '../core/command-files.js'
import type { Environment } from '../core/environment.js'
import { holdsCredential } from '../core/redact.js'

interface FilteredEnvironment {
  env: Record<string, string>
  /** Sorted, for the log. Paths that the step gets its own of are left out. */
  withheld: string[]
}

/** What speaks to GitHub as the job. No policy can pass these. */
const JOB_AUTHORITY = /^(ACTIONS_|INPUT_TOKEN$)/i
const ACTION_DATA = /^(INPUT|STATE)_/i

const CREDENTIAL_NAME = new RegExp(
  [
    'PASSW(OR)?D|PASSPHRASE|CREDENTIAL',
    '(TOKEN|SECRETS?|(API|ACCESS|SECRET|PRIVATE)KEY)\\d*(_|$)',
    '(^|_)(AUTH|AUTHORIZATION|BEARER|COOKIE|CREDS|JWT|PAT)(_|$)',
    '(^|_)(PASS|PW|WEBHOOK|WEBHOOK_URL|CONNECTION_STRING)$|_PWD$|^SSHPASS$',
    '(?<!CACHE|CONFIG|HASH|PARTITION|PRIMARY|PROJECT|PUBLIC|SORT)(^|_)KEY(_|$)',
  ].join('|'),
)
const SWITCH = /^(true|false|)$/i
const LOCAL_URL =
  /^[a-z][a-z\d+.:-]*:\/\/(?:([^\s/?#@]*)@)?(?:localhost|127(?:\.\d+){3}|\[::1\])(?::\d+)?([/?;]\S*)?$/i

/** The step's environment. `keep` names what the policy vouches for. */
export function filterEnvironment(
  env: Environment,
  keep: readonly string[],
): FilteredEnvironment {
  const passed = new Map<string, string>()
  const withheld: string[] = []
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined || isPlumbing(name)) continue
    if (isWithheld(name, value, keep)) withheld.push(name)
    else passed.set(name, value)
  }
  // Git refuses to start when one of the settings that it counts is missing.
  if (withheld.some((name) => /^GIT_CONFIG_(KEY|VALUE)_\d+$/.test(name))) {
    if (passed.delete('GIT_CONFIG_COUNT')) withheld.push('GIT_CONFIG_COUNT')
  }
  return { env: Object.fromEntries(passed), withheld: withheld.sort() }
}

/**
 * These would have a tool use GitHub's cache, and fail for want of `ACTIONS_*`.
 * Without them it keeps its cache on the disk.
 */
export function withLocalCaches(env: Environment): Environment {
  const kept = Object.entries(env).filter(
    ([name]) => !name.startsWith('SCCACHE_GHA_'),
  )
  const sources = env.VCPKG_BINARY_SOURCES?.split(';').map((source) =>
    source.replace(/^x-gha\b/, 'default'),
  )
  return {
    ...Object.fromEntries(kept),
    ...(sources && { VCPKG_BINARY_SOURCES: sources.join(';') }),
  }
}

function isPlumbing(name: string): boolean {
  return name.startsWith('STEPFENCE_') || COMMAND_FILE_VARIABLES.includes(name)
}

function isWithheld(
  name: string,
  value: string,
  keep: readonly string[],
): boolean {
  if (JOB_AUTHORITY.test(name)) return true
  if (keep.includes(name)) return false
  return ACTION_DATA.test(name) || looksLikeCredential(name, value)
}

function looksLikeCredential(name: string, value: string): boolean {
  if (SWITCH.test(value)) return false
  const local = value.includes('://') && LOCAL_URL.exec(value)
  if (local) {
    // A service container's password opens nothing else; a real token would.
    const words = `${local[1] ?? ''} ${local[2] ?? ''}`.split(/[\s:=&;]/)
    return words.some((word) => holdsCredential(word))
  }
  return CREDENTIAL_NAME.test(snakeCase(name)) || holdsCredential(value)
}

function snakeCase(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])|\W/g, '_').toUpperCase()
}
