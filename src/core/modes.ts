import {
  chmodSync,
  closeSync,
  constants,
  fstatSync,
  openSync,
  readlinkSync,
} from 'node:fs'
import { resolve } from 'node:path'
import { attempt } from './attempt.js'
import { codeOf } from './errors.js'

// A step could lock a folder to hide it from a check, and open it again later.
// So the owner takes its rights for a moment, and the mode is then put back.

export const SEARCH = 0o100
export const READ = 0o500
export const CHANGE = 0o700

/** Linux's. It opens a file whatever its mode. */
const O_PATH = 0o10000000
const MAX_LINKS = 40

interface Opened {
  fd: number
  mode: number
}

/** Runs `act` with `rights` on `path`, and with the way to it open. */
export function whileUnlocked<Result>(
  path: string,
  rights: number,
  act: () => Result,
): Result {
  const opened: Opened[] = []
  try {
    // What stays locked makes `act` fail, with the better message.
    attempt(() => unlock(path, rights, opened))
    return act()
  } finally {
    for (const { fd, mode } of opened.reverse()) {
      attempt(() => chmodSync(`/proc/self/fd/${fd}`, mode))
      closeSync(fd)
    }
  }
}

/** The same, but it costs nothing until `act` has been refused once. */
export function despiteModes<Result>(
  path: string,
  rights: number,
  act: () => Result,
): Result {
  try {
    return act()
  } catch (error) {
    if ((codeOf(error) ?? 'EACCES') !== 'EACCES') throw error
    return whileUnlocked(path, rights, act)
  }
}

/** Works by descriptor, so that a swap or a rename cannot misdirect a chmod. */
function unlock(path: string, rights: number, opened: Opened[]): void {
  const names = path.split('/').filter(Boolean)
  let [folder, links] = ['/', 0]
  for (let name; (name = names.shift()) !== undefined && links < MAX_LINKS;) {
    const next = resolve(folder, name)
    const fd = openSync(next, O_PATH | constants.O_NOFOLLOW)
    const stats = fstatSync(fd)
    if (stats.isSymbolicLink()) {
      closeSync(fd)
      const target = readlinkSync(next)
      names.unshift(...target.split('/').filter(Boolean))
      if (target.startsWith('/')) folder = '/'
      links++
      continue
    }
    folder = next
    const wanted = names.length > 0 ? SEARCH : rights
    const needed = stats.isDirectory() ? wanted : wanted & ~SEARCH
    if ((stats.mode & needed) === needed || stats.uid !== process.getuid?.()) {
      closeSync(fd)
      continue
    }
    opened.push({ fd, mode: stats.mode })
    chmodSync(`/proc/self/fd/${fd}`, stats.mode | needed)
  }
}
