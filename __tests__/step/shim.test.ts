import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { createJob } from '../../src/state/job.js'
import {
  describeIf,
  DIST,
  execute,
  temporaryFolder,
} from '../support/product.js'

/** A job's `stepfence`, whose tool prints what it was started with. */
function shimIn(name) {
  const dist = temporaryFolder()
  cpSync(join(DIST, 'native'), join(dist, 'native'), { recursive: true })
  mkdirSync(join(dist, 'cli'))
  writeFileSync(
    join(dist, 'cli/index.js'),
    'console.log(JSON.stringify({ env: process.env, args: process.argv.slice(2) }))',
  )
  const runnerTemp = join(temporaryFolder(), name)
  const job = createJob({ RUNNER_TEMP: runnerTemp }, {}, dist)
  return { shim: join(job.bin, 'stepfence'), runnerTemp }
}

const PLACES = ['temp', "it's spaced", 'l'.repeat(240)]

test("a step's NODE_OPTIONS and BASH_ENV load nothing into stepfence", async () => {
  const hooks = temporaryFolder()
  writeFileSync(join(hooks, 'hook.cjs'), 'console.log("loaded")')
  writeFileSync(join(hooks, 'hook.sh'), 'echo loaded')
  const env = {
    NODE_OPTIONS: `--require ${hooks}/hook.cjs`,
    BASH_ENV: `${hooks}/hook.sh`,
  }
  const bareNode = ['--norc', '-c', `"${process.execPath}" -e 0`]
  const control = await execute('bash', bareNode, { env })
  expect(control.stdout).toBe('loaded\nloaded\n')
  for (const place of PLACES) {
    const { stdout } = await execute(shimIn(place).shim, [], { env })
    expect(JSON.parse(stdout).env).toMatchObject({
      STEPFENCE_ASIDE_NODE_OPTIONS: env.NODE_OPTIONS,
      BASH_ENV: env.BASH_ENV,
    })
  }
})

test.each(PLACES)(
  'arguments and odd variables pass, and RUNNER_TEMP is restored: %#',
  async (place) => {
    const { shim, runnerTemp } = shimIn(place)
    const args = ['--stepfence-run', '', 'two words', '-c', '$HOME\n']
    const env = { 'odd-name': '1', NODE_PATH: '', RUNNER_TEMP: '/elsewhere' }
    const seen = JSON.parse((await execute(shim, args, { env })).stdout)
    expect(seen).toMatchObject({
      args,
      env: {
        'odd-name': '1',
        STEPFENCE_ASIDE_NODE_PATH: '',
        RUNNER_TEMP: runnerTemp,
      },
    })
    expect(seen.env).not.toHaveProperty('NODE_PATH')
  },
)

test('a shell can run it too', async () => {
  const { stdout } = await execute('bash', [shimIn('temp').shim, 'word'])
  expect(JSON.parse(stdout).args).toEqual(['word'])
})

describeIf(
  process.platform === 'linux',
  'Linux',
  'through the launcher',
  () => {
    test("a step's LD_PRELOAD is loaded into nothing that starts stepfence", async () => {
      // The loader complains of each library that it tries and cannot find.
      const env = { LD_PRELOAD: join(temporaryFolder(), 'missing.so') }
      const control = await execute('bash', ['-pc', ':'], { env })
      expect(control.stderr).toContain('missing.so')
      const { stdout, stderr } = await execute(shimIn('temp').shim, [], { env })
      expect(stderr).toBe('')
      expect(JSON.parse(stdout).env.STEPFENCE_ASIDE_LD_PRELOAD).toBe(
        env.LD_PRELOAD,
      )
    })
  },
)
