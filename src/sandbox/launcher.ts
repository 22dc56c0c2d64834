import type { ChildProcess } from 'node:child_process'
import type { Socket as UdpSocket } from 'node:dgram'
import { chmodSync, copyFileSync, existsSync } from 'node:fs'
import type { Server, Socket } from 'node:net'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { messageOf, UserError } from '../core/errors.js'
import type { LimitKey } from '../core/policy.js'
import type { Spawner } from './spawner.js'
import { encodePlan, type Plan } from './plan/instructions.js'
import { findSudo, isRunnable } from './programs.js'
import type { PrivilegeMethod } from './request.js'

/** What the launcher reported. */
export interface LauncherStatus {
  /** Absent if the launcher did not see the script to its end. */
  exitCode?: number
  failure?: string
  limit?: LimitKey
  /** The names of the processes that outlived the script. */
  left: string[]
  /** They are still running. */
  isDetached: boolean
  /** They could not be left running: one had a file of `.git` open for writing. */
  wasWritingGit: boolean
  /** init was there until the tree was dead. */
  wasWatched: boolean
  /** Folders that are read-only, because the kernel refused their overlay. */
  withoutOverlay: string[]
}

export interface LaunchOptions {
  launcher: string
  method: PrivilegeMethod | undefined
  plan: Plan
  caller: Spawner
  takesInput: boolean
  /** Gets each of the plan's listeners, before the script starts. */
  onListener?(listener: Server | UdpSocket): void
}

/** Any other order is a signal's number. native/channel.c reads them. */
const RELEASE = 0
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

/** Archives lose run bits and folders are mounted noexec, so it may make a copy. */
export function ensureRunnable(launcher: string, spare: () => string): string {
  if (isRunnable(launcher)) return launcher
  const copy = join(spare(), 'launcher')
  copyFileSync(launcher, copy)
  chmodSync(copy, 0o700)
  return copy
}

type Streams = [input: null, stdout: Socket, stderr: Socket, channel: Socket]

function closed(stream: Readable): Promise<void> {
  return new Promise((done) => stream.once('close', done))
}

/** A launcher that has been sent its plan: the supervisor's end of the channel. */
export class Launch {
  readonly stdout: Readable
  readonly stderr: Readable
  /** The monitor's pid, once it has its namespaces. Undefined if it failed. */
  readonly ready: Promise<number | undefined>
  /** With `hold`: init's pid, once steps can share its namespaces. */
  readonly holding: Promise<number | undefined>
  /** Settles once the tree is dead or detached, and both streams have been read. */
  readonly status: Promise<LauncherStatus>
  /** Settles once the tree is dead. */
  readonly ended: Promise<LauncherStatus>
  /** False once the monitor has gone. */
  isAlive = true
  private readonly channel: Socket
  private readonly gone: Promise<void>
  private readonly reports = new Map<string, string[]>()

  constructor(
    private readonly child: ChildProcess,
    plan: Buffer,
  ) {
    const [, stdout, stderr, channel] = child.stdio as unknown as Streams
    this.stdout = stdout
    this.stderr = stderr
    this.channel = channel.setEncoding('utf8')
    // A write fails only once the launcher has gone, which `status` tells.
    channel.on('error', () => undefined)
    child.on('error', () => undefined)
    this.gone = new Promise((done) => child.on('exit', () => done()))
    void this.gone.then(() => (this.isAlive = false))
    this.readReports()
    const hungUp = Promise.all([closed(channel), this.gone])
    // The launcher says `exit` or `ended` only of a dead tree.
    const isDead = Promise.race([this.reported('exit', 'ended'), hungUp])
    const numberOf = async (kind: string): Promise<number | undefined> => {
      await Promise.race([this.reported(kind), isDead])
      return this.all(kind).map(Number)[0]
    }
    this.ready = numberOf('ready')
    this.holding = numberOf('holding')
    const isOver = [numberOf('detached'), closed(stdout), closed(stderr)]
    this.status = Promise.all(isOver).then(() => this.summary())
    this.ended = isDead.then(() => this.summary())
    channel.write(plan)
  }

  discardOutput(): void {
    this.stdout.resume()
    this.stderr.resume()
  }

  /** Signals the script. SIGKILL ends the whole tree. */
  signal(number: number): void {
    this.channel.write(Buffer.of(number))
  }

  /** Lets the monitor go, and waits until it has. Call it after `ended`. */
  async release(): Promise<void> {
    this.channel.end(Buffer.of(RELEASE))
    await this.gone
    this.channel.destroy()
    if (this.child.connected) this.child.disconnect()
  }

  private readReports(): void {
    let unread = ''
    this.channel.on('data', (text: string) => {
      const reports = (unread + text).split('\0')
      unread = reports.pop() ?? ''
      for (const report of reports) this.note(report)
    })
  }

  private note(report: string): void {
    const [kind = '', ...words] = report.split(' ')
    this.reports.set(kind, [...this.all(kind), words.join(' ')])
  }

  private all(kind: string): string[] {
    return this.reports.get(kind) ?? []
  }

  private reported(...kinds: string[]): Promise<void> {
    return new Promise((done) => {
      this.channel.on('data', () => {
        if (kinds.some((kind) => this.reports.has(kind))) done()
      })
    })
  }

  private summary(): LauncherStatus {
    const isDetached = this.reports.has('detached')
    return {
      exitCode: this.all(isDetached ? 'detached' : 'exit').map(Number)[0],
      isDetached,
      wasWritingGit: this.reports.has('writing-git'),
      wasWatched: this.reports.has('exit'),
      failure: this.all('fail')[0]?.trim(),
      limit: this.all('limit')[0] as LimitKey | undefined,
      left: this.all('left'),
      withoutOverlay: this.all('no-overlay'),
    }
  }
}

export async function launch(options: LaunchOptions): Promise<Launch> {
  const { launcher, method, caller, takesInput, onListener } = options
  const plan = encodePlan(options.plan)
  const args =
    method === 'sudo'
      ? ['--stepfence-sudo', findSudo() ?? 'sudo']
      : ['--stepfence-run']
  const child = await caller
    .spawn([launcher, ...args], {
      cwd: '/',
      env: {},
      input: takesInput ? 'caller' : 'ignore',
      // After the channel, Node's IPC: only the relay's listeners travel on it.
      streams: ['pipe', 'pipe', 'pipe', 'ipc'],
    })
    .catch((error: unknown) => {
      throw new UserError(
        `The sandbox failed: ${messageOf(error)}.`,
        'Check that the machine has processes and descriptors to spare, or install stepfence again.',
      )
    })
  child.on('message', (_, listener) =>
    onListener?.(listener as Server | UdpSocket),
  )
  return new Launch(child, plan)
}
