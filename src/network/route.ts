import type { Socket } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Environment } from '../core/environment.js'
import { dial } from './dial.js'
import type { RequestHead } from './http-request.js'
import { mayUseProxy, proxyFor } from './proxy-settings.js'
import {
  connectToProxy,
  openTunnel,
  ProxyRefusal,
  throughProxy,
} from './proxy.js'
import type { Destination, OnProtocol, Protocol } from './screen.js'

/** A client that is silent for this long is waiting for the host to speak. */
const SILENCE_MILLISECONDS = 300

export interface Route {
  onProtocol: OnProtocol
  open(signal: AbortSignal): Promise<Socket>
}

/**
 * The way to a granted host: the one that its client would take outside.
 * `addresses` is empty when only the proxy can resolve the name.
 */
export function routeTo(
  destination: Destination,
  addresses: Promise<string[]>,
  env: Environment,
): Route {
  async function direct(signal: AbortSignal): Promise<Socket> {
    const found = await addresses
    if (found.length === 0) throw new Error('The name has no address.')
    return dial(found, destination.port, signal)
  }
  if (!mayUseProxy(destination.name, env)) {
    return { onProtocol: () => undefined, open: direct }
  }

  // The first word on the protocol stands, since it picks the proxy.
  let protocol: Protocol | undefined
  let wake: () => void
  const told = new Promise<void>((done) => (wake = done))
  return {
    onProtocol(spoken) {
      protocol ??= spoken
      wake()
      const proxy = protocol === 'http' && proxyFor('http', destination, env)
      if (!proxy) return undefined
      return (head: RequestHead) => throughProxy(head, destination, proxy)
    },

    async open(signal) {
      // Browsers open connections to port 80 well before they need them.
      const patience = destination.port === 80 ? 60_000 : SILENCE_MILLISECONDS
      const silence = sleep(patience, undefined, { ref: false, signal })
      await Promise.all([addresses, Promise.race([told, silence])])
      protocol ??= 'other'
      const scheme = protocol === 'http' ? 'http' : 'https'
      const proxy = proxyFor(scheme, destination, env)
      if (!proxy) return direct(signal)
      if (protocol === 'http') return connectToProxy(proxy, signal)
      try {
        return await openTunnel(proxy, destination, signal)
      } catch (error) {
        // Outside, ssh or psql would not have asked the proxy at all.
        const isWeb = protocol === 'tls' || destination.port === 443
        if (isWeb || !(error instanceof ProxyRefusal)) throw error
        return direct(signal).catch(() => Promise.reject(error))
      }
    },
  }
}
