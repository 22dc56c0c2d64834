import { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { finished } from 'node:stream/promises'
import { gzipSync } from 'node:zlib'
import { expect, test } from '@jest/globals'
import { holdersOfKeys } from '../../src/check/secrets.js'
import { EchoMask } from '../../src/network/tls/echo-mask.js'
import { placeholderFor } from '../../src/network/tls/placeholder.js'
import {
  kindOf,
  LARGEST_READ,
  readBodyOf,
} from '../../src/network/tls/reads.js'

function isRead(line, body: string | Buffer = '', ...fields) {
  const [method, target] = line.split(' ')
  fields.push(`Content-Length: ${body.length}`)
  const head = { method, target, version: 'HTTP/1.1', fields }
  const kind = kindOf(head)
  return kind === 'by-body'
    ? readBodyOf(head, Buffer.from(body)) !== undefined
    : kind === 'read'
}

const graphql = (query, rest = {}) => JSON.stringify({ query, ...rest })
const FETCH = '0014command=ls-refs\n0000'
const GZIP = 'Content-Encoding: gzip'

test.each([
  ['OPTIONS *'],
  ['GET /graphql?write=true'],
  ['GET /search?query=mutation+testing'],
  ['GET /graphql?query={a}'],
  [
    'POST /graphql',
    graphql(
      'query Q { mutation(a: "mutation {") { ...F } } fragment F on T { a }',
      { variables: {} },
    ),
  ],
  ['POST /api/graphql', `[${graphql('{a}')},${graphql('{b}')}]`],
  ['POST /o/r.git/git-upload-pack', FETCH],
  ['POST /o/r/git-upload-pack', gzipSync(FETCH), GZIP],
  ['POST /-/npm/v1/security/audits/quick', '{}'],
])('a read: %s (%#)', (...request) => expect(isRead(...request)).toBe(true))

test.each([
  ['PATCH /a'],
  ['TRACE /a'],
  ['GET /a', 'code'],
  ['GET /a?_method=PUT'],
  ['GET /a?x=1;%5Fmethod=PUT'],
  ['GET /a', '', 'x_http_method_override: PUT'],
  ['GET /graphql?query=mutation{a}'],
  ['GET /any?query={a}&query=mutation{a}'],
  ['GET /graphql?query=mutation{'],
  ['GET /graphql?extensions={}'],
  ['POST /graphql', graphql('# query\nmutation{a}')],
  [
    'POST /graphql',
    graphql('query A{a} mutation B{a}', { operationName: 'A' }),
  ],
  ['POST /graphql', graphql('subscription{a}')],
  ['POST /graphql', graphql('{a}', { Query: 'mutation{a}' })],
  ['POST /graphql', graphql('{a'.repeat(20_000))],
  ['POST /graphql', `[${graphql('{a}')},${graphql('mutation{a}')}]`],
  ['POST /graphql', gzipSync(graphql('mutation{a}')), GZIP],
  ['POST /graphql', gzipSync(graphql('{a}') + ' '.repeat(LARGEST_READ)), GZIP],
  ['POST /graphql', graphql('{a}'), 'Content-Encoding: br'],
  ['POST /graphql', 'query=mutation{a}'],
  ['POST /issues?/graphql', graphql('{a}')],
  ['POST /issues;/graphql', graphql('{a}')],
  ['POST /issues%3F/git-upload-pack', FETCH],
  ['POST /a/../git-upload-pack', FETCH],
  ['POST /o/r/git-upload-pack', '{"title":"code"}'],
  ['POST /o/r/git-receive-pack', FETCH],
  ['PUT /-/npm/v1/security/audits', '{}'],
])('an upload: %s (%#)', (...request) => expect(isRead(...request)).toBe(false))

test.each([
  [`ghs_${'a'.repeat(36)}`, /^ghs_[A-Za-z\d]{36}$/],
  [`sk-ant-api03-${'b'.repeat(40)}`, /^sk-ant-api03-\w{40}$/],
  ['c'.repeat(40), /^[\da-f]{40}$/],
  [
    '11111111-1111-4111-8111-111111111111',
    /^\w{8}-\w{4}-4\w{3}-8\w{3}-\w{12}$/,
  ],
  ['eyJa.b.c', /^eyJ[\w-]+\.e30\.[\w-]+$/],
  ['password', /^\w{20}$/],
])(
  'the placeholder of %s has its shape, and lasts for one job',
  (key, shape) => {
    const [first, again, other] = ['a', 'a', 'b'].map((seed) =>
      placeholderFor('KEY', key, Buffer.from(seed)),
    )
    expect(first).toMatch(shape)
    expect(again).toBe(first)
    expect([key, other]).not.toContain(first)
  },
)

test('an echo is masked wherever the reply is split', async () => {
  const value = 'key-1234-key'
  const mask = new EchoMask([{ value, placeholder: '', hosts: [] }])
  const reply = `k${value} ${value}${value} key-12`
  const stars = '*'.repeat(value.length)
  for (let size = 1; size <= reply.length; size++) {
    const parts = reply.match(new RegExp(`.{1,${size}}`, 'g'))!
    const through = (stream) => text(Readable.from(parts).pipe(stream))
    expect(await through(mask.stream())).toBe(
      `k${stars} ${stars}${stars} key-12`,
    )
    expect(await through(mask.messages(4))).toMatch(
      /^k.{4}\*{8} (.{4}\*{8}){2} key-12$/,
    )
  }
})

test('how a reply is split does not tell whether it ends like the key', async () => {
  const mask = new EchoMask([{ value: 'key-1234', placeholder: '', hosts: [] }])
  const sizes = async (reply) => {
    const found: number[] = []
    const stream = mask.stream().on('data', (it) => found.push(it.length))
    await finished(stream.end(reply))
    return found
  }
  expect(await sizes('a key-12')).toEqual(await sizes('a key-19'))
  expect(await sizes('data: key\n\n')).toEqual([11])
})

test('a variable that holds an injected key in Base64 is withheld too', () => {
  const KEY = 'the-real-key'
  const env = { KEY, LOGIN: `Basic ${btoa(`me:${KEY}`)}`, OTHER: 'the-real' }
  const policy = { defaultRole: { inject: { KEY: [] } }, roles: {} }
  expect(holdersOfKeys({ policy, env })).toEqual(['KEY', 'LOGIN'])
})
