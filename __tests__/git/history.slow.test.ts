import { spawnSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { describeForGit, openCheckout } from '../support/checkout.js'
import { describeIf } from '../support/product.js'

const WITH_SUBMODULE = `new_repository library; new_repository work; cd work
  git submodule -q add ../library vendor/library; git commit -qm library`
const hasLfs = spawnSync('git', ['lfs', 'version']).status === 0

describeForGit('git in a step', (account) => {
  test('commits, branches, tags and stashes are there for later steps', async () => {
    const { passing, outside } = await openCheckout(
      account,
      'new_repository work; cd work; git branch old; git branch a; git gc -q',
    )
    const { stderr } = await passing(`
      git config user.name reader
      git branch -qD old a; git switch -qc a/b; commit . second; git tag -am v v1
      echo wip >> file; git stash -q; echo new > staged; git add staged`)
    expect(stderr).toBe('')
    const state = `git fsck --strict --no-dangling; git config user.name
      git log --format=%s; git for-each-ref --format='%(refname:short)'
      git status -sb; git stash show --name-only`
    const expected = `reader second first a/b main stash v1 ## a/b A staged file`
    expect((await outside(state)).split(/\s+/).join(' ')).toBe(expected)
    const later = await passing(state)
    expect(later.stdout.trim().split(/\s+/).join(' ')).toBe(expected)
  })

  test('a step that only reads leaves the real folder as it was', async () => {
    const { passing, outside } = await openCheckout(account)
    const listing = `find .git -printf '%p %C@\n' | sort`
    const before = await outside(listing)
    await passing('git log -p; git --no-optional-locks status')
    expect(await outside(listing)).toBe(before)
  })

  test('a shallow clone can commit, repack and deepen', async () => {
    const { passing, outside } = await openCheckout(
      account,
      `new_repository source; commit source second
      git clone -q --depth 1 "file://$ROOT/source" work; mv source work/source`,
    )
    await passing('commit . third; git gc -q')
    expect(await outside('git fsck; git rev-list --count HEAD')).toBe('2')
    await passing('git fetch -q --unshallow "file://$PWD/source"')
    expect(await outside('git fsck; git rev-list --count HEAD')).toBe('3')
  })

  test.each([
    [
      'a split index',
      'new_repository work; git -C work update-index --split-index',
    ],
    ['SHA-256 ids', 'GIT_DEFAULT_HASH=sha256 new_repository work'],
    // Git before 2.45 ignores the variable.
    ['ref tables', 'GIT_DEFAULT_REF_FORMAT=reftable new_repository work'],
  ])('a repository with %s keeps its commits', async (_, setup) => {
    const { passing, outside } = await openCheckout(account, setup)
    expect((await passing('commit . second; git gc -q')).stderr).toBe('')
    const state = 'git fsck; git status -s; git log --format=%s'
    expect(await outside(state)).toBe('second\nfirst')
  })

  test('a rebase that stops in one step goes on in the next', async () => {
    const { passing, outside } = await openCheckout(
      account,
      'new_repository work; cd work; git branch b; commit . ours; git switch -q b; commit . theirs',
    )
    await passing('! git rebase main')
    await passing('git add file; GIT_EDITOR=true git rebase --continue')
    const state = 'test ! -e .git/rebase-merge; git log --format=%s'
    expect(await outside(state)).toBe('theirs\nours\nfirst')
  })

  test("a submodule's commits are kept", async () => {
    const { passing, outside } = await openCheckout(account, WITH_SUBMODULE)
    const { stderr } = await passing(
      'commit vendor/library inner; git commit -qam outer',
    )
    expect(stderr).toBe('')
    const state = `git status -s; git fsck; cd vendor/library; git fsck; git log -1 --format=%s`
    expect(await outside(state)).toBe('inner')
  })

  test('a step can fetch a submodule for later ones', async () => {
    const { passing, outside } = await openCheckout(
      account,
      `${WITH_SUBMODULE}; cd ..; mv work source; git clone -q source work
      mv library work/.source; git -C work config submodule.vendor/library.url "$ROOT/work/.source"`,
    )
    const { stderr } = await passing('git submodule -q update --init')
    expect(stderr).toBe('')
    const state = `git status -suno; git submodule -q foreach 'git fsck; git log --format=%s; git status -s'`
    expect(await outside(state)).toBe('first')
    expect((await passing(state)).stdout).toBe('first\n')
  })

  test('a linked worktree commits, and leaves the other work trees alone', async () => {
    const { passing, outside } = await openCheckout(
      account,
      'new_repository main; cd main; git worktree add -q ../work; git worktree add -q ../other',
    )
    await passing(`commit . second; git worktree prune; test ! -e ../main/file
      echo 'ref: refs/heads/work' > ../main/.git/HEAD`)
    expect(await outside('git fsck; git log -1 --format=%s')).toBe('second')
    const others = 'git -C ../main status -sb; git -C ../other status -sb'
    expect(await outside(others)).toBe('## main\n## other')
  })

  test('a worktree that a step adds lasts until a step removes it', async () => {
    const { passing, outside } = await openCheckout(account)
    await passing('git worktree add -q pages; commit pages second')
    expect(await outside('git -C pages log -1 --format=%s')).toBe('second')
    await passing('git worktree remove pages')
    expect(await outside('git worktree list | wc -l')).toBe('1')
  })

  test("a workspace that is another repository's submodule can commit", async () => {
    const { passing, outside } = await openCheckout(
      account,
      `new_repository library; new_repository .; git submodule -q add ./library work`,
    )
    await passing('commit . second; test ! -e ../.git/HEAD')
    expect(await outside('git fsck; git log -1 --format=%s')).toBe('second')
  })

  test.each([
    ['no repository', 'mkdir work'],
    ["a repository's subfolder", 'new_repository .; mkdir work'],
  ])('a step may run git init in %s', async (_, setup) => {
    const { passing, outside } = await openCheckout(account, setup)
    const { stderr } = await passing('new_repository .')
    expect(stderr).toBe('')
    await passing('commit . second')
    expect(await outside('git fsck; git rev-list --count HEAD')).toBe('2')
  })

  test("a step's own clone works afterwards, and a later step can remove it", async () => {
    const { passing, outside } = await openCheckout(account)
    const { stderr } = await passing('git clone -q . build/copy')
    expect(stderr).toBe('')
    const state = 'cd build/copy; git fsck; git log --format=%s'
    expect(await outside(state)).toBe('first')
    await passing(`(${state}); rm -rf build`)
  })

  test('a step that locks the workspace loses nothing', async () => {
    const { passing, outside, root } = await openCheckout(account)
    await passing('commit . second; chmod 0 .')
    expect(await outside('git -C work rev-list --count HEAD', root)).toBe('2')
  })

  test('a role that cannot write can read the history', async () => {
    const { outside, run } = await openCheckout(
      account,
      "new_repository work; echo '{ version: 1, capabilities: [read] }' > policy",
    )
    const script = 'git status -s; git log --format=%s'
    expect(await run(script, ['--policy', '../policy'])).toEqual({
      status: 0,
      stdout: `${await outside(script)}\n`,
      stderr: '',
    })
  })

  test.each(['isolated', 'restricted'])(
    "a project's broken fixtures stop no step, and stay as they are (%s)",
    async (tier) => {
      const { passing, outside } = await openCheckout(
        account,
        `new_repository work; cd work; new_repository a; echo '[' >> a/.git/config
        mkdir -p b c d/.git; echo 'gitdir: /nowhere' > b/.git; touch c/.git`,
      )
      const before = await outside('find a b c d')
      expect((await passing('true', ['--sandbox', tier])).stderr).toBe('')
      expect(await outside('find a b c d')).toBe(before)
    },
  )

  test('of two steps at once, one that moved nothing undoes nothing', async () => {
    const { passing, outside, workspace } = await openCheckout(account)
    const slow = passing(`touch file; git status -s; touch started
      until [ -e go ]; do sleep 0.02; done`)
    await outside('until [ -e started ]; do sleep 0.02; done')
    await passing('commit . second')
    writeFileSync(join(workspace, 'go'), '')
    await slow
    const state = 'git status -suno; git log -1 --format=%s'
    expect(await outside(state)).toBe('second')
  })

  test('the real repository passes git fsck after each write to it', async () => {
    const { step, outside, root } = await openCheckout(
      account,
      `new_repository source; commit source second; commit source third
      git clone -q --depth 1 "file://$ROOT/source" work; mv source work/source
      cd work; git branch a; git pack-refs --all; git branch b`,
    )
    // A kill leaves what is on the disk between two of these calls.
    writeFileSync(
      join(root, 'check.cjs'),
      `const fs = require('fs'), { spawnSync } = require('child_process')
      for (const name of ['renameSync', 'unlinkSync', 'rmdirSync']) {
        const call = fs[name]
        fs[name] = (...args) => {
          call(...args)
          const paths = args.join().replace(/\\/proc\\/self\\/fd\\/\\d+/g, (held) => fs.readlinkSync(held))
          if (!/work\\/\\.git\\/(?!stepfence-)/.test(paths)) return
          console.log('fsck', spawnSync('git', ['fsck']).status)
        }
      }`,
    )
    const { stdout } = await step(
      `git fetch -q --deepen 1 "file://$PWD/source"; git branch -qD a b
      git switch -qc a/b; commit . packed; git gc -q; commit . loose; git tag v1`,
      [],
      ['--require', join(root, 'check.cjs')],
    )
    expect(stdout).toMatch(/^(fsck 0\n){12,}$/)
    expect(await outside('git rev-list --count HEAD')).toBe('4')
  })

  test('a step that is killed with stepfence leaves the repository as it was', async () => {
    const { step, outside, root } = await openCheckout(account)
    writeFileSync(
      join(root, 'kill.cjs'),
      `setInterval(() => require('fs').existsSync('done') && process.kill(process.pid, 9), 10)`,
    )
    const nodeFlags = ['--require', join(root, 'kill.cjs')]
    const script = 'commit . second; git gc -q; touch done; sleep 60'
    expect((await step(script, [], nodeFlags)).status).not.toBe(0)
    expect(await outside('git fsck; git log --format=%s')).toBe('first')
  })

  describeIf(hasLfs, 'git-lfs', 'with LFS', () => {
    test('old objects can be checked out, and new ones are kept', async () => {
      const { passing, outside, workspace } = await openCheckout(
        account,
        `new_repository work; cd work; git lfs install --local; git lfs track '*.bin'
        echo old > a.bin; git add .; git commit -qm large`,
      )
      await passing(`rm a.bin; git checkout -q a.bin; grep -q old a.bin
        echo new > b.bin; git add b.bin; git commit -qm more`)
      expect(existsSync(join(workspace, '.git/lfs/objects'))).toBe(true)
      const state = 'rm *.bin; git checkout -q .; cat a.bin b.bin'
      expect(await outside(state)).toBe('old\nnew')
    })
  })
})
