import { fstatSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { setImmediate } from 'node:timers/promises'
import {
  type Environment,
  restoreLoaderVariables,
} from '../core/environment.js'
import { codeOf, messageOf, UserError } from '../core/errors.js'
import { type Spawner, THIS_PROCESS } from '../sandbox/spawner.js'

export type OutputStream = Writable & { isTTY?: boolean }

/**
 * The process that called `stepfence`: this one, or a client that has handed its
 * call to the job's supervisor. `run` and `serve` know it through this alone.
 */
export interface Caller extends Spawner {
  env: Environment
  cwd: string
  stdout: OutputStream
  stderr: OutputStream
  /** Both streams lead to one place. */
  hasOneOutput: boolean
  /** Waits until all output is written. Throws if any was lost. */
  flush(): Promise<void>
  readInput(): Promise<Readable>
  /** An absolute path to what the caller means by `path`, even by /dev/fd/3. */
  resolve(path: string): string
  /** Aborts if the caller dies, or the job ends. */
  gone: AbortSignal
}

/** Gives a caller's `flush`. */
export function watchOutput(
  streams: Pick<Caller, 'stdout' | 'stderr'>,
): Caller['flush'] {
  let lost: string | undefined
  for (const name of ['stdout', 'stderr'] as const) {
    streams[name].on('error', (error) => {
      // A reader that stops early, as `head` does, is no fault of ours.
      if (codeOf(error) === 'EPIPE') return
      lost ??= `Output was lost: ${name} cannot be written (${messageOf(error)}).`
    })
  }
  return async () => {
    for (const stream of [streams.stdout, streams.stderr]) {
      if (stream.writableLength === 0) continue
      await new Promise((done) => stream.write('', done))
    }
    // A write's error comes as an event, after the write has returned.
    await setImmediate()
    if (lost) throw new UserError(lost, 'Check where it is redirected.')
  }
}

/** Call it once. */
export function thisProcess(): Caller {
  const [out, errors] = [fstatSync(1), fstatSync(2)]
  return {
    ...THIS_PROCESS,
    env: restoreLoaderVariables(process.env),
    cwd: process.cwd(),
    stdout: process.stdout,
    stderr: process.stderr,
    hasOneOutput:
      out.ino !== 0 && out.ino === errors.ino && out.dev === errors.dev,
    flush: watchOutput(process),
    readInput: async () => process.stdin,
    resolve: (path) => resolve(path),
    gone: new AbortController().signal,
  }
}
