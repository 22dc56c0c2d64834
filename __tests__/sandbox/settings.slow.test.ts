import { expect, test } from '@jest/globals'
import { EACH_TIER, describeAs, ONE_WAY, Machine } from '../support/accounts.js'
import { runShellJob } from '../support/shell-job.js'

const KEY = 'decoy-0123456789'
const NUGET = `<configuration><packageSources><add key="a" value="https://kept.test"/></packageSources><packageSourceCredentials><a><add key="ClearTextPassword" value="${KEY}"/></a></packageSourceCredentials></configuration>`
const FILES = {
  '~/.npmrc': `registry=https://kept.test/\n//kept.test/:_authToken=${KEY}\n`,
  '~/work/_temp/.npmrc': `@a:registry=https://ci:${KEY}@kept.test/\n`,
  '~/.m2/settings.xml': `<settings><servers><server><id>kept.test</id><password>${KEY}</password></server></servers></settings>`,
  '~/.nuget/NuGet/NuGet.Config': NUGET,
  '~/work/nuget.config': NUGET,
}
const count = (text, word) => text.split(word).length - 1

describeAs(EACH_TIER, (account) => {
  const isIsolated = account.tier === 'isolated'

  test.each([
    ['by default', {}],
    ['with the whole disk', { disk: 'whole' }],
    ['when HOME is writable', { writable: ['~'] }],
  ])('registry settings arrive with no credential %s', async (_, policy) => {
    const machine = new Machine(account, FILES)
    const env = {
      RUNNER_TEMP: machine.path('~/work/_temp'),
      NPM_CONFIG_USERCONFIG: machine.path('~/work/_temp/.npmrc'),
      MY_TOKEN: KEY,
    }
    const probe = `exec 2> /dev/null
      for file in ~/.npmrc $NPM_CONFIG_USERCONFIG ~/.m2/settings.xml ~/.nuget/NuGet/NuGet.Config ../nuget.config; do
        grep -q kept.test $file && echo arrived
      done
      env; grep -rh 'decoy-[0-9]' $ROOT ~/ $TMPDIR ../nuget.config /.stepfence/files; true`
    const { stdout } = await machine.confined(probe, { policy, env })
    expect(count(stdout, 'arrived')).toBe(isIsolated ? 5 : 3)
    expect(stdout).not.toContain(KEY)
    const control = await machine.outside(probe, { env })
    expect(count(control.stdout, KEY)).toBeGreaterThan(5)
    for (const [name, text] of Object.entries(FILES)) {
      expect(machine.read(name)).toBe(text)
    }
  })

  test("a step's version lasts until the real file changes, and its links lead nowhere", async () => {
    const machine = new Machine(account, {
      '~/.npmrc': 'fund=false\n',
      'outside/npmrc': 'untouched\n',
    })
    const { stdout } = await runShellJob(
      machine,
      `export INPUT_SANDBOX=${account.tier}; use
       step 'echo audit=false >> ~/.npmrc'
       step 'cat ~/.npmrc; ln -sf $ROOT/outside/npmrc ~/.npmrc; ln -s $ROOT/outside ~/.m2'
       cat ~/.npmrc; echo progress=false > ~/.npmrc
       mkdir -p ~/.m2; echo '<settings/>' > ~/.m2/settings.xml
       step 'cat ~/.npmrc'
       rm ~/.npmrc
       step 'test -e ~/.npmrc || echo gone'
       post > /dev/null`,
    )
    expect(stdout).toBe(
      'fund=false\naudit=false\nfund=false\nprogress=false\ngone\n',
    )
    expect(machine.read('outside/npmrc')).toBe('untouched\n')
    expect(machine.read('outside/settings.xml')).toBeUndefined()
  })
})

describeAs(ONE_WAY, (account) => {
  test('a file outside HOME arrives too, and a bad one stays hidden', async () => {
    const machine = new Machine(account, {
      'config/npmrc': 'fund=false\n',
      '~/.m2/settings.xml': `<settings>${KEY}`,
    })
    const { stdout, stderr } = await machine.confined(
      'cat $NPM_CONFIG_USERCONFIG ~/.m2/settings.xml',
      { env: { NPM_CONFIG_USERCONFIG: machine.path('config/npmrc') } },
    )
    expect(stdout).toBe('fund=false\n')
    expect(stderr).toMatch(/no copy of .*settings.xml: it is not valid XML/)
  })
})
