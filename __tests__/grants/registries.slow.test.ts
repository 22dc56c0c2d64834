import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/product.js'
import { describeOnInternet, writeFiles } from './internet.js'

const KEY = 'decoy-0123456789'
const REGISTRY = 'registry.test/private'
const GIVEN = {
  hosts: ['registry.test'],
  secrets: { NODE_AUTH_TOKEN: ['registry.test'] },
}
const INJECTED = { hosts: ['registry.test'], inject: GIVEN.secrets }
const WITHHELD = { hosts: ['registry.test'] }
const SEARCH = `grep -rlsa 'decoy-[0-9]' ~/ $RUNNER_TEMP . /.stepfence/files | wc -l`

describeOnInternet('a private registry', ['npm', 'tar', 'mvn'], (internet) => {
  function publish(files) {
    writeFiles(internet.folder, { password: KEY })
    writeFiles(join(internet.folder, 'public/private'), files)
  }

  function npmProject(policy, token) {
    const source = writeFiles(temporaryFolder(), {
      'package/package.json': '{"name":"@app/greeting","version":"1.0.0"}',
      'package/index.js': "console.log('installed')",
    })
    const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: source })
    publish({ 'greeting.tgz': tarball })
    const root = { dependencies: { '@app/greeting': '1.0.0' } }
    const greeting = {
      version: '1.0.0',
      resolved: `https://${REGISTRY}/greeting.tgz`,
      integrity: `sha512-${createHash('sha512').update(tarball).digest('base64')}`,
    }
    const packages = { '': root, 'node_modules/@app/greeting': greeting }
    const npmrc = `//${REGISTRY}/:_authToken=${token}\n@app:registry=https://${REGISTRY}/\nalways-auth=true`
    const RUNNER_TEMP = writeFiles(temporaryFolder(), { '.npmrc': npmrc })
    const NPM_CONFIG_USERCONFIG = join(RUNNER_TEMP, '.npmrc')
    const project = internet.project({
      policy,
      script: `npm config set fund=false 2> /dev/null
        npm ci ${policy.inject ? '' : '--cafile ca.pem'} --silent --no-audit --fetch-retries 0 && node node_modules/@app/greeting
        ${SEARCH}`,
      files: {
        'package.json': JSON.stringify(root),
        'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
      },
      env: { RUNNER_TEMP, NPM_CONFIG_USERCONFIG, NODE_AUTH_TOKEN: KEY },
    })
    const isUnchanged = () =>
      readFileSync(NPM_CONFIG_USERCONFIG, 'utf8') === npmrc
    return { ...project, isUnchanged }
  }

  test.each(['${NODE_AUTH_TOKEN}', KEY])(
    'npm ci logs in by a file that says %s, and no file holds the key',
    async (token) => {
      for (const policy of [GIVEN, INJECTED]) {
        const project = npmProject(policy, token)
        expect((await project.run()).stdout).toBe('installed\n0\n')
        expect(project.isUnchanged()).toBe(true)
      }
    },
  )

  test('a step that is not given the key cannot log in, as one outside can', async () => {
    const project = npmProject(WITHHELD, KEY)
    expect((await project.run()).stdout).toBe('0\n')
    expect(internet.events('login')).toEqual([''])
    expect((await project.outside()).stdout).toBe('installed\n1\n')
  })

  test("Maven follows the runner's mirror and logs in, past its proxy", async () => {
    const parent =
      '<groupId>app</groupId><artifactId>parent</artifactId><version>1</version>'
    const pom = (body) =>
      `<project><modelVersion>4.0.0</modelVersion>${body}<packaging>pom</packaging></project>`
    publish({ 'app/parent/1/parent-1.pom': pom(parent) })
    const project = internet.project({
      policy: GIVEN,
      // Java takes its home from the account, and this test's is a decoy.
      script: `MAVEN_OPTS="-Duser.home=$HOME -XX:TieredStopAtLevel=1" mvn -B -q validate >&2 && echo resolved
        ${SEARCH}`,
      files: {
        'pom.xml': pom(`<parent>${parent}</parent><artifactId>a</artifactId>`),
      },
      env: { NODE_AUTH_TOKEN: KEY },
    })
    writeFiles(project.home, {
      '.m2/settings.xml': `<settings xmlns="http://maven.apache.org/SETTINGS/1.0.0">
        <proxies><proxy><host>127.0.0.1</host><port>3128</port></proxy></proxies>
        <servers><server><id>m</id><username>ci</username><password>${KEY}</password></server></servers>
        <mirrors><mirror><id>m</id><mirrorOf>*</mirrorOf><url>http://${REGISTRY}</url></mirror></mirrors>
      </settings>`,
    })
    expect((await project.run()).stdout).toBe('resolved\n0\n')
    expect(internet.events('login')).toContain(`ci:${KEY}`)
    expect(internet.events('proxy')).toEqual([])
    expect((await project.outside()).stdout).toBe('resolved\n1\n')
  })
})
