import { describe, expect, test } from '@jest/globals'
import { mainEvent, pullEvent, pushEvent } from '../support/github/events.js'
import { GRAPHQL, StandIn, withPull } from '../support/github/stand-in.js'
import { runJob, WORKFLOW } from '../support/job.js'
import {
  ASKING,
  clientOf,
  FETCH,
  POLICY,
  settle,
  workflowWith,
} from '../support/scenario.js'

const manifest = (version, test = 'sh scripts/a.sh') =>
  `${JSON.stringify({ version, scripts: { test } }, null, 2)}\n`
const PROJECT = {
  ...workflowWith([{ run: 'npm test && make check' }]),
  [POLICY]: 'version: 1\n',
  'package.json': manifest('1'),
  Makefile: 'check:\n\tsh qa/check.sh\n',
  'qa/check.sh': 'sh qa/deep.sh\n',
  'qa/deep.sh': 'sh qa/deeper.sh\n',
  'qa/deeper.sh': 'true\n',
  'scripts/a.sh': '. scripts/b.sh\n',
  'scripts/b.sh': '. scripts/c.sh\n',
  'scripts/c.sh': 'true\n',
}
const many = (count, entry) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => entry(n)))

describe('a quiet job costs at most 3 requests', () => {
  test('with its post step, on a pull request that people discuss', async () => {
    const { github, pull } = withPull(PROJECT, { 'src/a.js': '' })
    github.comment(pull, 'reader', 'Hello')
    const review = github.review(pull, 'maintainer', 'Fine.')
    github.writeIn(review, { body: 'Does stepfence mind this?' })
    const steps = [{}, { run: 'true' }]
    const job = await runJob(github, pullEvent(github, pull), { steps })
    expect(job.passed).toBe(true)
    expect(job.requests.length).toBeLessThanOrEqual(3)
  })

  const flat = { ...PROJECT, Makefile: 'check:\n\tsh scripts/a.sh\n' }
  const unnamed = { env: { GITHUB_WORKFLOW_REF: '', GITHUB_WORKFLOW: 'CI' } }
  test.each([
    ['on the default branch', PROJECT, {}, (github) => mainEvent(github), {}],
    ['on a push', flat, {}, (_, pull) => pushEvent(pull), {}],
    ['where the runner names no file', PROJECT, {}, pullEvent, unnamed],
    [
      'with a changed manifest',
      flat,
      { 'package.json': manifest('2') },
      pullEvent,
      {},
    ],
  ])('%s', async (_, files, changes, eventOf, inputs) => {
    const { github, pull } = withPull(files, { 'README.md': '', ...changes })
    await settle(github, eventOf(github, pull), inputs)
    expect(github.requests.length).toBeLessThanOrEqual(3)
  })
})

test('300 changed manifests and scripts cost at most 12, with a finding posted', async () => {
  const files = (version) =>
    many(299, (n) =>
      n % 2
        ? [`p${n}/package.json`, manifest(version, 'true')]
        : [`p${n}/run`, `#!/bin/sh\necho ${version}\n`],
    )
  const { github, pull } = withPull(
    { ...PROJECT, ...files('1') },
    { ...files('2'), ...ASKING },
  )
  const job = await runJob(github, pullEvent(github, pull))
  expect(github.threadComments).toMatchObject([{ path: 'scripts/get.sh' }])
  expect(job.requests.length).toBeLessThanOrEqual(12)
})

describe('GraphQL gives what REST gives', () => {
  const FILES = {
    'plain.sh': 'echo é\r\n',
    'empty.sh': '',
    'long.sh': `${'#'.repeat(600_000)}\n${FETCH}\n`,
    'binary.sh': `#!/bin/sh\n\0\n${FETCH}\n`,
    'link.sh': 'plain.sh',
    'a "b" $c/{d}.sh': 'odd\n',
  }
  const partial = {
    data: { repository: { defaultBranchRef: { target: { f0: null } } } },
    errors: [{ type: 'FORBIDDEN', message: 'Resource not accessible' }],
  }
  const hidden = {
    data: { repository: null },
    errors: [{ type: 'NOT_FOUND', message: 'No repository' }],
  }
  const spent = { errors: [{ type: 'RATE_LIMITED', message: 'rate limit' }] }

  test.each([
    ['works', undefined],
    ['is absent', { status: 404 }],
    ['answers in part', { status: 200, reply: partial }],
    ['hides the repository', { status: 200, reply: hidden }],
    ['has spent its limit', { status: 200, reply: spent }],
  ])('of files, when it %s', async (_, fault) => {
    const github = Object.assign(new StandIn(FILES), { links: ['link.sh'] })
    if (fault) github.fail(/graphql/, fault)
    const client = await clientOf(github)
    const paths = [...Object.keys(FILES), 'absent', 'a "b" $c']
    const read = await Promise.all(paths.map((it) => client.readFile(it)))
    expect(read.map((it) => it?.toString())).toEqual([
      ...Object.values({ ...FILES, 'link.sh': FILES['plain.sh'] }),
      undefined,
      undefined,
    ])
    const queries = github.requests.filter(({ route }) => route === GRAPHQL)
    expect(queries).toHaveLength(1)
  })

  test.each([
    [
      'a workflow that is renamed away',
      { [WORKFLOW]: null, 'a.txt': PROJECT[WORKFLOW] },
      { 'a.txt': WORKFLOW },
    ],
    [
      'a script after the first page',
      { ...many(100, (n) => [`${n}.md`, '']), ...ASKING },
      {},
    ],
  ])('of %s', async (_, changes, renames) => {
    const { github, pull } = withPull(PROJECT, changes, { renames })
    const found = await settle(github, pullEvent(github, pull))
    github.hasGraphql = false
    expect(found.findings).toHaveLength(1)
    expect(await settle(github, pullEvent(github, pull))).toEqual(found)
  })

  test('of an approval after the first page', async () => {
    const { github, pull } = withPull({}, ASKING)
    for (let n = 0; n < 100; n++) github.comment(pull, 'reader', 'Hello')
    github.comment(pull, 'maintainer', `/stepfence approve all ${pull.head}`)
    const { findings } = await settle(github, pullEvent(github, pull))
    expect(findings).toMatchObject([{ approvedBy: 'maintainer' }])
  })

  test('of a push that comes between the first query and the list', async () => {
    const { github, pull } = withPull({}, ASKING)
    const event = pullEvent(github, pull)
    github.before(/files/, () => github.push(pull, { 'scripts/get.sh': null }))
    expect((await settle(github, event)).findings).toHaveLength(1)
  })
})
