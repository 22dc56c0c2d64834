import type { Socket } from 'node:net'
import { Readable } from 'node:stream'

/** Ends a connection with a reset, as a host or a network in trouble would. */
export function reset(socket: Socket): void {
  // Node can reset neither a TLS socket nor one that has begun to close.
  if (socket.writableEnded || 'encrypted' in socket) socket.destroy()
  else if (!socket.destroyed) socket.resetAndDestroy()
}

/**
 * One client of the step, joined to its server outside. Data, back-pressure,
 * half-closes and resets all cross it in both directions.
 */
export class Connection {
  /** Settles once nothing more will pass from the client to the server. */
  readonly delivered: Promise<void>
  readonly closed: Promise<void>
  private readonly dialling = new AbortController()
  markDelivered = (): void => {}
  private server?: Socket

  constructor(private readonly client: Socket) {
    this.delivered = new Promise((done) => (this.markDelivered = done))
    this.closed = Promise.all([
      this.delivered,
      new Promise((done) => client.on('close', done)),
    ]).then(() => {})
    client.on('error', () => this.abort())
  }

  /**
   * Runs until the client's last byte is out, and rejects if `open` or
   * `outgoing` fails. `outgoing` is read at once, as `open` may wait on it.
   */
  async join(
    open: (signal: AbortSignal) => Promise<Socket>,
    outgoing?: AsyncIterable<Buffer>,
  ): Promise<void> {
    const source = outgoing
      ? Readable.from(outgoing, { objectMode: false })
      : this.client
    const failed = new Promise<never>((_, fail) => source.on('error', fail))
    source.read(0)
    try {
      const joined = open(this.dialling.signal).then((server) => {
        this.attach(source, server)
        return this.delivered
      })
      await Promise.race([joined, failed])
    } catch (error) {
      this.abort()
      throw error
    }
  }

  abort(): void {
    reset(this.client)
    if (this.server) reset(this.server)
    else this.dialling.abort()
    this.markDelivered()
  }

  private attach(source: Readable, server: Socket): void {
    this.server = server
    server.on('error', () => this.abort())
    server.on('finish', this.markDelivered)
    server.pipe(this.client)
    source.pipe(server)
  }
}
