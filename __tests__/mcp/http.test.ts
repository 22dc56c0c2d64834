import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from '@jest/globals'
import {
  describeIsolated,
  INITIALIZE,
  post,
  project,
  serveHttp,
} from '../support/mcp.js'
import { execute } from '../support/product.js'

const PING = JSON.stringify({ jsonrpc: '2.0', id: 2, method: 'ping' })

describeIsolated('the HTTP endpoint', () => {
  let root, temporary, server, url, port, a, b
  beforeAll(async () => {
    root = project({ 'a/': '', 'b/': '' })
    temporary = project()
    const flags = ['--client', 'a=default:a', '--client', 'b=default:b']
    server = await serveHttp(root, flags, { TMPDIR: temporary })
    url = server.url
    port = Number(new URL(url).port)
    a = { url, token: server.clients.a }
    b = { url, token: server.clients.b }
  })

  async function begin(client) {
    const { headers } = await post(client)
    return { 'mcp-session-id': headers['mcp-session-id'] }
  }

  test('it listens on loopback only', () => {
    const hex = port.toString(16).toUpperCase().padStart(4, '0')
    const listening = ['tcp', 'tcp6'].flatMap((table) =>
      readFileSync(`/proc/net/${table}`, 'utf8')
        .split('\n')
        .map((line) => line.trim().split(/\s+/))
        .filter(([, local, , state]) => state === '0A' && local.endsWith(hex))
        .map(([, local]) => local),
    )
    expect(listening).toEqual([`0100007F:${hex}`])
  })

  test('a bad token is a bare 401', async () => {
    const flipped = a.token.replace(/.$/, (last) => (last === '0' ? '1' : '0'))
    for (const token of [undefined, '', 'x', flipped, `${a.token}0`]) {
      const { status, body, headers } = await post({ url, token })
      expect([status, body]).toEqual([401, ''])
      expect(headers['www-authenticate']).toBeUndefined()
    }
    expect((await post(a)).status).toBe(200)
  })

  test('a foreign Origin or Host is a 403, on each request', async () => {
    const session = await begin(a)
    for (const foreign of [
      { origin: 'https://example.invalid' },
      { origin: 'null' },
      { origin: 'http://127.0.0.1:1' },
      { origin: `http://localhost:${port}.example.invalid` },
      { host: `example.invalid:${port}` },
      { host: '127.0.0.1' },
    ]) {
      expect((await post(a, INITIALIZE, foreign)).status).toBe(403)
      const later = await post(a, PING, { ...session, ...foreign })
      expect([later.status, later.body]).toEqual([403, ''])
    }
    const own = { host: `localhost:${port}`, origin: new URL(url).origin }
    expect((await post(a, PING, { ...session, ...own })).status).toBe(200)
  })

  test('a session is bound to its token', async () => {
    const session = await begin(a)
    expect((await post(b, PING, session)).status).toBe(404)
    expect((await post({ url }, PING, session)).status).toBe(401)
    expect((await post(a, PING, session)).status).toBe(200)
  })

  test.each([
    ['broken JSON', '{"jsonrpc":', 400],
    ['no message', '{"hello":1}', 400],
    ['an empty body', '', 400],
    ['deep nesting', '['.repeat(100_000), 400],
    ['an oversized body', `"${'x'.repeat(5 * 1024 * 1024)}"`, 413],
  ])(
    "%s gets the protocol's error, and the session lives on",
    async (_, body, status) => {
      const session = await begin(a)
      const answer = await post(a, body, session)
      expect(answer.status).toBe(status)
      expect(JSON.parse(answer.body).error.code).toBeLessThanOrEqual(-32000)
      expect((await post(a, PING, session)).body).toContain('"result":{}')
    },
  )

  test('a request outside a session, or at another path, is refused', async () => {
    expect((await post(a, PING)).status).toBe(400)
    expect((await post({ ...a, url: `${url}/x` })).status).toBe(404)
  })

  test('abandoned sessions make way, and one in use is kept', async () => {
    const agent = await server.connect('b')
    const oldest = await begin(b)
    for (let count = 0; count < 64; count++) await begin(b)
    expect((await post(b, PING, oldest)).status).toBe(404)
    expect((await agent.check('true')).verdict).toBe('allow')
  })

  test('tokens are random, printed once, and in no file', async () => {
    const agent = await server.connect('a')
    const { token } = await agent.delegate()
    await agent.run('env > env.txt; env > /tmp/env.txt')
    const tokens = [a.token, b.token, token]
    expect(new Set(tokens).size).toBe(3)
    for (const each of tokens) expect(each).toMatch(/^[0-9a-f]{64}$/)
    expect(server.printed).toEqual({
      stdout: `${JSON.stringify({ url, clients: server.clients })}\n`,
      stderr: '',
    })
    const grep = (input) =>
      execute('grep', ['-rlFf-', '-Dskip', root, temporary], { input })
    expect((await grep(tokens.join('\n'))).stdout).toBe('')
    expect((await grep('PATH=')).stdout).toContain(temporary)
  })
})
