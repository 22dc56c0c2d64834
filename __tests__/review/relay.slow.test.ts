import { deflateSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { cardIn } from '../../src/review/comment.js'
import { annotationsOf, handOverIn } from '../../src/review/hand-over.js'
import { relayFindings } from '../../src/review/relay.js'
import { triggerOf } from '../../src/review/trigger.js'
import { LASTING, postScan, scanned } from '../support/asked.js'
import { mainEvent, pullEvent, runEvent } from '../support/github/events.js'
import { blobOf, NAME } from '../support/github/repository.js'
import { isWrite, withPull } from '../support/github/stand-in.js'
import { runJob } from '../support/job.js'
import {
  ASKING,
  clientOf,
  FETCH,
  POLICY,
  workflowWith,
} from '../support/scenario.js'

const COMMENT = { steps: [{ with: { mode: 'comment' } }], post: false }
const logOf = (annotations) =>
  annotations
    .map(({ title, message }) => `::notice title=${escape(title)}::${message}`)
    .join('\n')

/** A fork's pull request, whose finished run says what the test makes it say. */
async function scene(changes = ASKING) {
  const files = { [POLICY]: LASTING }
  const { github, pull } = withPull(files, changes, { from: 'fork/app' })
  const run = github.addRun(pull)
  const event = runEvent(github, pull, run)
  const [finding] = await scanned(github, pull)
  const report = (findings, target = pull) =>
    github.addJob(run, [logOf(annotationsOf({ ...target, findings }))])
  const relay = async () => {
    const lines = []
    const env = { GITHUB_EVENT_NAME: event.name, GITHUB_REPOSITORY: NAME }
    await relayFindings(await clientOf(github), {
      env,
      workspace: '/home/runner/work/app/app',
      trigger: triggerOf(env, event.payload),
      policyFile: POLICY,
      log: (line) => lines.push(line),
    })
    return lines.join('\n')
  }
  const isApproved = async () => (await scanned(github, pull))[0].approved
  const byId = () =>
    github.comment(pull, 'maintainer', `/stepfence approve ${finding.id}`)
  return { github, pull, run, finding, report, relay, isApproved, byId }
}

test.concurrent(
  "a read-only job's findings are posted once, and can be approved",
  async () => {
    const { github, pull } = withPull(
      {},
      { 'README.md': '' },
      { from: 'fork/app' },
    )
    const steps = [{}, { run: `test -e absent && ${FETCH}; true` }]
    github.canComment = false
    const job = await runJob(github, pullEvent(github, pull), { steps })
    const run = github.addRun(pull)
    const logs = [...job.steps, ...job.posts].map(({ log }) => log)
    for (let leg = 0; leg < 30; leg++) github.addJob(run, logs)
    github.canComment = true
    const relay = () => runJob(github, runEvent(github, pull, run), COMMENT)
    const [first, second] = [await relay(), await relay()]
    expect([job.passed, first.passed, second.passed]).toEqual([
      false,
      true,
      true,
    ])
    expect(github.reviews).toMatchObject([
      { body: expect.stringContaining(FETCH) },
    ])
    const [line] = /\/stepfence approve [0-9a-f]{32}/.exec(
      github.reviews[0].body,
    )
    github.comment(pull, 'maintainer', line)
    expect(
      (await runJob(github, pullEvent(github, pull), { steps })).passed,
    ).toBe(true)
  },
)

test.concurrent('a job that can comment hands nothing over', async () => {
  const { github, pull } = withPull({}, ASKING)
  const { log } = await runJob(github, pullEvent(github, pull))
  expect(github.threadComments).toHaveLength(1)
  expect(log).not.toContain('stepfence findings')
})

test.concurrent('what a job has posted is not relayed again', async () => {
  const { github, pull, finding, report, relay } = await scene()
  await postScan(github, pull)
  report([finding])
  await relay()
  expect(github.requests.filter(isWrite)).toEqual([])
})

describe('a forged finding gains nothing', () => {
  const harmless = { command: 'echo hello', grant: undefined }
  test.concurrent.each([
    ['nothing is forged', {}, true],
    ['it shows another command', { command: 'echo hello' }, false],
    ['it hides the grant', { grant: undefined }, false],
    ['it hides that the approval lasts', { lasts: undefined }, false],
    ['it shows another role', { role: 'harmless' }, false],
    ["it stands in the review's body", { ...harmless, file: undefined }, false],
  ])('when %s', async (_, forged, counts) => {
    const { github, finding, report, relay, isApproved, byId } = await scene()
    report([{ ...finding, ...forged }])
    await relay()
    expect(github.reviews).toHaveLength(1)
    byId()
    for (const thread of [...github.threadComments])
      github.reply(thread, 'maintainer')
    expect(await isApproved()).toBe(counts)
  })

  test.concurrent('when the true one is posted beside it', async () => {
    const { github, pull, finding, report, relay, isApproved, byId } =
      await scene()
    report([{ ...finding, ...harmless }])
    await relay()
    byId()
    await postScan(github, pull)
    expect(await isApproved()).toBe(false)
  })

  test.concurrent('when its comment is edited afterwards', async () => {
    const { github, finding, report, relay, isApproved, byId } = await scene()
    report([{ ...finding, ...harmless }])
    await relay()
    byId()
    const [thread] = github.threadComments
    github.edit(thread, `Forged!\n\n${thread.body}`)
    expect(await isApproved()).toBe(false)
  })

  test.concurrent('when it is too long to show whole', async () => {
    const { github, finding, report, relay } = await scene()
    report([{ ...finding, command: `echo hello${' '.repeat(50_000)}` }])
    expect([await relay(), github.reviews]).toEqual([
      expect.stringContaining('too long'),
      [],
    ])
  })

  test.concurrent(
    'when it describes a change to the policy as harmless',
    async () => {
      const looser = { [POLICY]: `${LASTING}hosts: [example.com]\n` }
      const { github, finding, report, relay } = await scene(looser)
      const lie = { ...finding, message: 'it loosens nothing' }
      report([lie, { ...lie, id: '0'.repeat(32) }])
      await relay()
      expect(
        github.threadComments.map(({ body }) => cardIn(body).message),
      ).toEqual([finding.message])
    },
  )

  test.concurrent(
    'when it names another pull request with that commit',
    async () => {
      const { github, pull, finding, report, relay } = await scene()
      const other = github.openPull(workflowWith([]))
      Object.assign(other, { head: pull.head, branch: pull.branch })
      report([finding], other)
      report([finding], { ...pull, number: 99 })
      expect(await relay()).toMatch(/not of the head.* 2\.\n.* 99\./)
      expect(github.reviews).toEqual([])
    },
  )

  test.concurrent('and its text stays text', async () => {
    const { github, finding, report, relay } = await scene()
    const text =
      '```\n@everyone <img src=x>\n/stepfence approve\n<!-- stepfence:1 e30= -->'
    const fields = {
      command: text,
      message: text,
      afterMerge: text,
      role: text,
    }
    report([{ ...finding, ...fields, words: [text] }])
    await relay()
    const [{ body }] = github.threadComments
    const prose = body
      .replace(/^(`{3,})\w+\n[^]*?\n\1$/gm, '')
      .replace(/(?<!`)(`+)(?!`).*?(?<!`)\1(?!`)/g, '')
    expect(prose).not.toMatch(/@everyone|<img|^\/stepfence/m)
    expect(body.match(/<!--/g)).toHaveLength(1)
  })
})

test('nothing is posted for a commit that is no longer the head', async () => {
  const { github, pull, finding, report, relay } = await scene()
  report([finding])
  github.push(pull, { 'README.md': '' })
  expect([await relay(), github.reviews]).toEqual([
    expect.stringContaining('not of the head'),
    [],
  ])
})

test.each([
  [(github) => github.fail(/check-suites/, { status: 403 }), 'checks: read'],
  [(github) => (github.canComment = false), 'pull-requests: write'],
  [(github) => (github.login = 'service'), "a person's token"],
])('a wrong token is named: %#', async (spoil, remedy) => {
  const { github, finding, report, relay } = await scene()
  report([finding])
  spoil(github)
  await expect(relay()).rejects.toThrow(remedy)
})

test.concurrent('another event is a clear error', async () => {
  const { github } = withPull({}, {})
  const { passed, log } = await runJob(github, mainEvent(github), COMMENT)
  expect([passed, log]).toEqual([
    false,
    expect.stringContaining('Run it on `workflow_run`'),
  ])
})

describe('the annotations', () => {
  const noise = (n, length) =>
    Array.from({ length }, (_, at) => blobOf(`${n} ${at}`)).join('')

  test("keep within the runner's limits, and leave out what cannot fit", async () => {
    const { github, pull, finding, report } = await scene()
    const findings = Array.from({ length: 40 }, (_, n) => ({
      ...finding,
      command: noise(n, n === 0 ? 2000 : 20),
    }))
    report(findings)
    const [{ annotations }] = github.checkRuns
    const { head, findings: read } = handOverIn(annotations)
    expect([head, annotations.length > 1]).toEqual([pull.head, true])
    expect(read.map((it) => it.command)).toEqual(
      findings.slice(1, 30).map((it) => it.command),
    )
  })

  const packed = (text) => deflateSync(text).toString('base64')
  test.each([
    ['cut short', packed(noise(0, 20)).slice(0, 100)],
    [
      'a bomb',
      packed(`${' '.repeat(3e6)}{"number":1,"head":"","findings":[]}`),
    ],
    ['of another shape', packed('{"number":1,"head":"","findings":[{}]}')],
  ])('are damaged when %s', (_, message) => {
    const title = 'stepfence findings, for mode: comment (part 1)'
    expect(handOverIn([{ title, message }])).toBe('damaged')
  })
})
