import { describe, expect, test } from '@jest/globals'
import { pullEvent } from '../support/github/events.js'
import { withPull } from '../support/github/stand-in.js'
import { findingsOf, openRunner, runJob } from '../support/job.js'
import { ASKING, FETCH, workflowWith } from '../support/scenario.js'

const writesOf = ({ requests }) =>
  requests.filter(({ route }) => !route.startsWith('GET'))

function asking(changes = ASKING, files = {}) {
  const { github, pull } = withPull(files, changes)
  const event = pullEvent(github, pull)
  const run = (options = {}) =>
    runJob(github, event, { post: false, ...options })
  return { github, pull, event, run }
}

/** Holds the first `count` matching requests until they have all arrived. */
function collide(github, pattern, count) {
  let release
  const together = new Promise((resolve) => (release = resolve))
  github.before(pattern, () => (--count > 0 ? together : release()))
}

describe('a finding is posted', () => {
  test.concurrent('on its line, once, within 15 requests a job', async () => {
    const before = {
      'package.json': '{}\n',
      Makefile: 'all:\n',
      ...workflowWith([{ run: 'make' }]),
    }
    const changes = {
      ...ASKING,
      'package.json': '{ }\n',
      Makefile: 'all:\n\ttrue\n',
      'a.js': '',
    }
    const { github, pull, run } = asking(changes, before)
    const first = await run({ post: true })
    expect(first.passed).toBe(false)
    expect(writesOf(first)).toMatchObject([
      {
        body: {
          event: 'COMMENT',
          commit_id: pull.head,
          comments: [{ path: 'scripts/get.sh', line: 3 }],
        },
      },
    ])
    const again = await run()
    expect([again.passed, writesOf(again)]).toEqual([false, []])
    github.reply(github.threadComments[0], 'maintainer')
    const approved = await run({ post: true })
    expect(approved.passed).toBe(true)
    expect(approved.summary).toContain('Approved by maintainer')
    for (const { requests } of [first, again, approved]) {
      expect(requests.length).toBeLessThanOrEqual(15)
    }
  })

  test.concurrent(
    'on its file when the diff is too large to show',
    async () => {
      const text = `${'# some padding\n'.repeat(8000)}${FETCH}\n`
      const { github, run } = asking({ 'big.sh': text })
      await run()
      expect(github.threadComments).toMatchObject([
        { path: 'big.sh', subject_type: 'file' },
      ])
    },
  )

  test.concurrent(
    "in the review's body when it has no file, once",
    async () => {
      const { github, run } = asking({ 'README.md': '' })
      const steps = [{ with: { run: FETCH } }]
      const [{ id }] = findingsOf(await run({ steps }))
      await run({ steps })
      expect(github.reviews).toHaveLength(1)
      expect(github.reviews[0].body).toContain(FETCH)
      expect(github.reviews[0].body).toContain(`/stepfence approve ${id}`)
    },
  )

  test.concurrent('again when its comment was edited', async () => {
    const { github, run } = asking()
    await run()
    github.edit(github.threadComments[0], 'Nothing to see.')
    await run()
    expect(github.threadComments[1].body).toContain(FETCH)
  })

  test.concurrent('up to the limit, with the rest in the summary', async () => {
    const lines = Array.from(
      { length: 40 },
      (_, n) => `curl https://h${n}.example.com\n`,
    )
    const { github, run } = asking({ 'many.sh': lines.join('') })
    const { summary } = await run({ post: true })
    await run()
    expect([github.reviews.length, github.threadComments.length]).toEqual([
      1, 30,
    ])
    expect(github.reviews[0].body).toContain('The job summary lists 10 more.')
    expect(summary).toContain('h39.example.com')
  })

  test.concurrent(
    'once by matrix legs that post at the same moment',
    async () => {
      const { github, run } = asking()
      collide(github, /POST/, 2)
      await Promise.all([run(), run()])
      expect([github.reviews.length, github.threadComments.length]).toEqual([
        2, 1,
      ])
    },
  )

  test.concurrent(
    'in one body by legs that post at the same moment',
    async () => {
      const { github, run } = asking({})
      const steps = [{ with: { run: FETCH } }]
      collide(github, /POST/, 2)
      await Promise.all([run({ steps }), run({ steps })])
      expect(github.reviews.map(({ body }) => body.includes(FETCH))).toEqual([
        true,
        false,
      ])
    },
  )
})

describe('nothing is posted', () => {
  test.concurrent('by a run whose commit is no longer the head', async () => {
    const { github, pull, event } = asking({})
    const { start } = await openRunner(github, event)
    const { state } = await start({})
    await start({ run: FETCH })
    github.push(pull, { 'README.md': '' })
    const post = await start({}, state)
    expect([post.status, writesOf(github)]).toEqual([1, []])
    expect(post.summary).toContain('no longer')
  })

  test.concurrent(
    'with a read-only token, which still gives the line to paste',
    async () => {
      const { github, pull, run } = asking()
      github.canComment = false
      const { passed, log, summary } = await run({ post: true })
      const [line] = /\/stepfence approve [0-9a-f]{32}/.exec(summary)
      expect([passed, writesOf(github).length]).toEqual([false, 1])
      for (const text of [line, FETCH, 'example.com'])
        expect(log).toContain(text)
      github.comment(pull, 'maintainer', line)
      expect((await run()).passed).toBe(true)
    },
  )
})

describe('a fault of the API', () => {
  test.concurrent.each([
    [502, true],
    [502, false],
    [422, true],
  ])(
    '%d, where the review landed: %s, leaves one comment',
    async (status, lands) => {
      const { github, run } = asking()
      github.fail(/POST/, { status, lands })
      await run()
      expect(github.threadComments).toMatchObject([{ line: 3 }])
    },
  )

  test.concurrent(
    'that refuses the line moves the comment to its file',
    async () => {
      const { github, run } = asking()
      github.fail(/POST/, { status: 422 })
      await run()
      expect(github.threadComments).toMatchObject([{ subject_type: 'file' }])
    },
  )

  test.concurrent(
    'that passes, or a short rate limit, is waited out',
    async () => {
      const { github, run } = asking({})
      const message = 'You have exceeded a secondary rate limit'
      github.fail(/files/, { status: 503, times: 2 })
      github.fail(/issues/, {
        status: 403,
        message,
        headers: { 'retry-after': '1' },
      })
      const { passed, requests } = await run()
      expect(passed).toBe(true)
      expect(
        requests.filter(({ status }) => [403, 503].includes(status)),
      ).toHaveLength(3)
    },
  )

  const inAnHour = String(Math.round(Date.now() / 1000) + 3600)
  const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour }
  test.concurrent.each([
    [/files/, { status: 500 }, 'GitHub answered 500'],
    [/issues/, { status: 401 }, 'Give a valid token'],
    [
      /contents/,
      { status: 403, message: 'API rate limit exceeded', headers: spent },
      'rate limit has reset',
    ],
  ])('that lasts fails the job: %s', async (route, fault, advice) => {
    const { github, run } = asking({})
    github.fail(route, { ...fault, times: Infinity })
    const { passed, log } = await run({
      steps: [{ with: { run: 'echo ran' } }],
    })
    expect(passed).toBe(false)
    expect(log).toContain(advice)
    expect(log).not.toMatch(/^ran$|\n\s+at /m)
  })
})
