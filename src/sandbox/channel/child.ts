import type { Socket as UdpSocket } from 'node:dgram'
import type { Server, Socket } from 'node:net'

export type AnySocket = Socket | Server | UdpSocket

/** What is used of a ChildProcess whose only pipe is its IPC channel. */
export interface Child {
  readonly connected: boolean
  /** Without `ignore`, a failed write would be an `error` event. */
  send(message: string | number, ignore: () => void): unknown
  disconnect(): void
  on(
    event: 'message',
    listener: (message: string, socket?: AnySocket) => void,
  ): this
  on(event: 'disconnect' | 'exit', listener: () => void): this
  on(event: 'error', listener: (error: Error) => void): this
}

export interface Command {
  program: string
  args: string[]
  stdin: 'inherit' | 'ignore'
}
