import { expect, test } from '@jest/globals'
import { stringify } from 'yaml'
import { mainEvent, pullEvent, queueEvent } from '../support/github/events.js'
import { StandIn, withPull } from '../support/github/stand-in.js'
import { POLICY, settle, workflowWith } from '../support/scenario.js'

const texts = (scripts) => scripts.map(({ text }) => text)

async function merged(files, env = {}) {
  const github = new StandIn(files)
  return (await settle(github, mainEvent(github), { env })).approvals.merged
}

test("is this job's, with each step's role, folder and variables", async () => {
  const steps = [
    { run: 'one', 'working-directory': 'web', env: { A: '1' } },
    { run: 'two', shell: 'stepfence run --role release {0}' },
    { uses: 'OWNER/stepfence@v1', with: { run: 'three', role: 'docs' } },
    { uses: 'other/action@v1', with: { run: 'not ours' } },
    { run: 'not bash', shell: 'pwsh' },
  ]
  const other = { deploy: { steps: [{ run: 'another job' }] } }
  expect(await merged(workflowWith(steps, { env: { B: '2' } }, other))).toEqual(
    [
      { text: 'one', workingDirectory: 'web', env: { A: '1', B: '2' } },
      { text: 'two', role: 'release', env: { B: '2' } },
      { text: 'three', role: 'docs', env: { B: '2' } },
    ],
  )
})

test('has each matrix value once, and leaves other expressions', async () => {
  const matrix = { tool: ['a', 'b'], node: [20, 22], include: [{ tool: 'c' }] }
  const steps = [{ run: 'get ${{ matrix.tool }} ${{ github.sha }}' }]
  const scripts = await merged(workflowWith(steps, { strategy: { matrix } }))
  expect(texts(scripts)).toEqual(
    ['a', 'b', 'c'].map((it) => `get ${it} \${{ github.sha }}`),
  )
})

test('includes local workflows and composite actions that it calls', async () => {
  const steps = [{ run: 'called' }, { uses: './.github/actions/setup' }]
  const inner = [
    { run: 'composite', shell: 'bash' },
    { uses: './.github/actions/setup' },
  ]
  const scripts = await merged(
    {
      ...workflowWith(
        [],
        {},
        { call: { uses: './.github/workflows/build.yml' } },
      ),
      '.github/workflows/build.yml': stringify({ jobs: { build: { steps } } }),
      '.github/actions/setup/action.yaml': stringify({
        runs: { using: 'composite', steps: inner },
      }),
    },
    { GITHUB_JOB: 'build' },
  )
  expect(texts(scripts)).toEqual(['called', 'composite'])
})

test("is found by the workflow's name where the runner gives no path", async () => {
  const files = {
    '.github/workflows/a.yml': stringify({
      name: 'A',
      jobs: { test: { steps: [{ run: 'a' }] } },
    }),
    '.github/workflows/b.yml': stringify({
      jobs: { test: { steps: [{ run: 'b' }] } },
    }),
    ...workflowWith([{ run: 'ci' }]),
  }
  const named = async (GITHUB_WORKFLOW) =>
    texts(await merged(files, { GITHUB_WORKFLOW, GITHUB_WORKFLOW_REF: '' }))
  expect([await named('CI'), await named('b.yml'), await named('New')]).toEqual(
    [['ci'], ['b'], []],
  )
})

test("is empty for another repository's workflow, or with merged off", async () => {
  const files = workflowWith([{ run: 'make' }])
  const GITHUB_WORKFLOW_REF = 'example/rules/.github/workflows/ci.yml@main'
  const off = { [POLICY]: 'version: 1\napproval: { merged: false }\n' }
  expect(await merged(files)).toHaveLength(1)
  expect(await merged(files, { GITHUB_WORKFLOW_REF })).toEqual([])
  expect(await merged({ ...files, ...off })).toEqual([])
})

test("is never the pull request's text, until it is queued", async () => {
  const { github, pull } = withPull(
    workflowWith([{ run: 'old' }]),
    workflowWith([{ run: 'new' }]),
  )
  github.comment(pull, 'maintainer', `/stepfence approve all ${pull.head}`)
  const { approvals, unguarded } = await settle(github, pullEvent(github, pull))
  expect([texts(approvals.merged), texts(approvals.all.scripts)]).toEqual([
    ['old'],
    ['new'],
  ])
  expect(unguarded).toEqual([expect.stringMatching(/^new \(.*ci\.yml:\d+\)$/)])
  const queued = await settle(github, queueEvent(pull))
  expect(texts(queued.approvals.merged)).toEqual(['new'])
})

test('the shell that init gives a matrix with Windows is guarded elsewhere', async () => {
  const shell =
    "${{ contains(matrix.os, 'windows') && 'pwsh' || 'stepfence {0}' }}"
  const steps = [{ run: 'guarded' }, { run: 'plain', shell: 'bash' }]
  const github = new StandIn(
    workflowWith(steps, { defaults: { run: { shell } } }),
  )
  const { unguarded } = await settle(github, mainEvent(github))
  expect(unguarded).toEqual([expect.stringMatching(/^plain /)])
})

test('one comment approves the pull request that adopts stepfence', async () => {
  const { github, pull } = withPull(workflowWith([{ run: 'make' }]), {
    ...workflowWith([{ uses: 'OWNER/stepfence@v1' }, { run: 'make' }]),
    [POLICY]: 'version: 1\nhosts: [npm]\n',
  })
  const scan = async () =>
    (await settle(github, pullEvent(github, pull))).findings
  const { id } = (await scan()).find(({ rule }) => rule === 'guard/policy')
  const body = `/stepfence approve ${id}\n/stepfence approve all ${pull.head}`
  github.comment(pull, 'maintainer', body)
  expect((await scan()).map(({ approved }) => approved)).toEqual([true, true])
})

test('steps in parallel groups are merged text, and are listed if unguarded', async () => {
  const steps = [
    {
      parallel: [{ run: 'one' }, { parallel: [{ run: 'two', shell: 'bash' }] }],
    },
    { run: 'three', id: 'a', background: true },
    { wait: 'a' },
  ]
  const github = new StandIn(workflowWith(steps))
  const { approvals, unguarded } = await settle(github, mainEvent(github))
  expect(texts(approvals.merged)).toEqual(['one', 'two', 'three'])
  expect(unguarded).toContainEqual(expect.stringMatching(/^two \(/))
})

const caller = (uses) => workflowWith([], {}, { call: { uses } })
const callee = (run, uses = '$/tools') => ({
  '.github/workflows/build.yml': stringify({
    jobs: { build: { steps: [{ run }, { parallel: [{ uses }] }] } },
  }),
  'tools/action.yml': stringify({
    runs: { steps: [{ run: `${run} action`, shell: 'bash' }] },
  }),
})
const BUILD = { GITHUB_JOB: 'build' }

test.each([
  ['$/PATH', true],
  ['$//PATH', true],
  ['example/app/PATH@main', true],
  ['Example/APP/PATH@refs/heads/main', true],
  ['example/app-2/PATH@main', false],
  ['fork/app/PATH@main', false],
  ['$/../PATH', false],
])(
  'a workflow or an action named as %s is followed: %s',
  async (form, isFollowed) => {
    const named = (path) => form.split('PATH').join(path)
    const called = callee('a', named('tools'))
    const files = { ...called, ...caller(named('.github/workflows/build.yml')) }
    expect(texts(await merged(files, BUILD))).toEqual(
      isFollowed ? ['a', 'a action'] : [],
    )
  },
)

test('a pinned commit counts, and a branch or a tag adds nothing to the default branch', async () => {
  const mergedWith = async (refOf, uses?) => {
    const github = new StandIn(callee('main'))
    const other = 'a'.repeat(40)
    github.commits[other] = github.commits.topic = callee('other', uses)
    const call = `example/app/.github/workflows/build.yml@${refOf(other)}`
    Object.assign(github.commits[github.main], caller(call))
    const settled = await settle(github, mainEvent(github), { env: BUILD })
    return texts(settled.approvals.merged)
  }
  expect(await mergedWith((hash) => hash)).toEqual(['other', 'other action'])
  expect(await mergedWith((hash) => hash, './tools')).toEqual([
    'other',
    'main action',
  ])
  expect(await mergedWith(() => 'topic')).toEqual(['main', 'main action'])
})
