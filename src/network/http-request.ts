import { splitHost } from '../core/hosts.js'
import { type ByteReader, type Bytes, Cut } from './byte-reader.js'

export const MAX_HEAD_BYTES = 128 * 1024

export interface RequestHead {
  method: string
  target: string
  version: string
  /** Each line as it was sent, without its ending. */
  fields: string[]
}

const REQUEST_LINE = /^([!-~]+) ([!-~\x80-\xff]+) (HTTP\/1\.[01])\r?\n$/
const FIELD = /^[\w!#$%&'*+.^`|~-]+:[^\0\r\n]*$/
const CHUNK_LINE = /^([0-9a-f]{1,12})[ \t]*(;[^\r\n]*)?\r\n$/i
const ABSOLUTE_TARGET = /^https?:\/\/([^/?]*)(.*)$/i

// A server might read such a request otherwise, and find a second one in it.
const MALFORMED = 'its HTTP request is malformed'

/** Reads the rest of a request's head, given its first line. */
export async function readHead(
  firstLine: string,
  reader: ByteReader,
): Promise<RequestHead> {
  const [, method, target, version] = REQUEST_LINE.exec(firstLine) ?? []
  if (!method || !target || !version) throw new Cut(MALFORMED)
  return { method, target, version, fields: await readFields(reader) }
}

async function readFields(reader: ByteReader): Promise<string[]> {
  const fields: string[] = []
  for (let room = MAX_HEAD_BYTES; ;) {
    const line = await reader.line(room)
    room -= line.length
    const field = line.replace(/\r?\n$/, '')
    if (field === '') return fields
    if (!FIELD.test(field)) throw new Cut(MALFORMED)
    fields.push(field)
  }
}

function writeLines(lines: readonly string[]): Buffer {
  return Buffer.from([...lines, '', ''].join('\r\n'), 'latin1')
}

export function writeHead(head: RequestHead): Buffer {
  const { method, target, version, fields } = head
  return writeLines([`${method} ${target} ${version}`, ...fields])
}

export function splitField(field: string): [name: string, value: string] {
  const colon = field.indexOf(':')
  return [field.slice(0, colon), field.slice(colon + 1).replace(/^[ \t]+/, '')]
}

export function valuesOf(head: RequestHead, name: string): string[] {
  return head.fields
    .filter((field) => field.toLowerCase().startsWith(`${name}:`))
    .map((field) => field.slice(name.length + 1).trim())
}

/** The target without its scheme and host, if it has them. */
export function pathOf({ target }: RequestHead): string {
  return ABSOLUTE_TARGET.exec(target)?.[2] ?? target
}

/** Every host that a request names, in its target and its `Host` fields. */
export function namedHosts(head: RequestHead): string[] {
  if (head.method.toUpperCase() === 'CONNECT') {
    throw new Cut('it asked for a tunnel', splitHost(head.target).name)
  }
  const authority = ABSOLUTE_TARGET.exec(head.target)?.[1]
  if (authority === undefined && !/^(\/|\*$)/.test(head.target)) {
    throw new Cut(MALFORMED)
  }
  const hosts = valuesOf(head, 'host')
  return authority === undefined ? hosts : [authority, ...hosts]
}

/** The length of a request's body, if it is stated in one way only. */
export function framingOf(head: RequestHead): number | 'chunked' {
  const codings = valuesOf(head, 'transfer-encoding').join()
  const lengths = valuesOf(head, 'content-length')
  if (codings === '' && /^\d{0,15}$/.test(lengths.join())) {
    return Number(lengths.join())
  }
  const isChunked = /^chunked$/i.test(codings) && head.version === 'HTTP/1.1'
  if (isChunked && lengths.length === 0) return 'chunked'
  throw new Cut(MALFORMED)
}

export async function* passChunks(reader: ByteReader): Bytes {
  for (;;) {
    const line = await reader.line(MAX_HEAD_BYTES)
    const size = parseInt(CHUNK_LINE.exec(line)?.[1] ?? '', 16)
    if (Number.isNaN(size)) throw new Cut(MALFORMED)
    if (size === 0)
      return yield writeLines(['0', ...(await readFields(reader))])
    yield Buffer.from(line, 'latin1')
    yield* reader.pass(size)
    const ending = await reader.exactly(2)
    if (ending.toString('latin1') !== '\r\n') throw new Cut(MALFORMED)
    yield ending
  }
}
