import { constants } from 'node:os'
import type { Readable, Writable } from 'node:stream'
import type { LimitKey } from '../core/policy.js'
import type { SandboxRequest } from './request.js'

const { SIGKILL } = constants.signals
const LONGEST_TIMER = 2 ** 31 - 1
/** The runner kills us 2.5 s after its SIGTERM, and .git must be put right first. */
const TERM_GRACE_MS = 2000
/** Test runners print a long summary after the failure itself. */
const TAIL_BYTES = 64 * 1024

export interface RunningScript {
  stdout: Readable
  stderr: Readable
  /** SIGKILL ends the whole tree. */
  signal(number: number): void
}

/** The last whole lines of a stream. */
class Tail {
  private readonly chunks: Buffer[] = []
  private bytes = 0

  add(chunk: Buffer): void {
    this.chunks.push(chunk)
    this.bytes += chunk.length
    if (this.bytes < 2 * TAIL_BYTES) return
    const kept = Buffer.concat(this.chunks.splice(0)).subarray(-TAIL_BYTES)
    // Part of a secret would not be redacted, and part of a path misleads.
    const lines = kept.subarray(kept.indexOf('\n') + 1)
    this.chunks.push(lines)
    this.bytes = lines.length
  }

  text(): string {
    return Buffer.concat(this.chunks).toString()
  }
}

/**
 * What is the same in every tier: carrying the output, counting it and the
 * time, and passing on signals.
 */
export class ScriptControl {
  limit: LimitKey | null = null
  hasSignalled = false
  private script?: RunningScript
  /** Those that came before the script had started. */
  private readonly earlySignals: number[] = []
  private clock?: NodeJS.Timeout
  private allowance: number
  private holdsBack = true
  /** Each stream that is carried, and the last that it gave. */
  private readonly tails = new Map<Readable, Tail>()
  private readonly undo: (() => void)[] = []

  constructor(private readonly request: SandboxRequest) {
    const { limits, forwardsSignals, caller, abort } = request
    this.allowance = limits.output
    if (forwardsSignals) {
      this.undo.push(caller.onSignal((name) => this.forward(name)))
    }
    const onAbort = (): void => this.stop()
    abort?.addEventListener('abort', onAbort)
    this.undo.push(() => abort?.removeEventListener('abort', onAbort))
  }

  /** Call it as the script starts. */
  attach(script: RunningScript): void {
    const { stdout, stderr, limits } = this.request
    this.script = script
    this.carry(script.stdout, stdout)
    this.carry(script.stderr, stderr === 'stdout' ? stdout : stderr)
    const milliseconds = Math.min(limits.time * 1000, LONGEST_TIMER)
    this.clock = setTimeout(() => this.stop('time'), milliseconds)
    for (const number of this.earlySignals) script.signal(number)
  }

  /** The time that tidying takes is not the step's. */
  stopClock(): void {
    clearTimeout(this.clock)
  }

  /** Ends the whole tree. */
  stop(limit?: LimitKey): void {
    this.limit ??= limit ?? null
    this.signal(SIGKILL)
    this.flush()
  }

  /** Takes what is left in the pipes, even if its reader has stalled. */
  flush(): void {
    this.holdsBack = false
    for (const source of this.tails.keys()) source.resume()
  }

  /** The last that the script printed on each stream. */
  outputTail(): string {
    return [...this.tails.values()].map((tail) => tail.text()).join('\n')
  }

  close(): void {
    this.stopClock()
    for (const undo of this.undo) undo()
  }

  private forward(name: NodeJS.Signals): void {
    this.signal(constants.signals[name])
    if (name === 'SIGINT') return
    const timer = setTimeout(() => this.stop(), TERM_GRACE_MS)
    this.undo.push(() => clearTimeout(timer))
  }

  private signal(number: number): void {
    this.hasSignalled = true
    if (this.script) this.script.signal(number)
    else this.earlySignals.push(number)
  }

  private carry(source: Readable, target: Writable): void {
    const tail = new Tail()
    this.tails.set(source, tail)
    this.listen(target, 'drain', () => source.resume())
    // The script then gets SIGPIPE, as it would outside.
    this.listen(target, 'error', () => source.destroy())
    source.on('error', () => undefined)
    source.on('data', (chunk: Buffer) => {
      if (target.destroyed) return void source.destroy()
      const allowed = chunk.subarray(0, this.allowance)
      this.allowance -= allowed.length
      if (allowed.length > 0) {
        tail.add(allowed)
        if (!target.write(allowed) && this.holdsBack) source.pause()
      }
      if (allowed.length < chunk.length && !this.limit) this.stop('output')
    })
  }

  private listen(target: Writable, event: string, listener: () => void): void {
    target.on(event, listener)
    this.undo.push(() => target.off(event, listener))
  }
}
