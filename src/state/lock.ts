import { linkSync, readFileSync, unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { codeOf, UserError } from '../core/errors.js'

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return codeOf(error) === 'EPERM'
  }
}

// A hard link appears whole or not at all, so the holder's pid is always there.
function tryLink(claim: string, lock: string): boolean {
  try {
    linkSync(claim, lock)
    return true
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false
    throw error
  }
}

// Not `rmSync`, which is slow to load.
function remove(path: string): void {
  try {
    unlinkSync(path)
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error
  }
}

function isAbandoned(lock: string): boolean {
  try {
    return !isRunning(Number(readFileSync(lock, 'utf8')))
  } catch (error) {
    return codeOf(error) === 'ENOENT'
  }
}

/**
 * Takes the job's one turn to run a guarded step, and returns its release.
 * Steps share overlays and a private `.git`, which two at once would corrupt.
 */
export function takeTurn(folder: string): () => void {
  const lock = join(folder, 'turn')
  const claim = `${lock}.${process.pid}`
  writeFileSync(claim, String(process.pid))
  try {
    if (!tryLink(claim, lock)) {
      if (isAbandoned(lock)) remove(lock)
      if (!tryLink(claim, lock)) {
        throw new UserError(
          'Another guarded step of this job is still running.',
          'Guarded steps run one at a time: wait for it, or start both commands from one step.',
        )
      }
    }
  } finally {
    remove(claim)
  }
  return () => remove(lock)
}
