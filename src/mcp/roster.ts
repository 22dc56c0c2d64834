import { statSync } from 'node:fs'
import { UserError } from '../core/errors.js'
import { isWithin } from '../core/paths.js'
import { type Policy, roleOf } from '../core/policy.js'
import type { FileView } from '../judge/context.js'
import type { Guard } from '../check/guard.js'
import { findWorkspace, viewOf } from '../check/workspace.js'
import { Client } from './client.js'

/** The client's name, and its role's, when none is given. */
const DEFAULT = 'default'
const CLIENT_FLAG = /^([A-Za-z0-9][\w.-]{0,63})=([^:]*):(.+)$/s

interface Seat {
  name: string
  roleName: string | undefined
  workspace: string
}

function parseSeat(flag: string, policy: Policy, cwd: string): Seat {
  const [, name, role, folder] = CLIENT_FLAG.exec(flag) ?? []
  if (name === undefined || role === undefined) {
    throw new UserError(
      `--client cannot be "${flag}".`,
      'Write NAME=ROLE:DIR, as in builder=default:./work, with a NAME of letters, digits, dots and dashes.',
    )
  }
  const isDefault =
    role === '' || (role === DEFAULT && !Object.hasOwn(policy.roles, role))
  return {
    name,
    roleName: isDefault ? undefined : role,
    workspace: findWorkspace(folder, {}, cwd),
  }
}

function requireFolder({ name, workspace }: Seat): void {
  if (statSync(workspace, { throwIfNoEntry: false })?.isDirectory()) return
  throw new UserError(
    `The workspace of the client ${name}, ${workspace}, is not a folder.`,
    'Create it before the server starts.',
  )
}

function requireApart(seat: Seat, other: Seat, guard: Guard): void {
  const pair = `The clients ${seat.name} and ${other.name}`
  if (seat.name === other.name) {
    throw new UserError(
      `Two clients are named ${seat.name}.`,
      'Give each its own name.',
    )
  }
  if (seat.workspace === other.workspace) {
    throw new UserError(
      `${pair} have the same workspace.`,
      'Give each its own folder. To share one, have one client call `delegate`.',
    )
  }
  if (guard.tier === 'none') {
    throw new UserError(
      `${pair} cannot be kept apart without a sandbox.`,
      'Serve one client, or see `stepfence doctor`.',
    )
  }
  if (guard.tier === 'isolated') return
  const seesAll = roleOf(guard.policy, seat.roleName).disk === 'whole'
  if (seesAll || isWithin(other.workspace, seat.workspace)) {
    throw new UserError(
      `${pair} cannot be kept apart in the \`restricted\` sandbox, since ${seat.name} can read the folder that holds the other's workspace.`,
      'Use folders side by side and `disk: workspace`, or see `stepfence doctor`.',
    )
  }
}

/** Findings quote the files that the judge reads, so it reads no neighbour's. */
function viewWithout(workspace: string, hidden: readonly string[]): FileView {
  // A neighbour's workspace may hold this one, or lie inside it.
  return viewOf(workspace, (path) =>
    hidden.some(
      (folder) =>
        isWithin(path, folder) &&
        !(isWithin(workspace, folder) && isWithin(path, workspace)),
    ),
  )
}

/**
 * The clients that the `--client` flags name; with none, one client on the
 * guard's own terms. `privatePaths` are hidden from them all.
 */
export function openClients(
  guard: Guard,
  flags: readonly string[],
  cwd: string,
  privatePaths: readonly string[],
): Client[] {
  const { policy, roleName, workspace } = guard
  const seats =
    flags.length > 0
      ? flags.map((flag) => parseSeat(flag, policy, cwd))
      : [{ name: DEFAULT, roleName, workspace }]
  return seats.map((seat) => {
    requireFolder(seat)
    const others = seats.filter((other) => other !== seat)
    for (const other of others) requireApart(seat, other, guard)
    const hidden = [...others.map((other) => other.workspace), ...privatePaths]
    const terms: Guard = {
      ...guard,
      workspace: seat.workspace,
      roleName: seat.roleName,
      role: roleOf(policy, seat.roleName),
      files: viewWithout(seat.workspace, hidden),
    }
    return new Client(seat.name, terms, hidden)
  })
}
