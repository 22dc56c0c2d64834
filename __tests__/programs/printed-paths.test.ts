import { describe, expect, test } from '@jest/globals'
import { ANY_DESCENDANT, showWord } from '../../src/core/word.js'
import { printedPaths } from '../../src/programs/printed-paths.js'
import { callOf } from '../support/effects.js'

describe('printed paths', () => {
  const listing = `a/${ANY_DESCENDANT}\n`

  test.each([
    ['find a b -name x', 'a/*\nb/*\n'],
    ['find ..', '..\n../*\n'],
    ['find a -printf /etc', undefined],
    ['ls -d a', 'a\n'],
    ['ls -l', undefined],
    ['git ls-files -z', '*\n'],
    ['git ls-files ..', undefined],
    ['git log', undefined],
    ['grep -rl x src', 'src/*\n'],
    ['grep -v x', 'a/*\n'],
    ['grep -o /.*', undefined],
    ['grep x list', undefined],
    ['head -n 5', 'a/*\n'],
    ['sort list', undefined],
    ['sed s/a/b/', undefined],
  ])('%s', (command, expected) => {
    const printed = printedPaths(callOf(command, listing))
    expect(printed?.map(showWord).join('')).toBe(expected)
  })
})
