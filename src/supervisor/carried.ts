import { delimiter } from 'node:path'
import type { Environment } from '../core/environment.js'
import { digest } from '../core/id.js'

/** What guarded steps wrote to GITHUB_ENV and GITHUB_PATH for later ones. */
export interface Carried {
  /**
   * `over` is the digest of the runner's value when the variable was written.
   * That value may be a key, and this is stored.
   */
  env: { name: string; value: string; over?: string }[]
  /** Newest first. */
  path: string[]
  /** The runner's own PATH when a folder was last added. */
  pathOver?: string
}

export const NOTHING_CARRIED: Carried = { env: [], path: [] }

function digestOf(value: string | undefined): string | undefined {
  return value === undefined ? undefined : digest(value)
}

/** What one step has written. */
export function carriedOf(
  written: { env: readonly [string, string][]; path: readonly string[] },
  runnerEnv: Environment,
): Carried {
  return {
    env: written.env.map(([name, value]) => ({
      name,
      value,
      over: digestOf(runnerEnv[name]),
    })),
    path: written.path.toReversed(),
    pathOver: written.path.length > 0 ? runnerEnv.PATH : undefined,
  }
}

export function mergeCarried(older: Carried, newer: Carried): Carried {
  const variables = [...older.env, ...newer.env]
  return {
    env: [...new Map(variables.map((it) => [it.name, it])).values()],
    path: [...new Set([...newer.path, ...older.path])],
    pathOver: newer.pathOver ?? older.pathOver,
  }
}

/** `env`, with what earlier guarded steps left for this one. */
export function withCarried(
  env: Environment,
  carried: Carried,
  runnerEnv: Environment,
): Environment {
  // A value that the runner has changed since is a step's own `env:`, or a
  // later step's, and either would win without stepfence too.
  const current = carried.env.filter(({ name, value, over }) =>
    [undefined, over, digest(value)].includes(digestOf(runnerEnv[name])),
  )
  const merged = {
    ...env,
    ...Object.fromEntries(current.map(({ name, value }) => [name, value])),
  }
  if (carried.path.length === 0) return merged
  // What a later action has added is newer still, so it stays in front.
  const older = carried.pathOver?.split(delimiter) ?? []
  const newer = (runnerEnv.PATH?.split(delimiter) ?? []).filter(
    (it) => !older.includes(it),
  )
  const rest = (merged.PATH?.split(delimiter) ?? []).filter(
    (it) => !newer.includes(it),
  )
  return {
    ...merged,
    PATH: [...newer, ...carried.path, ...rest].join(delimiter),
  }
}
