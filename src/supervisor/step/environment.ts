import type { Environment } from '../../core/environment.js'
import { UNKNOWN } from '../../core/word.js'
import { filterEnvironment, withLocalCaches } from '../../runner/environment.js'
import { NOTHING_CARRIED, withCarried } from '../carried.js'
import type { Job } from '../job.js'
import type { Guard } from '../../check/guard.js'
import { holdersOfKeys, secretNames } from '../../check/secrets.js'

export interface StepEnvironment {
  /** The runner's, filtered: what a lifted command gets. */
  runner: Environment
  /** The same, with each value that a guarded step has set made unknown. */
  trusted: Environment
  /** The script's, but for secrets and command files. */
  script: Environment
  withheld: string[]
}

function without(env: Environment, names: readonly string[]): Environment {
  return Object.fromEntries(
    Object.entries(env).filter(([name]) => !names.includes(name)),
  )
}

export function environmentOf(guard: Guard, job?: Job): StepEnvironment {
  const secrets = [
    ...new Set([...secretNames(guard.policy), ...holdersOfKeys(guard)]),
  ].filter((name) => name in guard.env)
  const { env: runner, withheld } = filterEnvironment(
    without(guard.env, secrets),
    guard.role.env,
  )
  const carried = job?.carried ?? NOTHING_CARRIED
  const chosen = carried.env.map(({ name }) => [name, UNKNOWN])
  const script = withLocalCaches(withCarried(runner, carried, guard.env))
  return {
    runner,
    trusted: { ...runner, ...Object.fromEntries(chosen) },
    script,
    withheld: [...withheld, ...secrets].filter((it) => !(it in script)).sort(),
  }
}
