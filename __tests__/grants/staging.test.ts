import { expect, test } from '@jest/globals'
import { stageInHome } from '../../src/sandbox/prepare/granted-paths.js'
import { execute, temporaryFolder } from '../support/product.js'

async function job() {
  const storage = temporaryFolder()
  const shell = async (script) =>
    (await execute('sh', ['-ec', script], { cwd: storage })).stdout
  await shell(
    'mkdir -p real/old/in own; echo a > real/old/a; echo b > real/old/in/b',
  )
  const start = (name) => {
    const replacements = [{ path: `${storage}/real/${name}`, isRemoved: true }]
    const granted = { missing: [], replacements, storage }
    return stageInHome(granted, `${storage}/real`, `${storage}/own`)
  }
  return { shell, start }
}

test('a step that ends does not take a shared copy from one that still runs', async () => {
  const { shell, start } = await job()
  const [first, second] = [start('old'), start('old')]
  await shell('echo early > own/old/early')
  expect(first()).toEqual([])
  await shell('echo late > own/old/late; rm own/old/a')
  expect(second()).toEqual([])
  expect(await shell('grep -r . real | sort')).toBe(
    'real/old/early:early\nreal/old/in/b:b\nreal/old/late:late\n',
  )
})

test.each([
  ['old', 'old/in'],
  ['old/in', 'old'],
])('copies of %s and %s at once remove nothing', async (one, other) => {
  const { shell, start } = await job()
  for (const finish of [start(one), start(other)]) finish()
  expect(await shell('grep -r . real | sort')).toBe(
    'real/old/a:a\nreal/old/in/b:b\n',
  )
})
