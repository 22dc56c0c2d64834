import { type ChildProcess, spawn, type StdioOptions } from 'node:child_process'
import { once } from 'node:events'
import type { Environment } from '../core/environment.js'
import { ENDING_SIGNALS } from '../core/signals.js'

export type Command = readonly [program: string, ...args: string[]]
type Stdio = Extract<StdioOptions, unknown[]>[number]

export interface SpawnOptions {
  cwd: string
  env: Environment
  /** `caller` is the standard input of the process that called stepfence. */
  input: 'caller' | 'pipe' | 'ignore'
  /** From standard output on. */
  streams: Stdio[]
}

/** Starts a step's programs as the process that called stepfence would. */
export interface Spawner {
  /** The program gets the caller's umask and resource limits, and a new session. */
  spawn(command: Command, options: SpawnOptions): Promise<ChildProcess>
  /** While there is a listener, a signal does not end the caller. Gives the undo. */
  onSignal(listener: (signal: NodeJS.Signals) => void): () => void
}

/** Throws if it cannot be started. */
export async function spawnDetached(
  [program, ...args]: Command,
  { cwd, env, streams }: SpawnOptions,
  input: Stdio,
): Promise<ChildProcess> {
  const child = spawn(program, args, {
    cwd,
    env,
    // This keeps the terminal, and signals to our group, away from it.
    detached: process.platform !== 'win32',
    stdio: [input, ...streams],
  })
  await once(child, 'spawn')
  return child
}

const HANDLED_SIGNALS = ['SIGINT', ...ENDING_SIGNALS] as const

export const THIS_PROCESS: Spawner = {
  spawn: (command, options) =>
    spawnDetached(
      command,
      options,
      options.input === 'caller' ? 'inherit' : options.input,
    ),
  onSignal(listener) {
    for (const name of HANDLED_SIGNALS) process.on(name, listener)
    return () => {
      for (const name of HANDLED_SIGNALS) process.off(name, listener)
    }
  },
}
