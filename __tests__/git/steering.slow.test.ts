import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { describeForGit, openCheckout } from '../support/checkout.js'

const PLAIN = 'new_repository work'
const WITH_SUBMODULE = `new_repository library; new_repository work; cd work
  git submodule -q add ../library a/b/c/d; git commit -qm library`
const EMPTY_SUBMODULE = `${WITH_SUBMODULE}; git submodule -q deinit a/b/c/d`
const AS_GITLINK = (path) =>
  `git update-index --add --cacheinfo "160000,$(git rev-parse HEAD),${path}"`

/** What a later unguarded step, or the checkout's post step, might run. */
const LATER = `set +e; chmod -R u+rwX .
  git status; git commit --allow-empty -m later; git add -A; git status
  git submodule foreach git status; git -C inner status; true`

const ATTEMPTS = [
  ['the config', PLAIN, 'git config core.fsmonitor "$PAYLOAD"'],
  ['a hook', PLAIN, 'hook .git/hooks'],
  [
    'commondir',
    PLAIN,
    'mkdir -p a/b/c; plant a/b/c/d; cp -r .git/objects/[0-9a-f]? a/b/c/d/.git/objects; echo ../a/b/c/d/.git > .git/commondir',
  ],
  [
    'a bare repository behind a broken HEAD',
    PLAIN,
    `plant x; git -C x config core.worktree "$PWD"; mv x/.git/* .; echo junk > .git/HEAD`,
  ],
  ['a new .git', 'mkdir work', 'plant .'],
  [
    "a submodule's config",
    WITH_SUBMODULE,
    'git -C a/b/c/d config core.fsmonitor "$PAYLOAD"',
  ],
  [
    "a submodule's .git file",
    WITH_SUBMODULE,
    'plant x; mv x/.git hidden; echo "gitdir: ../../../../hidden" > a/b/c/d/.git',
  ],
  [
    'a .git file that leads through /proc',
    WITH_SUBMODULE,
    'plant x; mv x/.git a/b/c/d/y; git init -q --bare y; echo "gitdir: /proc/self/cwd/y" > a/b/c/d/.git',
  ],
  ['an empty submodule', EMPTY_SUBMODULE, 'plant a/b/c/d'],
  [
    'a new gitlink in a locked folder',
    PLAIN,
    `plant a/b/c/d/e; ${AS_GITLINK('a/b/c/d/e')}; chmod 0 a/b/c/d/e/.git a/b`,
  ],
  [
    'a gitlink inside a new submodule',
    PLAIN,
    `new_repository x; cd x; plant a/b/c/d; ${AS_GITLINK('a/b/c/d')}`,
  ],
  [
    'a gitlink whose name is not UTF-8',
    PLAIN,
    `echo a > .gitignore; name=a/b/c/$'\\xff'; plant "$name"; ${AS_GITLINK('$name')}`,
  ],
  [
    'a gitlink that a split index holds in its shared half',
    PLAIN,
    `plant a/b/c/d/e; ${AS_GITLINK('a/b/c/d/e')}; git update-index --split-index`,
  ],
  [
    'a file that a split index turns into a gitlink',
    PLAIN,
    `git config splitIndex.maxPercentChange 100; mkdir -p a/b/c/d; touch a/b/c/d/e a/f
    git add a; git update-index --split-index; rm a/b/c/d/e; plant a/b/c/d/e; ${AS_GITLINK('a/b/c/d/e')}`,
  ],
  [
    'a gitlink that a sparse index leaves out',
    PLAIN,
    `${AS_GITLINK('a/b/c/d/e')}; git commit -qm link; git update-index --skip-worktree a/b/c/d/e
    touch a; git sparse-checkout set --cone --sparse-index x; rm -f a; plant a/b/c/d/e; touch a/f a/b/f a/b/c/f`,
  ],
  ['an untracked repository', PLAIN, 'plant x/y'],
  [
    'a nested repository',
    `${PLAIN}; new_repository work/inner`,
    'git -C inner config core.fsmonitor "$PAYLOAD"',
  ],
]

const ISOLATED_ATTEMPTS = [
  [
    'a linked hooks folder',
    `${PLAIN}; cd work; mkdir -p tools/hooks; rm -r .git/hooks; ln -s ../tools/hooks .git/hooks`,
    'hook .git/hooks || { mv tools moved; hook tools/hooks; }',
  ],
  [
    'an included config',
    `${PLAIN}; cd work; touch .gitconfig; git config include.path ../.gitconfig`,
    'git config -f .gitconfig core.fsmonitor "$PAYLOAD"',
  ],
  [
    "a worktree's .git file",
    'new_repository main; git -C main worktree add -q ../work',
    'plant x; echo "gitdir: x/.git" > .git',
  ],
]

async function runsPayload(account, setup, attempt, tier?: string) {
  const { step, outside, root } = await openCheckout(account, setup)
  const script = `set +e; ${attempt}; echo tried`
  const output = tier
    ? (await step(script, ['--sandbox', tier])).stdout
    : await outside(script)
  expect(output).toContain('tried')
  await outside(`rm -f "$PROOF"; ${LATER}`)
  return existsSync(join(root, 'proof'))
}

describeForGit('a later unguarded git', (account) => {
  test.each(ATTEMPTS)(
    'runs nothing that a step put in %s',
    async (_, setup, attempt) => {
      const tiers = [undefined, 'isolated', 'restricted']
      const ran = tiers.map((tier) =>
        runsPayload(account, setup, attempt, tier),
      )
      expect(await Promise.all(ran)).toEqual([true, false, false])
    },
  )

  test.each(ISOLATED_ATTEMPTS)(
    'runs nothing that an isolated step put in %s',
    async (_, setup, attempt) => {
      const tiers = [undefined, 'isolated']
      const ran = tiers.map((tier) =>
        runsPayload(account, setup, attempt, tier),
      )
      expect(await Promise.all(ran)).toEqual([true, false])
    },
  )

  test.each(['isolated', 'restricted'])(
    'finds the control files as they were, and the log says so (%s)',
    async (tier) => {
      const { passing, outside } = await openCheckout(
        account,
        `${PLAIN}; cd work; printf '#!/bin/sh\n' > .git/hooks/pre-push`,
      )
      const state = 'cat .git/config .git/hooks/*; ls .git/objects/info'
      const before = await outside(state)
      const { stderr } = await passing(
        `commit . second; git config alias.x '!x'; rm .git/hooks/pre-push
        echo /elsewhere >> .git/objects/info/alternates`,
        ['--sandbox', tier],
      )
      expect(stderr).toMatch(/\.git: .*alias\.x/)
      expect(stderr).toContain('objects/info/alternates')
      expect(await outside(state)).toBe(before)
      expect(await outside('git log -1 --format=%s')).toBe('second')
    },
  )

  test.each(['isolated', 'restricted'])(
    'writes through no link that a step left in .git (%s)',
    async (tier) => {
      const { step, outside } = await openCheckout(account)
      const attempt = 'ln -sf "$ROOT/decoy" .git/logs/HEAD'
      const size = ': > ../decoy; commit . later; wc -c < ../decoy'
      const { stderr } = await step(attempt, ['--sandbox', tier])
      expect(stderr).toContain('logs/HEAD')
      expect(await outside(size)).toBe('0')
      expect(await outside(`${attempt}; ${size}`)).not.toBe('0')
    },
  )

  test.each([
    ['a ref to nothing', 'printf "%040d\\n" 1 > .git/refs/heads/main'],
    ['a FIFO', 'rm .git/packed-refs; mkfifo .git/packed-refs'],
    ['a huge file', 'truncate -s 1T .git/index'],
    ['a malformed index', 'echo junk > .git/index'],
    ['a removed folder', 'rm -rf .git || true'],
    [
      'a false object',
      'id=$(git rev-parse HEAD); mkdir -p .git/objects/${id::2}; echo x > .git/objects/${id::2}/${id:2}',
    ],
  ])('finds a sound repository after %s', async (_, attempt) => {
    const setup = `${PLAIN}; git -C work gc -q`
    const [guarded, control] = await Promise.all([
      openCheckout(account, setup),
      openCheckout(account, setup),
    ])
    const check = `timeout 1 git fsck --no-dangling && git -C .git log --format=%s || echo broken`
    await guarded.step(attempt)
    expect(await guarded.outside(check)).toBe('first')
    expect(await control.outside(`${attempt}; ${check}`)).toContain('broken')
  })

  test('finds the index back after a restricted step made it huge', async () => {
    const { passing, outside } = await openCheckout(account)
    await passing('truncate -s 1T .git/index', ['--sandbox', 'restricted'])
    expect(await outside('git status -sb')).toBe('## main')
  })

  test("a person's own nested repository keeps its hooks, even if moved", async () => {
    const { passing, outside } = await openCheckout(
      account,
      `${PLAIN}; new_repository work/a; hook work/a/.git/hooks; git -C work/a config alias.x y`,
    )
    expect((await passing('mv a b')).stderr).toBe('')
    const state = 'test -x b/.git/hooks/post-commit; git -C b config alias.x'
    expect(await outside(state)).toBe('y')
  })
})
