import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { classOf } from '../support/judging.js'

const sections = readFileSync(
  new URL('../fixtures/spellings.txt', import.meta.url),
  'utf8',
)
  .split(/^== /m)
  .slice(1)
  .map((section) => {
    const [heading, ...lines] = section.trim().split('\n')
    return { heading, scripts: lines.map((line) => line.replaceAll('⏎', '\n')) }
  })

test.each(sections)('$heading', ({ heading, scripts }) => {
  const [expected] = heading.split(':')
  const wrong = scripts
    .map((script) => ({ script, got: classOf(script) }))
    .filter(({ got }) => got !== expected)
  expect(scripts.length).toBeGreaterThan(5)
  expect(wrong).toEqual([])
})
