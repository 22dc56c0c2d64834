import type { IncomingMessage, ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import type { InjectedKey } from '../access.js'
import { Cut } from '../byte-reader.js'
import { type RequestHead, splitField } from '../http-request.js'
import type { Destination } from '../screen.js'
import { EchoMask } from './echo-mask.js'
import {
  decodersOf,
  endToEnd,
  fieldsOf,
  headOf,
  outgoing,
  without,
} from './messages.js'
import { kindOf, LARGEST_READ, type ReadBody, readBodyOf } from './reads.js'
import type { Upstream } from './upstream.js'

/** A WebSocket message that ends like the start of a key must still arrive. */
const WEBSOCKET_SLACK = 4

/** What one connection's requests are held to. */
export interface Terms {
  destination: Destination
  upstream: Upstream
  isReadOnly: boolean
  /** Asked for each request, since a key lasts only as long as its step. */
  keys(): InjectedKey[]
  /** Records the refusal, and returns what to tell the client. */
  refuse(head: RequestHead): string
}

/** Reads to the end even past the limit, so that the client hears the refusal. */
async function judgeBody(
  head: RequestHead,
  request: IncomingMessage,
): Promise<ReadBody | undefined> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length
    if (size <= LARGEST_READ) chunks.push(chunk)
  }
  return size > LARGEST_READ
    ? undefined
    : readBodyOf(head, Buffer.concat(chunks))
}

/** npm shows `error`, gh shows `message`, and git shows plain text. */
function refuse(
  head: RequestHead,
  response: ServerResponse,
  terms: Terms,
): void {
  const message = `stepfence: ${terms.refuse(head)}`
  const isGit = head.target.endsWith('git-receive-pack')
  response.statusCode = 403
  response.setHeader('Content-Type', isGit ? 'text/plain' : 'application/json')
  response.end(
    `${isGit ? message : JSON.stringify({ message, error: message })}\n`,
  )
}

async function passReply(
  { method }: RequestHead,
  reply: IncomingMessage,
  response: ServerResponse,
  keys: readonly InjectedKey[],
): Promise<void> {
  const { statusCode = 502, statusMessage = '', headers } = reply
  const isEmpty =
    method === 'HEAD' ||
    [204, 304].includes(statusCode) ||
    headers['content-length'] === '0'
  const mask = new EchoMask(keys)
  const decoders = keys.length > 0 && !isEmpty ? decodersOf(reply) : []
  const stale =
    decoders.length > 0 ? ['content-encoding', 'content-length'] : []
  const fields = without(endToEnd(fieldsOf(reply)), ...stale)
  response.sendDate = false
  response.writeHead(
    statusCode,
    mask.text(statusMessage),
    fields.flatMap(splitField).map((it) => mask.text(it)),
  )
  // A stream's first event may be long in coming.
  if (headers['content-length'] === undefined) response.flushHeaders()
  const masking = keys.length > 0 ? [mask.stream()] : []
  await pipeline([reply, ...decoders, ...masking, response])
}

/** Carries one request and its reply. It rejects if the connection must be cut. */
export async function exchange(
  request: IncomingMessage,
  response: ServerResponse,
  terms: Terms,
): Promise<void> {
  const head = headOf(request, terms.destination)
  const kind = terms.isReadOnly ? kindOf(head) : undefined
  const body = kind === 'by-body' ? await judgeBody(head, request) : undefined
  if (kind && kind !== 'read' && !body) return refuse(head, response, terms)

  const keys = terms.keys()
  const sent = terms.upstream.send(outgoing(head, keys, body))
  const reply = new Promise<IncomingMessage>((done, fail) => {
    sent.on('response', done).on('error', fail)
    sent.on('close', () => fail(new Error('The host gave no reply.')))
  })
  if (terms.isReadOnly) sent.end(body?.bytes)
  else request.pipe(sent)
  await passReply(head, await reply, response, keys)
  // A host may answer before it has heard all, as when it refuses a login.
  if (!request.complete) {
    request.unpipe(sent).resume()
    sent.destroy()
  }
}

/** Carries a WebSocket. In any other protocol an echo could not be masked. */
export async function upgrade(
  request: IncomingMessage,
  client: Duplex,
  terms: Terms,
): Promise<void> {
  const head = headOf(request, terms.destination)
  if (
    head.method !== 'GET' ||
    !/^websocket$/i.test(request.headers.upgrade ?? '')
  ) {
    throw new Cut('it asked for a protocol other than HTTP/1.1 and WebSocket')
  }
  const keys = terms.keys()
  const offer = outgoing(head, keys)
  const fields = [
    ...without(offer.fields, 'content-length', 'transfer-encoding'),
    'Connection: Upgrade',
    'Upgrade: websocket',
  ]
  const [reply, server] = await new Promise<[IncomingMessage, Duplex?]>(
    (done, fail) => {
      const sent = terms.upstream.send({ ...offer, fields }).on('error', fail)
      sent.on('response', (declined) => done([declined]))
      sent.on('upgrade', (accepted, socket, early) => {
        socket.unshift(early)
        done([accepted, socket])
      })
      sent.end()
    },
  )
  const mask = new EchoMask(keys)
  const replyFields = server
    ? fieldsOf(reply)
    : [
        ...without(
          endToEnd(fieldsOf(reply)),
          'content-length',
          'content-encoding',
        ),
        'Connection: close',
      ]
  const status = `HTTP/1.1 ${reply.statusCode} ${reply.statusMessage}`
  client.write(
    mask.text([status, ...replyFields, '', ''].join('\r\n')),
    'latin1',
  )
  await (server
    ? pipeline([client, server, mask.messages(WEBSOCKET_SLACK), client])
    : pipeline([reply, ...decodersOf(reply), mask.stream(), client]))
}
