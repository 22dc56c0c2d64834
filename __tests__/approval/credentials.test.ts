import { expect, test } from '@jest/globals'
import { ALSO_HIDDEN, CREDENTIALS } from '../../src/core/credentials.js'
import { credentialPaths } from '../../src/sandbox/inspect/hidden.js'
import { previewStep } from '../../src/supervisor/step/judge.js'
import { EACH_TIER, describeAs, Machine } from '../support/accounts.js'
import { guardWith } from './support.js'

const example = (pattern) => pattern.replaceAll('*', 'a')
const inHome = [...CREDENTIALS.inHome, ...CREDENTIALS.names].map(example)

test('the judge asks about every credential in the table', () => {
  const paths = [
    ...inHome.map((path) => `~/${path}`),
    ...CREDENTIALS.absolute.map(example),
  ]
  const missed = paths.filter((path) => {
    const [finding] = previewStep(guardWith(), { text: `cat ${path}` })
    return finding?.rule !== 'outside/credential'
  })
  expect(missed).toEqual([])
})

test("the sandbox's list has every system path in the table", () => {
  const plain = CREDENTIALS.absolute.filter((path) => !path.includes('*'))
  expect(credentialPaths('/nowhere', {})).toEqual(expect.arrayContaining(plain))
})

describeAs(EACH_TIER, (account) => {
  test('what the judge calls a credential is hidden, though HOME is readable', async () => {
    const others = ALSO_HIDDEN.inHome.filter(
      (path) => !inHome.some((it) => it.startsWith(`${path}/`)),
    )
    const names = [...inHome, ...others, 'notes']
    const machine = new Machine(
      account,
      Object.fromEntries(names.map((name) => [`~/${name}`, `${name}\n`])),
    )
    const probe = `cd "$ROOT/home"; cat ${names.join(' ')}`
    const policy = { readable: ['~'] }
    expect((await machine.confined(probe, { policy })).stdout).toBe('notes\n')
    expect((await machine.outside(probe)).stdout).toBe(`${names.join('\n')}\n`)
  })
})
