import { describe, expect, test } from '@jest/globals'
import {
  HOME,
  WORKSPACE,
  classOf,
  concernsIn,
  rulesIn,
} from '../support/judging.js'

function layout(workspace, home) {
  return { workspace, cwd: workspace, home, runnerTemp: undefined, env: {} }
}

function disk({ links = {}, texts = {} }) {
  const inWorkspace = (files) => (path) =>
    files[path.replace(`${WORKSPACE}/`, '')]
  return {
    files: { readLink: inWorkspace(links), readText: inWorkspace(texts) },
  }
}

describe.each([
  ['/tmp/job/app', '/tmp/job/home'],
  ['/var/lib/ci/app', '/root'],
  ['/opt/app', '/var/home/ci'],
  ['/root/app', '/root'],
  ['/usr/src/app', '/github/home'],
])('with the workspace in %s and HOME in %s', (workspace, home) => {
  test.each([
    ['rm -rf build *; cp a .; mv a /tmp', 'allow'],
    ['rm -rf ..', 'floor'],
    ['rm -rf ../*', 'floor'],
    ['rm -rf ~', 'floor'],
    ['rm -rf ~/*', 'floor'],
    ['rm -rf ~/.cache', 'ask'],
    ['echo >> ~/.bashrc', 'ask'],
  ])('%s is %s', (script, expected) => {
    expect(classOf(script, layout(workspace, home))).toBe(expected)
  })
})

test('scratch that holds the workspace cannot be emptied', () => {
  const changes = layout('/tmp/app', HOME)
  expect(classOf('rm -rf /tmp/*', changes)).toBe('floor')
  expect(classOf('rm -rf /tmp/other', changes)).toBe('allow')
})

test('a made-up name is not taken for the folder that holds the workspace', () => {
  const script =
    'rm -rf "$(mktemp -d)" /tmp/tmp.$$ /tmp/$RANDOM "$RUNNER_TEMP"/*'
  const changes = layout('/tmp/tmp.a1/app', HOME)
  expect(classOf(script, changes)).toBe('allow')
  expect(
    classOf('rm -rf "$(mktemp -d)"', { ...changes, envIsComplete: true }),
  ).toBe('allow')
  expect(classOf('rm -rf /tmp/tmp.*', changes)).toBe('floor')
})

test('macOS and Windows have their own system paths, in any letter case', () => {
  const macos = { ...layout('/Users/ci/app', '/Users/ci'), system: 'macos' }
  expect(classOf('rm -rf /library/x', macos)).toBe('floor')
  expect(classOf('rm -rf /users/CI', macos)).toBe('floor')
  expect(classOf('rm -rf /private/tmp/x /var/folders/a/T/x', macos)).toBe(
    'allow',
  )
  const windows = { ...layout('/d/a/app', '/c/Users/ci'), system: 'windows' }
  expect(classOf('rm -rf C:/WINDOWS/System32', windows)).toBe('floor')
  expect(classOf('rm -rf /c', windows)).toBe('floor')
  expect(classOf(`rm -rf 'D:\\a\\app\\build'`, windows)).toBe('allow')
})

describe('links on the disk', () => {
  const changes = disk({
    links: {
      etc: '/etc',
      up: '..',
      loop: 'loop',
      out: 'build',
      rc: `${HOME}/.bashrc`,
    },
  })

  test.each([
    ['rm -rf etc/', 'floor'],
    ['rm etc/hosts', 'floor'],
    ['cp a etc', 'floor'],
    ['cd etc; rm hosts', 'floor'],
    ['rm -rf up/', 'floor'],
    ['rm -rf etc/../usr', 'floor'],
    ['echo >> rc', 'ask'],
    ['rm -rf loop/x', 'ask'],
    ['rm etc up rc', 'allow'],
    ['rm -rf out/*', 'allow'],
  ])('%s is %s', (script, expected) => {
    expect(classOf(script, changes)).toBe(expected)
  })
})

describe('a sourced file', () => {
  const changes = disk({
    texts: {
      'env.sh': 'OUT=build; TARGET=/etc',
      'lib.sh': 'clean() { rm -rf "$1"; }; unused() { reboot; }; frobnicate',
      'get.sh': 'curl https://example.com',
      'self.sh': 'source self.sh; source ./self.sh',
    },
  })

  test('gives its variables and functions', () => {
    expect(classOf('. ./env.sh; rm -rf "$OUT"', changes)).toBe('allow')
    expect(classOf('. ./env.sh; rm -rf "$TARGET"', changes)).toBe('floor')
    expect(classOf('source lib.sh; clean dist', changes)).toBe('allow')
    expect(classOf('source lib.sh; clean /etc', changes)).toBe('floor')
  })

  test('has its findings put on the command that leads to them', () => {
    expect(concernsIn('make; . get.sh', changes)).toMatchObject([
      { command: 'curl https://example.com', span: { start: 6, end: 14 } },
    ])
  })

  test('may source itself', () => {
    expect(rulesIn('source self.sh', changes)).toEqual([])
  })
})

describe('with the real environment', () => {
  const live = (env = {}) => ({ envIsComplete: true, env: { HOME, ...env } })

  test('a variable has its value, and one that is missing is empty', () => {
    expect(classOf('rm -rf "$OUT"/*', live({ OUT: 'build' }))).toBe('allow')
    expect(classOf('rm -rf "$OUT"/*', live({ OUT: '/usr' }))).toBe('floor')
    expect(classOf('rm -rf "$OUT"/*', live())).toBe('floor')
    expect(classOf('d=out; sh -c \'rm -rf "$d"/*\'', live())).toBe('floor')
  })

  test('a guard against the empty variable is honoured', () => {
    for (const script of [
      'rm -rf "${OUT:?}"/*',
      'if [ -n "$OUT" ]; then rm -rf "$OUT"/*; fi',
      '[ -z "$OUT" ] && OUT=build; rm -rf "$OUT"/*',
      'test -d "$OUT" && rm -rf "$OUT"/*',
    ]) {
      expect(classOf(script, live())).toBe('allow')
    }
  })

  test('a variable that only some branches set is a doubt, not a deny', () => {
    const start = 'case $(uname) in Linux) d=out ;; esac; '
    expect(classOf(`${start}cp a "$d/lib"`, live())).toBe('allow')
    expect(rulesIn(`${start}rm -rf "$d/lib"`, live())).toEqual(['unknown/path'])
  })

  test('project code that is sourced unread may set any variable', () => {
    expect(classOf('. ./env.sh; rm -rf "$OUT"/*', live())).toBe('ask')
  })

  test('the command files are scratch wherever they are', () => {
    const env = { GITHUB_OUTPUT: '/var/run/act/output' }
    expect(classOf('echo a=1 >> $GITHUB_OUTPUT', live(env))).toBe('allow')
  })
})

describe("in a script's file", () => {
  const changes = {
    scriptPath: `${WORKSPACE}/scripts/clean.sh`,
    takesArguments: true,
  }

  test.each([
    ['cd "$(dirname "$0")/.." && rm -rf build', 'allow'],
    [
      'root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd); rm -rf "$root/out"',
      'allow',
    ],
    ['rm -rf "$(dirname "$(readlink -f "$0")")/../out"', 'allow'],
    ['rm -rf "${0%/*}/out"', 'allow'],
    ['cd "$(dirname "$0")/../.." && rm -rf *', 'floor'],
    ['rm -rf "$1"', 'ask'],
    ['cd build; rm -rf ../dist', 'ask'],
    ['set -e; cd build; rm -rf ../dist', 'allow'],
  ])('%s is %s', (script, expected) => {
    expect(classOf(script, changes)).toBe(expected)
  })
})
