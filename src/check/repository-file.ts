import {
  closeSync,
  existsSync,
  lstatSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import { codeOf, UserError } from '../core/errors.js'
import { MOST_BYTES } from '../core/read.js'
import { visiblePath } from './workspace.js'

const SHEBANG_BYTES = 256

export function cannotRead(name: string, error: unknown): UserError {
  const code = codeOf(error)
  return code === 'ENOENT'
    ? new UserError(
        `${name} does not exist.`,
        'Check the path, or give a command with -c.',
      )
    : new UserError(`Cannot read ${name} (${code}).`, 'Check its permissions.')
}

function readStart(path: string, length: number): Buffer {
  const descriptor = openSync(path, 'r')
  try {
    const bytes = Buffer.allocUnsafe(length)
    return bytes.subarray(0, readSync(descriptor, bytes))
  } finally {
    closeSync(descriptor)
  }
}

/**
 * The bytes of a listed file, if `isWanted` says so of its first ones. Findings
 * quote what was read, so a link that leads out of `root` is never followed.
 */
export function readListedFile(
  root: string,
  name: string,
  isWanted: (start: string) => boolean,
): Buffer | undefined {
  const path = join(root, name)
  try {
    if (!existsSync(path)) return undefined
    const real = visiblePath(root, path)
    if (real === undefined) {
      if (!lstatSync(path).isSymbolicLink() || !isWanted('')) return undefined
      throw new UserError(
        `${name} is a link that leads out of the repository's files.`,
        'Commit the script itself, or name it under `scan.ignore`.',
      )
    }
    const stats = statSync(real)
    const wanted =
      stats.isFile() && isWanted(readStart(real, SHEBANG_BYTES).toString())
    return wanted
      ? readStart(real, Math.min(stats.size, MOST_BYTES))
      : undefined
  } catch (error) {
    throw error instanceof UserError ? error : cannotRead(name, error)
  }
}
