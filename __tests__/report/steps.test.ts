import { expect, test } from '@jest/globals'
import { titleOf } from '../../src/cli/run/title.js'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { newRecord } from '../../src/core/record.js'
import { renderSummary } from '../../src/report/summary.js'
import { cardIn, cardOf, threadComment } from '../../src/review/comment.js'

const NAMED = [
  { name: 'Build', id: 'build', text: 'make' },
  { name: 'Test', text: 'make check\n' },
  { name: 'Pack', text: 'tar cf ${{ matrix.os }}.tar out' },
  { name: 'Once', text: 'date' },
  { name: 'Twice', text: 'date' },
]

test.each([
  ['build', 'make', 'Build'],
  ['__run_2', 'make check', 'Test'],
  ['__run_3', 'tar cf linux.tar out', 'Pack'],
  ['__run_4', 'date', 'date'],
  ['lint', '\nnpm run lint\nnpm test', 'npm run lint'],
  ['__run_5', 'tool --token hunter2 ci', 'tool --token *** ci'],
])('the step %s with the text %j is called %s', (id, text, title) => {
  const guard = { env: { GITHUB_ACTION: id }, policy: DEFAULT_POLICY }
  expect(titleOf({ text }, guard, NAMED)).toBe(title)
})

function summaryOf(...steps) {
  const records = steps.map(({ exitCode = 0, limit = null, ...rest }, at) =>
    newRecord({
      title: `step ${at}`,
      run: { sandbox: 'isolated', exitCode, limit },
      ...rest,
    }),
  )
  return renderSummary({ records, unguarded: [], notices: [], policyFile: '' })
}

test.each([
  [[{}], 'all allowed'],
  [[{}, { exitCode: 2 }], '1 failed step'],
  [[{ exitCode: 124, limit: 'time' }], '1 step stopped at a limit'],
])('the steps %j are headed "%s"', (steps, headline) => {
  expect(summaryOf(...steps).split('\n')[0]).toBe(`## stepfence: ${headline}`)
})

test("the policy's grants stand once", () => {
  const granted = [{ grant: { hosts: ['a.test'] }, by: 'the policy' }]
  expect(summaryOf({ granted }, { granted }).match(/.*a\.test.*/g)).toEqual([
    '| every step | access to a.test | the policy |',
  ])
})

test('a comment on a finding from run time names its step and callers, and verifies', () => {
  const finding = {
    id: '0'.repeat(32),
    rule: 'system/refused-command',
    verdict: 'ask',
    command: 'sudo true',
    message: 'the step called sudo',
    line: 1,
    origin: { step: 'Test', calls: ['make', 'sh', 'sudo'] },
  }
  const body = threadComment(
    cardOf(finding, { policy: { file: 'policy.yml' }, isScanned: false }),
  )
  expect(body).toContain('`step "Test": make → sh → sudo`')
  expect(cardIn(body)?.id).toBe(finding.id)
})
