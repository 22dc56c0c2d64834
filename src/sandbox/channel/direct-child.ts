import { createSocket } from 'node:dgram'
import { EventEmitter } from 'node:events'
import { createServer, Socket, type SocketConstructorOpts } from 'node:net'
import { getSystemErrorName } from 'node:util'
import type { Bindings, PipeHandle } from './bindings.js'
import type { AnySocket, Child, Command } from './child.js'

/** As native/channel.c writes it. */
interface HandOver {
  type: 'net.Socket' | 'net.Server' | 'dgram.Socket'
  msg: string
}

function socketOf({ type }: HandOver, handle: object): AnySocket {
  if (type === 'net.Server') return createServer().listen(handle)
  if (type === 'dgram.Socket') return createSocket('udp4').bind(handle)
  return new Socket({ handle } as SocketConstructorOpts)
}

/**
 * Does what `spawn` does in start.ts. Loading `child_process` and the streams
 * under it would add several milliseconds to the start of every step.
 */
export class DirectChild extends EventEmitter implements Child {
  connected = true
  private readonly pipe: PipeHandle
  /** The start of a line, with a byte in each character. */
  private unread = ''

  constructor(
    private readonly bindings: Bindings,
    { program, args, stdin }: Command,
  ) {
    super()
    this.pipe = new bindings.Pipe(bindings.constants.IPC)
    const child = new bindings.Process()
    child.onexit = () => {
      child.close()
      this.emit('exit')
    }
    const error = child.spawn({
      file: program,
      args: [program, ...args],
      cwd: '/',
      envPairs: [],
      detached: true,
      stdio: [
        { type: stdin, fd: 0 },
        { type: 'ignore' },
        { type: 'ignore' },
        { type: 'pipe', handle: this.pipe },
      ],
    })
    if (error !== 0) {
      child.close()
      this.disconnect()
      const message = `spawn ${program} ${getSystemErrorName(error)}`
      queueMicrotask(() => this.emit('error', new Error(message)))
      return
    }
    this.pipe.onread = (chunk) => (chunk ? this.take(chunk) : this.disconnect())
    this.pipe.readStart()
  }

  send(message: unknown): void {
    const request = new this.bindings.WriteWrap()
    request.oncomplete = () => undefined
    this.pipe.writeLatin1String(request, `${JSON.stringify(message)}\n`)
  }

  disconnect(): void {
    this.connected = false
    this.pipe.close()
    this.emit('disconnect')
  }

  /** A read brings at most one handle, and ends with the line that names it. */
  private take(chunk: ArrayBuffer): void {
    const { streamBaseState, kArrayBufferOffset, kReadBytesOrError } =
      this.bindings
    const offset = streamBaseState[kArrayBufferOffset]
    const bytes = Buffer.from(chunk, offset, streamBaseState[kReadBytesOrError])
    const handle = this.pipe.pendingHandle
    this.pipe.pendingHandle = null
    const lines = (this.unread + bytes.toString('latin1')).split('\n')
    this.unread = lines.pop() ?? ''
    for (const line of lines) {
      const text = Buffer.from(line, 'latin1').toString()
      const message = JSON.parse(text) as string | HandOver
      if (typeof message === 'string') this.emit('message', message)
      else if (handle)
        this.emit('message', message.msg, socketOf(message, handle))
      else this.send({ cmd: 'NODE_HANDLE_NACK' })
    }
  }
}
