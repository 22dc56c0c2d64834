import type { Socket } from 'node:net'
import { pipeline } from 'node:stream/promises'
import dns, { type Answer, type Packet, type Question } from 'dns-packet'
import { ByteReader } from './byte-reader.js'
import type { Records } from './records.js'

/** An IPv4 address, or why there is none. */
export type Resolution = { address: string } | 'no-such-name' | 'try-again'

export interface Directory {
  resolve(name: string): Promise<Resolution>
  /** For any type but A and AAAA. */
  records(name: string, type: string): Promise<Records>
}

const RESPONSE_CODES = { found: 0, 'try-again': 2, 'no-such-name': 3 }
const TTL_SECONDS = 60
const MAX_DATAGRAM_BYTES = 512
const MAX_MESSAGE_BYTES = 0xffff

type Result = [code: keyof typeof RESPONSE_CODES, ...answers: Answer[]]

/**
 * The reply to one DNS message; undefined if it is no query. The message itself
 * is never passed on.
 */
export async function answerQuery(
  message: Buffer,
  directory: Directory,
  limit = MAX_DATAGRAM_BYTES,
): Promise<Buffer | undefined> {
  const query = decode(message)
  const [question, ...others] = query?.questions ?? []
  if (query?.type !== 'query' || !question || others.length > 0) return
  const [code, ...answers] = await resultOf(question, directory)
  const flags =
    ((query.flags ?? 0) & dns.RECURSION_DESIRED) |
    dns.RECURSION_AVAILABLE |
    RESPONSE_CODES[code]
  const reply: Packet = {
    type: 'response',
    id: query.id,
    questions: [question],
  }
  const whole = dns.encode({ ...reply, flags, answers })
  if (whole.length <= limit) return whole
  return dns.encode({ ...reply, flags: flags | dns.TRUNCATED_RESPONSE })
}

/** DNS over TCP, where a client asks again for a reply that was too long. */
export async function answerStream(
  client: Socket,
  directory: Directory,
): Promise<void> {
  async function* replies(): AsyncGenerator<Buffer> {
    const reader = new ByteReader(client.iterator({ destroyOnReturn: false }))
    while ((await reader.peek(1)).length > 0) {
      const length = (await reader.exactly(2)).readUInt16BE()
      const query = await reader.exactly(length)
      const reply = await answerQuery(query, directory, MAX_MESSAGE_BYTES)
      if (!reply) return
      yield Buffer.from([reply.length >> 8, reply.length & 0xff, ...reply])
    }
  }
  await pipeline(replies, client)
}

function decode(datagram: Buffer): Packet | undefined {
  try {
    return dns.decode(datagram)
  } catch {
    return undefined
  }
}

async function resultOf(
  { name: asked, type }: Question,
  directory: Directory,
): Promise<Result> {
  const name = asked.toLowerCase()
  const found = (data: string): Result =>
    type === 'A'
      ? ['found', { type, name: asked, ttl: TTL_SECONDS, data }]
      : ['found']

  if (/(^|\.)localhost$/.test(name)) return found('127.0.0.1')
  if (type !== 'A' && type !== 'AAAA') {
    const records = await directory.records(name, type)
    if (typeof records === 'string') return [records]
    return [
      'found',
      ...records.map((it) => ({ ...it, name: asked, ttl: TTL_SECONDS })),
    ]
  }
  const resolution = await directory.resolve(name)
  return typeof resolution === 'string'
    ? [resolution]
    : found(resolution.address)
}
