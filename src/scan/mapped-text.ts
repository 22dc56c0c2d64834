import { lastStartAt } from '../core/position.js'
import { UNKNOWN } from '../core/word.js'

/** Offsets in a file; `end` is exclusive. */
export interface Stretch {
  start: number
  end: number
}

/** Shell text that is put together from pieces of a file, and knows whence. */
export class MappedText {
  /** What the judge reads. */
  text = ''
  /** The same, offset for offset, with what each `UNKNOWN` stands for. */
  written = ''
  private readonly starts: number[] = []
  private readonly origins: (Stretch & { isCopy: boolean })[] = []

  private add(
    text: string,
    written: string,
    { start, end }: Stretch,
    isCopy: boolean,
  ): void {
    if (text === '') return
    this.starts.push(this.text.length)
    this.origins.push({ start, end, isCopy })
    this.text += text
    this.written += written
  }

  /** Adds text that stands in the file as it is, from `start` on. */
  copy(text: string, start: number): void {
    this.add(text, text, { start, end: start + text.length }, true)
  }

  /** Adds the value of what is written at `origin`. */
  substitute(value: string, origin: Stretch): void {
    this.add(value, value.replaceAll(UNKNOWN, '…'), origin, false)
  }

  addUnknown(written: string, origin: Stretch, mark = UNKNOWN): void {
    this.add(mark.repeat(written.length), written, origin, false)
  }

  /** The offset in the file of an offset in the text, or of its end. */
  originOf(offset: number): number {
    const index = lastStartAt(this.starts, offset)
    const { start = 0, end = 0, isCopy } = this.origins[index] ?? {}
    if (offset >= this.text.length) return end
    return isCopy ? start + offset - (this.starts[index] ?? 0) : start
  }
}
