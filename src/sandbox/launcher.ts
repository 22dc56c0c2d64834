import { type ChildProcess, spawn } from 'node:child_process'
import type { Socket as UdpSocket } from 'node:dgram'
import { chmodSync, copyFileSync, existsSync } from 'node:fs'
import type { Server, Socket } from 'node:net'
import { join } from 'node:path'
import { UserError } from '../core/errors.js'
import type { LimitKey } from '../core/policy.js'
import { encodePlan, type Instruction } from './plan/instructions.js'
import { findSudo, isRunnable } from './programs.js'
import type { Sandbox } from './request.js'

/** What the launcher said on its own channel. */
export interface Status {
  /** Absent if the launcher did not see the script to its end. */
  exitCode?: number
  failure?: string
  /** Every layer was in place, so the script may have run. */
  hasStarted: boolean
  limit?: LimitKey
  /** The names of the processes that outlived the script. */
  left: string[]
  /** Folders that are read-only, because the kernel refused their overlay. */
  withoutOverlay: string[]
}

export interface Launch {
  child: ChildProcess
  /** Sends a part of the plan. The first must say how to enter the sandbox. */
  send(part: readonly Instruction[]): void
  /** Sends the last part. */
  complete(part: readonly Instruction[]): void
  /** Lets the script start, once the launcher is ready too. */
  start(): void
  /** Sends a signal to the script. SIGKILL ends the whole tree. */
  signal(number: number): void
  /** Settles once the tree is dead and its output is read. */
  status: Promise<Status>
  /** Waits for the launcher to go. One that has not started the script gives up. */
  close(): Promise<void>
}

export interface LaunchOptions {
  launcher: string
  way: Sandbox['way']
  stdin: 'inherit' | 'ignore'
  /** Gets each of the plan's listeners, at the latest when the step uses it. */
  serve?(socket: Server | UdpSocket): void
}

const START = 0

export function requireLauncher(launcher: string | undefined): string {
  if (launcher && existsSync(launcher)) return launcher
  throw new UserError(
    `The sandbox's launcher is missing: ${launcher}.`,
    'Install stepfence again, with the whole of its dist folder.',
  )
}

/** Archives lose run bits and folders are mounted noexec, so it may be a copy. */
export function runnableLauncher(
  launcher: string,
  spare: () => string,
): string {
  if (isRunnable(launcher)) return launcher
  const copy = join(spare(), 'launcher')
  copyFileSync(launcher, copy)
  chmodSync(copy, 0o700)
  return copy
}

function parseStatus(text: string): Status {
  const records = text.split('\0')
  const all = (kind: string): string[] =>
    records
      .filter((record) => record.startsWith(`${kind} `))
      .map((record) => record.slice(kind.length + 1))
  const [exitCode] = all('exit').map(Number)
  return {
    exitCode,
    failure: all('fail')[0],
    hasStarted: all('starting').length > 0,
    limit: all('limit')[0] as LimitKey | undefined,
    left: all('left'),
    withoutOverlay: all('no-overlay'),
  }
}

/** The launcher says `exit` only of a dead tree, and goes a little later. */
function statusOf(child: ChildProcess, reports?: Socket): Promise<Status> {
  let said = ''
  return new Promise((done) => {
    const settle = (): void => {
      child.off('close', settle)
      done(parseStatus(said))
    }
    const settleIfEnded = (): void => {
      const isRead =
        child.stdout?.closed && child.stderr?.closed && !child.connected
      if (isRead && /(^|\0)exit \d+\0/.test(said)) settle()
    }
    reports?.on('data', (text) => (said += text)).on('data', settleIfEnded)
    child.stdout?.on('close', settleIfEnded)
    child.stderr?.on('close', settleIfEnded)
    child.on('disconnect', settleIfEnded).on('close', settle)
    child.on('error', ({ message }) => (said += `fail ${message}\0`))
  })
}

export function launch(options: LaunchOptions): Launch {
  const { launcher, way, stdin, serve } = options
  const mode =
    way === 'sudo'
      ? ['--stepfence-sudo', findSudo() ?? 'sudo']
      : ['--stepfence-run']
  // Its own session keeps the terminal, and signals to our group, away from it.
  const child = spawn(launcher, mode, {
    cwd: '/',
    env: {},
    detached: true,
    stdio: [stdin, 'pipe', 'pipe', 'pipe', serve ? 'ipc' : 'pipe', 'pipe'],
  })
  // There are none when the system has no descriptors left to start it.
  const [control, , reports] = (child.stdio ?? []).slice(3) as Socket[]
  const order = (byte: number): void => void control?.write(Buffer.of(byte))
  const complete = (part: readonly Instruction[]): void =>
    void control?.write(encodePlan(part))
  // A write fails only once the launcher has gone, which `close` tells.
  control?.on('error', () => undefined)
  // Node would first shut down its own half of each, which nobody is reading.
  for (const channel of [child.stdout, child.stderr, control, reports]) {
    channel?.once('end', () => channel.destroy())
  }
  child.on('message', (_, socket) => serve?.(socket as Server | UdpSocket))
  const gone = new Promise<void>((done) => child.on('close', () => done()))
  return {
    child,
    send: (part) => complete([...part, ['more']]),
    complete,
    start: () => order(START),
    signal: order,
    status: statusOf(child, reports?.setEncoding('utf8')),
    close() {
      control?.destroy()
      return gone
    },
  }
}
