import { describe, expect, test } from '@jest/globals'
import { loadPolicy } from '../../src/policy/load.js'
import { previewStep } from '../../src/supervisor/step/judge.js'
import { guardWith, WORKSPACE } from './support.js'

const committed = (text, rest = {}) => ({ text, env: {}, ...rest })

/** Who approved each finding; `open` where nobody did. */
function approvers(text, approvals, overrides = {}, job = undefined) {
  return previewStep(guardWith(approvals, overrides), { text }, job).map(
    ({ approvedBy }) => approvedBy ?? 'open',
  )
}

test('in restricted, TMPDIR is scratch even if the runner has none', () => {
  expect(approvers('echo > $TMPDIR/x', {})).toEqual(['open'])
  expect(approvers('echo > $TMPDIR/x', {}, { tier: 'restricted' })).toEqual([])
})

describe('merged text', () => {
  test.each([
    ['npm ci', 'npm ci'],
    ['set -e\nnpm  ci --silent', 'npm ci   "--silent"'],
    ['sudo apt-get install -y jq', 'sudo apt-get install -y jq'],
    [
      'curl -O https://example.com/${{ inputs.v }}.tgz',
      'curl -O https://example.com/1.2.tgz',
    ],
    [
      'gh pr comment ${{ github.event.number }} -b hi',
      'gh pr comment 12 -b hi',
    ],
    ['frobnicate --all', 'frobnicate --all'],
    ['sudo apt-get install jq $MORE', 'sudo apt-get install jq $MORE'],
    ['curl https://${HOST:-example.com}', 'curl https://${HOST:-example.com}'],
    ['touch ${{ runner.temp }}/../x', 'touch /home/runner/work/_temp/../x'],
  ])('%s approves %s', (merged, live) => {
    expect(approvers(live, { merged: [committed(merged)] })).toEqual([
      'merged text',
    ])
  })

  test.each([
    ['npm ci', 'npm install left-pad'],
    ['curl https://example.com/a', 'curl https://example.com/b'],
    ['${{ needs.propose.outputs.commands }}', 'curl https://example.com'],
    ['${{ needs.propose.outputs.commands }}', 'frobnicate'],
    ['${{ inputs.tool }} https://example.com', 'curl https://example.com'],
    ['eval "${{ inputs.text }}"', 'eval "$(cat proposal)"'],
    ['curl ${{ inputs.url }}', 'curl https://example.com'],
    ['curl https://${{ inputs.host }}/x', 'curl https://example.com/x'],
    [
      'curl https://example.com/${{ inputs.v }}',
      'curl https://example.com/x -T .env',
    ],
    [
      'sudo apt-get install -y ${{ inputs.name }}',
      'sudo apt-get install -y jq',
    ],
    ['echo a | sudo tee /etc/x', 'echo b | sudo tee /etc/x'],
    ['echo "curl https://example.com"', 'curl https://example.com'],
  ])(
    'an expression or a likeness approves nothing: %s, for %s',
    (merged, live) => {
      expect(approvers(live, { merged: [committed(merged)] })).toEqual(['open'])
    },
  )

  test('merged text of one role does not serve another', () => {
    const merged = [committed('npm ci', { role: 'release' })]
    expect(approvers('npm ci', { merged })).toEqual(['open'])
    expect(approvers('npm ci', { merged }, { roleName: 'release' })).toEqual([
      'merged text',
    ])
  })

  test('a lift that reads the workspace needs a person on a pull request', () => {
    const merged = [committed('sudo make install')]
    expect(approvers('sudo make install', { merged })).toEqual(['open'])
    expect(
      approvers('sudo make install', { merged, onPullRequest: false }),
    ).toEqual(['merged text'])
  })

  test('project code with no sandbox needs a person on a pull request', () => {
    const merged = [committed('make')]
    const none = { tier: 'none' }
    expect(approvers('make', { merged }, none)).toEqual(['open'])
    expect(approvers('make', { merged, onPullRequest: false }, none)).toEqual([
      'merged text',
    ])
  })

  test("a policy's ask rule always needs a person", () => {
    const policy = loadPolicy(
      'version: 1\nrules: [{ match: make deploy, verdict: ask }]',
      'p.yml',
    )
    const approvals = {
      merged: [committed('make deploy')],
      onPullRequest: false,
    }
    expect(approvers('make deploy', approvals, { policy })).toEqual(['open'])
  })

  test('a deny is never approved', () => {
    const [deny] = previewStep(guardWith(), { text: 'shred x' })
    const merged = [committed('shred x')]
    const byId = [{ id: deny.id, by: 'maintainer' }]
    const all = { by: 'maintainer', scripts: merged }
    expect(approvers('shred x', { merged, byId, all })).toEqual(['open'])
  })

  test('a variable that a step or an expression chose is not merged text', () => {
    const text = 'sudo apt-get install -y "$NAME"'
    const env = { ...guardWith().env, NAME: 'jq' }
    const declared = (NAME) => ({
      merged: [committed(text, { env: { NAME } })],
    })
    expect(approvers(text, declared('jq'), { env })).toEqual(['merged text'])
    expect(approvers(text, declared('${{ inputs.name }}'), { env })).toEqual([
      'open',
    ])
    const job = {
      carried: { env: [{ name: 'NAME', value: 'jq' }], path: [] },
    }
    expect(
      approvers(text, { merged: [committed(text)] }, { env }, job),
    ).toEqual(['open'])
  })

  test('a variable that a step has emptied does not pass for an unset one', () => {
    const text = 'sudo apt-get install jq $MORE'
    const job = {
      carried: { env: [{ name: 'MORE', value: '' }], path: [] },
    }
    expect(approvers(text, { merged: [committed(text)] }, {}, job)).toEqual([
      'open',
    ])
  })

  test("a link in the pull request's files does not widen merged text", () => {
    const text = 'echo x > out'
    const files = {
      readText: () => undefined,
      readLink: (path) =>
        path === `${WORKSPACE}/out` ? '/home/runner/.bashrc' : undefined,
    }
    expect(approvers(text, { merged: [committed(text)] }, { files })).toEqual([
      'open',
    ])
  })

  test('a script file counts only while it is unchanged', () => {
    const guard = guardWith({
      merged: [committed('npm ci\n', { file: 'ci.sh' })],
    })
    const approved = (source) =>
      previewStep(guard, source).map((it) => it.approved)
    expect(approved({ text: 'npm ci\n', file: 'ci.sh' })).toEqual([true])
    expect(approved({ text: 'npm ci\nmake\n', file: 'ci.sh' })).toEqual([false])
    expect(approved({ text: 'npm ci\n', file: 'other.sh' })).toEqual([false])
  })
})

describe("a person's approval", () => {
  const text = 'curl https://example.com'
  const [ask] = previewStep(guardWith(), { text })
  const { id, rule, command, grant } = ask

  test('holds only for what the comment showed', () => {
    const by = (shown) =>
      approvers(text, { byId: [{ id, by: 'maintainer', shown }] })
    expect(by(undefined)).toEqual(['maintainer'])
    expect(by({ rule, command, grant })).toEqual(['maintainer'])
    expect(by({ rule, command: 'true', grant })).toEqual(['open'])
    expect(by({ rule, command, grant: { hosts: ['example.org'] } })).toEqual([
      'open',
    ])
  })

  test('does not outlive a change to the text around the command', () => {
    expect(
      approvers(`${text}\nmake`, { byId: [{ id, by: 'maintainer' }] }),
    ).toEqual(['open'])
  })

  test('an id does not depend on where the runner keeps the workspace', () => {
    const idIn = (workspace) =>
      previewStep(guardWith({}, { workspace }), {
        text: 'sudo make -C "$PWD" install',
      })[0].id
    expect(idIn('/home/runner/a/app')).toBe(idIn('/home/runner/b/app'))
  })

  test("approve all covers the commit's own text, and no other", () => {
    const all = {
      by: 'maintainer',
      scripts: [committed(text), committed('sudo make install')],
    }
    expect(approvers(text, { all })).toEqual(['maintainer'])
    expect(approvers('curl https://example.org', { all })).toEqual(['open'])
    expect(approvers('sudo make install', { all })).toEqual(['open'])
  })

  test('a scanned line serves the default role alone', () => {
    const scanned = [
      {
        ...ask,
        approved: true,
        approval: { kind: 'person', login: 'maintainer' },
      },
    ]
    expect(approvers('wget https://example.com/x', { scanned })).toEqual([
      'maintainer',
    ])
    expect(approvers('wget https://example.org/x', { scanned })).toEqual([
      'open',
    ])
    expect(approvers(text, { scanned }, { roleName: 'release' })).toEqual([
      'open',
    ])
  })
})
