// Slow because the action's pauses between attempts are the real ones.
import { describe, expect, test } from '@jest/globals'
import { asking, FETCH } from '../support/scenario.js'

/** Holds the first `count` matching requests until they have all arrived. */
function collide(github, pattern, count) {
  let release
  const together = new Promise((resolve) => (release = resolve))
  github.before(pattern, () => (--count > 0 ? together : release()))
}

describe('a finding is posted', () => {
  test.concurrent(
    'once by matrix legs that post at the same moment',
    async () => {
      const { github, run } = asking()
      collide(github, /POST .repos/, 2)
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
      collide(github, /POST .repos/, 2)
      await Promise.all([run({ steps }), run({ steps })])
      expect(github.reviews.map(({ body }) => body.includes(FETCH))).toEqual([
        true,
        false,
      ])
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
      github.fail(/POST .repos/, { status, lands })
      await run()
      expect(github.threadComments).toMatchObject([{ line: 3 }])
    },
  )

  test.concurrent(
    'that refuses the line moves the comment to its file',
    async () => {
      const { github, run } = asking()
      github.fail(/POST .repos/, { status: 422 })
      await run()
      expect(github.threadComments).toMatchObject([{ subject_type: 'file' }])
    },
  )

  test.concurrent(
    'that passes, or a short rate limit, is waited out',
    async () => {
      const { github, run } = asking({})
      const message = 'You have exceeded a secondary rate limit'
      github.hasGraphql = false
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
    github.hasGraphql = false
    github.fail(route, { ...fault, times: Infinity })
    const { passed, log } = await run({
      steps: [{ with: { run: 'echo ran' } }],
    })
    expect(passed).toBe(false)
    expect(log).toContain(advice)
    expect(log).not.toMatch(/^ran$|\n\s+at /m)
  })
})
