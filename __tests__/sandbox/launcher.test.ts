import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { launch, launcherPath } from '../../src/sandbox/launcher.js'
import { THIS_PROCESS } from '../../src/sandbox/spawner.js'
import { describeAs, RESTRICTED } from '../support/accounts.js'
import { DIST, REPOSITORY } from '../support/product.js'

const PROBE = [
  ['landlock', 3],
  ['supervisor', process.pid],
  ['limits', 1e9, 1e6, 100, 100],
]

async function statusOf(plan) {
  const launched = await launch({
    launcher: launcherPath(DIST),
    plan,
    caller: THIS_PROCESS,
  })
  launched.discardOutput()
  const status = await launched.status
  await launched.release()
  return status
}

describeAs([RESTRICTED], () => {
  test.each([
    ['an unknown instruction', ['may-raed', '/']],
    ['too few arguments', ['gate']],
    ['too many arguments', ['merge-output', 'yes']],
    ['a second of what may stand once', ['landlock', 1]],
    ['a mount that it would not make', ['mask', '/a', '/b', 'c']],
  ])('the launcher refuses a plan with %s', async (_, instruction) => {
    expect(await statusOf(PROBE)).toMatchObject({ exitCode: 0 })
    expect(await statusOf([...PROBE, instruction])).toMatchObject({
      exitCode: undefined,
      failure: expect.stringContaining(`the plan at ${instruction[0]}:`),
    })
  })
})

test('the plan and the launcher know the same instructions, and each is applied', () => {
  const read = (path) => readFileSync(join(REPOSITORY, path), 'utf8')
  const typed = read('src/sandbox/plan/instructions.ts')
    .match(/\| \[\s*'[^\]]*?'(?=[,\]])/g)
    .flatMap((start) => start.match(/[\w-]+/g))
  const sections = read('native/plan.c').matchAll(
    /\/\/ (\w+\.c)\n((?: +\{".*\n)+)/g,
  )
  const known = [...sections].flatMap(([, file, rows]) =>
    rows.match(/"[\w-]+"/g).map((name) => {
      expect(read(`native/${file}`)).toContain(name)
      return JSON.parse(name)
    }),
  )
  expect(known.sort()).toEqual(typed.sort())
})
