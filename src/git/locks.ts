import { readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { createServer, type Server } from 'node:net'
import { dirname } from 'node:path'
import { attempt } from '../core/attempt.js'
import { removeAll } from '../core/held-path.js'
import { CHANGE, despiteModes } from '../core/modes.js'
import { isWithin } from '../core/paths.js'
import { join, statOf } from './files.js'

const RETRY_MS = 5
/** Any local user can take a socket's name, and must not stop a job that way. */
const MAX_WAIT_MS = 30_000
/** Far longer than a git library holds a lock. */
const SETTLE_MS = 100

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds)
}

/**
 * Runs `act` while no other stepfence process reads or writes this git folder.
 * The lock is an abstract socket: unlike a file, it goes with a killed process.
 */
export function exclusively<Result>(gitDir: string, act: () => Result): Result {
  const stats = statOf(gitDir)
  const path = `\0stepfence-git-${stats?.dev}-${stats?.ino}`
  const lock = take(path) ?? waitFor(path)
  try {
    return act()
  } finally {
    lock?.close()
  }
}

function take(path: string): Server | undefined {
  const server = createServer((socket) => socket.destroy())
  server.on('error', () => undefined).listen({ path, exclusive: true })
  return server.listening ? server : undefined
}

function waitFor(path: string): Server | undefined {
  // Where no name at all can be had, nobody holds this one.
  if (!take(`${path}-${process.pid}`)?.close()) return undefined
  for (let waited = 0; waited < MAX_WAIT_MS; waited += RETRY_MS) {
    sleep(RETRY_MS)
    const lock = take(path)
    if (lock) return lock
  }
  return undefined
}

/**
 * Removes the lock files of a git that was ended with its step, each of which
 * would stop every later one. They stay if a git in `workspace` may hold them.
 */
export function removeStaleLocks(
  locks: readonly string[],
  workspace: string,
): void {
  if (locks.length === 0) return
  const identity = (path: string): string => {
    const stats = statOf(path)
    return `${stats?.ino} ${stats?.ctimeMs}`
  }
  const before = locks.map(identity)
  sleep(SETTLE_MS)
  if (isGitRunningIn(workspace)) return
  for (const [index, path] of locks.entries()) {
    if (identity(path) !== before[index]) continue
    despiteModes(dirname(path), CHANGE, () => removeAll(path))
  }
}

function isGitRunningIn(folder: string): boolean {
  return readdirSync('/proc').some((pid) =>
    attempt(
      () =>
        readFileSync(join('/proc', pid, 'comm'), 'utf8').startsWith('git') &&
        isWithin(readlinkSync(join('/proc', pid, 'cwd')), folder),
    ),
  )
}
