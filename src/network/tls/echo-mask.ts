import { Transform } from 'node:stream'
import { formsOf } from '../../runner/masking.js'
import type { InjectedKey } from '../access.js'

const STAR = 0x2a
/** What most keys and their encodings are made of. */
const USUAL_BYTES = Buffer.from(
  '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-+/=.%',
)

/** Stars out the keys that a host sends back. Lengths, and so framing, stay. */
export class EchoMask {
  private readonly forms: Buffer[]

  constructor(keys: readonly InjectedKey[]) {
    const forms = new Set(keys.flatMap(({ value }) => formsOf(value)))
    this.forms = [...forms].map((form) => Buffer.from(form))
  }

  text(text: string): string {
    return this.masked(Buffer.from(text, 'latin1')).toString('latin1')
  }

  /**
   * For a reply's body. It keeps back any last word, whether or not a key starts
   * so: otherwise the pieces that arrive would tell a step how good a guess is.
   */
  stream(): Transform {
    const inKeys = new Set(Buffer.concat([USUAL_BYTES, ...this.forms]))
    const longest = Math.max(0, ...this.forms.map(({ length }) => length - 1))
    return this.keepingBack(0, (bytes) => {
      const ending = bytes.subarray(Math.max(0, bytes.length - longest))
      return ending.length - 1 - ending.findLastIndex((it) => !inKeys.has(it))
    })
  }

  /**
   * For a WebSocket, whose peer may wait for a message's last byte. It keeps back
   * only an ending that could grow into a key, and is longer than `slack` bytes.
   */
  messages(slack: number): Transform {
    return this.keepingBack(slack, (bytes) => this.openEnding(bytes))
  }

  private keepingBack(
    slack: number,
    endingOf: (bytes: Buffer) => number,
  ): Transform {
    let tail: Buffer = Buffer.alloc(0)
    /** The end of `tail` that has not gone out, as it is to go out. */
    let held: Buffer = tail
    return new Transform({
      transform: (chunk: Buffer, _encoding, done) => {
        const bytes = tail.length > 0 ? Buffer.concat([tail, chunk]) : chunk
        const start = tail.length - held.length
        const masked = this.masked(bytes)
        const open = endingOf(bytes)
        tail = Buffer.from(bytes.subarray(bytes.length - open))
        // What was masked stays so, though the start of its key is gone.
        held.forEach((it, at) => it === STAR && (masked[start + at] = STAR))
        const end = Math.max(start, bytes.length - (open > slack ? open : 0))
        held = masked.subarray(end)
        done(null, masked.subarray(start, end))
      },
      flush: (done) => done(null, held),
    })
  }

  private masked(bytes: Buffer): Buffer {
    let masked = bytes
    for (const form of this.forms) {
      let at = bytes.indexOf(form)
      for (; at >= 0; at = bytes.indexOf(form, at + 1)) {
        if (masked === bytes) masked = Buffer.from(bytes)
        masked.fill(STAR, at, at + form.length)
      }
    }
    return masked
  }

  /** The length of the longest ending with which some form starts. */
  private openEnding(bytes: Buffer): number {
    let longest = 0
    for (const form of this.forms) {
      const most = Math.min(form.length - 1, bytes.length)
      for (let length = most; length > longest; length--) {
        const at = bytes.length - length
        if (
          bytes[at] === form[0] &&
          form.compare(bytes, at, bytes.length, 0, length) === 0
        ) {
          longest = length
        }
      }
    }
    return longest
  }
}
