import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createTcpServer } from 'node:net'
import { expect, test } from '@jest/globals'
import {
  CONFINED,
  describeAs,
  IS_ROOT,
  Machine,
  ORDINARY,
  ROOT,
} from '../support/accounts.js'
import { describeIf } from '../support/product.js'

/** With that variable Node warns of its native handles, so they are not used. */
const WAYS = [
  ['native handles', {}],
  ['child_process', { NODE_PENDING_DEPRECATION: '1' }],
]

describeAs([IS_ROOT ? ROOT : ORDINARY], (account) => {
  test.each(WAYS)(
    'every kind of socket arrives, through %s',
    async (_, env) => {
      const service = createServer((_, to) => to.end('served\n'))
      await once(service.listen(0, '127.0.0.1'), 'listening')
      const { port } = service.address()
      const machine = new Machine(account, { './decoy': '' })
      const { status, stdout, stderr } = await machine.confined(
        `curl -s http://localhost:${port}/; getent hosts other.test
      rm decoy && echo removed >&2; exit 3`,
        { env, policy: { ports: [port] } },
      )
      service.close()
      expect({ status, stdout }).toEqual({ status: 3, stdout: 'served\n' })
      expect(stderr).toMatch(/^removed\n[^]*other\.test/)
      expect(stderr).not.toContain('Warning')
    },
  )

  test.each(WAYS)(
    'a launcher that cannot start is one clear error, through %s',
    async (_, env) => {
      const machine = new Machine(account, {
        'break.cjs': `const fs = require('node:fs')
        const real = fs.realpathSync.native
        fs.realpathSync.native = (path) =>
          /launcher-/.test(path) ? process.env.ROOT + '/broken' : real(path)`,
        broken: '#!/nowhere\n',
      })
      const { status, stderr } = await machine.stepfence(
        ['run', '-c', 'true'],
        {
          env: {
            ...env,
            NODE_OPTIONS: `--require ${machine.path('break.cjs')}`,
          },
        },
      )
      expect(stderr).toMatch(/The sandbox failed: spawn \S+broken ENOENT/)
      expect(status).toBe(125)
    },
  )

  test('waiting for the last upload does not count against the time limit', async () => {
    const stalled = []
    const service = createTcpServer((client) => stalled.push(client.pause()))
    await once(service.listen(0, '127.0.0.1'), 'listening')
    const { port } = service.address()
    const { status, stderr } = await new Machine(account).confined(
      `timeout 0.2 cat /dev/zero > /dev/tcp/127.0.0.1/${port}; true`,
      { policy: { ports: [port], limits: { time: '2s' } } },
    )
    for (const client of stalled) client.destroy()
    service.close()
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    expect(stalled).toHaveLength(1)
  })

  describeIf(
    parseInt(process.versions.node) <= 24,
    'Node 24 or older',
    'on a Node whose handles are known',
    () => {
      test('a quiet step loads no stream, socket or process module', async () => {
        const machine = new Machine(account, {
          'list.cjs': `process.on('exit', () =>
            require('node:fs').writeSync(1, process.moduleLoadList.join('\\n')))`,
        })
        const loaded = async (env) => {
          const NODE_OPTIONS = `--require ${machine.path('list.cjs')}`
          const { stdout } = await machine.stepfence(['run', '-c', 'true'], {
            env: { ...env, NODE_OPTIONS },
          })
          return stdout.match(/(?<=^NativeModule )(net|child_process)$/gm)
        }
        expect(await loaded(WAYS[0][1])).toBeNull()
        expect(await loaded(WAYS[1][1])).toContain('child_process')
      })
    },
  )
})

describeAs(CONFINED, (account) => {
  test.each(WAYS)(
    'a read that fills its buffer does not stall the gate, through %s',
    async (_, env) => {
      const { status, stdout } = await new Machine(account).confined(
        'head -c 65536 /dev/zero; timeout 20 rm probe',
        { env },
      )
      expect([status, stdout.length]).toEqual([0, 65536])
    },
  )

  test.each(WAYS)(
    "a process's name cannot forge a report, through %s",
    async (_, env) => {
      const { status, stderr } = await new Machine(account).confined(
        String.raw`name=$'é"\n"limit cpu'; ln -s /bin/sleep "$name"
      "./$name" 50 > /dev/null 2>&1 & sleep 0.1`,
        { env },
      )
      expect(stderr).toMatch(/left running: é"\\n"limit cpu\./)
      expect(status).toBe(0)
    },
  )

  test.each(WAYS)(
    'a long script, and a crowd at the gate, get through %s',
    async (_, env) => {
      const machine = new Machine(account, {
        './long.sh': `# ${'é'.repeat(300_000)}\n./crowd\n`,
        './crowd': `#!/bin/bash
        for n in {1..400}; do (: > f$n; rm f$n && echo gone) & done; wait`,
      })
      const { status, stdout } = await machine.stepfence(['run', 'long.sh'], {
        env,
      })
      expect({ status, stdout }).toEqual({
        status: 0,
        stdout: 'gone\n'.repeat(400),
      })
    },
  )
})
