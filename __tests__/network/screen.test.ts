import { Duplex, Readable } from 'node:stream'
import { connect } from 'node:tls'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Cut } from '../../src/network/byte-reader.js'
import { screen } from '../../src/network/screen.js'

const SEEDED = { seed: 6, numRuns: 150 }

async function screened(parts, { name = 'granted.test', port = 443 } = {}) {
  const chunks = [parts].flat().map((part) => Buffer.from(part, 'latin1'))
  const source = Readable.from(chunks)[Symbol.asyncIterator]()
  let passed = ''
  try {
    for await (const bytes of screen(source, { name, port }, () => undefined)) {
      passed += bytes.toString('latin1')
    }
    return { passed }
  } catch (error) {
    if (!(error instanceof Cut)) throw error
    return { passed, cut: error.message, named: error.named }
  }
}

function splitAt(text, places) {
  const ends = [...new Set([...places.map((n) => n % text.length), 0])]
  ends.sort((a, b) => a - b)
  return ends.map((start, index) => text.slice(start, ends[index + 1]))
}
const places = fc.array(fc.nat(), { maxLength: 12 })

/** The first flight of a real TLS client. */
function clientHello(servername) {
  return new Promise<string>((done) => {
    const socket = new Duplex({
      read() {},
      write(bytes) {
        done(bytes.toString('latin1'))
      },
    })
    connect({ socket, servername }).on('error', () => {})
  })
}

function inRecords(hello, cuts) {
  return splitAt(hello.slice(5), cuts)
    .map(
      (part) =>
        hello.slice(0, 3) +
        String.fromCharCode(part.length >> 8, part.length & 255) +
        part,
    )
    .join('')
}

describe('TLS', () => {
  test('a greeting for the granted host passes unchanged, however it is split', async () => {
    const hello = await clientHello('Granted.Test')
    await fc.assert(
      fc.asyncProperty(places, places, async (records, packets) => {
        const sent = `${inRecords(hello, records)}\x17\x03\x03later`
        expect(await screened(splitAt(sent, packets))).toEqual({ passed: sent })
      }),
      SEEDED,
    )
  })

  test('no byte of a greeting for another host passes, however it is split', async () => {
    const hello = await clientHello('other.test')
    await fc.assert(
      fc.asyncProperty(places, places, async (records, packets) => {
        const parts = splitAt(inRecords(hello, records), packets)
        expect(await screened(parts)).toMatchObject({
          passed: '',
          named: 'other.test',
        })
      }),
      SEEDED,
    )
  })

  test('a greeting with no name is cut on a web port, but for an address', async () => {
    const hello = await clientHello(undefined)
    expect((await screened(hello)).cut).toMatch(/names no host/)
    expect(await screened(hello, { port: 6380 })).toEqual({ passed: hello })
    expect(await screened(hello, { name: '192.0.2.1' })).toEqual({
      passed: hello,
    })
  })

  test('a record in front of the greeting does not hide it', async () => {
    const alert = '\x15\x03\x01\x00\x02\x01\x5a'
    const result = await screened(alert + (await clientHello('other.test')))
    expect(result).toMatchObject({ passed: '', cut: /malformed/ })
  })

  test('a damaged greeting is cut or passed, and never crashes the relay', async () => {
    const hello = await clientHello('granted.test')
    await fc.assert(
      fc.asyncProperty(
        fc.nat(hello.length - 1),
        fc.nat(255),
        async (at, to) => {
          const sent =
            hello.slice(0, at) + String.fromCharCode(to) + hello.slice(at + 1)
          const { passed, cut } = await screened(sent)
          expect(passed).toBe(cut ? '' : sent)
        },
      ),
      SEEDED,
    )
  })
})

describe('HTTP', () => {
  const request = (host, more = '', line = 'GET / HTTP/1.1') =>
    `${line}\r\nHost: ${host}\r\n${more}\r\n`
  const OTHER = request('other.test')
  const post = (more) => request('granted.test', more, 'POST /up HTTP/1.1')
  const CONVERSATION = [
    request('GRANTED.test:80'),
    post(`Content-Length: ${OTHER.length}\r\n`) + OTHER,
    post('Transfer-Encoding: chunked\r\n'),
    `${OTHER.length.toString(16)};x=y\r\n${OTHER}\r\n0\r\nSum: 1\r\n\r\n`,
    request('granted.test.', '', 'GET http://granted.test/a?b HTTP/1.1'),
    'GET / HTTP/1.0\r\n\r\n',
  ].join('')

  test('requests and their bodies pass unchanged, however they are split', async () => {
    await fc.assert(
      fc.asyncProperty(places, async (packets) => {
        expect(await screened(splitAt(CONVERSATION, packets))).toEqual({
          passed: CONVERSATION,
        })
      }),
      SEEDED,
    )
  })

  test('a later request for another host is cut, however it is split', async () => {
    await fc.assert(
      fc.asyncProperty(places, async (packets) => {
        const parts = splitAt(CONVERSATION + OTHER, packets)
        expect(await screened(parts)).toMatchObject({
          passed: CONVERSATION,
          named: 'other.test',
        })
      }),
      SEEDED,
    )
  })

  const UPGRADE = request('granted.test', 'Upgrade: websocket\r\n')
  const granted = (line) => request('granted.test', '', line)
  test.each([
    ['another Host', OTHER],
    ['a second Host', request('granted.test', 'host: other.test\r\n')],
    ['a name that only starts alike', request('granted.test.other.test')],
    ['an absolute target', granted('GET http://other.test/ HTTP/1.1')],
    ['a login', granted('GET http://granted.test@other.test/ HTTP/1.1')],
    ['another scheme', granted('GET ftp://other.test/ HTTP/1.1')],
    ['CONNECT', granted('CONNECT other.test:443 HTTP/1.1')],
    ['an unknown method', request('other.test', '', 'frob / HTTP/1.1')],
    ['empty lines first', `\r\n\n${OTHER}`],
    ['bare line feeds', 'GET / HTTP/1.1\nHost: other.test\n\n'],
    ['loose spacing', request('other.test', '', 'GET  /\tHTTP/1.1 ')],
    ['a folded field', request('granted.test', ' other.test\r\n')],
    ['a space before a colon', 'GET / HTTP/1.1\r\nHost : other.test\r\n\r\n'],
    ['a bare CR', request('granted.test', 'A: b\rHost: other.test\r\n')],
    ['two lengths', post('Content-Length: 0\r\nContent-Length: 9\r\n')],
    [
      'a length and chunks',
      post('Content-Length: 4\r\nTransfer-Encoding: chunked\r\n'),
    ],
    ['endless fields', request('granted.test', 'A: b\r\n'.repeat(30_000))],
    ['an endless line', granted(`GET /${'a'.repeat(200_000)} HTTP/1.1`)],
    ['plain HTTP/2', 'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n'],
  ])('a request with %s is cut before it is whole', async (_, sent) => {
    const byBytes = [...sent.slice(0, 200), sent.slice(200)].filter(Boolean)
    for (const parts of [[sent], byBytes]) {
      const { passed, cut } = await screened(parts)
      expect(cut).toBeDefined()
      expect(passed.trimStart()).not.toContain('\n')
    }
  })

  test('a WebSocket goes on, but a declined upgrade hides no request', async () => {
    const frames = `${UPGRADE}\x81\x85GET / HTTP/1.1\r\n`
    expect(await screened(frames)).toEqual({ passed: frames })
    expect(await screened(UPGRADE + OTHER)).toMatchObject({
      passed: UPGRADE,
      named: 'other.test',
    })
  })

  test('an offer of plain HTTP/2 is dropped', async () => {
    const { passed } = await screened(
      request('granted.test', 'Upgrade: h2c\r\n'),
    )
    expect(passed).toBe(request('granted.test'))
  })
})

describe('other protocols', () => {
  test.each([
    'SSH-2.0-OpenSSH_9.2\r\n\0\0\x05',
    'EHLO other.test\r\nDATA\r\n',
    'GET key\r\n',
    '{"log": "GET / HTTP/1.1"}\n',
    '\0\0\0\b\x04\xd2\x16\x2f',
    '\x16\0\0\0\x03SELECT 1',
    'PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n',
    'a'.repeat(300_000),
  ])('pass unchanged on a named port: case %#', async (sent) => {
    expect(await screened(sent, { port: 5000 })).toEqual({ passed: sent })
  })

  test('an unfinished line is not held back', async () => {
    const source = new Readable({ read() {} })
    source.push('PING me')
    const destination = { name: 'granted.test', port: 5000 }
    const out = screen(source.iterator(), destination, () => undefined)
    expect(String((await out.next()).value)).toBe('PING me')
  })
})
