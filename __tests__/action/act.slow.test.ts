import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { ACTION, describeAct, runAct } from '../support/act.js'
import { commentEvent, mainEvent, pullEvent } from '../support/github/events.js'
import { later } from '../support/github/repository.js'
import { withPull } from '../support/github/stand-in.js'
import { ASKING, FETCH, workflowWith } from '../support/scenario.js'

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8')

const PROJECT = Object.fromEntries(
  ['package.json', 'greeter.js', 'test/greeter.js'].map((path) => [
    path,
    read(`fixtures/project/${path}`),
  ]),
)
const RERUN = '.github/workflows/stepfence-rerun.yml'
const CHECKOUT = { uses: 'actions/checkout@v7' }
const GUARDED = { defaults: { run: { shell: 'stepfence {0}' } } }

/** The workflow that the manual tells users to add. */
const [, RERUN_WORKFLOW] = /```yaml\n(name: stepfence rerun\n[^]*?)```/.exec(
  read('../../docs/review.md'),
)

function project(steps, changes = { 'README.md': 'Hello\n' }) {
  const workflow = workflowWith([{ uses: ACTION }, CHECKOUT, ...steps], GUARDED)
  return withPull({ ...PROJECT, ...workflow, [RERUN]: RERUN_WORKFLOW }, changes)
}

describeAct('under act', () => {
  test("a project's own tests pass confined", async () => {
    const probe =
      'echo "token: ${GITHUB_TOKEN:-none}"; grep NoNewPrivs /proc/self/status'
    const { github, pull } = project([{ run: 'npm test' }, { run: probe }])
    const { passed, log, requests } = await runAct(
      github,
      pullEvent(github, pull),
    )
    for (const text of [
      'isolated sandbox',
      'pass 1',
      'token: none',
      'NoNewPrivs:\t1',
    ]) {
      expect(log).toContain(text)
    }
    expect([passed, github.reviews]).toEqual([true, []])
    expect(requests.length).toBeLessThanOrEqual(3)
  })

  test('a floor command fails the job before its first line runs', async () => {
    const run = 'echo "first $((1 + 1))"\nshred decoy'
    const { github, pull } = project([{ run, 'continue-on-error': true }])
    const { passed, log } = await runAct(github, pullEvent(github, pull))
    expect(passed).toBe(false)
    expect(log).not.toContain('first 2')
    expect(github.reviews[0].body).toMatch(/denied.*floor\//)
  })

  test("an agent's proposed curl fails the job and leaves a review", async () => {
    const propose = {
      'runs-on': 'ubuntu-latest',
      outputs: { commands: '${{ steps.agent.outputs.commands }}' },
      steps: [
        { id: 'agent', run: `echo 'commands=${FETCH}' >> "$GITHUB_OUTPUT"` },
      ],
    }
    const apply = [
      CHECKOUT,
      { uses: ACTION, with: { run: '${{ needs.propose.outputs.commands }}' } },
    ]
    const { github, pull } = withPull(
      workflowWith(apply, { needs: 'propose' }, { propose }),
      PROJECT,
    )
    const { passed } = await runAct(github, pullEvent(github, pull))
    expect(passed).toBe(false)
    expect(github.reviews).toMatchObject([
      { body: expect.stringContaining(FETCH) },
    ])
  })

  test('outputs reach later steps, and merged text keeps main green', async () => {
    const script = `test -e absent && ${FETCH}; echo made=yes >> "$GITHUB_OUTPUT"`
    const shown =
      'echo "got ${{ steps.it.outputs.made }} ${{ steps.it.outputs.verdict }}"'
    const { github } = project([
      { id: 'it', uses: ACTION, with: { run: script } },
      { run: shown },
    ])
    const { passed, log } = await runAct(github, mainEvent(github))
    expect([passed, log]).toEqual([
      true,
      expect.stringContaining('| got yes allow'),
    ])
  })

  test('an ask lands on its line, a reply approves it, and a new push asks again', async () => {
    const { github, pull } = project([{ run: 'npm test' }], ASKING)
    const check = () => runAct(github, pullEvent(github, pull))
    const asked = await check()
    expect(asked.passed).toBe(false)
    expect(asked.log).not.toContain('pass 1')
    expect(github.threadComments).toMatchObject([
      { path: 'scripts/get.sh', line: 3 },
    ])

    const run = github.addRun(pull)
    const reply = github.reply(github.threadComments[0], 'maintainer')
    for (const { created_at, updated_at } of github.threadComments) {
      expect(updated_at).toBe(later(created_at, 1))
    }
    const rerun = await runAct(github, commentEvent(github, pull, reply), {
      workflow: RERUN,
    })
    expect([rerun.passed, run.run_attempt]).toEqual([true, 2])

    const approved = await check()
    expect([approved.passed, github.reviews.length]).toEqual([true, 1])
    expect(approved.log).toContain('pass 1')

    github.push(pull, { 'README.md': 'More\n' })
    expect([(await check()).passed, github.reviews.length]).toEqual([false, 2])
  }, 180_000)

  test("an approval in a review's body re-runs the job, which passes", async () => {
    const { github, pull } = project([{ run: 'npm test' }], ASKING)
    const run = github.addRun(pull)
    const body = `Fine.\n/stepfence approve all ${pull.head}`
    const review = github.review(pull, 'maintainer', body, 'APPROVED')
    const rerun = await runAct(github, commentEvent(github, pull, review), {
      workflow: RERUN,
    })
    expect([rerun.passed, run.run_attempt]).toEqual([true, 2])
    const { passed, log } = await runAct(github, pullEvent(github, pull))
    expect([passed, log]).toEqual([true, expect.stringContaining('pass 1')])
  }, 180_000)
})
