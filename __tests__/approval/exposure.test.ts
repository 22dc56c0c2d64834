import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { judgeScript } from '../../src/judge/judge.js'
import { loadPolicy } from '../../src/policy/load.js'
import { accessOf } from '../../src/supervisor/step/access.js'
import { environmentOf } from '../../src/supervisor/step/environment.js'
import { runContextOf, stepDecider } from '../../src/supervisor/step/judge.js'
import { viewOf } from '../../src/check/workspace.js'
import { writeFiles } from '../support/job.js'
import { temporaryFolder } from '../support/product.js'
import { guardWith } from './support.js'

// Nothing here is run: the commands are only judged.
const home = temporaryFolder()
const workspace = join(home, 'work/app/app')
writeFiles(home, {
  'work/app/app/seed': '',
  'work/app/app/nginx/site': '',
  'dotfiles/rc': '',
  'apps/tool/run': '',
  'programs/a': '',
  'sdk/bin/cc': '',
  'sdk/lib/a': '',
  '.gitconfig': '[core]\nhooksPath = ~/hooks\n[safe]\ndirectory = ~/out\n',
})
symlinkSync('dotfiles/rc', join(home, '.bashrc'))
symlinkSync('../apps/tool/run', join(home, 'programs/tool'))

const env = {
  HOME: home,
  RUNNER_TEMP: join(home, 'work/_temp'),
  PATH: `${home}/programs:/usr/bin:/bin`,
  XDG_CONFIG_HOME: `${home}/settings`,
  CARGO_HOME: '/mnt/cargo',
  KUBECONFIG: '/mnt/kube/config',
  OUTPUT_PATH: '/mnt/out',
}
const OTHER_STEPS = [
  { text: 'echo "$HOME/later" >> "$GITHUB_PATH"', env: {} },
  { text: 'echo "$HOME/v/${{ inputs.v }}/x" >> "$GITHUB_PATH"', env: {} },
  { text: 'echo "GRADLE_USER_HOME=/mnt/gradle" >> "$GITHUB_ENV"', env: {} },
  { text: 'git push', env: { GIT_CONFIG_GLOBAL: '/mnt/git/config' } },
  { text: 'mkdir /mnt/data', env: {} },
]

/** What a merged step gets on a pull request. */
function outcome(text, overrides = {}, approvals = {}) {
  const merged = [{ text, env: {} }, ...OTHER_STEPS]
  const guard = guardWith(
    { merged, ...approvals },
    { workspace, env, files: viewOf(workspace), ...overrides },
  )
  const environment = environmentOf(guard)
  const judged = judgeScript(
    text,
    runContextOf(guard, { text }, environment),
  ).map(stepDecider(guard, { text }, environment))
  if (judged.some(({ finding }) => !finding.approved)) return 'asks'
  const { writable, copyOnWrite, lifts } = accessOf(guard, judged)
  if (lifts.length > 0) return 'lifted'
  if (writable.length > 0) return 'real'
  return copyOnWrite.length > 0 ? 'copy' : 'nothing'
}

const words = (text) => text.trim().split(/\s+/)

describe('on a pull request, a merged write', () => {
  test.each(
    words(`
      ~/.profile ~/.config/git/config ~/.local/bin/a ~/.bashrc ~/dotfiles
      ~/programs/a ~/apps ~/bin/a ~/go/pkg ~/sdk/lib/a ~/settings/a ~/hooks/a
      ~/later ~/later/a ~/v/1 ~ ~/work ../.cargo/config.toml ../node_modules
      /etc/hosts /usr/local/bin/a /opt/x /var/spool/cron/a /mnt /mnt/cargo/a
      /mnt/kube /mnt/gradle/init.d /mnt/git/config /mnt/x/bin/a`),
  )('to %s lands in the copy', (path) => {
    expect(outcome(`touch ${path}`)).toBe('copy')
    expect(outcome(`touch ${path}`, {}, { onPullRequest: false })).toBe('real')
  })

  test.each(words('~/out ~/report.txt ../build /mnt/out/a /srv/site'))(
    'to %s is real',
    (path) => expect(outcome(`touch ${path}`)).toBe('real'),
  )

  test.each([
    ['restricted', 'touch ~/.profile', 'copy'],
    ['restricted', 'touch ~/programs/a', 'asks'],
    ['restricted', 'touch /usr/local/bin/a', 'asks'],
    ['restricted', 'touch ~/out', 'real'],
    ['restricted', 'frobnicate', 'nothing'],
    ['none', 'cat seed >> ~/.profile', 'asks'],
    ['none', 'touch ~/out', 'real'],
    ['none', 'frobnicate', 'asks'],
    ['none', 'eval "$(cat seed)"', 'asks'],
  ])('in %s, `%s`: %s', (tier, text, expected) => {
    expect(outcome(text, { tier })).toBe(expected)
  })

  test('is real where the policy requires no sandbox, and there is none', () => {
    const policy = loadPolicy('version: 1\nrequire: none', 'p.yml')
    expect(outcome('touch ~/.profile', { tier: 'none', policy })).toBe('real')
  })
})

test("a trusted author's scanned line opens only a copy", () => {
  const line = (approval) => ({
    scanned: [
      { approved: true, approval, grant: { writable: [`${home}/.profile`] } },
    ],
  })
  expect(outcome('true', {}, line({ kind: 'trusted' }))).toBe('copy')
  expect(outcome('true', {}, line({ kind: 'person', login: 'a' }))).toBe('real')
})

describe('on a pull request, a merged lift', () => {
  test.each([
    'sudo install /mnt/data/tool /usr/local/bin',
    'sudo dpkg -i /mnt/data/a.deb',
    'touch ../a.deb; sudo dpkg -i ../a.deb',
    'docker run -v /mnt:/mnt image',
    'echo a | sudo tee /mnt/data/link',
    'echo "$PWD/lib" | sudo tee /etc/ld.so.conf.d/a.conf',
    'sudo sysctl -w "kernel.core_pattern=|$PWD/handler"',
    'sudo sysctl --load=made-later.conf',
    'sudo debconf-set-selections seed',
    'sudo apparmor_parser -r nginx/site',
    'sudo LD_LIBRARY_PATH=lib ls',
    'kind load image-archive image.tar',
  ])("that uses a step's files needs a person: %s", (text) => {
    expect(outcome(text)).toBe('asks')
    expect(outcome(text, {}, { onPullRequest: false })).toBe('lifted')
  })

  test.each([
    'sudo apt-get install -y nginx python3.11 docker.io',
    'sudo systemctl start nginx.service',
    'sudo chown -R runner /mnt/data',
    'sudo sysctl -w vm.max_map_count=262144',
    'docker run --rm ghcr.io/a/b cat settings.json',
    'echo "deb https://example.com/apt /" | sudo tee /etc/apt/sources.list.d/a.list',
  ])('that uses none needs nobody: %s', (text) => {
    expect(outcome(text)).toBe('lifted')
  })

  test("that reads the policy's writable path needs a person", () => {
    const text = 'sudo dpkg -i /srv/a.deb'
    const policy = loadPolicy('version: 1\nwritable: [/srv]', 'p.yml')
    expect([outcome(text), outcome(text, { policy })]).toEqual([
      'lifted',
      'asks',
    ])
  })
})

test.each([
  ['rm -r ~/out', true],
  ['mv ~/out moved', true],
  ['unlink ~/out', true],
  ['sed -i s/a/b/ ~/out', false],
  ['rm ~/out/*', false],
  ['echo > ~/out', undefined],
])('whether `%s` removes its path comes from the judge', (text, isRemoved) => {
  const guard = guardWith({}, { workspace, env })
  const context = runContextOf(guard, { text }, environmentOf(guard))
  const judged = judgeScript(text, context).map((concern) => ({
    concern,
    finding: { approved: true },
  }))
  expect(accessOf(guard, judged).replacements[0]?.isRemoved).toBe(isRemoved)
})
