import { beforeAll, expect, test } from '@jest/globals'
import {
  connectStdio,
  describeIsolated,
  INITIALIZE,
  project,
  spawnServer,
} from '../support/mcp.js'
import { stepfence } from '../support/product.js'

const PING = '{"jsonrpc":"2.0","id":"ping","method":"ping"}'
const HUGE = 'x'.repeat(12 * 1024 * 1024)

describeIsolated('the stdio transport', () => {
  let server
  beforeAll(async () => {
    server = spawnServer(project())
    server.child.stdin.write(`${INITIALIZE}\n`)
    await server.nextMessage()
  })

  test.each([
    ['broken JSON', '{"jsonrpc":', -32700, null],
    ['bytes that are no text', Buffer.from([0xff, 0, 0xfe]), -32700, null],
    ['no message', '[1,2]', -32600, null],
    ['a bad method', '{"jsonrpc":"2.0","id":4,"method":7}', -32600, 4],
    ['an unknown method', '{"jsonrpc":"2.0","id":5,"method":"x"}', -32601, 5],
    ['an oversized line', HUGE, -32600, null],
    ['an oversized request', `{"id":6,"params":"${HUGE}"}`, -32600, 6],
    ['an inner id', `{"params":{"x":"${HUGE}","id":7}}`, -32600, null],
  ])(
    "%s gets the protocol's error, and the server lives on",
    async (_, line, code, id) => {
      server.child.stdin.write(line)
      server.child.stdin.write(`\n\n${PING}\r\n`)
      const answers = [await server.nextMessage(), await server.nextMessage()]
      expect(answers).toMatchObject([
        { id, error: { code } },
        { id: 'ping', result: {} },
      ])
    },
  )

  test("an oversized call fails at once in the SDK's client", async () => {
    const agent = await connectStdio(project())
    await expect(agent.run(HUGE)).rejects.toThrow(/-32600.*must not exceed/)
    expect((await agent.run('echo alive')).output).toBe('alive\n')
  })

  test('requests from a pipe that closes are still answered', async () => {
    const call = JSON.stringify({
      jsonrpc: '2.0',
      id: 2,
      method: 'tools/call',
      params: { name: 'check_command', arguments: { command: 'true' } },
    })
    const input = `${INITIALIZE}\n${call}`
    const ended = await stepfence(['serve'], { cwd: project(), input })
    const last = JSON.parse(ended.stdout.trim().split('\n').at(-1))
    expect(last.result.structuredContent.verdict).toBe('allow')
    expect(ended).toMatchObject({ status: 0, stderr: '' })
  })
})
