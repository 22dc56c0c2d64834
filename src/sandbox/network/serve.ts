import type { Socket as UdpSocket } from 'node:dgram'
import { Server } from 'node:net'
import type { Environment } from '../../core/environment.js'
import type { NetworkAccess, NetworkLog } from '../request.js'
import type { Gateway } from './gateway.js'

export interface NetworkOutcome extends NetworkLog {
  /** Sentences for the log: why a connection was cut or a name refused. */
  warnings: string[]
}

export interface NetworkService {
  /** Call it once the step is dead. */
  close(): Promise<NetworkOutcome>
}

/**
 * Answers on the sockets that `planNetwork` asked for. Most steps never use
 * them, so the code that does the work is loaded on first use.
 */
export function serveNetwork(
  sockets: readonly (Server | UdpSocket)[],
  access: NetworkAccess,
  runnerEnv: Environment,
): NetworkService {
  let gateway: Promise<Gateway> | undefined
  function open(): Promise<Gateway> {
    return (gateway ??= import('./gateway.js').then(
      ({ Gateway }) => new Gateway(access, runnerEnv),
    ))
  }

  for (const socket of sockets) {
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
    async close() {
      // One more turn accepts a connection that the step made as it ended.
      if (sockets.length > 1) await new Promise(setImmediate)
      isOpen = false
      for (const socket of sockets) socket.close()
      if (!gateway) return { reached: [], refused: [], warnings: [] }
      return (await gateway).close()
    },
  }
}

function ignore(): void {}
