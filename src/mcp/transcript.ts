import { Writable } from 'node:stream'
import { stripVTControlCharacters } from 'node:util'
import { printable } from '../core/redact.js'

// A failure is usually explained at the end, so the tail gets the most.
const HEAD_BYTES = 8 * 1024
const TAIL_BYTES = 24 * 1024

export interface Excerpt {
  text: string
  omittedBytes: number
}

function readable(bytes: Buffer): string {
  return printable(stripVTControlCharacters(bytes.toString()))
}

/** Counts a command's output, and keeps only its start and its end. */
export class Transcript extends Writable {
  bytes = 0
  private head = Buffer.alloc(0)
  private tail = Buffer.alloc(0)

  override _write(chunk: Buffer, _: string, done: () => void): void {
    this.bytes += chunk.length
    const room = HEAD_BYTES - this.head.length
    if (room > 0) {
      this.head = Buffer.concat([this.head, chunk.subarray(0, room)])
    }
    const rest = chunk.subarray(room).subarray(-TAIL_BYTES)
    this.tail = Buffer.concat([this.tail, rest]).subarray(-TAIL_BYTES)
    done()
  }

  excerpt(): Excerpt {
    const { head, tail } = this
    const omittedBytes = this.bytes - head.length - tail.length
    const text =
      omittedBytes === 0
        ? readable(Buffer.concat([head, tail]))
        : `${readable(head)}\n[… ${omittedBytes} bytes left out …]\n${readable(tail)}`
    return { text, omittedBytes }
  }
}
