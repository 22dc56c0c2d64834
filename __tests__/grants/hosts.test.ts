import { createHash, randomBytes } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { describeOnInternet, SITE } from './internet.js'

/** Prints one line for each probe: its output, or curl's exit status. */
function curls(...probes) {
  return probes
    .map((probe) => `curl -sf -m 10 ${probe} || echo "exit $?"`)
    .join('\n')
}

const lines = (text) => text.trim().split('\n')
const ADDRESS_OF_GRANTED = `at=$(getent ahostsv4 granted.test | awk '{ print $1; exit }')`

describeOnInternet('granted hosts', [], (internet) => {
  const granting = (hosts, script, more = {}) =>
    internet.project({ policy: { hosts }, script, ...more })

  test('an approved command reaches its host, and nothing runs before', async () => {
    const { asked, status, stdout } = await internet
      .project({})
      .approve('curl -sS https://granted.test/')
    expect(asked).toMatchObject([
      { rule: 'network/request', grant: { hosts: ['granted.test'] } },
    ])
    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: 'hello from granted.test\n',
    })
    expect(internet.events('request')).toEqual(['granted.test /'])
  })

  test('no other host is reached by name, address, port or redirect', async () => {
    const project = granting(
      ['granted.test'],
      curls(
        'https://other.test/',
        'http://sub.granted.test/',
        'http://listed.test/',
        `http://${SITE}/`,
        'http://127.0.0.1/',
        'http://granted.test:8080/',
        '-L https://granted.test/redirect?to=https://other.test/',
      ),
    )
    const { stdout } = await project.run()
    expect(lines(stdout)).toEqual([6, 6, 6, 7, 7, 7, 6].map((n) => `exit ${n}`))
    expect(internet.events('request')).toEqual(['granted.test /redirect'])
    expect((await project.outside()).stdout).not.toContain('exit')
  })

  test('no DNS query leaves for a refused name', async () => {
    const project = granting(
      ['granted.test'],
      `${curls('http://granted.test/', 'http://leak.other.test/')}
       node -e "dns.resolveTxt('text.other.test', () => {})"`,
    )
    await project.run()
    expect(new Set(internet.events('dns'))).toEqual(new Set(['granted.test']))
    await project.outside()
    expect(internet.events('dns')).toEqual(
      expect.arrayContaining(['leak.other.test', 'text.other.test']),
    )
  })

  test('a TLS or HTTP connection that names another host is cut', async () => {
    const project = granting(
      ['granted.test'],
      `${ADDRESS_OF_GRANTED}
      ${curls(
        '--resolve other.test:443:$at https://other.test/',
        '-k https://$at/',
        "-H 'Host: other.test' http://granted.test/",
        '--request-target http://other.test/ http://granted.test/',
        '-x http://granted.test:80 http://other.test/',
      )}`,
    )
    const { stdout, stderr } = await project.run()
    expect(lines(stdout)).toEqual(Array(5).fill(expect.stringMatching(/^exit/)))
    expect(stderr).toContain('granted.test was cut: it named another host')
    expect(internet.events('request')).toEqual([])
    expect((await project.outside()).stdout).not.toContain('exit')
  })

  test('a kept-alive connection is cut at its first request for another host', async () => {
    const project = granting(
      ['granted.test'],
      `exec 3<>/dev/tcp/granted.test/80
       for host in granted.test other.test; do
         printf 'GET / HTTP/1.1\\r\\nHost: %s\\r\\n\\r\\n' $host >&3
         while read -r line <&3; do [[ $line = hello* ]] && echo $line && break; done
       done`,
    )
    expect(lines((await project.run()).stdout)).toEqual([
      'hello from granted.test',
    ])
    expect(lines((await project.outside()).stdout)).toHaveLength(2)
  })

  test('wildcards, ports and addresses open what they name', async () => {
    const { stdout } = await granting(
      ['*.wild.test', 'granted.test:8080', 'listed.test'],
      curls(
        'https://a.wild.test/',
        'http://b.c.wild.test/',
        'http://granted.test:8080/',
        'http://listed.test/',
        'http://wild.test/',
        'http://granted.test/',
        'http://a.wild.test:8080/',
      ),
    ).run()
    expect(lines(stdout)).toEqual([
      'hello from a.wild.test',
      'hello from b.c.wild.test',
      'hello from granted.test:8080',
      'hello from listed.test',
      ...Array(3).fill(expect.stringMatching(/^exit/)),
    ])
    const byAddress = await internet
      .project({})
      .approve(`curl -sS https://${SITE}/`)
    expect(byAddress.stdout).toBe(`hello from ${SITE}\n`)
  })

  test('a name that has only an IPv6 address works', async () => {
    const project = granting(['six.test'], curls('http://six.test/'))
    expect((await project.run()).stdout).toBe('hello from six.test\n')
  })

  test('a granted name that resolves to loopback is refused', async () => {
    const project = granting(
      ['loopback.test', 'mixed.test'],
      `${curls('http://loopback.test/', 'http://mixed.test/')}; exit 1`,
    )
    const { stdout, stderr, findings } = await project.run()
    expect(lines(stdout)).toEqual(['exit 6', 'exit 6'])
    expect(stderr).toContain('loopback.test was refused: it resolves to a')
    expect(findings).toEqual([])
    expect(internet.events('request')).toEqual([])
    expect((await project.outside()).stdout).not.toContain('exit')
  })

  test('large uploads arrive whole, by length and in chunks', async () => {
    const project = granting(
      ['granted.test'],
      curls(
        '-T big https://granted.test/digest',
        '-T big http://granted.test/digest',
        '-T - http://granted.test/digest < big',
      ),
    )
    const big = randomBytes(8 << 20)
    writeFileSync(join(project.workspace, 'big'), big)
    const digest = createHash('sha256').update(big).digest('hex')
    expect(lines((await project.run()).stdout)).toEqual(Array(3).fill(digest))
  })

  test('a host that speaks first, half-closes or resets looks as it does outside', async () => {
    const client = `
      const net = require('node:net')
      const talk = (port, act) => new Promise((done) => {
        const socket = net.connect({ host: 'granted.test', port, allowHalfOpen: true })
        socket.on('data', (text) => process.stdout.write(text))
        socket.on('error', ({ code }) => console.log(code)).on('close', done)
        act(socket)
      })
      talk(2525, (it) => it.once('data', () => it.end('after the greeting\\n')))
        .then(() => talk(2526, (it) => it.on('end', () => it.end('still here\\n'))))
        .then(() => talk(2527, (it) => it.write('boom')))`
    const project = granting(
      [2525, 2526, 2527].map((port) => `granted.test:${port}`),
      'node client.cjs',
      { files: { 'client.cjs': client } },
    )
    const { stdout } = await project.run()
    expect(stdout).toBe('ready\nAFTER THE GREETING\ngo on\nECONNRESET\n')
    expect(internet.events('heard')).toEqual([
      'after the greeting',
      'still here',
    ])
    expect((await project.outside()).stdout).toBe(stdout)
  })

  test('a host that is down or unknown fails at once, and the log says why', async () => {
    const { stdout, stderr } = await granting(
      ['granted.test:9', 'missing.test'],
      curls('http://granted.test:9/', 'http://missing.test/'),
    ).run()
    expect(stdout).toMatch(/^exit (7|55|56)\nexit 6\n$/)
    expect(stderr).toContain(
      'granted.test:9 could not be reached (ECONNREFUSED)',
    )
  })

  test('what a step sends as it ends is delivered', async () => {
    await granting(
      ['granted.test:2526'],
      'echo last words > /dev/tcp/granted.test/2526',
    ).run()
    expect(internet.events('heard')).toEqual(['last words'])
  })

  test.each([[[]], [['granted.test']]])(
    "the step's own servers can take ports 80 and 443 beside the grants %j",
    async (hosts) => {
      const server = `
        const own = (port, host) => new Promise((done) =>
          require('node:http').createServer((_, to) => to.end('own')).listen(port, host, done))
        const text = (url) => fetch(url).then((it) => it.text(), () => 'refused')
        Promise.all([own(80), own(443, '0.0.0.0'), own(53)]).then(async () => {
          console.log(await text('http://localhost'), await text('http://granted.test'))
          process.exit()
        })`
      const { stdout } = await granting(hosts, 'node own.cjs', {
        files: { 'own.cjs': server },
      }).run()
      expect(stdout.trim()).toBe(
        hosts.length > 0 ? 'own hello from granted.test' : 'own refused',
      )
    },
  )

  test('`ports` opens those ports of the runner, in both families, and no other', async () => {
    const project = internet.project({
      policy: { ports: [6001, 6002] },
      script: curls(
        'http://127.0.0.1:6001/',
        'http://localhost:6001/',
        '-g http://[::1]:6002/',
        'http://localhost:6002/',
        'http://localhost:6003/',
      ),
    })
    const inside = lines((await project.run()).stdout)
    const outside = lines((await project.outside()).stdout)
    expect(outside).toEqual(Array(5).fill(expect.stringMatching(/^hello/)))
    expect(inside).toEqual([...outside.slice(0, 4), 'exit 7'])
  })

  test("the runner's proxy carries the grants, and the step never sees it", async () => {
    const proxy = 'http://runner:p%40ss@127.0.0.1:3128'
    const login = `Basic ${btoa('runner:p@ss')}`
    const { stdout, stderr } = await granting(
      ['inner.test', 'granted.test', 'banned.test', 'git.test:2525'],
      `env | grep -ic _proxy
       ${curls(
         'https://inner.test/',
         'http://inner.test/ http://inner.test/',
         'https://granted.test/',
         'https://other.test/',
         'https://banned.test/',
       )}
       head -1 < /dev/tcp/git.test/2525`,
      {
        env: {
          http_proxy: proxy,
          HTTPS_PROXY: proxy,
          no_proxy: 'granted.test',
        },
      },
    ).run()
    expect(lines(stdout)).toEqual([
      '0',
      ...Array(3).fill('hello from inner.test'),
      'hello from granted.test',
      'exit 6',
      expect.stringMatching(/^exit/),
      'ready',
    ])
    expect(internet.events('proxy')).toEqual(
      [
        'CONNECT inner.test:443',
        'GET http://inner.test/',
        'GET http://inner.test/',
        'CONNECT banned.test:443',
        'CONNECT git.test:2525',
      ].map((request) => `${request} ${login}`),
    )
    expect(stderr).toContain('proxy refused banned.test:443 (403)')
  })

  test('the proxy may itself speak TLS', async () => {
    const { stdout } = await granting(
      ['inner.test'],
      curls('https://inner.test/', 'http://inner.test/'),
      { env: { all_proxy: `https://${SITE}:3129` } },
    ).run()
    expect(stdout).toBe('hello from inner.test\n'.repeat(2))
  })

  test('a flood of connections is bounded, and the relay lives on', async () => {
    const flood = `
      const net = require('node:net')
      const open = () => new Promise((done) => {
        const socket = net.connect(2525, 'granted.test')
        socket.on('data', () => done(socket)).on('error', () => done())
      })
      ;(async () => {
        const sockets = []
        for (let n = 0; n < 11; n++) sockets.push(...await Promise.all(Array.from({ length: 200 }, open)))
        console.log(sockets.filter(Boolean).length)
        for (const socket of sockets) socket?.resetAndDestroy()
      })()`
    const { stdout, stderr } = await granting(
      ['granted.test:2525'],
      'node flood.cjs; head -1 < /dev/tcp/granted.test/2525',
      { files: { 'flood.cjs': flood } },
    ).run()
    expect(stdout).toBe('2048\nready\n')
    expect(stderr).toContain('Connections were reset')
  })
})
