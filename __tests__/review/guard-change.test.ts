import { expect, test } from '@jest/globals'
import { workflowChanges } from '../../src/check/workflow-change.js'
import { postScan } from '../support/asked.js'
import { withPull } from '../support/github/stand-in.js'
import { WORKFLOW } from '../support/job.js'

const CI = `on: [push, pull_request]
permissions: { contents: read }
jobs:
  test:
    runs-on: ubuntu-latest
    defaults: { run: { shell: 'stepfence {0}' } }
    steps:
      - uses: OWNER/stepfence@v1
      - run: make
`
const USE = '      - uses: OWNER/stepfence@v1\n'
const inJob = (line) => ['    steps:', `    ${line}\n    steps:`]

test.each([
  [[USE, ''], 'it removes stepfence from job test'],
  [["'stepfence {0}'", 'bash'], 'job test runs the step at line 9 unguarded'],
  [
    ['make', 'make\n        shell: bash'],
    'job test runs the step at line 9 unguarded',
  ],
  [[/jobs:[^]*/, 'jobs: {}\n'], 'it removes the guarded job test'],
  [
    [USE, `${USE}        with: { scan: false }\n`],
    'job test gives stepfence scan: false',
  ],
  [[USE, `${USE}        if: false\n`], 'job test gives stepfence if: false'],
  [
    ['stepfence {0}', 'stepfence --role a {0}'],
    'job test gives stepfence shell: stepfence --role a {0}',
  ],
  [inJob('if: false'), 'the guarded job test gets if: false'],
  [
    inJob('continue-on-error: true'),
    'the guarded job test gets continue-on-error: true',
  ],
  [[', pull_request', ''], 'its guarded jobs no longer run on pull_request'],
  [
    ['contents: read', 'contents: write'],
    'job test gets wider permissions (contents: write)',
  ],
  [
    ['{ contents: read }', 'write-all'],
    'job test gets wider permissions (write-all)',
  ],
  [
    inJob('permissions: { id-token: write }'),
    'job test gets wider permissions (id-token: write)',
  ],
  [
    [/permissions.*\n/, ''],
    expect.stringContaining("repository's default permissions"),
  ],
  [
    inJob('env:\n      A: ${{ secrets.DEPLOY }}'),
    'it now reads secrets.DEPLOY',
  ],
  [
    ['push,', 'push, pull_request_target,'],
    'it now runs on pull_request_target',
  ],
  [
    [USE, `${USE}      - uses: other/action@v2\n`],
    'it now uses other/action@v2',
  ],
  [['jobs:', 'jobs: ['], expect.stringContaining('cannot be read')],
])('the edit %j is told', ([from, to], point) => {
  expect(workflowChanges(WORKFLOW, CI, CI.replace(from, to))).toEqual([point])
})

test.each([
  ['make', 'make test'],
  ['{ contents: read }', '{}'],
  ['jobs:', '# A comment.\njobs:'],
])('the edit of %j to %j raises no alarm', (from, to) => {
  expect(workflowChanges(WORKFLOW, CI, CI.replace(from, to))).toEqual([])
})

test("a composite action's new step is unguarded", () => {
  const action =
    'runs:\n  using: composite\n  steps:\n    - { run: make, shell: bash }\n'
  expect(workflowChanges('action.yml', undefined, action)).toEqual([
    'the action runs the step at line 4 unguarded',
  ])
})

test('the comment tells the gravest first, and shows the diff in place of a command', async () => {
  const after = CI.replace(USE, '').replace('read', 'write')
  const script = '.github/actions/a/run.js'
  const { github, pull } = withPull(
    { [WORKFLOW]: CI, [script]: 'old()\n' },
    { [WORKFLOW]: after, [script]: 'fresh()\n' },
  )
  const [workflow, action] = (await postScan(github, pull)).map(
    ({ thread }) => thread.body,
  )
  expect(workflow).toMatch(/- it removes stepfence.*\n- job test gets wider/)
  expect(workflow).toContain(`\n-${USE}`)
  expect(action).toContain('```diff\n@@ line 1 @@\n-old()\n+fresh()\n```')
  expect(workflow + action).not.toContain('```sh')
})
