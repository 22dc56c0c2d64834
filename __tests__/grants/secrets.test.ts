import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/product.js'
import { describeOnInternet } from './internet.js'

const SECRET = 'Plum-Harbour-7781-Quill'
const policy = {
  roles: {
    release: {
      hosts: ['granted.test'],
      secrets: { SHIPPING: ['granted.test'] },
    },
    other: { hosts: ['other.test'] },
  },
}
const RELEASE = ['--role', 'release']

describeOnInternet('secrets', [], (internet) => {
  const project = (script, env = {}) =>
    internet.project({ policy, script, env: { SHIPPING: SECRET, ...env } })

  test('a secret reaches only the role whose hosts it names', async () => {
    const { run } = project(
      'echo "${SHIPPING:+held}"; curl -s -H "Authorization: $SHIPPING" https://granted.test/token; true',
    )
    expect((await run(undefined, RELEASE)).stdout).toBe('held\nthanks\n')
    expect((await run(undefined, ['--role', 'other'])).stdout).toBe('\n')
    expect((await run()).stdout).toBe('\n')
    expect(internet.events('token')).toEqual([SECRET])
  })

  test.each([
    ['the text', './scripts/job; curl -s https://other.test/'],
    ['a refusal', './scripts/job'],
  ])(
    'it is withheld when an approval of %s adds another host',
    async (_, command) => {
      const { run } = project(
        'curl -sf -H "Authorization: is ${SHIPPING:-missing}" https://other.test/token',
      )
      const [{ id }] = (await run(command, RELEASE)).findings
      const { status, stderr } = await run(command, [
        ...RELEASE,
        '--approve',
        id,
      ])
      expect(status).toBe(0)
      expect(stderr).toContain('The secret SHIPPING was withheld')
      expect(internet.events('token')).toEqual(['is missing'])
    },
  )

  test('it is masked in output, even when split across writes', async () => {
    const { stdout, stderr } = await project(
      `printf '<%s' "\${SHIPPING:0:9}"; sleep 0.2; echo "\${SHIPPING:9}>"
       echo "<$SHIPPING>" >&2`,
    ).run(undefined, RELEASE)
    expect(stdout).toBe('<***>\n')
    expect(stderr).toContain('<***>')
  })

  test('it cannot leave in a refused name', async () => {
    const result = await project('curl -s "http://$SHIPPING.other.test/"').run(
      undefined,
      RELEASE,
    )
    expect(result.status).toBe(6)
    expect(JSON.stringify(result)).not.toMatch(new RegExp(SECRET, 'i'))
    expect(internet.events('dns')).toEqual([])
  })

  test('it is on no disk, while the step runs or after', async () => {
    const TMPDIR = temporaryFolder()
    const { run, workspace, home } = project(
      `test -n "$SHIPPING" && touch started && until test -e searched; do sleep 0.05; done`,
      { TMPDIR },
    )
    const search = (text) =>
      internet.execute(['grep', '-rlF', text, TMPDIR, home, workspace])
    const shell = (script) =>
      internet.execute(['timeout', '20', 'sh', '-c', script], {
        cwd: workspace,
      })

    const running = run(undefined, RELEASE)
    await shell('until test -e started; do sleep 0.05; done')
    const during = await search(SECRET)
    await shell('touch searched')
    expect((await running).status).toBe(0)
    expect(during.stdout + (await search(SECRET)).stdout).toBe('')
    expect((await search('SHIPPING')).stdout).toContain(home)
  })
})
