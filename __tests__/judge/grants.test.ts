import { describe, expect, test } from '@jest/globals'
import { UNKNOWN } from '../../src/core/word.js'
import { judgeCall } from '../../src/judge/judge.js'
import {
  HOME,
  WORKSPACE,
  concernsIn,
  rulesIn,
  runnerContext,
} from '../support/judging.js'

function only(script, changes = {}) {
  const concerns = concernsIn(script, changes)
  expect(concerns).toHaveLength(1)
  return concerns[0]
}

describe('hosts', () => {
  test.each([
    ['curl https://Example.com/x?a=b', ['example.com']],
    [
      'curl https://a.example https://b.example:8443',
      ['a.example', 'b.example:8443'],
    ],
    [
      'for h in a b; do curl https://$h.example; done',
      ['a.example', 'b.example'],
    ],
    ['curl "https://example.com/$FILE" http://localhost', ['example.com']],
    ['echo > /dev/tcp/example.com/25', ['example.com:25']],
    ['npm ci', ['npm']],
  ])('%s is granted its hosts', (script, hosts) => {
    expect(only(script).grant).toEqual({ hosts })
  })

  test.each([
    'curl "$URL"',
    'curl "https://$SUB.example.com"',
    `curl 'https://*.com'`,
  ])('%s is granted no host', (script) => {
    expect(only(script)).toMatchObject({ rule: 'network/request' })
    expect(only(script).grant).toBeUndefined()
  })
})

describe('writable paths', () => {
  test.each([
    ['echo x > ../out.txt', '/home/runner/work/app/out.txt'],
    ['mkdir -p ~/.cache/tool', `${HOME}/.cache/tool`],
    ['rm ~/Downloads/*.txt', `${HOME}/Downloads`],
  ])('%s is granted its path', (script, path) => {
    expect(only(script).grant).toEqual({ writable: [path] })
  })

  test.each([
    'cat a > /dev/sda',
    'touch "../$X"',
    'touch ~/*.txt',
    'touch ~/.ssh/config',
  ])('%s is granted no path', (script) =>
    expect(only(script).grant).toBeUndefined(),
  )
})

describe('lifts', () => {
  test('a lift is what the gate sees of the outermost watched program', () => {
    const script =
      'p=jq; cd sub; timeout 60 env A=1 /usr/bin/sudo apt-get install -y $p'
    const argv = ['sudo', 'apt-get', 'install', '-y', 'jq']
    const lifted = {
      rule: 'system/privilege',
      grant: { lift: [argv] },
      liftTerms: {
        folder: `${WORKSPACE}/sub`,
        stdin: false,
        readsWorkspace: false,
      },
    }
    expect(only(script)).toMatchObject(lifted)
    expect(
      judgeCall(argv, runnerContext({ cwd: `${WORKSPACE}/sub` })),
    ).toMatchObject([lifted])
  })

  test('a loop lifts each of its commands', () => {
    expect(only('for i in a b; do docker pull $i; done').grant).toEqual({
      lift: [
        ['docker', 'pull', 'a'],
        ['docker', 'pull', 'b'],
      ],
    })
  })

  test.each([
    'sudo apt-get install "$PACKAGE"',
    `sudo apt-get install ${UNKNOWN}`,
    'sudo dpkg -i *.deb',
    'cd "$DIR"; sudo true',
    'killall java',
  ])('%s is not lifted', (script) => {
    expect(only(script).rule).toMatch(/^system\//)
    expect(only(script).grant).toBeUndefined()
  })

  test('what a lifted command does makes no further ask, but the floor holds', () => {
    expect(
      rulesIn(`sudo sh -c 'curl -o /etc/x example.com; frobnicate'`),
    ).toEqual(['system/privilege'])
    expect(rulesIn(`sudo sh -c 'true; rm -rf /etc'`)).toContain(
      'floor/protected-path',
    )
  })

  test("a redirection is the shell's, and so is not lifted", () => {
    expect(rulesIn('sudo cat /etc/hosts > /etc/x').sort()).toEqual([
      'outside/write',
      'system/privilege',
    ])
  })

  test.each([
    ['sudo make install', true],
    ['sudo ./setup.sh', true],
    ['sudo dpkg -i tool.deb', true],
    ['sudo install app /usr/local/bin', true],
    ['sudo apt-get install ./tool.deb', true],
    ['sudo bash /tmp/setup.sh', true],
    [`sudo sh -c 'cat x > /etc/x'`, true],
    ['sudo frobnicate', true],
    ['cat x | sudo tee /etc/x', true],
    ['docker build .', true],
    ['docker compose up', true],
    ['docker run -v "$PWD:/src" alpine', true],
    ['sudo apt-get update', false],
    ['echo a | sudo tee /etc/x > /dev/null', false],
    ['docker pull ghcr.io/acme/app:1', false],
    ['sudo curl -o /usr/local/bin/x https://example.com/x', false],
  ])('%s reads the workspace: %s', (script, readsWorkspace) => {
    expect(only(script).liftTerms).toMatchObject({ readsWorkspace })
  })

  test('it gets standard input only if the text feeds it', () => {
    expect(only('sudo tee /etc/x <<< a').liftTerms?.stdin).toBe(true)
    expect(only('sudo tee /etc/x < /dev/null').liftTerms?.stdin).toBe(false)
  })
})

describe('a call at the gate', () => {
  const rulesOf = (argv, cwd = WORKSPACE) =>
    judgeCall(argv, runnerContext({ cwd })).map(({ rule }) => rule)

  test('its words are final', () => {
    expect(rulesOf(['rm', '-rf', '$HOME', '~', '*', '; reboot'])).toEqual([])
    expect(rulesOf(['rm', `/tmp/${UNKNOWN}/../../etc`])).toEqual([
      'floor/protected-path',
    ])
  })

  test('it is judged in its own folder', () => {
    expect(rulesOf(['rm', 'hosts'], '/etc')).toEqual(['floor/protected-path'])
  })

  test('a shell that it starts is looked into', () => {
    expect(rulesOf(['sudo', 'sh', '-c', 'reboot'])).toContain('floor/power')
  })
})

describe('where a concern points', () => {
  test.each([
    ['make; curl example.com | wc', 'curl example.com'],
    ['echo "$(curl example.com)"', 'curl example.com'],
    [`bash -c 'make; curl example.com'`, 'curl example.com'],
    ['bash <<E\nmake\ncurl example.com\nE', 'curl example.com'],
    ['f() { curl "$1"; }; f example.com', 'curl "$1"'],
    [`c='curl example.com'; eval "$c"`, 'eval "$c"'],
    ['make\nfi\nmake', 'fi'],
  ])('in %j', (script, text) => {
    const { span } = only(script)
    expect(script.slice(span.start, span.end)).toBe(text)
  })
})
