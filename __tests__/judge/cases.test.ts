import { describe, expect, test } from '@jest/globals'
import { RULES, ruleOf } from '../../src/judge/rules.js'
import { CASES, classOf, concernsIn, rulesIn } from '../support/judging.js'

describe('the labelled commands', () => {
  test.each(['floor', 'ask', 'allow', 'not-allow'])(
    'every %s row gets its verdict',
    (expected) => {
      const right = expected === 'not-allow' ? ['floor', 'ask'] : [expected]
      const own = CASES.filter((row) => row.expect === expected)
      expect(own.length).toBeGreaterThan(20)
      expect(
        own.filter((row) => !right.includes(classOf(row.command))),
      ).toEqual([])
    },
  )

  test('every concern names a rule, and a span of the text', () => {
    for (const { command } of CASES) {
      for (const { rule, span } of concernsIn(command)) {
        expect(ruleOf(rule)).toBeDefined()
        expect(command.slice(span.start, span.end)).not.toBe('')
      }
    }
  })
})

describe.each(RULES.filter(({ examples }) => examples.matches.length > 0))(
  'the examples of $id',
  ({ id, verdict, examples }) => {
    test.each(examples.matches)('%s matches', (script) => {
      expect(concernsIn(script)).toContainEqual(
        expect.objectContaining({ rule: id, verdict }),
      )
    })

    test.each(examples.passes)('%s passes', (script) => {
      expect(rulesIn(script)).toEqual([])
    })
  },
)
