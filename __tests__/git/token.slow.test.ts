import { expect, test } from '@jest/globals'
import { gitHoldsToken } from '../../src/git/in-place.js'
import { describeForGit, openCheckout, TOKEN } from '../support/checkout.js'

const BASIC = Buffer.from(`x-access-token:${TOKEN}`).toString('base64')
const HEADER = `http.https://github.com/.extraheader "AUTHORIZATION: basic ${BASIC}"`
const URL = `https://x-access-token:${TOKEN}@github.com/o/r`
const START = 'new_repository work; cd work'
/** Grep's own arguments are not in the folders that it reads. */
const SEARCH = `set +e; { grep -rhs . .; git config -l; git submodule -q foreach git config -l; } |
  grep -ac -e ${TOKEN.slice(4)} -e ${BASIC}; true`

const FORMS = [
  ['an extra header', `${START}; git config ${HEADER}`],
  [
    'an included file',
    `${START}; git config -f ../auth ${HEADER}; git config "includeIf.gitdir:$PWD/.git.path" "$ROOT/auth"`,
  ],
  [
    'a file included from the workspace',
    `${START}; git config -f auth ${HEADER}; git config include.path ../auth`,
  ],
  ["a remote's URL", `${START}; git remote add origin ${URL}`],
  ['a URL rewrite', `${START}; git config url.${URL}.insteadOf x:`],
  [
    'a credential helper',
    `${START}; git config credential.helper '!echo password=${TOKEN}'`,
  ],
  [
    "a submodule's config",
    `new_repository library; ${START}; git submodule -q add ../library a; git -C a config ${HEADER}`,
  ],
  [
    'a checkout in a subfolder',
    `mkdir work; cd work; new_repository go/src/host/o/r; git -C go/src/host/o/r config ${HEADER}`,
  ],
  [
    "a linked worktree's repository",
    `new_repository main; cd main; git config ${HEADER}; git worktree add -q ../work`,
  ],
]

describeForGit("the checkout's token", (account) => {
  test.each(FORMS)('cannot be read from %s', async (_, setup) => {
    const { passing, outside, workspace } = await openCheckout(account, setup)
    expect((await passing(SEARCH)).stdout).toBe('0\n')
    expect(Number(await outside(SEARCH))).toBeGreaterThan(0)
    expect(gitHoldsToken(workspace)).toBe(true)
  })

  test('cannot be read from FETCH_HEAD, a reflog or a stray file', async () => {
    const { passing, outside, workspace } = await openCheckout(
      account,
      `${START}; echo ${URL} | tee .git/FETCH_HEAD .git/credentials
      git update-ref -m "pull ${URL}" refs/heads/b HEAD`,
    )
    expect((await passing(SEARCH)).stdout).toBe('0\n')
    expect(await outside(SEARCH)).toBe('3')
    expect(gitHoldsToken(workspace)).toBe(true)
  })

  test('is still there for later steps after a step changes the config', async () => {
    const { passing, outside } = await openCheckout(
      account,
      `${START}; git config ${HEADER}; git remote add origin ${URL}`,
    )
    const { stdout } = await passing(
      'git config user.name reader; git remote get-url origin',
    )
    expect(stdout).toBe('https://github.com/o/r\n')
    expect(await outside('git config -l')).toMatch(
      new RegExp(`${BASIC}[^]*${TOKEN}[^]*user.name=reader`),
    )
  })

  test('is not uncovered by locking or moving its folder for the next step', async () => {
    const { passing, outside } = await openCheckout(
      account,
      `mkdir work; cd work; new_repository a/b; git -C a/b config ${HEADER}`,
    )
    await passing(
      'mkdir node_modules; ! perl -e "rename q(a), q(node_modules/a) or die"; chmod 0 a',
    )
    expect((await passing(`chmod 755 a; ${SEARCH}`)).stdout).toBe('0\n')
    expect(await outside(SEARCH)).toBe('1')
  })

  test('a .git file cannot show a step a repository that is not its own', async () => {
    const { step, outside } = await openCheckout(
      account,
      'new_repository other; mkdir work; echo "gitdir: $ROOT/other/.git" > work/.git',
    )
    expect((await step('git log --format=%s')).stdout).toBe('')
    expect(await outside('git log --format=%s')).toBe('first')
  })

  test.each([
    ['writable', 'second'],
    ['readable', 'first'],
  ])(
    'cannot be read from an enclosing repository that is %s',
    async (key, head) => {
      const { passing, outside } = await openCheckout(
        account,
        `new_repository .; mkdir work; git config ${HEADER}
        echo "{ version: 1, ${key}: ['$ROOT'] }" > policy`,
      )
      const script =
        'git commit -qm second --allow-empty || true; git config -l'
      const { stdout } = await passing(script, ['--policy', '../policy'])
      expect(stdout).not.toContain(BASIC)
      expect(await outside('git log -1 --format=%s')).toBe(head)
      expect(await outside('git config -l')).toContain(BASIC)
    },
  )

  test('is not found in a checkout that kept none', async () => {
    const { workspace } = await openCheckout(
      account,
      `${START}; git remote add origin git@github.com:o/r; git config credential.helper cache`,
    )
    expect(gitHoldsToken(workspace)).toBe(false)
  })
})
