import { resolve } from 'node:path'
import { homeOf } from '../core/home.js'
import type { Grant, LiftTerms } from '../core/finding.js'
import type { Replacement } from '../sandbox/request.js'
import type { Judged } from './findings.js'
import type { Guard } from './guard.js'

export interface Lift extends LiftTerms {
  argv: readonly string[]
}

/** All that a step may reach: its role's, and what was approved for it. */
export interface Access {
  /** Sets are not expanded yet. */
  hosts: string[]
  readable: string[]
  writable: string[]
  replacements: Replacement[]
  lifts: Lift[]
  /** The same for people to read, with secrets redacted. */
  granted: { grant: Grant; by: string }[]
}

function placeOf(path: string, { workspace, env }: Guard): string {
  const home = homeOf(env)
  return resolve(workspace, path.replace(/^~(?=\/|$)/, home))
}

/** A redirection writes in place. A program may put a new file there instead. */
function replacementsOf({ concern: { words, grant } }: Judged): Replacement[] {
  const [program = '>'] = words
  if (program.includes('>')) return []
  const isRemoved = /(^|\/)rm(dir)?$/.test(program)
  return (grant?.writable ?? []).map((path) => ({ path, isRemoved }))
}

export function accessOf(guard: Guard, judged: readonly Judged[]): Access {
  const { role, roleName, approvals, tier } = guard
  const place = (path: string): string => placeOf(path, guard)
  // Only `isolated` can open a host or lift, and a step that never needed a
  // scanned line's grant must not fail for the lack of it.
  const scanned =
    roleName === undefined && tier === 'isolated'
      ? approvals.scanned.filter((line) => line.role === undefined)
      : []
  const given = [
    ...judged.map(({ concern, finding }) => ({ ...concern, finding })),
    ...scanned.map((finding) => ({ ...finding, finding })),
  ].filter(({ finding }) => finding.approved)
  const grants = given.flatMap(({ grant }) => grant ?? [])
  const all = (key: 'hosts' | 'writable'): string[] => [
    ...new Set([...role[key], ...grants.flatMap((grant) => grant[key] ?? [])]),
  ]
  const ofRole = { hosts: role.hosts, writable: role.writable }
  return {
    hosts: all('hosts'),
    readable: role.readable.map(place),
    writable: all('writable').map(place),
    replacements: judged.flatMap(replacementsOf),
    lifts: given.flatMap(({ grant, liftTerms }) =>
      liftTerms
        ? (grant?.lift ?? []).map((argv) => ({ argv, ...liftTerms }))
        : [],
    ),
    granted: [
      ...(role.hosts.length + role.writable.length > 0
        ? [{ grant: ofRole, by: 'the policy' }]
        : []),
      ...given.flatMap(({ finding: { grant, approvedBy = '' } }) =>
        grant ? [{ grant, by: approvedBy }] : [],
      ),
    ],
  }
}
