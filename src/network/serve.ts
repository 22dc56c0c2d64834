import type { Socket as UdpSocket } from 'node:dgram'
import { Server } from 'node:net'
import { hostname } from 'node:os'
import type { Environment } from '../core/environment.js'
import type { NetworkLog } from '../core/record.js'
import type { NetworkAccess } from './access.js'
import { Journal, type Recorder } from './journal.js'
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

/** One more whole turn of the event loop takes in what a step sent as it ended. */
export function takeInLastQueries(): Promise<void> {
  return new Promise((done) => setImmediate(() => setImmediate(done)))
}

/** Most steps use no network, so the code that does the work loads on first use. */
export function serveNetwork(
  access: NetworkAccess,
  runnerEnv: Environment,
  recorder?: Recorder,
): NetworkService {
  const journal = new Journal(hostname())
  const sockets: (Server | UdpSocket)[] = []
  let relay: Promise<Relay> | undefined
  function open(): Promise<Relay> {
    return (relay ??= import('./relay.js').then(
      ({ Relay }) => new Relay(access, runnerEnv, recorder ?? journal),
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
      await takeInLastQueries()
      isOpen = false
      for (const socket of sockets.splice(0)) socket.close()
      await (await relay)?.close()
      return journal.outcome()
    },
  }
}

function ignore(): void {}
