import { describe, expect, test } from '@jest/globals'
import { DEFAULT_POLICY_FILE } from '../../src/core/policy.js'
import { loadPolicy } from '../../src/policy/load.js'
import { addedLines } from '../../src/scan/added-lines.js'
import { isCandidate, kindOf } from '../../src/scan/kinds.js'
import { checkChange } from '../../src/check/file.js'
import { places, runnerGuard } from '../support/reading.js'

const CURL = 'curl https://example.com\n'
const scan = (change, policy = '') =>
  checkChange(
    runnerGuard({ policy: loadPolicy(policy, 'p') }),
    { path: 'a.sh', ...change },
    DEFAULT_POLICY_FILE,
  )

test.each([
  ['a/b.bash', '', 'shell'],
  ['tool', '#!/usr/bin/env -S bash -e\n', 'shell'],
  ['tool', '\uFEFF#! /bin/sh\r\n', 'shell'],
  ['.husky/pre-commit', 'npm test', 'shell'],
  ['debian/rules', '#!/usr/bin/make -f\n', 'makefile'],
  ['lib/GNUmakefile', '', 'makefile'],
  ['tool', '#!/usr/bin/env fish\n', undefined],
  ['LICENSE', 'reboot', undefined],
])('%s with %j is %s', (path, content, kind) => {
  expect(isCandidate(path)).toBe(true)
  expect(kindOf(path, content)).toBe(kind)
})

test('added lines ignore line ends, and are all in doubt past the limit', () => {
  expect([...addedLines('a\nb\nc', '\uFEFFa\r\nx\r\nb\r\nc\r\ny\r\n')]).toEqual(
    [2, 5],
  )
  const numbered = (prefix) =>
    Array.from({ length: 3000 }, (_, n) => prefix + n).join('\n')
  expect(
    addedLines(`same\n${numbered('a')}`, `same\n${numbered('b')}`).size,
  ).toBe(3000)
})

describe('the scan of a change', () => {
  test('only added lines count', () => {
    expect(places(scan({ before: CURL, after: `make\n${CURL}` }))).toEqual([])
    expect(places(scan({ before: CURL, after: CURL + CURL }))).toEqual([
      'network/request 2:1',
    ])
    expect(places(scan({ after: CURL }))).toEqual(['network/request 1:1'])
    expect(scan({ before: CURL })).toEqual([])
  })

  test('a change that makes an unchanged line harmful is found', () => {
    const removal = 'rm -rf "$dir"\n'
    expect(
      places(
        scan({ before: `dir=out\n${removal}`, after: `dir=/usr\n${removal}` }),
      ),
    ).toEqual(['floor/protected-path 2:1'])
    expect(
      places(
        scan({
          before: 'cd /usr\ncd /tmp\nrm -rf lib\n',
          after: 'cd /usr\nrm -rf lib\n',
        }),
      ),
    ).toEqual(['floor/protected-path 2:1'])
    expect(
      scan({
        before: 'h=a.example\ncurl https://$h\n',
        after: 'h=b.example\ncurl https://$h\n',
      }),
    ).toMatchObject([{ grant: { hosts: ['b.example'] } }])
  })

  test('a later line of a command counts', () => {
    const before = 'curl \\\n -s \\\n https://example.com\n'
    expect(
      places(scan({ before, after: before.replace('-s', '-T .env') })),
    ).toContain('network/request 1:1')
  })

  test('a file with CR alone for line ends is not taken for a comment', () => {
    expect(scan({ after: '#!/bin/sh\rreboot\r' })).toMatchObject([
      { rule: 'unknown/syntax' },
    ])
  })

  test('an old syntax error hides no new line', () => {
    const before = '{"scripts": ,\n'
    expect(
      scan({ path: 'package.json', before, after: `${before}"a"\n` }),
    ).toMatchObject([{ rule: 'unknown/syntax' }])
  })

  test('a renamed file is new only if it was never judged', () => {
    const moved = { before: CURL, after: CURL }
    expect(scan({ ...moved, previousPath: 'tools/b.sh' })).toEqual([])
    expect(scan({ ...moved, previousPath: 'notes.txt' })).toHaveLength(1)
    expect(
      scan({ ...moved, previousPath: 'b.sh' }, 'scan: { ignore: [b.sh] }'),
    ).toHaveLength(1)
  })

  test.each([
    ['a.sh', 'a.sh', 0],
    ['./vendor/', 'vendor/x/.a.sh', 0],
    ['**/*.sh', 'x/a.sh', 0],
    ['a.sh', 'x/a.sh', 1],
  ])('scan.ignore %s leaves %s with %d findings', (pattern, path, count) => {
    expect(
      scan({ path, after: 'reboot' }, `scan: { ignore: ['${pattern}'] }`),
    ).toHaveLength(count)
  })
})

describe('guard asks', () => {
  test('a change to a workflow, an action or the policy asks, whatever scan.ignore says', () => {
    for (const [path, rule] of [
      ['.github/workflows/ci.yaml', 'guard/workflow'],
      ['tools/x/action.yml', 'guard/action'],
      ['.github/actions/x/index.js', 'guard/action'],
      ['.github/stepfence.yml', 'guard/policy'],
    ]) {
      for (const change of [
        { after: '# a\n' },
        { before: '# a\n' },
        { before: '# a\n', after: '# b\n' },
      ]) {
        expect(
          scan({ path, ...change }, "scan: { ignore: ['**'] }"),
        ).toMatchObject([{ rule, file: path, verdict: 'ask' }])
      }
    }
  })

  test('it stands on the first added line, and a rename away asks too', () => {
    const path = '.github/workflows/ci.yml'
    expect(
      places(
        scan({ path, before: 'on: push\n', after: 'on: push\nname: a\n' }),
      ),
    ).toEqual(['guard/workflow 2:1'])
    expect(
      scan({ path: 'ci.off', previousPath: path, before: '', after: '' }),
    ).toMatchObject([{ rule: 'guard/workflow', file: path }])
  })

  test('guard/policy explains each loosening of the policy in force', () => {
    const path = DEFAULT_POLICY_FILE
    const message = (after, policy) =>
      scan({ path, before: '# old', after }, policy)[0].message
    expect(message('hosts: [npm]', 'strict: true')).toBe(
      'this change edits the policy, and loosens it:\n- strict mode is off\n- the default role may reach npm',
    )
    expect(message('hosts: [npm]', 'hosts: [npm]')).toContain('may reach npm')
    expect(message('strict: true', '')).toContain('loosens nothing')
    expect(message('floor: off', '')).toContain('does not load')
  })
})

test('a step that a change adds to a parallel group is judged', () => {
  const before = 'jobs:\n  a:\n    steps:\n    - parallel:\n      - run: make\n'
  const after = `${before}      - run: reboot\n`
  const change = { path: '.github/workflows/ci.yml', before, after }
  expect(
    places(checkChange(runnerGuard(), change, '.github/stepfence.yml')),
  ).toEqual(['guard/workflow 6:1', 'floor/power 6:14'])
})
