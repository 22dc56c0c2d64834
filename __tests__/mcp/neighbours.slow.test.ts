import { mkdirSync, openSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from '@jest/globals'
import {
  connectHttp,
  describeIsolated,
  project,
  serveHttp,
  sleeper,
  spawnServer,
  until,
  withPolicy,
} from '../support/mcp.js'
import { REPOSITORY, stepfence } from '../support/product.js'

const ROLES = 'roles: { whole: { disk: whole }, wide: { readable: [..] } }'
// Project code, so that the sandbox is what is tested and not the verdict.
const SEARCH = '#!/bin/sh\ngrep -rhsDskip "^private" "$@"\ntrue\n'
const NOTE =
  '#!/bin/sh\necho private HOME of $1 > ~/file; echo private /tmp of $1 > ${TMPDIR:-/tmp}/file\n'
const MOVE = '#!/bin/sh\nmv "$1" "$1-moved"\n'
// Outside /tmp, which each client has its own of in any case.
const PARENT = join(REPOSITORY, '.cache')
mkdirSync(PARENT, { recursive: true })

function clientFlags(...clients) {
  return clients.flatMap((client) => ['--client', client])
}

function workspaces(folders) {
  const files = folders.flatMap((folder) => [
    [`${folder}/file`, `private to ${folder}\n`],
    [`${folder}/search`, SEARCH],
    [`${folder}/note`, NOTE],
    [`${folder}/move`, MOVE],
    [`${folder}/sourced`, 'curl https://private.invalid\n'],
  ])
  // `.git` keeps the search for the workspace from climbing out.
  return withPolicy(
    ROLES,
    { '.git/': '', ...Object.fromEntries(files) },
    PARENT,
  )
}

describeIsolated('neighbours', () => {
  describe.each([
    ['side by side', 'default', 'a', 'b'],
    ['with disk: whole', 'whole', 'a', 'b'],
    ['with a readable parent', 'wide', 'a', 'b'],
    ['one inside the other', 'default', 'a', 'a/deep/b'],
    ['one inside the other, with disk: whole', 'whole', 'a', 'a/deep/b'],
  ])('%s', (_, role, folderA, folderB) => {
    let root, a, b, search
    beforeAll(async () => {
      root = workspaces([folderA, folderB])
      const temporary = project({}, PARENT)
      const server = await serveHttp(
        root,
        clientFlags(`a=${role}:${folderA}`, `b=${role}:${folderB}`),
        { TMPDIR: temporary, HOME: project({}, PARENT) },
      )
      a = await server.connect('a')
      b = await server.connect('b')
      search = `./search . ${root} ${temporary} ~ /tmp/file | sort -u`
      await Promise.all([a.run('./note a'), b.run('./note b')])
    })

    test("one client cannot read another's workspace, HOME or scratch", async () => {
      const found = async (agent) =>
        (await agent.run(search)).output.trim().split('\n').sort()
      const own = (name, folder) =>
        [`HOME of ${name}`, `/tmp of ${name}`, `to ${folder}`]
          .map((text) => `private ${text}`)
          .sort()
      expect(await found(a)).toEqual(own('a', folderA))
      expect(await found(b)).toEqual(own('b', folderB))
    })

    test("the judge does not quote a neighbour's file", async () => {
      const theirs = join(root, folderB, 'sourced')
      symlinkSync(theirs, join(root, folderA, 'link'))
      expect((await a.check('source ./sourced')).text).toContain('private')
      for (const path of [theirs, './link']) {
        const result = await a.check(`source ${path}`)
        expect(JSON.stringify(result)).not.toContain('private')
      }
    })

    test("moving a folder does not uncover a neighbour's workspace", async () => {
      const above = join(root, folderB, '..')
      expect((await a.run(`./move ${above}`)).run.exitCode).not.toBe(0)
      const file = readFileSync(join(root, folderB, 'file'), 'utf8')
      expect(file).toBe(`private to ${folderB}\n`)
    })
  })

  test("a client cannot read the tokens, nor reach the server's port", async () => {
    const root = workspaces(['a'])
    const greeting = join(root, 'a/greeting.json')
    const stdio = ['ignore', openSync(greeting, 'w'), 'pipe']
    spawnServer(root, ['--http', ...clientFlags('a=whole:a')], {}, stdio)
    await until(() => readFileSync(greeting, 'utf8'), 'it has printed')
    const { url, clients } = JSON.parse(readFileSync(greeting, 'utf8'))
    const agent = await connectHttp({ url, token: clients.a })
    const { output } = await agent.run(
      `cat file greeting.json || true; curl -s ${url} || echo "curl: $?"`,
    )
    expect(output).toContain('private to a')
    expect(output).not.toContain(clients.a)
    expect(output).toContain('curl: 7')
  })

  test("different clients run at once, and see none of each other's processes", async () => {
    const flags = clientFlags('a=default:a', 'b=default:b')
    const server = await serveHttp(workspaces(['a', 'b']), flags)
    const [a, b] = [await server.connect('a'), await server.connect('b')]
    const sleep = sleeper()
    void a.run(sleep.command).catch(String)
    await sleep.started()
    const { output } = await b.run('cat /proc/[0-9]*/comm')
    expect(output).toContain('bash')
    expect(output).not.toContain('sleep')
    expect(sleep.count()).toBe(2)
  })

  test("in restricted, one client cannot read another's files", async () => {
    const root = workspaces(['a', 'b'])
    const temporary = project({}, PARENT)
    const flags = clientFlags('a=default:a', 'b=default:b')
    const server = await serveHttp(root, [...flags, '--sandbox=restricted'], {
      TMPDIR: temporary,
    })
    const [a, b] = [await server.connect('a'), await server.connect('b')]
    const noted = await b.run('./note b; echo ~/file')
    const home = noted.output.trim().split('\n').at(-1)
    const search = `./search ${root}/a/file ${root}/b/file ${home}`
    expect((await b.run(search)).output).toBe(
      'private to b\nprivate HOME of b\n',
    )
    expect(await a.run(search)).toMatchObject({
      run: { sandbox: 'restricted' },
      output: 'private to a\n',
    })
  })

  test('with no sandbox, project code asks and there is no delegate', async () => {
    const server = await serveHttp(workspaces(['a']), ['--sandbox=none'])
    const agent = await server.connect()
    expect(agent.toolNames).not.toContain('delegate')
    expect((await agent.run('cat a/file')).run.sandbox).toBe('none')
    const { findings } = await agent.run('a/search a')
    expect(findings).toMatchObject([{ rule: 'unconfined/project-code' }])
  })

  test.each([
    ['--client a=default:a --client b=default:a/../a', 'the same workspace'],
    ['--client a=default:a --client a=default:b', 'Two clients are named a'],
    ['--client a=:a --client b=:b --sandbox none', 'without a sandbox'],
    ['--client a=:. --client b=:b --sandbox restricted', 'kept apart'],
    ['--client a=whole:a --client b=:b --sandbox restricted', 'kept apart'],
    ['--client a=absent:a', 'no role "absent"'],
    ['--client a=default:absent', 'is not a folder'],
    ['--client a', 'NAME=ROLE:DIR'],
    ['--client a=:a --role whole', '--role does not go with --client'],
    ['--port 8080', "Unknown option '--port'"],
    ['--host 0.0.0.0', "Unknown option '--host'"],
    ['extra', 'takes no "extra"'],
  ])('serve --http %s is refused', async (flags, message) => {
    const args = ['serve', '--http', ...flags.split(' ')]
    const ended = await stepfence(args, { cwd: workspaces(['a', 'b']) })
    expect(ended).toMatchObject({ status: 2, stdout: '' })
    expect(ended.stderr).toContain(message)
    expect(ended.stderr.trim().split('\n')).toHaveLength(1)
  })
})
