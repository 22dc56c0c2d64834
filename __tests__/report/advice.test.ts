import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { isOpen } from '../../src/core/finding.js'
import { RULES } from '../../src/judge/rules.js'
import { loadPolicy } from '../../src/policy/load.js'
import { grantSentences, policyLine } from '../../src/report/advice.js'
import { tableHead, tableRow } from '../../src/report/markdown.js'
import { rulePage } from '../../src/report/rule-page.js'
import { checkSource } from '../../src/check/source.js'
import { REPOSITORY } from '../support/product.js'
import { expectCurrent, runnerGuard } from '../support/reading.js'

const findings = (text, overrides = {}) =>
  checkSource(runnerGuard(overrides), { text })

test.each([
  ['curl https://example.com:8443/a', 'hosts: [example.com:8443]'],
  ['npm ci', 'hosts: [npm]'],
  ['touch /opt/a', 'writable: [/opt/a]'],
  [
    'sudo apt-get install -y jq',
    "rules: [{ match: 'sudo apt-get install -y jq', verdict: allow }]",
  ],
  ['frobnicate --all', "rules: [{ match: 'frobnicate *', verdict: allow }]"],
  ['sudo make install', undefined],
  ['curl "$URL"', undefined],
  ['reboot', undefined],
  ['if', undefined],
])('the policy line for %s is %s', (text, line) => {
  expect(findings(text).map(policyLine)).toContain(line)
})

test('each policy line loads, passes the audit and approves its finding', () => {
  const cases = readFileSync(
    join(REPOSITORY, '__tests__/fixtures/commands.jsonl'),
    'utf8',
  )
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).command)
  const awkward = [
    `sudo tee "it's a, b: #c"`,
    'touch "/opt/a, [b]"',
    'curl http://[2001:db8::1]:81/',
    "sudo echo '' '$x' '~'",
  ]
  const broken = []
  let tried = 0
  for (const tier of ['isolated', 'none']) {
    for (const text of [
      ...cases,
      ...awkward,
      ...RULES.flatMap(({ examples }) => examples.matches),
    ]) {
      for (const finding of findings(text, { tier })) {
        const line = policyLine(finding)
        if (line === undefined) continue
        tried++
        try {
          const after = findings(text, { tier, policy: loadPolicy(line, 'p') })
          const isSame = (it) =>
            it.rule === finding.rule &&
            it.command === finding.command &&
            it.message === finding.message
          if (after.filter(isOpen).some(isSame)) broken.push([text, line])
        } catch (error) {
          broken.push([text, error.message])
        }
      }
    }
  }
  expect(broken).toEqual([])
  expect(tried).toBeGreaterThan(100)
})

test("a role's line goes into that role", () => {
  const policy = loadPolicy('roles: { ci: {} }', 'p')
  expect(
    findings('npm ci', { policy, roleName: 'ci' }).map(policyLine),
  ).toEqual(['roles: { ci: { hosts: [npm] } }'])
})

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
