import { describe, expect, test } from '@jest/globals'
import {
  commentEvent,
  mainEvent,
  pullEvent,
  pushEvent,
  queueEvent,
} from '../support/github/events.js'
import { withPull } from '../support/github/stand-in.js'
import { WORKFLOW } from '../support/job.js'
import {
  ASKING,
  FETCH,
  POLICY,
  settle,
  workflowWith,
} from '../support/scenario.js'

const places = ({ findings }) =>
  findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`)
const filler = (count) => 'echo some ordinary line of text\n'.repeat(count)

async function scan(files, changes, options = {}) {
  const { github, pull } = withPull(files, changes, options)
  return places(await settle(github, pullEvent(github, pull)))
}

describe('the scan', () => {
  const old = `${FETCH}\n${filler(9)}`
  const added = 'wget https://example.org/x\n'

  test.each([
    ['a new script', {}, ASKING, ['network/request scripts/get.sh:3']],
    [
      'only added lines',
      { 'a.sh': old },
      { 'a.sh': old + added },
      ['network/request a.sh:11'],
    ],
    [
      'CRLF, a BOM and no final newline',
      { 'a.sh': `\uFEFF${FETCH}\r\necho` },
      { 'a.sh': `\uFEFF${FETCH}\r\necho\r\n${added.trim()}` },
      ['network/request a.sh:3'],
    ],
    [
      'a shebang with no extension',
      {},
      { 'bin/get': `#!/bin/bash\n${added}` },
      ['network/request bin/get:2'],
    ],
    [
      'an odd name',
      { 'a b/é#?.sh': old },
      { 'a b/é#?.sh': old + added },
      ['network/request a b/é#?.sh:11'],
    ],
    [
      'a file too large for a patch',
      { 'a.sh': old + filler(4000) },
      { 'a.sh': old + filler(4000) + added },
      ['network/request a.sh:4011'],
    ],
    ['nothing in prose', {}, { NOTES: added, 'README.md': added }, []],
    ['nothing in a removed script', ASKING, { 'scripts/get.sh': null }, []],
  ])('finds %s', async (_, files, changes, expected) => {
    expect(await scan(files, changes)).toEqual(expected)
  })

  test('reads a file too large for the contents route', async () => {
    const text = `${'# padding\n'.repeat(110_000)}${added}`
    const found = await scan({}, { 'a.sh': text })
    expect(found).toEqual([
      expect.stringMatching(/^(network|unknown)\/.* a\.sh/),
    ])
  })

  test.each([
    ['a.sh', old, []],
    ['a.sh', old + added, ['network/request b.sh:11']],
    ['notes.txt', old, ['network/request b.sh:1']],
  ])('follows a rename from %s', async (from, text, expected) => {
    const changes = { [from]: null, 'b.sh': text }
    const options = { renames: { 'b.sh': from } }
    expect(await scan({ [from]: old }, changes, options)).toEqual(expected)
  })

  test('asks about workflows and local actions, changed or removed', async () => {
    const files = {
      ...workflowWith([{ run: 'make' }]),
      '.github/actions/a/run.js': '',
    }
    const changes = { [WORKFLOW]: null, '.github/actions/a/run.js': 'new' }
    const rules = (await scan(files, changes)).map((it) => it.split(' ')[0])
    expect(rules.sort()).toEqual(['guard/action', 'guard/workflow'])
  })

  test('does not download what scan.ignore names', async () => {
    const policy = { [POLICY]: 'version: 1\nscan: { ignore: [vendor] }\n' }
    const { github, pull } = withPull(
      { ...policy, 'vendor/a.sh': '' },
      { 'vendor/a.sh': added },
    )
    expect(places(await settle(github, pullEvent(github, pull)))).toEqual([])
    const sent = github.requests.map(({ params, body }) => [params, body])
    expect(JSON.stringify(sent)).not.toContain('vendor/a.sh')
  })

  const pages = (count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => [`docs/${n}.md`, '']),
    )

  test('follows the pages of the list of files', async () => {
    expect(await scan({}, { ...pages(250), ...ASKING })).toHaveLength(1)
  })

  test('fails when GitHub cuts the list of files', async () => {
    const { github, pull } = withPull({}, { ...pages(3000), ...ASKING })
    const files = github.diff(pull.base, pull.head)
    github.diff = () => files
    await expect(settle(github, pullEvent(github, pull))).rejects.toThrow(
      /lists only 3000/,
    )
  })

  test("judges the event's commit after the head has moved on", async () => {
    const { github, pull } = withPull({}, ASKING)
    const event = pullEvent(github, pull)
    github.push(pull, { 'scripts/get.sh': null })
    expect(places(await settle(github, event))).toHaveLength(1)
  })
})

describe('the policy', () => {
  const strict = { [POLICY]: 'version: 1\nstrict: true\n' }
  const loose = {
    [POLICY]: 'version: 1\nhosts: [example.com]\napproval: { self: writers }\n',
  }

  async function proposal(approve, inputs = {}) {
    const { github, pull } = withPull(strict, { ...loose, ...ASKING })
    const event = pullEvent(github, pull)
    const [{ id, rule }] = (await settle(github, event)).findings
    expect(rule).toBe('guard/policy')
    approve(github, pull, id)
    return settle(github, event, inputs)
  }
  const byId = (login) => (github, pull, id) =>
    github.comment(pull, login, `/stepfence approve ${id}`)

  test("is the pull request's own once its ask is approved", async () => {
    const { policy, findings } = await proposal(byId('maintainer'))
    expect(policy.defaultRole.hosts).toEqual(['example.com'])
    expect(findings.map(({ approvedBy }) => approvedBy)).toEqual([
      'maintainer',
      'the policy',
    ])
  })

  test('is the approved one in a job that does not scan', async () => {
    const { policy, findings } = await proposal(byId('maintainer'), {
      scans: false,
    })
    expect([policy.strict, findings]).toEqual([false, undefined])
  })

  test.each([
    ['with no approval', () => {}],
    ['when only the new policy would admit the approver', byId('agent')],
    [
      'after approve all',
      (github, pull) =>
        github.comment(pull, 'admin', `/stepfence approve all ${pull.head}`),
    ],
  ])("stays the default branch's %s", async (_, approve) => {
    const { policy, findings } = await proposal(approve)
    expect([policy.strict, findings[0].approved]).toEqual([true, false])
  })

  test('must exist when policy-file names it', async () => {
    const { github, pull } = withPull(strict, {})
    const settled = settle(github, pullEvent(github, pull), {
      policyFile: 'typo.yml',
    })
    await expect(settled).rejects.toThrow('has no policy at typo.yml')
  })

  test('is not taken for absent when GitHub refuses it', async () => {
    const { github } = withPull(strict, {})
    github.fail(/contents|graphql/, { status: 403, times: 2 })
    await expect(settle(github, mainEvent(github))).rejects.toThrow(
      /403.*contents: read/,
    )
  })
})

describe('events', () => {
  const { github, pull } = withPull({}, ASKING)
  const comment = github.comment(pull, 'maintainer', 'Please run it')
  const dispatch = mainEvent(github, 'workflow_dispatch')

  test.each([
    ['a push', pushEvent(pull), {}],
    ['a comment', commentEvent(github, pull, comment), {}],
    ['a reply', commentEvent(github, pull, { ...comment, path: 'a' }), {}],
    ['a dispatch that names it', dispatch, { pullRequest: pull.number }],
  ])(
    '%s finds the pull request, and the same ids',
    async (_, event, inputs) => {
      const { scope, findings } = await settle(github, pullEvent(github, pull))
      expect(findings).toHaveLength(1)
      expect(await settle(github, event, inputs)).toMatchObject({
        scope,
        findings,
      })
    },
  )

  test.each([
    ['push', mainEvent(github)],
    ['schedule', { ...mainEvent(github, 'schedule'), payload: {} }],
    ['workflow_dispatch', dispatch],
    ['merge_group', queueEvent(pull)],
  ])('%s has no pull request and no scan', async (_, event) => {
    expect(await settle(github, event)).toMatchObject({
      scope: { pullRequest: null, commit: event.sha },
      approvals: { onPullRequest: false },
      findings: undefined,
    })
  })

  test('a wrong pull-request input is an error', async () => {
    const inputs = { pullRequest: 7 }
    await expect(settle(github, dispatch, inputs)).rejects.toThrow(
      'no pull request 7',
    )
    await expect(
      settle(github, pullEvent(github, pull), inputs),
    ).rejects.toThrow('the event is about 1')
  })
})
