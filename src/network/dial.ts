import { once } from 'node:events'
import { connect, isIP, type Socket } from 'node:net'

/**
 * Connects to the first of these addresses that answers. No name is looked up
 * here, so the address that was checked is the one that is dialled.
 */
export async function dial(
  addresses: readonly string[],
  port: number,
  signal: AbortSignal,
): Promise<Socket> {
  const choices = addresses.map((address) => ({
    address,
    family: isIP(address),
  }))
  const socket = connect({
    host: 'checked.invalid',
    lookup: (_name, _options, found) => process.nextTick(found, null, choices),
    autoSelectFamily: true,
    // The default of 250 ms gives up on hosts that are merely far away.
    autoSelectFamilyAttemptTimeout: 2000,
    port,
    signal,
    allowHalfOpen: true,
    noDelay: true,
  })
  await once(socket, 'connect')
  return socket
}
