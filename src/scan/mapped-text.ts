import { lastStartAt } from '../core/position.js'
import { UNKNOWN } from '../core/word.js'

/** Shell text that is put together from pieces of a file, and knows whence. */
export class MappedText {
  /** What the judge reads. */
  text = ''
  /** The same, offset for offset, with what each `UNKNOWN` stands for. */
  written = ''
  private readonly starts: number[] = []
  private readonly origins: { from: number; to: number }[] = []

  /** Adds `text`, which stands for the file's offsets `from` up to `to`. */
  add(text: string, from: number, to: number, written = text): void {
    if (text === '') return
    this.starts.push(this.text.length)
    this.origins.push({ from, to })
    this.text += text
    this.written += written
  }

  addUnknown(written: string, from: number, to: number): void {
    this.add(UNKNOWN.repeat(written.length), from, to, written)
  }

  /** The offset in the file of an offset in the text, or of its end. */
  originOf(offset: number): number {
    const index = lastStartAt(this.starts, offset)
    const { from = 0, to = 0 } = this.origins[index] ?? {}
    const start = this.starts[index] ?? 0
    const length = (this.starts[index + 1] ?? this.text.length) - start
    if (offset - start >= length) return to
    return length === to - from ? from + offset - start : from
  }
}
