import {
  accessSync,
  constants,
  existsSync,
  readdirSync,
  realpathSync,
  statSync,
} from 'node:fs'
import { delimiter, isAbsolute, join, resolve } from 'node:path'
import type { Environment } from '../core/environment.js'

export const SYSTEM_PATH = [
  '/usr/local/sbin',
  '/usr/local/bin',
  '/usr/sbin',
  '/usr/bin',
  '/sbin',
  '/bin',
]

/** The real paths of those that exist. */
export function systemProgramFolders(): string[] {
  const real = SYSTEM_PATH.filter(existsSync).map((it) =>
    realpathSync.native(it),
  )
  return [...new Set(real)]
}

/** A folder that is missing or closed holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

/** `mode` is one of `fs.constants`' `R_OK`, `W_OK` and `X_OK`. */
export function mayAccess(path: string, mode: number): boolean {
  try {
    accessSync(path, mode)
    return true
  } catch {
    return false
  }
}

export function isRunnable(path: string): boolean {
  try {
    const stats = statSync(path, { throwIfNoEntry: false })
    return stats?.isFile() === true && mayAccess(path, constants.X_OK)
  } catch {
    return false
  }
}

/** PATH's absolute folders. A relative one would depend on the workspace. */
export function searchPath(env: Environment): string[] {
  const folders = (env.PATH ?? env.Path ?? '').split(delimiter)
  return [...new Set(folders.filter(isAbsolute).map((it) => resolve(it)))]
}

export function findProgram(
  name: string,
  folders: readonly string[],
): string | undefined {
  return folders.map((folder) => join(folder, name)).find(isRunnable)
}

/** Never from PATH, since it is given more than the caller has. */
export function findSudo(): string | undefined {
  return findProgram('sudo', ['/usr/bin', '/bin', '/usr/local/bin'])
}
