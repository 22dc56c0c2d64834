import { spawnSync } from 'node:child_process'
import { chmodSync, readdirSync, rmdirSync, unlinkSync } from 'node:fs'
import { codeOf, messageOf, UserError } from '../core/errors.js'
import { findSudo } from './programs.js'
import type { Sandbox } from './request.js'

const SLASH = Buffer.from('/')

// Not `rmSync`, which stops at a read-only folder such as Go's module cache.
// Paths are bytes, since a step's file names need not be text.
function removeFolder(folder: Buffer): void {
  chmodSync(folder, 0o700)
  const options = { withFileTypes: true, encoding: 'latin1' } as const
  for (const entry of readdirSync(folder, options)) {
    const name = Buffer.from(entry.name, 'latin1')
    const path = Buffer.concat([folder, SLASH, name])
    if (entry.isDirectory()) removeFolder(path)
    else unlinkSync(path)
  }
  rmdirSync(folder)
}

/** Removes a folder that steps have written in. None may still be running. */
export function removeStorage(sandbox: Sandbox, storage: string): void {
  try {
    removeFolder(Buffer.from(storage))
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return
    // Under sudo an overlay keeps root's folders as root's. `rm` also copes
    // with a tree that is deeper than a path can be long.
    const remove = ['/bin/rm', '-rf', '--', storage]
    const sudo = sandbox.way === 'sudo' && findSudo()
    const [program = '', ...args] = sudo ? [sudo, '-n', ...remove] : remove
    if (spawnSync(program, args, { stdio: 'ignore' }).status === 0) return
    throw new UserError(
      `${storage} could not be removed (${messageOf(error)}).`,
      'Remove it by hand.',
    )
  }
}
