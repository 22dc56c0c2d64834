import { constants } from 'node:os'
import type { Readable, Writable } from 'node:stream'
import type { LimitKey } from '../core/policy.js'
import { ENDING_SIGNALS } from '../core/signals.js'
import { noteGarbage } from './garbage.js'
import type { SandboxRequest } from './request.js'

/** The same on every system. */
const [SIGINT, SIGKILL] = [2, 9]
const LONGEST_TIMER = 2 ** 31 - 1
/** The runner kills us 2.5 s after its SIGTERM, and .git must be put right first. */
const TERM_GRACE_MS = 2000
const TAIL_BYTES = 4096

/**
 * What is the same in every tier: carrying the output, counting it and the
 * time, and passing on signals.
 */
export class Supervisor {
  limit: LimitKey | null = null
  hasSignalled = false
  private allowance: number
  private holdsBack = true
  /** Each stream that is carried, and the last that it gave. */
  private readonly tails = new Map<Readable, Buffer | string>()
  private readonly undo: (() => void)[] = []

  constructor(
    private readonly request: SandboxRequest,
    private readonly send: (number: number) => void,
  ) {
    this.allowance = request.limits.output
  }

  /** Call it before the script can start, or a signal would end this process. */
  heedSignals(): void {
    const { forwardsSignals, abort } = this.request
    if (forwardsSignals) {
      this.listen(process, 'SIGINT', () => this.signal(SIGINT))
      for (const name of ENDING_SIGNALS) {
        this.listen(process, name, () => {
          this.signal(constants.signals[name])
          this.after(TERM_GRACE_MS, () => this.stop())
        })
      }
    }
    const onAbort = (): void => this.stop()
    abort?.addEventListener('abort', onAbort)
    this.undo.push(() => abort?.removeEventListener('abort', onAbort))
    if (abort?.aborted) this.stop()
  }

  startClock(): void {
    const { time } = this.request.limits
    this.after(Math.min(time * 1000, LONGEST_TIMER), () => this.stop('time'))
  }

  carry(stream: 'stdout' | 'stderr', source: Readable): void {
    const named = this.request[stream]
    const outlet = named === 'stdout' ? this.request.stdout : named
    this.tails.set(source, '')
    let target: Writable | undefined
    source.on('error', () => undefined)
    source.on('data', (chunk: Buffer) => {
      const allowed = chunk.subarray(0, this.allowance)
      this.allowance -= allowed.length
      noteGarbage(chunk.length)
      if (allowed.length > 0) {
        this.tails.set(source, allowed.subarray(-TAIL_BYTES))
        target ??= this.connect(source, outlet())
        if (!target.write(allowed) && this.holdsBack) source.pause()
      }
      if (allowed.length < chunk.length && !this.limit) this.stop('output')
    })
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
  lastWords(): string {
    return [...this.tails.values()].join('\n')
  }

  close(): void {
    for (const undo of this.undo) undo()
  }

  private signal(number: number): void {
    this.hasSignalled = true
    this.send(number)
  }

  private after(milliseconds: number, act: () => void): void {
    const timer = setTimeout(act, milliseconds)
    this.undo.push(() => clearTimeout(timer))
  }

  private listen(
    emitter: NodeJS.EventEmitter,
    event: string,
    listener: () => void,
  ): void {
    emitter.on(event, listener)
    this.undo.push(() => emitter.off(event, listener))
  }

  private connect(source: Readable, target: Writable): Writable {
    this.listen(target, 'drain', () => source.resume())
    // The script then gets SIGPIPE, as it would outside.
    this.listen(target, 'error', () => source.destroy())
    return target
  }
}
