import { expect, test } from '@jest/globals'
import { RULES } from '../../src/judge/rules.js'
import { grantSentences } from '../../src/report/advice.js'
import { tableHead, tableRow } from '../../src/report/markdown.js'
import { rulePage } from '../../src/report/rule-page.js'
import { checkSource } from '../../src/check/source.js'
import { expectCurrent, runnerGuard } from '../support/reading.js'

const findings = (text, overrides = {}) =>
  checkSource(runnerGuard(overrides), { text })

test('advice warns of uploads, and of lifts that read the workspace', () => {
  const advice = (text) => findings(text).flatMap(grantSentences).join(' ')
  expect(advice('curl https://example.com')).toContain('can carry code out')
  expect(advice('docker build .')).toContain(
    "gives the pull request's code control of the runner",
  )
  expect(advice('sudo apt-get install -y jq')).not.toContain(
    'control of the runner',
  )
})

test('docs/rules.md is current', () => {
  const rows = RULES.map(({ id, verdict, summary }) =>
    tableRow([`[\`${id}\`](#${id.replace('/', '')})`, verdict, summary]),
  )
  const parts = [
    '<!-- Made from src/judge/rules.ts by: STEPFENCE_UPDATE=1 npm test -- advice -->',
    '# Rules',
    'Each finding names the rule that raised it, and the strictest finding decides. `stepfence explain RULE` prints the same pages. In the examples, each line is judged under the default policy.',
    [...tableHead(['Rule', 'Verdict', 'Meaning']), ...rows].join('\n'),
    ...RULES.map(rulePage),
  ]
  return expectCurrent('docs/rules.md', parts.join('\n\n'))
})
