import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { describeForGit, openCheckout } from '../support/checkout.js'

const WITH_FOLDERS = `new_repository work; cd work; mkdir -p in out/deep
  touch in/{1..150} out/deep/a; git add .; git commit -q --amend -m first`
const STATE = `git fsck --no-dangling; git status -s; git log --format=%s
  git ls-files --sparse -t; ls`

describeForGit('the form of the index', (account) => {
  describe.each(['isolated', 'restricted'])('in %s', (tier) => {
    test.each([
      'git sparse-checkout set --cone --sparse-index in',
      'git sparse-checkout set --no-cone /file',
      'git config core.splitIndex true; git status -s; git rm -q in/7; commit . split',
      'git update-index --index-version 4; git config index.threads 3',
      'git config feature.manyFiles true; git update-index --untracked-cache; git status -s',
      'git gc -q --prune=now; git commit-graph write --reachable; git multi-pack-index write',
    ])('after `%s`, a commit is kept as it is outside', async (change) => {
      const [guarded, control] = await Promise.all([
        openCheckout(account, WITH_FOLDERS),
        openCheckout(account, WITH_FOLDERS),
      ])
      for (const script of [`${change}; commit . second`, 'commit . third']) {
        const { stderr } = await guarded.passing(script, ['--sandbox', tier])
        expect(stderr).toBe('')
        await control.outside(script)
      }
      expect(await guarded.outside(STATE)).toBe(await control.outside(STATE))
    })
  })
})

describeForGit('a step whose commits cannot be kept', (account) => {
  test.each([
    ['echo junk > .git/index', 'index is refused, since it is malformed'],
    ['printf "%040d\\n" 1 > .git/refs/heads/b', 'which is missing'],
    ['rm .git/HEAD', 'HEAD is gone'],
    ["git branch $'\\xff'", 'not UTF-8'],
    ['git config extensions.refStorage reftable', 'format of its refs'],
    ['echo >> "$(ls .git/sharedindex.* | head -n 1)"', 'was rewritten'],
  ])('fails after `%s`, and says why', async (damage, cause) => {
    const { step, outside } = await openCheckout(
      account,
      'new_repository work; git -C work update-index --split-index',
    )
    const { status, stderr } = await step(`commit . second; ${damage}`)
    expect(status).toBe(125)
    expect(stderr).toMatch(new RegExp(`commits .* were not kept: .*${cause}`))
    expect(await outside('git fsck --no-dangling; git log --format=%s')).toBe(
      'first',
    )
  })

  test.each([
    ['commit . late', 'commit . early', 'main'],
    ['git branch a', 'git branch a/b', 'a/b\nmain'],
    ['git branch a/b', 'git branch a', 'a\nmain'],
  ])(
    "fails if `%s` meets another step's `%s`, which stays",
    async (late, early, branches) => {
      const { step, passing, outside, workspace } = await openCheckout(account)
      const slow = step(`${late}; touch started
        until [ -e go ]; do sleep 0.02; done`)
      await outside('until [ -e started ]; do sleep 0.02; done')
      await passing(early)
      writeFileSync(join(workspace, 'go'), '')
      expect(await slow).toMatchObject({
        status: 125,
        stderr: expect.stringContaining('another step changed refs/heads/'),
      })
      const state = `git fsck --no-dangling; ! git log --format=%s | grep late
        git branch --format='%(refname:short)'`
      expect(await outside(state)).toBe(branches)
    },
  )
})
