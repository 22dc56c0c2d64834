import type { Socket as UdpSocket } from 'node:dgram'
import { Server } from 'node:net'
import type { Environment } from '../core/environment.js'
import type { NetworkLog } from '../core/record.js'
import type { NetworkAccess } from './access.js'
import type { Relay } from './relay.js'

export interface NetworkOutcome extends NetworkLog {
  /** Sentences for the log: why a connection was cut or a name refused. */
  warnings: string[]
}

export interface NetworkService {
  /** Answers on one of the sockets that `planNetwork` asked for. */
  serve(socket: Server | UdpSocket): void
  /** Call it once the step is dead. */
  close(): Promise<NetworkOutcome>
}

/** Most steps use no network, so the code that does the work loads on first use. */
export function serveNetwork(
  access: NetworkAccess,
  runnerEnv: Environment,
): NetworkService {
  const sockets: (Server | UdpSocket)[] = []
  let relay: Promise<Relay> | undefined
  function open(): Promise<Relay> {
    return (relay ??= import('./relay.js').then(
      ({ Relay }) => new Relay(access, runnerEnv),
    ))
  }

  function serve(socket: Server | UdpSocket): void {
    sockets.push(socket)
    // A failed accept or reply is one client's loss, which it sees itself.
    socket.on('error', ignore)
    if (socket instanceof Server) {
      // A server that arrives as a handle was made without options.
      Object.assign(socket, { allowHalfOpen: true, noDelay: true })
      socket.on('connection', async (client) => {
        client.on('error', ignore)
        ;(await open()).accept(client)
      })
    } else {
      socket.on('message', async (query, from) => {
        const reply = await (await open()).answer(query)
        if (reply && isOpen) socket.send(reply, from.port, from.address)
      })
    }
  }

  let isOpen = true
  return {
    serve,
    async close() {
      // One more whole turn takes in what the step sent as it ended.
      if (sockets.length > 0) {
        await new Promise((done) => setImmediate(() => setImmediate(done)))
      }
      isOpen = false
      for (const socket of sockets.splice(0)) socket.close()
      if (!relay) return { reached: [], refused: [], warnings: [] }
      return (await relay).close()
    },
  }
}

function ignore(): void {}
