import { once } from 'node:events'
import { connect, isIP, type Socket } from 'node:net'
import { unescape } from 'node:querystring'
import { pathOf, type RequestHead, writeHead } from './http-request.js'
import type { Destination } from './screen.js'

const MAX_REPLY_BYTES = 16 * 1024

/** The proxy was reached, and said no. */
export class ProxyRefusal extends Error {}

export async function connectToProxy(
  proxy: URL,
  signal: AbortSignal,
): Promise<Socket> {
  const host = proxy.hostname.replace(/^\[|\]$/g, '')
  const isSecure = proxy.protocol === 'https:'
  const port = Number(proxy.port || (isSecure ? 443 : 80))
  const options = { host, port, signal, allowHalfOpen: true, noDelay: true }
  const servername = isIP(host) ? undefined : host
  const socket = isSecure
    ? (await import('node:tls')).connect({ ...options, servername })
    : connect(options)
  await once(socket, isSecure ? 'secureConnect' : 'connect')
  return socket
}

function authorization({ username, password }: URL): string[] {
  if (username === '' && password === '') return []
  const login = Buffer.from(`${unescape(username)}:${unescape(password)}`)
  return [`Proxy-Authorization: Basic ${login.toString('base64')}`]
}

/** A request as a proxy takes it. Proxies seldom tunnel to port 80. */
export function throughProxy(
  head: RequestHead,
  { name, port }: Destination,
  proxy: URL,
): RequestHead {
  const authority = port === 80 ? name : `${name}:${port}`
  return {
    ...head,
    target: `http://${authority}/${pathOf(head).replace(/^[/*]/, '')}`,
    fields: [...head.fields, ...authorization(proxy)],
  }
}

export async function openTunnel(
  proxy: URL,
  { name, port }: Destination,
  signal: AbortSignal,
): Promise<Socket> {
  const socket = await connectToProxy(proxy, signal)
  const target = `${name}:${port}`
  const fields = [`Host: ${target}`, ...authorization(proxy)]
  socket.write(
    writeHead({ method: 'CONNECT', target, version: 'HTTP/1.1', fields }),
  )
  const status = /^HTTP\/1\.[01] (\d{3})/.exec(await readReply(socket))?.[1]
  if (status?.startsWith('2')) return socket
  socket.destroy()
  throw new ProxyRefusal(
    `The runner's proxy refused ${target} (${status ?? 'no HTTP status'}).`,
  )
}

/** Leaves what follows the reply, such as the host's greeting, unread. */
async function readReply(socket: Socket): Promise<string> {
  let reply = ''
  for await (const chunk of socket.iterator({ destroyOnReturn: false })) {
    reply += (chunk as Buffer).toString('latin1')
    const end = reply.indexOf('\r\n\r\n')
    if (end >= 0) {
      socket.unshift(Buffer.from(reply.slice(end + 4), 'latin1'))
      return reply
    }
    if (reply.length > MAX_REPLY_BYTES) break
  }
  return ''
}
