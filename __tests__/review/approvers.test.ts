import { describe, expect, test } from '@jest/globals'
import { pullEvent, pushEvent } from '../support/github/events.js'
import { COPILOT } from '../support/github/repository.js'
import { withPull } from '../support/github/stand-in.js'
import { ASKING, POLICY, settle } from '../support/scenario.js'

function scene(author, self = 'nobody') {
  const policy = { [POLICY]: `version: 1\napproval: { self: ${self} }\n` }
  const { github, pull } = withPull(policy, ASKING, { author })
  github.permissions.colleague = 'write'
  /** True if that login's approval counts; else the notice. */
  const approve = async (login, event = pullEvent(github, pull)) => {
    github.conversation.length = 0
    github.comment(pull, login, `/stepfence approve all ${pull.head}`)
    const { findings, notices } = await settle(github, event)
    return findings[0].approvedBy === login || notices.join('\n')
  }
  const add = (...fields) => github.addEvent(pull, ...fields)
  return { github, pull, approve, add }
}

describe("on an agent's pull request", () => {
  const OWN = /asked \S+ for this pull request.*approval\.self/

  /** The events that real pull requests by Copilot start with. */
  function requestedBy(login, self?) {
    const it = scene(COPILOT, self)
    it.add('assigned', COPILOT, COPILOT)
    it.add('assigned', COPILOT, login)
    it.add('copilot_work_started', login)
    return it
  }

  test.each([
    ['nobody', 'admin', false],
    ['nobody', 'maintainer', false],
    ['admins', 'admin', true],
    ['admins', 'maintainer', false],
    ['writers', 'maintainer', true],
  ])(
    'self: %s lets the %s who asked approve: %s',
    async (self, login, counts) => {
      const { approve } = requestedBy(login, self)
      expect(await approve(login)).toEqual(counts || expect.stringMatching(OWN))
      expect(await approve('colleague')).toBe(true)
    },
  )

  test('the person who asked stays its author after handing it over', async () => {
    const { approve, add } = requestedBy('maintainer')
    add('unassigned', 'maintainer', 'maintainer')
    add('assigned', 'maintainer', 'colleague')
    add('copilot_work_started', 'colleague')
    expect(await approve('MAINTAINER')).toMatch(OWN)
    expect(await approve('colleague')).toBe(true)
  })

  test.each([
    [COPILOT, 'assigned', COPILOT, 'maintainer'],
    [COPILOT, 'copilot_work_started', 'maintainer', undefined],
    ['copilot-swe-agent[bot]', 'copilot_work_started', 'maintainer', undefined],
    ['openai-code-agent[bot]', 'copilot_work_started', 'maintainer', undefined],
  ])('by %s, the event %s is enough, on any page', async (author, ...event) => {
    const { pull, approve, add } = scene(author)
    for (let n = 0; n < 120; n++) add('labeled', 'colleague')
    add(...event)
    expect(await approve('maintainer')).toMatch(OWN)
    expect(await approve('maintainer', pushEvent(pull))).toMatch(OWN)
    expect(await approve('colleague')).toBe(true)
  })

  test('anyone may be its author while the timeline names nobody', async () => {
    const { approve, add } = scene(COPILOT)
    add('assigned', COPILOT, COPILOT)
    add('assigned', 'maintainer', 'colleague')
    expect(await approve('maintainer')).toMatch(/not known who asked/)
  })

  test('anyone may be its author while the timeline cannot be read', async () => {
    const { github, approve } = requestedBy('maintainer')
    github.fail(/timeline/, { status: 403 })
    expect(await approve('colleague')).toMatch(
      /not known who asked.*403.*issues: read/,
    )
  })
})

test.each(['agent', 'dependabot[bot]', 'claude[bot]', 'claude'])(
  'on a pull request by %s, an assignee or a request for a review is no author',
  async (author) => {
    const { github, approve, add } = scene(author)
    add('assigned', author, 'maintainer')
    add('copilot_work_started', 'maintainer')
    expect(await approve('maintainer')).toBe(true)
    expect(
      github.requests.filter(({ route }) => /timeline/.test(route)),
    ).toEqual([])
  },
)

describe('when GitHub will not give the permission', () => {
  test.each([
    [403, 'Resource not accessible by integration', '`token` input'],
    [403, 'Must have push access to view collaborator permission.', 'fork'],
    [404, 'admin is not a user', 'account still exists'],
  ])('%d "%s" is told, with a remedy', async (status, message, remedy) => {
    const { github, approve } = scene('agent')
    github.fail(/permission/, { status, message })
    const notice = await approve('admin')
    for (const part of [`answered ${status}`, message, remedy]) {
      expect(notice).toContain(part)
    }
    expect(notice).not.toContain('needs write permission')
  })

  test.each([
    [401, 'Bad credentials', 'Give a valid token'],
    [403, 'API rate limit exceeded', 'rate limit has reset'],
  ])('%d "%s" fails the job', async (status, message, remedy) => {
    const { github, approve } = scene('agent')
    github.fail(/permission/, { status, message })
    await expect(approve('admin')).rejects.toThrow(remedy)
  })
})
