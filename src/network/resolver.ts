import dns, { type Answer, type Packet, type Question } from 'dns-packet'

/** An IPv4 address, or why there is none. */
export type Resolution = { address: string } | 'no-such-name' | 'try-again'

export interface Directory {
  /** Whether the name may be looked up at all. Asking leaves no trace. */
  knows(name: string): boolean
  resolve(name: string): Promise<Resolution>
}

const RESPONSE_CODES = { found: 0, 'try-again': 2, 'no-such-name': 3 }
const TTL_SECONDS = 60

type Result = [code: keyof typeof RESPONSE_CODES, ...answers: Answer[]]

/**
 * The reply to one DNS datagram; undefined if it is no query. The datagram
 * itself is never passed on.
 */
export async function answerQuery(
  datagram: Buffer,
  directory: Directory,
): Promise<Buffer | undefined> {
  const query = decode(datagram)
  const [question, ...others] = query?.questions ?? []
  if (query?.type !== 'query' || !question || others.length > 0) return
  const [code, ...answers] = await resultOf(question, directory)
  return dns.encode({
    type: 'response',
    id: query.id,
    flags:
      ((query.flags ?? 0) & dns.RECURSION_DESIRED) |
      dns.RECURSION_AVAILABLE |
      RESPONSE_CODES[code],
    questions: [question],
    answers,
  })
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
    return [directory.knows(name) ? 'found' : 'no-such-name']
  }
  const resolution = await directory.resolve(name)
  return typeof resolution === 'string'
    ? [resolution]
    : found(resolution.address)
}
