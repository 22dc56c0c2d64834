import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { temporaryFolder } from '../support/product.js'
import { forgeProject, READ_ONLY } from './forge.js'
import { describeOnInternet, writeFiles } from './internet.js'

const CLIENTS = {
  'get.mjs': `
    const headers = { authorization: 'Bearer ' + process.env.FORGE_KEY }
    process.stdout.write(await (await fetch('https://private.test/', { headers })).text())`,
  'get.py': `
import os, urllib.request as web
request = web.Request('https://private.test/', headers={'X-Api-Key': os.environ['FORGE_KEY']})
print(web.urlopen(request).read().decode(), end='')`,
  'get.go': `
    package main
    import ("io"; "net/http"; "os")
    func main() {
      request, _ := http.NewRequest("GET", "https://private.test/", nil)
      request.SetBasicAuth("me", os.Getenv("FORGE_KEY"))
      response, err := http.DefaultClient.Do(request)
      if err != nil { panic(err) }
      io.Copy(os.Stdout, response.Body)
    }`,
  'Get.java': `
    import java.net.http.*;
    class Get {
      public static void main(String[] none) throws Exception {
        var request = HttpRequest.newBuilder(java.net.URI.create("https://private.test/"))
          .header("Authorization", "Bearer " + System.getenv("FORGE_KEY")).build();
        System.out.print(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()).body());
      }
    }`,
}
const GH =
  'GH_HOST=private.test GH_ENTERPRISE_TOKEN=$FORGE_KEY GH_NO_UPDATE_NOTIFIER=1 gh'
const ASK = [{ rule: 'network/refused-upload', approved: false }]
const PROGRAMS = ['git', 'npm', 'tar', '/usr/bin/python3', 'java', 'go', 'gh']

describeOnInternet(
  'real clients with an injected key',
  PROGRAMS,
  (internet) => {
    const project = (script, files = {}) =>
      forgeProject(internet, READ_ONLY, script, { files })

    test.each([
      ['Node', 'node get.mjs'],
      ['Python', '/usr/bin/python3 get.py'],
      ['Go', 'go run get.go'],
      ['Java', 'java Get.java'],
      ['gh', `${GH} api user`],
    ])(
      '%s authenticates with no set-up',
      async (_, script) => {
        const { stdout, stderr } = await project(script, CLIENTS).run()
        expect(stderr).not.toMatch(/cut|pins|error/i)
        expect(stdout).toContain('welcome')
      },
      180_000,
    )

    test("gh's query passes, and its mutation ends in an ask", async () => {
      const { stdout, stderr, findings } = await project(
        `${GH} api graphql -f query='{ a }' && ${GH} api graphql -f query='mutation { a }'`,
      ).run()
      expect(stdout).toContain('welcome')
      expect(stderr).toContain('gh: stepfence: private.test is read-only')
      expect(findings).toMatchObject(ASK)
    })

    test('a private git clone works, and git push ends in an ask', async () => {
      const served = join(internet.folder, 'private/project.git')
      const commit =
        'git -c user.name=maintainer -c user.email=m@git.test commit -q --allow-empty -m'
      execFileSync(
        'sh',
        [
          '-ec',
          `git init -q .; ${commit} one; git clone -q --bare . "$0"`,
          served,
        ],
        { cwd: temporaryFolder() },
      )
      const { asked, status, stdout } = await project(
        `set -e; cd "$(mktemp -d)"; url=https://x-access-token:$FORGE_KEY@private.test/project.git
      git -c protocol.version=0 clone -q $url old; git clone -q $url new; cd new
      git log --format=%s; ${commit} two; git push -q`,
      ).approve()
      expect(asked).toMatchObject(ASK)
      expect({ status, stdout }).toEqual({ status: 0, stdout: 'one\n' })
      expect(
        `${execFileSync('git', ['-C', served, 'log', '--format=%s'])}`,
      ).toBe('two\none\n')
    })

    test('a private npm ci works, and npm publish ends in an ask', async () => {
      const version = '1.0.0'
      const source = writeFiles(temporaryFolder(), {
        'package/package.json': JSON.stringify({ name: 'greeting', version }),
        'package/index.js': "console.log('installed')",
      })
      const app = { name: 'app', version, dependencies: { greeting: version } }
      const tarball = join(
        writeFiles(join(internet.folder, 'private'), { key: '' }),
        'greeting.tgz',
      )
      execFileSync('tar', ['czf', tarball, 'package'], { cwd: source })
      const greeting = {
        version,
        resolved: 'https://private.test/greeting.tgz',
        integrity: `sha512-${createHash('sha512').update(readFileSync(tarball)).digest('base64')}`,
      }
      const packages = { '': app, 'node_modules/greeting': greeting }
      const { stdout, stderr, findings } = await project(
        `export npm_config_registry=$at/; npm ci > /dev/null && node -r greeting -e '' && npm publish`,
        {
          'package.json': JSON.stringify(app),
          'package-lock.json': JSON.stringify({ lockfileVersion: 3, packages }),
          '.npmrc': '//private.test/:_authToken=${FORGE_KEY}\n',
        },
      ).run()
      expect(stdout).toContain('installed')
      expect(internet.events('forge')).toContain(
        'POST /-/npm/v1/security/advisories/bulk',
      )
      expect(stderr).toMatch(/403.*stepfence: private.test is read-only/)
      expect(findings).toMatchObject(ASK)
    })
  },
)
