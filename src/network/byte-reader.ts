/** Why a connection is cut. `named` is the other host that it asked for. */
export class Cut extends Error {
  constructor(
    reason: string,
    readonly named?: string,
  ) {
    super(reason)
  }
}

export type Bytes = AsyncGenerator<Buffer, void, undefined>

const LINE_FEED = 0x0a

/** Reads a client's stream by lines and lengths, however it was split. */
export class ByteReader {
  private held: Buffer = Buffer.alloc(0)

  constructor(private readonly source: AsyncIterator<Buffer>) {}

  /** What is at hand, up to `limit` bytes. Empty only at the end. */
  async some(limit = Infinity): Promise<Buffer> {
    if (this.held.length === 0) await this.fill()
    const bytes = this.held.subarray(0, limit)
    this.held = this.held.subarray(bytes.length)
    return bytes
  }

  /** The next `length` bytes, left unread. Fewer only at the end. */
  async peek(length: number): Promise<Buffer> {
    while (this.held.length < length && (await this.fill()));
    return this.held.subarray(0, length)
  }

  async exactly(length: number): Promise<Buffer> {
    const bytes = await this.peek(length)
    if (bytes.length < length) throw new Cut('it ended in mid-message')
    this.held = this.held.subarray(length)
    return bytes
  }

  /** Like `some`, but it stops after a line feed. */
  async someOfLine(): Promise<Buffer> {
    await this.peek(1)
    return this.some(this.held.indexOf(LINE_FEED) + 1 || Infinity)
  }

  /** A whole line as Latin-1, with its ending. */
  async line(limit: number): Promise<string> {
    let line = ''
    while (!line.endsWith('\n')) {
      const part = await this.someOfLine()
      if (part.length === 0) throw new Cut('it ended in mid-message')
      line += part.toString('latin1')
      if (line.length > limit) throw new Cut('its HTTP headers are too long')
    }
    return line
  }

  /** Streams the next `length` bytes, or as many as there are. */
  async *pass(length = Infinity): Bytes {
    for (let left = length; left > 0;) {
      const bytes = await this.some(left)
      if (bytes.length === 0) return
      left -= bytes.length
      yield bytes
    }
  }

  private async fill(): Promise<boolean> {
    const { done, value } = await this.source.next()
    if (done) return false
    this.held = this.held.length > 0 ? Buffer.concat([this.held, value]) : value
    return true
  }
}
