import { join } from 'node:path'
import { UserError } from '../../core/errors.js'
import { isWithin } from '../../core/paths.js'
import type { Instruction } from './instructions.js'
import type { Survey } from './survey.js'

export interface RestrictedParts {
  survey: Survey
  /** The step's own folders, at the paths where they are stored. */
  own: readonly string[]
  launcher: string
  namesIn(folder: string): string[]
}

const DEVICES = 'null zero full random urandom tty ptmx pts shm'
  .split(' ')
  .map((name) => `/dev/${name}`)

/** Before ABI 3, Landlock lets any file be truncated. */
export function restrictedEntry(): Instruction[] {
  return [
    ['landlock', '3'],
    ['supervisor', String(process.pid)],
  ]
}

/**
 * Landlock cannot deny a path inside an allowed one. So a folder that holds
 * something hidden is only listed, and its other entries are allowed.
 */
function carve(
  path: string,
  hidden: readonly string[],
  parts: RestrictedParts,
): string[] {
  const inside = hidden.filter((it) => isWithin(it, path))
  if (inside.length === 0) return [path]
  if (inside.includes(path)) return []
  return parts
    .namesIn(path)
    .flatMap((name) => carve(join(path, name), inside, parts))
}

export function restrictedInstructions(parts: RestrictedParts): Instruction[] {
  const { survey, launcher } = parts
  const { workspace, exchange } = survey
  const hidden = survey.hidden.flatMap(({ path, kind }) =>
    kind === 'socket' ? [] : path,
  )
  const inWorkspace = hidden.find((path) => isWithin(path, workspace))
  if (inWorkspace) {
    throw new UserError(
      `The \`restricted\` sandbox cannot hide ${inWorkspace}, which is in the workspace.`,
      'Move it out of the workspace, or use a machine that gives `isolated`.',
    )
  }
  const isFilled = ({ kind }: Survey['tools'][number]): boolean =>
    survey.fillsCaches && (kind === 'cache' || kind === 'packages')
  const toolsWhere = (filled: boolean): string[] =>
    survey.tools.flatMap((it) => (isFilled(it) === filled ? it.path : []))
  const readable = [...survey.system, ...toolsWhere(false), ...survey.readable]
  const writable = [...survey.writable, ...survey.missing, ...toolsWhere(true)]
  const guarded = survey.workspaceIsWritable ? hidden : [...hidden, workspace]
  const carved = (paths: string[], around: string[]): string[] =>
    [...new Set(paths)].flatMap((path) => carve(path, around, parts))
  return [
    ['may-list', ...readable, ...writable, ...survey.whole],
    ['may-read', '/proc', launcher, workspace, ...carved(readable, hidden)],
    [
      'may-write',
      ...carved([...DEVICES, ...survey.devices], guarded),
      ...parts.own,
      ...(exchange ? [exchange] : []),
      ...(survey.workspaceIsWritable ? [workspace] : []),
      ...carved([...writable, ...survey.whole], guarded),
    ],
  ]
}
