import { hostsCover } from '../core/hosts.js'
import type { NetworkAccess } from '../sandbox/request.js'
import { withSetsExpanded } from './access.js'
import type { Guard } from './guard.js'
import type { Refusals } from './refusals.js'
import { planSecrets, type SecretsPlan } from './secrets.js'

export interface NetworkPlan {
  network: NetworkAccess
  secrets: SecretsPlan
}

/**
 * Settles the hosts and the secrets together, since each host that a step can
 * reach is one that a secret could go to. `settledIds` are those of findings
 * that are already known.
 */
export async function planReach(
  guard: Guard,
  granted: readonly string[],
  refusals: Refusals,
  settledIds: () => string[],
): Promise<NetworkPlan> {
  const { approvals, role } = guard
  const expand = (hosts: readonly string[]): Promise<string[]> =>
    withSetsExpanded(hosts, guard)
  const foreseen = [
    ...approvals.byId.flatMap(({ shown }) => shown?.grant?.hosts ?? []),
    ...(approvals.byId.length > 0 ? Object.values(role.secrets).flat() : []),
  ].filter((host) => refusals.admits(host))
  const hosts = await expand([...granted, ...foreseen])
  const secrets = await planSecrets(guard, hosts, expand)
  const network: NetworkAccess = { hosts, ports: role.ports }

  // A bare id does not say what it opens, until the step asks for that host.
  const bare = approvals.byId.filter(({ shown }) => !shown)
  if (bare.length === 0) return { network, secrets }
  const known = [...settledIds(), ...refusals.asks([]).map(({ id }) => id)]
  const unexplained = bare.find(({ id }) => !known.includes(id))
  if (!unexplained) return { network, secrets }
  const withheld = Object.keys(secrets.passed).map(
    (name) =>
      `The secret ${name} was withheld: approval ${unexplained.id} may open a host that \`secrets.${name}\` does not name.`,
  )
  return {
    network: {
      ...network,
      admits: (name) => hostsCover(hosts, name) || refusals.admits(name),
    },
    secrets: { passed: {}, warnings: [...secrets.warnings, ...withheld] },
  }
}
