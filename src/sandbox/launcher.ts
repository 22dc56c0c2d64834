import type { Socket as UdpSocket } from 'node:dgram'
import { chmodSync, copyFileSync, existsSync } from 'node:fs'
import type { Server, Socket } from 'node:net'
import { basename, dirname, join } from 'node:path'
import { UserError } from '../core/errors.js'
import { startChild } from './channel/start.js'
import { type Status, statusOf } from './channel/status.js'
import { encodePlan, type Instruction } from './plan/instructions.js'
import { findSudo, isRunnable } from './programs.js'
import type { Sandbox } from './request.js'

/** The sockets that the launcher hands over, each when it is first needed. */
export interface HandedOver {
  stdout: Socket
  stderr: Socket
  /** A stub's connection. */
  gate: Socket
  /** One of the plan's listeners. */
  network: Server | UdpSocket
}

export interface Launch {
  /** Call it at once for `network`, and before `start` for the others. */
  receive<Purpose extends keyof HandedOver>(
    purpose: Purpose,
    take: (socket: HandedOver[Purpose]) => void,
  ): void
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
  /** Hangs up, and waits for the launcher to go. One that has not started the script gives up. */
  close(): Promise<void>
}

export interface LaunchOptions {
  launcher: string
  way: Sandbox['way']
  stdin: 'inherit' | 'ignore'
  /** Folders that it removes as it goes, even if this process is killed. */
  discards?: readonly string[]
}

const START = 0
const ARCHITECTURES: Partial<Record<string, string>> = {
  x64: 'x86_64',
  arm64: 'aarch64',
}

/** Where this machine's launcher belongs, if one is built for it. */
export function launcherPath(dist: string): string | undefined {
  const architecture = ARCHITECTURES[process.arch]
  if (process.platform !== 'linux' || !architecture) return undefined
  return join(dist, 'native', `launcher-${architecture}`)
}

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

export function launch(options: LaunchOptions): Launch {
  const { launcher, way, stdin, discards = [] } = options
  const args =
    way === 'sudo'
      ? ['--stepfence-sudo', findSudo() ?? 'sudo']
      : ['--stepfence-run']
  const child = startChild({ program: launcher, args, stdin })
  const post = (message: string | number): void => {
    // It fails only once the launcher has gone, which `status` tells.
    if (child.connected) child.send(message, () => undefined)
  }
  const heading = discards.map((path): Instruction => [
    'discard',
    dirname(path),
    basename(path),
  ])
  const complete = (part: readonly Instruction[]): void =>
    post(encodePlan([...heading.splice(0), ...part]))
  const gone = new Promise<void>((done) => {
    child.on('exit', () => done()).on('error', () => done())
  })
  return {
    receive(purpose, take) {
      child.on('message', (message, socket) => {
        if (message === purpose) take(socket as HandedOver[typeof purpose])
      })
    },
    send: (part) => complete([...part, ['more']]),
    complete,
    start: () => post(START),
    signal: post,
    status: statusOf(child),
    close() {
      if (child.connected) child.disconnect()
      return gone
    },
  }
}
