import { expect, test } from '@jest/globals'
import { describeAs, Machine, RUNNER } from '../support/accounts.js'
import { SITE } from './internet.js'

/** Stands in for apt-get. The /usr that it writes is the imitation's overlay. */
const APT_GET = `#!/bin/sh
echo "$(id -u) $PWD $* \${PLANTED-}" >> "$(dirname "$0")/../calls"
test "$3" = greeter || { echo "E: no package $3" >&2; exit 100; }
test -d /run/imitation || exit 99
printf '#!/bin/sh\\necho greetings\\n' > /usr/bin/greeter
chmod 755 /usr/bin/greeter
echo 'Setting up greeter'
`
const INSTALL = 'sudo apt-get install -y greeter'

describeAs([RUNNER], (account) => {
  function runner(job = '') {
    const machine = new Machine(account, {
      'bin/apt-get': APT_GET,
      './job': `#!/bin/bash\n${job}\n`,
      './inner/file': '',
    })
    machine.env.PATH = `${machine.path('bin')}:${machine.env.PATH}`
    const run = async (script, approved = [], options = {}) => {
      const flags = approved.flatMap(({ id }) => ['--approve', id])
      const result = await machine.stepfence(
        ['run', '--report', machine.path('report'), ...flags, '-c', script],
        options,
      )
      return { ...result, ...JSON.parse(machine.read('report')) }
    }
    return {
      machine,
      run,
      approve: async (script) => run(script, (await run(script)).findings),
      calls: () => machine.read('calls')?.trim().split(/ *\n/) ?? [],
      asRoot: (words) => `0 ${machine.workspace} ${words}`,
    }
  }

  test('an approved install runs outside, the next line uses it, and the rest stays confined', async () => {
    const { machine, approve, calls, asRoot } = runner(
      'greeter; cat "$ROOT/calls" || sudo -n true || echo confined',
    )
    const { status, stdout } = await approve(
      `export PLANTED=yes; ${INSTALL}; ./job`,
    )
    expect(stdout).toBe('Setting up greeter\ngreetings\nconfined\n')
    expect(status).toBe(0)
    expect(calls()).toEqual([asRoot('install -y greeter')])
    expect((await machine.outside('./job')).stdout).not.toContain('confined')
  })

  test("a lifted command's errors and exit status are the step's", async () => {
    const { status, stderr } = await runner().approve(
      'sudo apt-get install -y absent',
    )
    expect(stderr).toContain('E: no package absent')
    expect(status).toBe(100)
  })

  test('other arguments, or another folder, are refused', async () => {
    const { approve, calls } = runner(
      `${INSTALL} extra; echo $?; cd inner; ${INSTALL}; echo $?`,
    )
    const { stdout } = await approve(`./job; test -e job || ${INSTALL}`)
    expect(stdout).toBe('126\n126\n')
    expect(calls()).toEqual([])
  })

  test('a system command in project code becomes an ask, and runs once approved', async () => {
    const { run, calls, asRoot } = runner(
      `command -v greeter || ${INSTALL} && greeter`,
    )
    const { findings } = await run('./job')
    expect(findings).toMatchObject([
      { rule: 'system/refused-command', grant: { lift: [INSTALL.split(' ')] } },
    ])
    expect(calls()).toEqual([])
    expect(await run('./job', findings)).toMatchObject({
      status: 0,
      verdict: 'allow',
      stdout: 'Setting up greeter\ngreetings\n',
    })
    expect(calls()).toEqual([asRoot('install -y greeter')])
  })

  test('a floor command is never lifted', async () => {
    const { machine, run } = runner('sudo shred decoy')
    machine.write({ './decoy': 'whole' })
    for (const script of ['sudo shred decoy', './job']) {
      const { findings } = await run(script)
      expect(await run(script, findings)).toMatchObject({
        status: 126,
        verdict: 'deny',
      })
    }
    expect(machine.read('./decoy')).toBe('whole')
  })

  test("a lifted command that names a file in the step's own /tmp says so", async () => {
    const { approve, calls } = runner()
    const { status, stderr } = await approve(
      'echo made > /tmp/greeter.deb; sudo apt-get install -y /tmp/greeter.deb',
    )
    expect(stderr).toContain("cannot see this step's own /tmp/greeter.deb")
    expect(status).not.toBe(0)
    expect(calls()).toEqual([])
  })

  test('hosts are relayed when the sandbox is entered through sudo', async () => {
    const { machine, run } = runner(
      'curl -s http://granted.test:8080/; curl -s http://other.test:8080/; echo $?',
    )
    machine.write({
      'serve.cjs': `
        const server = require('node:http').createServer((_, to) => to.end('hello\\n'))
        const [program, ...args] = process.argv.slice(2)
        server.listen(8080, '${SITE}', () =>
          require('node:child_process').spawn(program, args, { stdio: 'inherit' }).on('exit', process.exit))`,
    })
    const through = `
      sudo sh -c 'ip address add ${SITE}/32 dev lo; echo ${SITE} granted.test other.test >> /etc/hosts'
      node "$ROOT/serve.cjs" "$@"`
    const policy = { hosts: ['granted.test:8080'] }
    expect((await run('./job', [], { policy, through })).stdout).toBe(
      'hello\n6\n',
    )
    expect((await machine.outside('./job', { through })).stdout).toBe(
      'hello\nhello\n0\n',
    )
  })
})
