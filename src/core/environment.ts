export type Environment = Readonly<Record<string, string | undefined>>

/**
 * A step's `env:` reaches stepfence's own process, where these would load the
 * workspace's code outside the sandbox. Whoever starts stepfence in a job
 * renames them, and the script gets them back.
 */
export const LOADER_VARIABLES = [
  'NODE_OPTIONS',
  'NODE_PATH',
  'NODE_COMPILE_CACHE',
  'NODE_V8_COVERAGE',
  'NODE_EXTRA_CA_CERTS',
  'OPENSSL_CONF',
  'LD_PRELOAD',
  'LD_AUDIT',
  'LD_LIBRARY_PATH',
] as const

export const ASIDE_PREFIX = 'STEPFENCE_ASIDE_'

export function setLoaderVariablesAside(env: Environment): Environment {
  const loaders: readonly string[] = LOADER_VARIABLES
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [
      loaders.includes(name) ? ASIDE_PREFIX + name : name,
      value,
    ]),
  )
}

export function restoreLoaderVariables(env: Environment): Environment {
  return Object.fromEntries(
    Object.entries(env).map(([name, value]) => [
      name.startsWith(ASIDE_PREFIX) ? name.slice(ASIDE_PREFIX.length) : name,
      value,
    ]),
  )
}
