import { randomUUID } from 'node:crypto'
import {
  chmodSync,
  type Dirent,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
} from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from '../core/errors.js'

const OUT_OF_REACH = ['ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP']
const IF_PRESENT = { throwIfNoEntry: false }
const ENTER = 0o500
export const CHANGE = 0o700

/** Undefined where git, run by this account, would find nothing either. */
function ifReachable<Result>(read: () => Result): Result | undefined {
  try {
    return read()
  } catch (error) {
    if (OUT_OF_REACH.includes(codeOf(error) ?? '')) return undefined
    throw error
  }
}

/** Follows no final link. */
export function statOf(path: string): Stats | undefined {
  return ifReachable(() => lstatSync(path, IF_PRESENT))
}

export function realPathOf(path: string): string | undefined {
  return ifReachable(() => realpathSync.native(path))
}

/**
 * Whether `path` is a folder and no link. A step could lock a folder to hide
 * it from this check and open it again later, so the owner gets `rights` back.
 */
export function openFolder(path: string, rights = ENTER): boolean {
  const stats = statOf(path)
  if (!stats?.isDirectory()) return false
  if ((stats.mode & rights) !== rights && stats.uid === process.getuid?.()) {
    chmodSync(path, stats.mode | rights)
  }
  return true
}

/** `folder` must be known to be no link. */
export function entriesOf(folder: string): Dirent[] {
  const read = (): Dirent[] =>
    readdirSync(`${folder}/.`, { withFileTypes: true })
  return inside(folder, read) ?? []
}

export function hasEntry(folder: string, name: string): boolean {
  const read = (): unknown => lstatSync(`${folder}/${name}`, IF_PRESENT)
  return inside(folder, read) !== undefined
}

function inside<Result>(
  folder: string,
  read: () => Result,
): Result | undefined {
  try {
    return read()
  } catch {
    return openFolder(folder) ? ifReachable(read) : undefined
  }
}

/** `path.join` for parts that are normal already, at a fraction of its cost. */
export function join(...parts: string[]): string {
  return parts.join('/')
}

/** The folders from just below `root` down to `path`, which lies in it. */
export function stepsTo(root: string, path: string): string[] {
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
  try {
    write(temporary)
    mkdirSync(dirname(target), { recursive: true })
    // Git leaves empty folders where a ref of the same name once had children.
    if (statOf(target)?.isDirectory()) rmSync(target, { recursive: true })
    renameSync(temporary, target)
  } finally {
    rmSync(temporary, { force: true })
  }
}

/** Renames `path` to a name that git ignores, so that nothing is lost. */
export function setAside(path: string, folder = dirname(path)): void {
  openFolder(dirname(path), CHANGE)
  openFolder(path, CHANGE)
  renameSync(path, join(folder, `stepfence-set-aside-${randomUUID()}`))
}
