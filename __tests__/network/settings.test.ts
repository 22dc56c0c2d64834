import { execFileSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { cleanSettings } from '../../src/network/settings/files.js'
import { expandHosts } from '../../src/network/sets.js'
import { writeFiles } from '../grants/internet.js'
import { temporaryFolder } from '../support/product.js'

const KEY = 'decoy-0123456789'
const MAVEN = '.m2/settings.xml'
const NUGET = 'work/nuget.config'
const INJECTED = { runnerEnv: { MY_TOKEN: KEY }, stepEnv: { MY_TOKEN: 'fake' } }

/** `seen` is the copy with stepfence's own variables filled in, as its tool would. */
async function clean(name, text, { runnerEnv = {}, stepEnv = {} } = {}) {
  const HOME = writeFiles(temporaryFolder(), { [name]: text })
  const settings = await cleanSettings({
    workspace: join(HOME, 'work/app'),
    runnerEnv: { HOME, ...runnerEnv },
    stepEnv,
    secrets: [],
  })
  const copy = settings.copies[0]?.text
  expect(JSON.stringify([copy, settings.warnings])).not.toContain(KEY)
  const seen = copy?.replace(
    /(?:\$\{(?:env\.)?|%)(STEPFENCE_\w+)[}%]/g,
    (_, variable) => settings.env[variable],
  )
  return { ...settings, copy, seen }
}

test("setup-node's file keeps its reference, which is never unset", async () => {
  const text =
    '//r.test/:_authToken=${NODE_AUTH_TOKEN}\n@app:registry=https://r.test/\nalways-auth=true\n'
  expect(await clean('.npmrc', text)).toMatchObject({
    copy: text,
    env: { NODE_AUTH_TOKEN: '' },
  })
  const stepEnv = { NODE_AUTH_TOKEN: 'fake' }
  expect((await clean('.npmrc', text, { stepEnv })).env).toEqual({})
})

test.each([
  [`//r.test/:_authToken=${KEY}`, '//r.test/:_authToken=fake\n'],
  [`//r.test/:_authToken = "${KEY}"`, '//r.test/:_authToken=fake\n'],
  ['//r.test/:_authToken=another', '//r.test/:_authToken=\n'],
  ['//r.test/:_authToken=half${REST}', '//r.test/:_authToken=\n'],
  [`_auth=${btoa(`ci:${KEY}`)}`, `_auth=${btoa('ci:fake')}\n`],
  [`//r.test/:_password=${btoa(KEY)}`, `//r.test/:_password=${btoa('fake')}\n`],
  [`//r.test/:username=${KEY}`, '//r.test/:username=fake\n'],
  ['registry=https://ci:p@ss@r.test/a', 'registry=https://r.test/a\n'],
  ['registry=https://ci:pa/ss@r.test/', ''],
  ['registry=ci:pass@r.test', ''],
  ['registry=https://r.test/?sig=1', 'registry=https://r.test/\n'],
  ['registry=https://${HOST}/feed@a/', 'registry=https://${HOST}/feed@a/\n'],
  [`registry=https://r.test/${KEY}/`, ''],
  [`//r.test/${KEY}/:always-auth=true`, ''],
  ['; old=1\nproxy=http://p.test\nhttps-proxy=http://p.test\nkey=a\nnew=b', ''],
  ['\uFEFFfund=false\r\naudit=false\r\n', 'fund=false\naudit=false\n'],
])('.npmrc: %j', async (text, seen) => {
  expect((await clean('.npmrc', text, INJECTED)).seen).toBe(seen)
})

test('the copy is the same whatever the step is given', async () => {
  const text = `_authToken=${KEY}\nregistry=https://r.test/${KEY}`
  const { runnerEnv } = INJECTED
  const given = await clean('.npmrc', text, { runnerEnv, stepEnv: runnerEnv })
  const withheld = await clean('.npmrc', text, { runnerEnv })
  expect(given.seen).toBe(`_authToken=${KEY}\n`)
  expect(withheld.seen).toBe('_authToken=\n')
})

test("Maven's keeps servers, mirrors and profiles, and no proxy", async () => {
  const fromAction =
    '<server><id>github</id><username>${env.GITHUB_ACTOR}</username><password>${env.GITHUB_TOKEN}</password></server>'
  const rest = (login, properties) =>
    `<mirrors><mirror><id>m</id><mirrorOf>*,!a</mirrorOf><url>https://${login}m.test/a&amp;b</url></mirror></mirrors><profiles><profile><id>p</id><properties><skipTests>true</skipTests>${properties}</properties><repositories><repository><id>r</id><url>https://r.test</url><snapshots><enabled>true</enabled></snapshots></repository></repositories></profile></profiles><activeProfiles><activeProfile>p</activeProfile></activeProfiles>`
  const header = (value) =>
    `<configuration><httpHeaders><property><name>Authorization</name><value>Bearer ${value}</value></property></httpHeaders></configuration>`
  const { seen } = await clean(
    MAVEN,
    `<?xml version="1.0"?>
    <settings xmlns="http://maven.apache.org/SETTINGS/1.0.0"><!-- ${KEY} -->
      <proxies><proxy><host>p.test</host><password>hunter2</password></proxy></proxies>
      <servers>${fromAction}<server note="hunter2"><id>m</id><privateKey>/k</privateKey>
        <password> <![CDATA[${KEY}]]> </password>${header(KEY)}</server></servers>
      ${rest('ci:hunter2@', '<sonar.login>hunter2</sonar.login><pin>1234</pin>')}
    </settings>`,
    INJECTED,
  )
  expect(seen).toBe(
    `<settings><servers>${fromAction}<server><id>m</id><password>fake</password>${header('fake')}</server></servers>${rest('', '')}</settings>\n`,
  )
})

const feed = (password, more = '') =>
  `<configuration><config><add key="defaultPushSource" value="https://n.test/index.json"/>${more}</config><packageSources><clear/><add key="Source" value="https://n.test/index.json" protocolVersion="3"/></packageSources><packageSourceMapping><packageSource key="Source"><package pattern="App.*"/></packageSource></packageSourceMapping><packageSourceCredentials><Source><add key="Username" value="owner"/><add key="ClearTextPassword" value="${password}"/></Source></packageSourceCredentials></configuration>\n`

test.each([NUGET, '.nuget/NuGet/NuGet.Config'])(
  '%s keeps its feeds, which join the set',
  async (name) => {
    const text = feed(KEY, '<add key="http_proxy.password" value="hunter2"/>')
    expect((await clean(name, text, INJECTED)).seen).toBe(feed('fake'))
    expect((await clean(name, feed('%PAT%'))).seen).toBe(feed('%PAT%'))
    const HOME = writeFiles(temporaryFolder(), { [name]: text })
    expect(
      await expandHosts(['nuget'], { HOME }, join(HOME, 'work/app')),
    ).toContain('n.test')
  },
)

test.each([
  [
    '.yarnrc.yml',
    `httpProxy: http://p.test\nnpmScopes:\n  app:\n    npmAlwaysAuth: true\n    npmAuthIdent: ci:${KEY}\n    npmAuthToken: \${A:-hunter2}`,
    'npmScopes:\n  app:\n    npmAlwaysAuth: true\n    npmAuthIdent: ci:fake\n    npmAuthToken: \n',
  ],
  [
    '.config/pip/pip.conf',
    '[global]\nproxy = http://p.test\ntimeout: 60\nextra-index-url =\n  https://a:b@one.test/\n  # old\n  https://two.test/\n',
    '[global]\ntimeout=60\nextra-index-url=https://one.test/ https://two.test/\n',
  ],
  [
    '.pip/pip.conf',
    '[global]\rindex-url =\r  https://one.test/\r',
    '[global]\nindex-url=https://one.test/\n',
  ],
  [
    '.cargo/config.toml',
    '[registries.app]\nindex = "sparse+https://a:b@c.test/"\ntoken = "hunter2"\n[net]\nretry = 3',
    '[registries.app]\nindex = "sparse+https://c.test/"\n\n[net]\nretry = 3\n',
  ],
  [
    '.bundle/config',
    '---\nBUNDLE_G__TEST: "a:hunter2"\nBUNDLE_MIRROR__HTTPS://G__TEST/: "https://a:b@m.test"\n',
    'BUNDLE_MIRROR__HTTPS://G__TEST/: https://m.test\n',
  ],
])('%s', async (name, text, seen) => {
  expect((await clean(name, text, INJECTED)).seen).toBe(seen)
})

test.each([
  [MAVEN, `<settings>\n<a>${KEY}</b></settings>`, 'not valid XML, at line 2'],
  [
    MAVEN,
    '<!DOCTYPE s [<!ENTITY e "x">]><settings><offline>&e;</offline></settings>',
    'not valid XML',
  ],
  [NUGET, '<settings/>', 'root element is not <configuration>'],
  ['.yarnrc.yml', `a: b\nc: "${KEY}`, 'not valid YAML, at line 2'],
  ['.cargo/config.toml', `token = ${KEY}`, 'not valid TOML, at line 1'],
  ['.npmrc', Buffer.from('\uFEFFfund=false', 'utf16le'), 'not UTF-8'],
])('a bad %s gets no copy, and a warning (%#)', async (name, text, cause) => {
  expect(await clean(name, text)).toMatchObject({
    copies: [],
    warnings: [expect.stringContaining(cause)],
  })
})

test('a file of the workspace, or a FIFO, is not read', async () => {
  const HOME = writeFiles(temporaryFolder(), { 'app/.npmrc': 'fund=false' })
  symlinkSync('app/.npmrc', join(HOME, '.npmrc'))
  execFileSync('mkfifo', [join(HOME, '.yarnrc.yml')])
  const request = { runnerEnv: { HOME }, stepEnv: {}, secrets: [] }
  const copiesFor = async (name) =>
    (await cleanSettings({ ...request, workspace: join(HOME, name) })).copies
  expect(await copiesFor('app')).toEqual([])
  expect(await copiesFor('other')).toMatchObject([{ text: 'fund=false\n' }])
})

test('a key is kept out of a URL though its variable ends in a newline', async () => {
  const runnerEnv = { MY_TOKEN: `${KEY}\n` }
  const text = `registry=https://r.test/${KEY}/\nfund=false\n`
  expect((await clean('.npmrc', text, { runnerEnv })).copy).toBe('fund=false\n')
})
