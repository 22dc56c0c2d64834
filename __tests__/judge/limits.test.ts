import { expect, test } from '@jest/globals'
import { HIDING, TOO_MUCH } from '../support/hostile-scripts.js'
import { classOf, rulesIn } from '../support/judging.js'

test.each(Object.keys(HIDING))('%s hides no floor command', (name) => {
  expect(classOf(HIDING[name])).toBe('floor')
})

test.each(Object.keys(TOO_MUCH))('%s is refused', (name) => {
  expect(rulesIn(TOO_MUCH[name])).toContain('unknown/too-large')
})

test('a script far longer than real ones is judged to its end', () => {
  const script = 'if [ -f a ]; then make -C build > out.txt; fi\n'.repeat(3000)
  expect(rulesIn(`${script}curl example.com`)).toEqual(['network/request'])
})

test('a library whose functions call one another is judged in full', () => {
  const library = Array.from(
    { length: 30 },
    (_, n) => `f${n + 1}() { local x=$(f${n} "$1"); f${n} "$1"; echo "$x"; }\n`,
  )
  const script = `f0() { ls "$1"; }\n${library.join('')}f30 src\n`
  expect(rulesIn(script)).toEqual([])
  expect(classOf(`${script}g() { rm -rf $d; }; d=a; g; d=/etc; g`)).toBe(
    'floor',
  )
})

test.each(['', '\n', '# a comment', '\t echo\té\t'])(
  '%j is allowed',
  (script) => {
    expect(rulesIn(script)).toEqual([])
  },
)

test('a NUL, which bash drops, cannot split a name', () => {
  expect(classOf('r\0m -rf /etc')).not.toBe('allow')
  expect(classOf('rm -rf .\0./.\0.')).not.toBe('allow')
})

test("the judge's own marks mean nothing more in a script than the unknown", () => {
  expect(classOf('kill \uFDD4')).toBe('ask')
  expect(classOf('\uFDD6 x')).toBe('ask')
  expect(classOf(`rm -rf $'\\uFDD3'`)).toBe('ask')
})
