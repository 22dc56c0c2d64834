import { spawnSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { titleOf } from '../../src/cli/run/title.js'
import {
  carryOn,
  NOTHING_CARRIED,
  withCarried,
} from '../../src/state/carried.js'
import { createJob, openJob } from '../../src/state/job.js'
import { takeTurn } from '../../src/state/lock.js'
import { environmentOf } from '../../src/step/environment.js'
import { temporaryFolder } from '../support/product.js'

test('guarded steps take turns', () => {
  const folder = temporaryFolder()
  const release = takeTurn(folder)
  expect(() => takeTurn(folder)).toThrow('one at a time')
  release()
  expect(() => takeTurn(folder)()).not.toThrow()
})

test('a killed step does not keep its turn', () => {
  const folder = temporaryFolder()
  writeFileSync(join(folder, 'turn'), String(spawnSync('true').pid))
  expect(() => takeTurn(folder)()).not.toThrow()
})

test("a carried variable beats the job's, and yields to a step's own", () => {
  const job = { A: 'job', PATH: '/bin' }
  const written = { env: [['A', 'carried']], path: ['/one', '/two'] }
  const carried = carryOn(NOTHING_CARRIED, written, job)
  expect(withCarried(job, carried, job)).toEqual({
    A: 'carried',
    PATH: '/two:/one:/bin',
  })
  const step = { ...job, A: 'step' }
  expect(withCarried(step, carried, step).A).toBe('step')
})

test('an exported variable is still carried where the filter withholds it', () => {
  const written = { env: [['CACHE_TOKEN', 'made']], path: [] }
  const carried = carryOn(NOTHING_CARRIED, written, {})
  const { script, withheld } = environmentOf(
    {
      env: { CACHE_TOKEN: 'made', OTHER_TOKEN: 'real' },
      policy: DEFAULT_POLICY,
      role: DEFAULT_POLICY.defaultRole,
    },
    { carried: () => carried },
  )
  expect([script, withheld]).toEqual([{ CACHE_TOKEN: 'made' }, ['OTHER_TOKEN']])
})

test("a later action's PATH entry goes before a carried one", () => {
  const carried = carryOn(
    NOTHING_CARRIED,
    { env: [], path: ['/carried'] },
    { PATH: '/bin' },
  )
  const later = { PATH: '/setup:/bin' }
  expect(withCarried(later, carried, later).PATH).toBe('/setup:/carried:/bin')
})

test.each([
  ['build', 'build'],
  ['__run_2', 'tool --token *** ci'],
])('the step %s has the title %s', (GITHUB_ACTION, title) => {
  const guard = { env: { GITHUB_ACTION }, policy: DEFAULT_POLICY }
  expect(titleOf({ text: '\ntool --token hunter2 ci\nmake' }, guard)).toBe(
    title,
  )
})

test('damaged state is an error, never a fresh start', () => {
  const env = { RUNNER_TEMP: temporaryFolder() }
  expect(openJob(env)).toBeUndefined()
  const job = createJob(env, {}, temporaryFolder())
  writeFileSync(join(job.folder, 'state.json'), '{"key":')
  expect(() => openJob(env)).toThrow('damaged')
})
