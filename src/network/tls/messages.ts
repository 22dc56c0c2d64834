// Each message is parsed and written anew, so that the host reads just the
// request that was judged.
import type { IncomingMessage } from 'node:http'
import type { Transform } from 'node:stream'
import { createBrotliDecompress, createUnzip } from 'node:zlib'
import { splitHost } from '../../core/hosts.js'
import type { InjectedKey } from '../access.js'
import { Cut } from '../byte-reader.js'
import {
  framingOf,
  namedHosts,
  pathOf,
  type RequestHead,
  splitField,
  valuesOf,
} from '../http-request.js'
import type { Destination } from '../screen.js'
import { withKeys } from './placeholder.js'
import type { ReadBody } from './reads.js'

const OF_ONE_HOP =
  /^(connection|keep-alive|proxy-[^:]*|te|trailer|transfer-encoding|upgrade|http2-settings|expect|alt-svc):/i
/** A front server may route by these, as it does by `Host`. */
const REROUTING = /^(forwarded|x[-_](forwarded[-_](host|server)|host)):/i
const DECODERS: Record<string, () => Transform> = {
  gzip: createUnzip,
  'x-gzip': createUnzip,
  deflate: createUnzip,
  br: createBrotliDecompress,
}

export function fieldsOf({ rawHeaders }: IncomingMessage): string[] {
  return rawHeaders.flatMap((name, at) =>
    at % 2 === 0 ? `${name}: ${rawHeaders[at + 1]}` : [],
  )
}

export function without(fields: string[], ...names: string[]): string[] {
  return fields.filter((it) => !names.includes(splitField(it)[0].toLowerCase()))
}

export function endToEnd(fields: string[]): string[] {
  return fields.filter((field) => !OF_ONE_HOP.test(field))
}

/** With a path for its target. It throws `Cut` unless it is for this host alone. */
export function headOf(
  request: IncomingMessage,
  { name, port }: Destination,
): RequestHead {
  const { method = '', url: target = '', httpVersion } = request
  const fields = fieldsOf(request)
  const head = { method, target, version: `HTTP/${httpVersion}`, fields }
  for (const named of namedHosts(head).map(splitHost)) {
    if (named.name !== name) throw new Cut('it named another host', named.name)
    if ((named.port ?? port) !== port) throw new Cut('it named another port')
  }
  if (valuesOf(head, 'host').length !== 1) {
    throw new Cut('its request must have one Host header')
  }
  return { ...head, target: pathOf(head).replace(/^(?![/*])/, '/') }
}

/** The request as the host gets it. `body` replaces the client's. */
export function outgoing(
  head: RequestHead,
  keys: readonly InjectedKey[],
  body?: ReadBody,
): RequestHead {
  let fields = endToEnd(head.fields).filter((it) => !REROUTING.test(it))
  if (body) {
    fields = [
      ...without(fields, 'content-length', 'content-type', 'content-encoding'),
      `Content-Type: ${body.type}`,
      `Content-Length: ${body.bytes.length}`,
    ]
  } else if (framingOf(head) === 'chunked') {
    fields.push('Transfer-Encoding: chunked')
  } else if (
    /^P/.test(head.method) &&
    valuesOf(head, 'content-length').length === 0
  ) {
    // Node would send an empty POST, PUT or PATCH in chunks, which some hosts refuse.
    fields.push('Content-Length: 0')
  }
  if (keys.length === 0) return { ...head, fields }
  if (head.method === 'TRACE') throw new Cut('TRACE would echo its key')
  // An echo of a key could not be seen in a compressed reply.
  const filled = without(fields, 'accept-encoding', 'sec-websocket-extensions')
    .map(splitField)
    .map(([name, value]) => `${name}: ${withKeys(name, value, keys)}`)
  return { ...head, fields: [...filled, 'Accept-Encoding: identity'] }
}

/** What undoes the compression of a host that compresses unasked. */
export function decodersOf({ headers }: IncomingMessage): Transform[] {
  return [headers['content-encoding'], headers['transfer-encoding']]
    .flatMap((it) => it?.toLowerCase().match(/[^\s,]+/g) ?? [])
    .filter((coding) => !['identity', 'chunked', 'utf-8'].includes(coding))
    .reverse()
    .map((coding) => {
      const create = Object.hasOwn(DECODERS, coding) && DECODERS[coding]
      if (create) return create()
      throw new Cut(
        'its reply has an encoding that cannot be searched for the key',
      )
    })
}
