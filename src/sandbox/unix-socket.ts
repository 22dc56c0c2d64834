// A Unix socket's address holds only 108 bytes, and a path may be longer. So
// these reach a socket through a descriptor of its folder.
import { once } from 'node:events'
import { closeSync, constants, openSync } from 'node:fs'
import { connect, type Server, type Socket } from 'node:net'
import { basename, dirname } from 'node:path'

const MOST_WAITING = 4096

function shortAddress(path: string): { address: string; close(): void } {
  const folder = openSync(dirname(path), constants.O_DIRECTORY)
  return {
    address: `/proc/self/fd/${folder}/${basename(path)}`,
    close: () => closeSync(folder),
  }
}

export async function listenAt(server: Server, path: string): Promise<void> {
  const { address, close } = shortAddress(path)
  try {
    await once(
      server.listen({ path: address, backlog: MOST_WAITING }),
      'listening',
    )
  } catch (error) {
    close()
    throw error
  }
  // Node removes the socket by this address when the server closes.
  server.once('close', close)
}

export async function connectTo(path: string): Promise<Socket> {
  const { address, close } = shortAddress(path)
  try {
    const socket = connect(address)
    await once(socket, 'connect')
    return socket
  } finally {
    close()
  }
}
