import { chmodSync, readdirSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import {
  copyOfDist,
  describeAs,
  ISOLATED,
  Machine,
  RESTRICTED,
  ROOT,
  RUNNER,
  UNCONFINED,
} from '../support/accounts.js'

const TOUCH = ['run', '-c', ': > started']

function launchersIn(dist) {
  const folder = join(dist, 'native')
  return readdirSync(folder).map((name) => join(folder, name))
}

/** One clear error, with nothing of the script run. */
function expectRefusal(machine: Machine, { status, stderr }, cause) {
  expect(stderr).toMatch(cause)
  expect(stderr).not.toMatch(/\n\s+at /)
  expect(status).toBe(125)
  expect(machine.read('./started')).toBeUndefined()
}

describeAs([...ISOLATED, UNCONFINED], (account) => {
  test('a missing bash stops the step before it starts', async () => {
    const machine = new Machine(account)
    const result = await machine.stepfence(TOUCH, {
      through: 'PATH=/nowhere exec "$@"',
    })
    expectRefusal(machine, result, /no bash on PATH/)
  })
})

describeAs(ISOLATED, (account) => {
  test('a missing launcher stops the step before it starts', async () => {
    const [machine, dist] = [new Machine(account), copyOfDist()]
    for (const launcher of launchersIn(dist)) rmSync(launcher)
    const result = await machine.stepfence(TOUCH, { dist })
    expectRefusal(machine, result, /launcher is missing/)
  })

  test('a launcher that has lost its run bit works, and is left as it is', async () => {
    const [machine, dist] = [new Machine(account), copyOfDist()]
    for (const launcher of launchersIn(dist)) chmodSync(launcher, 0o444)
    const { stdout } = await machine.confined('cp probe copy; echo $PPID $$', {
      dist,
    })
    expect(stdout).toMatch(/^\d \d\n$/)
    expect(machine.read('./copy')).toContain('cp probe')
    expect(statSync(launchersIn(dist)[0]).mode & 0o777).toBe(0o444)
    expect(readdirSync(machine.env.TMPDIR)).toEqual([])
  })
})

describeAs([RESTRICTED], (account) => {
  test.each([{ hosts: ['example.com'] }, { ports: [5432] }])(
    'a grant that the tier cannot give stops the step before it starts: %j',
    async (policy) => {
      const machine = new Machine(account)
      const result = await machine.stepfence(TOUCH, { policy })
      expectRefusal(machine, result, /`restricted` sandbox has no network/)
    },
  )

  test('is not offered when .git holds a token', async () => {
    const machine = new Machine(account)
    await machine.outside(
      'git init -q; git config http.extraheader "AUTHORIZATION: basic ZGVjb3k="',
    )
    const { stdout } = await machine.stepfence(['doctor'])
    expect(stdout).toMatch(/^Sandbox: none\n.*token.*\n.*persist-credentials/)
  })
})

describeAs([RUNNER], (account) => {
  test("doctor gives sudo's own words when it refuses", async () => {
    // This /etc is the imitation's own overlay.
    const through = `mountpoint -q /etc && sudo sed -i s/NOPASSWD:// /etc/sudoers && exec "$@"`
    const { stdout } = await new Machine(account).stepfence(['doctor'], {
      through,
    })
    expect(stdout).toMatch(/Through sudo.*: sudo: a password is required\./)
    expect(stdout).toMatch(/^Sandbox: restricted\n/)
  })
})

describeAs([ROOT], (account) => {
  const inOwnMounts = (commands) =>
    `exec unshare -m bash -ec '${commands}; exec "$@"' bash "$@"`
  // As in a container job: root, without the capability to make namespaces.
  const IN_CONTAINER = 'exec setpriv --bounding-set -sys_admin,-setfcap "$@"'

  test('a full disk is one clear error', async () => {
    const machine = new Machine(account)
    const through = inOwnMounts('mount -t tmpfs -o nr_inodes=6 tmpfs $TMPDIR')
    const result = await machine.stepfence(TOUCH, { through })
    expectRefusal(machine, result, /disk is full/)
  })

  test('a layer that fails stops the step before it starts', async () => {
    const machine = new Machine(account)
    // /usr is read-only by then, so no HOME can be made in it.
    const env = { HOME: '/usr/stepfence-test-home' }
    const result = await machine.stepfence(TOUCH, { env })
    expectRefusal(machine, result, /The sandbox failed: cannot make/)
  })

  test('a toolchain that cannot have an overlay is read-only, with a warning', async () => {
    const machine = new Machine(account, { '~/.rustup/file': 'real\n' })
    // An overlay cannot keep its changes on another overlay.
    const through = inOwnMounts(
      'mkdir $ROOT/{l,u,w}; mount -t overlay -o lowerdir=$ROOT/l,upperdir=$ROOT/u,workdir=$ROOT/w overlay $TMPDIR',
    )
    const { stdout, stderr } = await machine.confined(
      'echo own > ~/.rustup/file; cat ~/.rustup/file',
      { through },
    )
    expect(stdout).toBe('real\n')
    expect(stderr).toContain(`caches in ${machine.home} were read-only`)
  })

  test("a container job falls back to restricted, and can write the runner's workspace", async () => {
    const machine = new Machine(account)
    await machine.outside('chown 1001 .')
    const report = machine.path('report.json')
    await machine.stepfence([...TOUCH, '--report', report], {
      through: IN_CONTAINER,
    })
    expect(JSON.parse(machine.read('report.json')).run).toEqual({
      sandbox: 'restricted',
      exitCode: 0,
      limit: null,
    })
    expect(machine.read('./started')).toBe('')
  })
})

describeAs(
  [{ ...UNCONFINED, name: 'on macOS', tier: 'isolated' }],
  (account) => {
    test('there is no sandbox: verdicts apply and project code asks', async () => {
      const machine = new Machine(account, {
        'darwin.cjs': `Object.defineProperty(process, 'platform', { value: 'darwin' })`,
      })
      const env = { NODE_OPTIONS: `--require ${machine.path('darwin.cjs')}` }
      const plain = await machine.stepfence(['run', '-c', 'echo hello'], {
        env,
      })
      expect(plain).toMatchObject({ status: 0, stdout: 'hello\n' })
      const code = await machine.confined(': > started', { env })
      expect(code.stderr).toContain('unconfined/project-code')
      expect(code.status).toBe(126)
    })
  },
)
