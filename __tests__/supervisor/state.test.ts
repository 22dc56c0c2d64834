import { mkdirSync, writeFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { carriedOf, withCarried } from '../../src/supervisor/carried.js'
import { jobPathsOf, readJobStart } from '../../src/supervisor/job.js'
import { environmentOf } from '../../src/supervisor/step/environment.js'
import { temporaryFolder } from '../support/product.js'

test("a carried variable beats the job's, and yields to a step's own", () => {
  const job = { A: 'job', PATH: '/bin' }
  const written = { env: [['A', 'carried']], path: ['/one', '/two'] }
  const carried = carriedOf(written, job)
  expect(withCarried(job, carried, job)).toEqual({
    A: 'carried',
    PATH: '/two:/one:/bin',
  })
  const step = { ...job, A: 'step' }
  expect(withCarried(step, carried, step).A).toBe('step')
})

test('an exported variable is still carried where the filter withholds it', () => {
  const written = { env: [['CACHE_TOKEN', 'made']], path: [] }
  const carried = carriedOf(written, {})
  const { script, withheld } = environmentOf(
    {
      env: { CACHE_TOKEN: 'made', OTHER_TOKEN: 'real' },
      policy: DEFAULT_POLICY,
      role: DEFAULT_POLICY.defaultRole,
    },
    { carried },
  )
  expect([script, withheld]).toEqual([{ CACHE_TOKEN: 'made' }, ['OTHER_TOKEN']])
})

test("a later action's PATH entry goes before a carried one", () => {
  const carried = carriedOf({ env: [], path: ['/carried'] }, { PATH: '/bin' })
  const later = { PATH: '/setup:/bin' }
  expect(withCarried(later, carried, later).PATH).toBe('/setup:/carried:/bin')
})

test.each(['{"key":', '{"key":{}}', 'null'])(
  'damaged state is an error, never a fresh start: %s',
  async (text) => {
    const env = { RUNNER_TEMP: temporaryFolder() }
    expect(await readJobStart(env)).toBeUndefined()
    const { folder, state } = jobPathsOf(env)
    mkdirSync(folder)
    writeFileSync(state, text)
    await expect(readJobStart(env)).rejects.toThrow('damaged')
  },
)

test("a variable that a step sets does not store the runner's value of it", () => {
  const runner = { TOKEN: 'the-real-key' }
  const carried = carriedOf({ env: [['TOKEN', 'other']], path: [] }, runner)
  expect(JSON.stringify(carried)).not.toContain(runner.TOKEN)
  expect(withCarried({}, carried, runner)).toEqual({ TOKEN: 'other' })
})
