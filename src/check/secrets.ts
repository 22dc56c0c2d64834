import { hostsCover } from '../core/hosts.js'
import type { Policy } from '../core/policy.js'
import { formsOf } from '../runner/masking.js'
import type { Guard } from './guard.js'

/** Every role's secrets: one role's is withheld from, and masked in, all. */
export function secretNames({ defaultRole, roles }: Policy): string[] {
  const names = [defaultRole, ...Object.values(roles)].flatMap((role) =>
    Object.keys({ ...role.secrets, ...role.inject }),
  )
  return [...new Set(names)]
}

export function secretValues({ policy, env }: Guard): string[] {
  return secretNames(policy).flatMap((name) => env[name] || [])
}

/** Masking a shorter key in replies would damage ordinary downloads. */
export const SHORTEST_KEY = 8

/** The variables that hold an injected key, as it is or encoded, under any name. */
export function holdersOfKeys({ policy, env }: Guard): string[] {
  const keys = [policy.defaultRole, ...Object.values(policy.roles)]
    .flatMap((role) => Object.keys(role.inject))
    .map((name) => env[name]?.trim() ?? '')
    .filter((key) => key.length >= SHORTEST_KEY)
    .flatMap(formsOf)
  return Object.keys(env).filter((name) =>
    keys.some((key) => env[name]?.includes(key)),
  )
}

export interface SecretsPlan {
  passed: Record<string, string>
  warnings: string[]
}

/**
 * A role's secret reaches the step only if it names every host that the step
 * can reach.
 */
export async function planSecrets(
  { role, env }: Guard,
  hosts: readonly string[],
  expand: (hosts: readonly string[]) => Promise<string[]>,
): Promise<SecretsPlan> {
  const plan: SecretsPlan = { passed: {}, warnings: [] }
  for (const [name, named] of Object.entries(role.secrets)) {
    const value = env[name]
    if (value === undefined) continue
    const allowed = await expand(named)
    const other = hosts.find((host) => !hostsCover(allowed, host))
    if (other === undefined) plan.passed[name] = value
    else {
      plan.warnings.push(
        `The secret ${name} was withheld: this step can reach ${other}, which \`secrets.${name}\` does not name.`,
      )
    }
  }
  return plan
}
