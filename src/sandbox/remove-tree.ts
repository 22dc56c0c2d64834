import { spawnSync } from 'node:child_process'
import {
  chmodSync,
  existsSync,
  readdirSync,
  rmdirSync,
  unlinkSync,
} from 'node:fs'
import { codeOf, messageOf, UserError } from '../core/errors.js'
import { findSudo } from './programs.js'
import type { PrivilegeMethod } from './request.js'

/** Paths here are latin1, which carries any bytes: a name need not be text. */
function bytesOf(path: string): string | Buffer {
  return /[\x80-\xff]/.test(path) ? Buffer.from(path, 'latin1') : path
}

// Not `rmSync`, which stops at a read-only folder such as Go's module cache.
function removeFolder(path: string): void {
  const folder = bytesOf(path)
  chmodSync(folder, 0o700)
  const options = { withFileTypes: true, encoding: 'latin1' } as const
  for (const entry of readdirSync(folder, options)) {
    const inner = `${path}/${entry.name}`
    if (entry.isDirectory()) removeFolder(inner)
    else unlinkSync(bytesOf(inner))
  }
  rmdirSync(folder)
}

/** Removes a folder that steps have written in. None may still be running. */
export function removeTree(
  top: string,
  method: PrivilegeMethod | undefined,
): void {
  if (!existsSync(top)) return
  try {
    removeFolder(Buffer.from(top).toString('latin1'))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return
    // Under sudo an overlay keeps root's folders as root's. `rm` also copes
    // with a tree that is deeper than a path can be long.
    const remove = ['/bin/rm', '-rf', '--', top]
    const sudo = method === 'sudo' && findSudo()
    const [program = '', ...args] = sudo ? [sudo, '-n', ...remove] : remove
    if (spawnSync(program, args, { stdio: 'ignore' }).status === 0) return
    throw new UserError(
      `${top} could not be removed (${messageOf(error)}).`,
      'Remove it by hand.',
    )
  }
}
