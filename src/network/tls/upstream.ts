import { once } from 'node:events'
import { Agent, type ClientRequest, request } from 'node:http'
import { isIP, type Socket } from 'node:net'
import { connect, type SecureContext } from 'node:tls'
import { messageOf } from '../../core/errors.js'
import { Cut } from '../byte-reader.js'
import {
  MAX_HEAD_BYTES,
  type RequestHead,
  splitField,
} from '../http-request.js'
import type { Route } from '../route.js'

/** The real host, for one client. It is dialled again if it hangs up between requests. */
export class Upstream {
  private readonly agent = new Agent({ keepAlive: true, maxSockets: 1 })
  private readonly closing = new AbortController()
  private readonly forProxy: ReturnType<Route['onProtocol']>

  /** With no `trust`, it speaks plain HTTP. */
  constructor(
    private readonly name: string,
    private readonly route: Route,
    private readonly trust?: SecureContext,
  ) {
    this.forProxy = route.onProtocol(trust ? 'tls' : 'http')
    this.agent.createConnection = (_options, done) => {
      const report = done as (error: unknown, socket?: Socket) => void
      this.dial().then((socket) => report(null, socket), report)
      return undefined
    }
  }

  send(head: RequestHead): ClientRequest {
    const { method, target, fields } = this.forProxy?.(head) ?? head
    return request({
      agent: this.agent,
      method,
      path: target,
      headers: fields.flatMap(splitField),
      maxHeaderSize: MAX_HEAD_BYTES,
    })
  }

  close(): void {
    this.closing.abort()
    this.agent.destroy()
  }

  /** Nothing is written until the host's certificate has been checked. */
  private async dial(): Promise<Socket> {
    const socket = await this.route.open(this.closing.signal)
    socket.allowHalfOpen = false
    // A request hears of its own errors. One between requests must not be thrown.
    socket.on('error', () => socket.destroy())
    if (!this.trust) return socket
    const secure = connect({
      socket: socket.on('error', () => secure.destroy()),
      host: this.name,
      servername: isIP(this.name) ? undefined : this.name,
      secureContext: this.trust,
      // Said outright, or NODE_TLS_REJECT_UNAUTHORIZED would decide.
      rejectUnauthorized: true,
      ALPNProtocols: ['http/1.1'],
    })
    secure.on('error', () => secure.destroy())
    try {
      await once(secure, 'secureConnect', { signal: this.closing.signal })
      return secure
    } catch (error) {
      secure.destroy()
      if (this.closing.signal.aborted) throw error
      const cause = messageOf(error).trim()
      throw new Cut(
        secure.authorizationError
          ? `the runner does not trust its certificate (${cause}). For a private authority, set NODE_EXTRA_CA_CERTS`
          : `TLS with it failed (${cause})`,
      )
    }
  }
}
