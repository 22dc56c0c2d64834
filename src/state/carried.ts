import { delimiter } from 'node:path'
import type { Environment } from '../core/environment.js'

/** What guarded steps wrote to GITHUB_ENV and GITHUB_PATH for later ones. */
export interface Carried {
  /** `over` is the runner's value of the variable when it was written. */
  env: { name: string; value: string; over?: string }[]
  /** Newest first. */
  path: string[]
}

export const NOTHING_CARRIED: Carried = { env: [], path: [] }

export function carryOn(
  carried: Carried,
  written: { env: readonly [string, string][]; path: readonly string[] },
  runnerEnv: Environment,
): Carried {
  const variables = new Map(carried.env.map((entry) => [entry.name, entry]))
  for (const [name, value] of written.env) {
    variables.set(name, { name, value, over: runnerEnv[name] })
  }
  const path = new Set([...written.path.toReversed(), ...carried.path])
  return { env: [...variables.values()], path: [...path] }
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
    [undefined, over, value].includes(runnerEnv[name]),
  )
  const merged = {
    ...env,
    ...Object.fromEntries(current.map(({ name, value }) => [name, value])),
  }
  if (carried.path.length === 0) return merged
  const path = [...carried.path, merged.PATH].filter(Boolean).join(delimiter)
  return { ...merged, PATH: path }
}
