import { type ByteReader, Cut } from './byte-reader.js'

const RECORD_HEADER = 5
const MESSAGE_HEADER = 4
const HANDSHAKE = 22
const CLIENT_HELLO = 1
const SERVER_NAME = 0
const MAX_HELLO_BYTES = 64 * 1024

const MALFORMED = 'its TLS ClientHello is malformed'

/**
 * Whether a TLS record comes next. Records of any type and version count, as
 * servers skip an early alert and overlook the version.
 */
export async function startsWithTls(reader: ByteReader): Promise<boolean> {
  const [type = 0] = await reader.peek(1)
  if (type < 20 || type > 23) return false
  const [, major = 0] = await reader.peek(2)
  return major >= 3 && major < 16
}

/** Reads the records that hold a ClientHello, and the hosts that it names. */
export async function readClientHello(
  reader: ByteReader,
): Promise<{ records: Buffer; names: string[] }> {
  const records: Buffer[] = []
  let size = 0
  let message: Buffer = Buffer.alloc(0)
  while (!isWhole(message)) {
    const header = await reader.exactly(RECORD_HEADER)
    const length = header.readUInt16BE(3)
    size += RECORD_HEADER + length
    if (header[0] !== HANDSHAKE || size > MAX_HELLO_BYTES) {
      throw new Cut(MALFORMED)
    }
    const fragment = await reader.exactly(length)
    records.push(header, fragment)
    message = Buffer.concat([message, fragment])
  }
  return { records: Buffer.concat(records), names: serverNames(message) }
}

function isWhole(message: Buffer): boolean {
  return (
    message.length >= MESSAGE_HEADER &&
    message.length >= MESSAGE_HEADER + message.readUIntBE(1, 3)
  )
}

function serverNames(message: Buffer): string[] {
  const outer = new Fields(message)
  if (outer.number(1) !== CLIENT_HELLO) throw new Cut(MALFORMED)
  const hello = outer.vector(3)
  hello.take(2 + 32) // version and random
  hello.vector(1) // session
  hello.vector(2) // cipher suites
  hello.vector(1) // compression methods
  if (hello.isEmpty()) return []

  const names: string[] = []
  for (const extensions = hello.vector(2); !extensions.isEmpty();) {
    const type = extensions.number(2)
    const extension = extensions.vector(2)
    if (type !== SERVER_NAME) continue
    for (const list = extension.vector(2); !list.isEmpty();) {
      list.take(1) // the kind of name
      names.push(list.take(list.number(2)).toString('latin1'))
    }
  }
  return names
}

/** TLS's wire format: big-endian numbers, and vectors led by their length. */
class Fields {
  constructor(private rest: Buffer) {}

  isEmpty(): boolean {
    return this.rest.length === 0
  }

  take(length: number): Buffer {
    if (length > this.rest.length) throw new Cut(MALFORMED)
    const taken = this.rest.subarray(0, length)
    this.rest = this.rest.subarray(length)
    return taken
  }

  number(width: number): number {
    return this.take(width).readUIntBE(0, width)
  }

  vector(lengthWidth: number): Fields {
    return new Fields(this.take(this.number(lengthWidth)))
  }
}
