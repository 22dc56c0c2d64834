import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { chownSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { describeAs, Machine, ORDINARY } from '../support/accounts.js'
import { temporaryFolder } from '../support/product.js'
import { describeOnInternet, SITE, writeFiles } from './internet.js'

const TARGETS = [
  'https://granted.test/',
  'https://other.test/',
  `https://${SITE}/`,
  'https://granted.test/redirect?to=https://other.test/',
]

const CLIENTS = {
  'get.mjs': `
    for (const url of process.argv.slice(2)) {
      console.log(await fetch(url).then(async (it) => (await it.text()).trim(), () => 'refused'))
    }`,
  'get.py': `
import sys, urllib.request
for url in sys.argv[1:]:
    try: print(urllib.request.urlopen(url).read().decode().strip())
    except OSError: print('refused')`,
  'Get.java': `
    class Get {
      public static void main(String[] urls) {
        for (String url : urls) {
          try (var in = java.net.URI.create(url).toURL().openStream()) {
            System.out.print(new String(in.readAllBytes()));
          } catch (java.io.IOException error) {
            System.out.println("refused");
          }
        }
      }
    }`,
}

const PROGRAMS = ['git', 'npm', 'tar', '/usr/bin/python3', 'java', 'keytool']

describeOnInternet('real clients', PROGRAMS, (internet) => {
  test.each([
    ["Node's fetch", 'node get.mjs'],
    ['Python', '/usr/bin/python3 get.py'],
    [
      'Java',
      `test -e trust || keytool -importcert -noprompt -file ca.pem -keystore trust -storepass public
       java -Djavax.net.ssl.trustStore=trust -Djavax.net.ssl.trustStorePassword=public Get.java`,
    ],
  ])('%s reaches the granted host and no other', async (_, client) => {
    const project = internet.project({
      policy: { hosts: ['granted.test'] },
      script: `${client} ${TARGETS.map((url) => `'${url}'`).join(' ')}`,
      files: CLIENTS,
    })
    expect((await project.run()).stdout).toBe(
      `hello from granted.test\n${'refused\n'.repeat(3)}`,
    )
    expect((await project.outside()).stdout).toMatch(/^(hello .*\n){4}$/)
  })

  describeAs([ORDINARY], (account) => {
    test('hosts and ports are relayed from a user namespace', async () => {
      const prefix = []
      const machine = new Machine({ ...account, prefix })
      prefix.push(...internet.entrance(machine.workspace), ...account.prefix)
      const { stdout } = await machine.confined(
        'curl -s http://granted.test/ http://localhost:6001/ http://other.test/',
        { policy: { hosts: ['granted.test'], ports: [6001] } },
      )
      expect(stdout).toBe(
        'hello from granted.test\nhello from localhost:6001\n',
      )
    })
  })

  test('an approved git clone works', async () => {
    const source = writeFiles(temporaryFolder(), { 'README.md': 'cloned\n' })
    const served = join(internet.folder, 'public/project.git')
    const publish = `
      git init -q . && git add . && git -c user.name=maintainer -c user.email=m@git.test commit -qm one
      git clone -q --bare . "$0" && git -C "$0" update-server-info`
    execFileSync('sh', ['-ec', publish, served], { cwd: source })

    const { asked, stdout } = await internet
      .project({})
      .approve(
        'git clone -q https://git.test/project.git && cat project/README.md',
      )
    expect(asked).toMatchObject([{ grant: { hosts: ['git.test'] } }])
    expect(stdout).toBe('cloned\n')
  })

  function publishPackage() {
    const manifest = { name: 'greeting', version: '1.0.0' }
    const source = writeFiles(temporaryFolder(), {
      'package/package.json': JSON.stringify(manifest),
      'package/index.js': "console.log('installed')",
    })
    const tarball = execFileSync('tar', ['-cz', 'package'], { cwd: source })
    const integrity = `sha512-${createHash('sha512').update(tarball).digest('base64')}`
    const dist = { tarball: 'https://registry.test/greeting.tgz', integrity }
    writeFiles(join(internet.folder, 'public'), {
      'greeting.tgz': tarball,
      greeting: JSON.stringify({
        name: 'greeting',
        versions: { '1.0.0': { ...manifest, dist } },
      }),
    })
    const root = { name: 'app', dependencies: { greeting: '1.0.0' } }
    const packages = {
      '': root,
      'node_modules/greeting': { version: '1.0.0', integrity },
    }
    return {
      'package.json': JSON.stringify(root),
      'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
    }
  }

  function npmProject(files = {}) {
    const project = internet.project({
      files: { ...publishPackage(), ...files },
    })
    writeFiles(project.home, {
      '.npmrc': `registry=https://registry.test/\ncafile=${project.workspace}/ca.pem\n`,
    })
    return project
  }
  const INSTALL = 'npm ci --silent --no-audit --fetch-retries 0'

  test("an approved npm ci installs from the runner's registry", async () => {
    const { asked, stdout, status } = await npmProject().approve(
      `${INSTALL} && node node_modules/greeting`,
    )
    expect(asked).toMatchObject([{ grant: { hosts: ['npm'] } }])
    expect({ status, stdout }).toEqual({ status: 0, stdout: 'installed\n' })
  })

  test('the workspace cannot point the npm set at a host of its own', async () => {
    const { status, findings } = await npmProject({
      '.npmrc': 'registry=https://other.test/\n',
      'package-lock.json': publishPackage()['package-lock.json'].replace(
        '"integrity"',
        '"resolved":"https://other.test/greeting.tgz","integrity"',
      ),
    }).approve(INSTALL)
    expect(status).toBe(1)
    expect(findings).toContainEqual(
      expect.objectContaining({
        approved: false,
        grant: { hosts: ['other.test'] },
      }),
    )
    expect(internet.events('dns')).not.toContain('other.test')
  })
})

const VERSIONS = '/usr/lib/postgresql'
const POSTGRES = join(
  VERSIONS,
  existsSync(VERSIONS) ? readdirSync(VERSIONS).at(-1) : '',
  'bin',
)
const NOBODY = 65534

describeOnInternet('a service', [`${POSTGRES}/initdb`], (internet) => {
  test('a test suite reaches PostgreSQL through `ports`, and no other port', async () => {
    const data = temporaryFolder()
    chownSync(data, NOBODY, NOBODY)
    const asNobody = (program, ...args) =>
      internet.execute(
        ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
          .concat(join(POSTGRES, program), '-D', data)
          .concat(args),
        { cwd: data },
      )
    await asNobody('initdb', '--no-sync', '--auth=trust', '--username=tests')
    await asNobody('pg_ctl', 'start', '-l', 'log', '-o', `-k ${data}`)
    try {
      expect(readFileSync(join(data, 'log'), 'utf8')).toContain('is ready')
      const script = `
        ${POSTGRES}/psql -qAt postgres://tests@localhost/postgres \\
          -c 'create temp table t as select generate_series(1, 1000) n' -c 'select sum(n) from t' || echo no database
        curl -s http://localhost:6001/ || echo no other`
      const project = internet.project({ policy: { ports: [5432] }, script })
      expect((await project.run()).stdout).toBe('500500\nno other\n')
      expect((await project.outside()).stdout).toMatch(/^500500\nhello/)
      expect((await internet.project({ script }).run()).stdout).toBe(
        'no database\nno other\n',
      )
    } finally {
      await asNobody('pg_ctl', 'stop', '-m', 'immediate')
    }
  })
})
