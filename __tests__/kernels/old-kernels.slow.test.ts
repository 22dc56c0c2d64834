import { execFileSync, spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { describeIf, REPOSITORY } from '../support/product.js'
import { MACHINE_PROGRAMS, runOnKernel } from './machine.js'

const SERIES = ['6.1', '6.12']
const TIERS = ['isolated', 'restricted']
const ACCOUNTS = [
  { name: 'root', id: 0, home: '/root', way: 'root' },
  { name: 'user', id: 1000, home: '/home/user', way: 'user-namespace' },
]

// No veth module is loaded, so this tries the network of a kernel without one.
const NETWORK_PROBE = `
  const [own, group] = [dgram.createSocket('udp4'), dgram.createSocket('udp4')]
  own.connect(9, '192.0.2.1', () => group.bind(0, () => {
    group.addMembership('239.255.0.1')
    group.send('looped', group.address().port, '239.255.0.1')
  }))
  group.on('message', (text) => net.connect(80, '192.0.2.1').on('error', ({ code }) => {
    const cards = fs.readdirSync('/sys/class/net')
    console.log(JSON.stringify([own.address().address, String(text), code, cards]))
    process.exit()
  }))`

/** Each result is one line: a label, a tab, and JSON. */
const SCRIPT = [
  'report() { local text; text=$("${@:2}"); printf "%s\\t%s\\n" "$1" "${text//$\'\\n\'}"; }',
  'report release echo "\\"$(cat /proc/sys/kernel/osrelease)\\""',
  ...ACCOUNTS.flatMap(({ name, id, home }) => {
    const as = `setpriv --reuid ${id} --regid ${id} --clear-groups env HOME=${home}`
    const doctor = 'node /opt/stepfence/dist/cli/index.js doctor --format json'
    return [
      `${as} mkdir ${home}/work; cd ${home}/work`,
      ...TIERS.map(
        (tier) => `report ${name}-${tier} ${as} ${doctor} --sandbox ${tier}`,
      ),
    ]
  }),
  `cat > probe <<'END'\n#!/bin/bash\nexec node -e "${NETWORK_PROBE}"\nEND`,
  'chmod +x probe',
  'report network timeout 100 node /opt/stepfence/dist/cli/index.js run -c ./probe',
].join('\n')

const needs = [...MACHINE_PROGRAMS, 'apt-get']
const available =
  process.arch === 'x64' && spawnSync('which', needs).status === 0

describeIf(available, needs.join(', '), "Debian's kernels", () => {
  const runs = {}

  beforeAll(async () => {
    const fetch = join(REPOSITORY, '.ci/fetch-kernels')
    const kernels = execFileSync(fetch).toString().trim()
    const boot = async (series) =>
      (runs[series] = await runOnKernel(join(kernels, series), SCRIPT))
    await Promise.all(SERIES.map(boot))
  }, 480_000)

  function reported(series, label) {
    const { output, console } = runs[series]
    const json = new RegExp(`^${label}\t(.+)`, 'm').exec(output)?.[1]
    if (!json) throw new Error(`Linux ${series} gave no ${label}:\n${console}`)
    return JSON.parse(json)
  }

  describe.each(SERIES)('Linux %s', (series) => {
    test('is the kernel that booted', () => {
      expect(reported(series, 'release')).toMatch(`${series}.`)
    })

    test('gives an address, multicast and no way out, without veth', () => {
      expect(reported(series, 'network')).toEqual([
        '198.19.0.1',
        'looped',
        'ENETUNREACH',
        ['lo'],
      ])
    })

    test.each(ACCOUNTS)('holds all of isolated as $name', ({ name, way }) => {
      const report = reported(series, `${name}-isolated`)
      expect(report.checks.filter((it) => it.result !== 'held')).toEqual([])
      expect(report).toMatchObject({ sandbox: 'isolated', way, ok: true })
    })
  })

  test.each(ACCOUNTS)(
    'Linux 6.12 holds all of restricted as $name',
    ({ name }) => {
      const report = reported('6.12', `${name}-restricted`)
      const failed = ({ result }) => !['held', 'not-promised'].includes(result)
      expect(report.checks.filter(failed)).toEqual([])
      expect(report).toMatchObject({ sandbox: 'restricted', ok: true })
    },
  )

  test.each(ACCOUNTS)(
    'Linux 6.1, which cannot stop truncation, offers $name no restricted',
    ({ name }) => {
      const report = reported('6.1', `${name}-restricted`)
      expect(report.sandbox).toBe('none')
      expect(JSON.stringify(report.obstacles)).toContain('Linux 6.2 or later')
    },
  )
})
