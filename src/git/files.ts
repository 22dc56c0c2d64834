import { randomUUID } from 'node:crypto'
import {
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
} from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from '../core/errors.js'
import { readStepFile } from '../runner/step-file.js'
import { CHANGE, despiteModes, READ, whileUnlocked } from '../core/modes.js'

// Access to files that a step may have locked, removed or replaced.

const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP']
const IF_PRESENT = { throwIfNoEntry: false }

/** Undefined where git, run by this account, could find nothing either. */
function ifReachable<Result>(
  path: string,
  read: () => Result,
): Result | undefined {
  try {
    return despiteModes(path, READ, read)
  } catch (error) {
    if (OUT_OF_REACH.includes(codeOf(error) ?? '')) return undefined
    throw error
  }
}

/** Follows no final link. */
export function statOf(path: string): Stats | undefined {
  return ifReachable(dirname(path), () => lstatSync(path, IF_PRESENT))
}

export function realPathOf(path: string): string | undefined {
  return ifReachable(path, () => realpathSync.native(path))
}

export function readLink(path: string): string {
  return despiteModes(dirname(path), READ, () => readlinkSync(path))
}

/** Undefined if it is missing. Throws if it is no regular file, or too large. */
export function readFile(path: string, maxBytes: number): Buffer | undefined {
  return despiteModes(path, READ, () => readStepFile(path, maxBytes))
}

/** A link to a folder is none. */
export function isFolder(path: string): boolean {
  return statOf(path)?.isDirectory() ?? false
}

/** `folder` must be known to be no link. */
export function entriesOf(folder: string): Dirent[] {
  const read = (): Dirent[] =>
    readdirSync(`${folder}/.`, { withFileTypes: true })
  return ifReachable(folder, read) ?? []
}

/** `path.join` for parts that are normal already, at a fraction of its cost. */
export function join(...parts: string[]): string {
  return parts.join('/')
}

/** The paths from just below `root` down to `path`, which lies in it. */
export function pathsDownTo(root: string, path: string): string[] {
  let current = root
  return path
    .slice(root.length)
    .split('/')
    .filter(Boolean)
    .map((name) => (current = join(current, name)))
}

/** Puts a file in place whole or not at all, so a kill leaves no half. */
export function replaceFile(
  gitDir: string,
  path: string,
  write: (temporary: string) => void,
): void {
  const temporary = join(gitDir, `stepfence-${randomUUID()}.tmp`)
  const target = join(gitDir, path)
  const folder = dirname(target)
  try {
    write(temporary)
    despiteModes(dirname(folder), CHANGE, () =>
      mkdirSync(folder, { recursive: true }),
    )
    despiteModes(folder, CHANGE, () => {
      // Git leaves empty folders where a ref of the same name once had children.
      if (isFolder(target)) rmSync(target, { recursive: true })
      renameSync(temporary, target)
    })
  } finally {
    rmSync(temporary, { force: true })
  }
}

/** Renames `path` to a name that git ignores, so that nothing is lost. */
export function setAside(path: string, folder = dirname(path)): void {
  const target = join(folder, `stepfence-set-aside-${randomUUID()}`)
  const move = (): void => renameSync(path, target)
  whileUnlocked(dirname(path), CHANGE, () =>
    isFolder(path) ? whileUnlocked(path, CHANGE, move) : move(),
  )
}
