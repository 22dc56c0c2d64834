import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { cpSync } from 'node:fs'
import type { Server } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import type { Event } from './github/events.js'
import { NAME } from './github/repository.js'
import { PREFIX, type StandIn, TOKEN } from './github/stand-in.js'
import { WORKFLOW, writeFiles } from './job.js'
import { describeIf, PRODUCT, REPOSITORY, temporaryFolder } from './product.js'

/** What a test's workflow writes after `uses:`. */
export const ACTION = 'OWNER/stepfence@v1'
const API = { host: '127.0.0.1', port: 8899 }

interface Options {
  workflow?: string
  /** Run by `sh` in act's own network and mount namespaces, before act. */
  prepare?: string
  /** Servers that are not listening yet, and where to put them in there. */
  servers?: { server: Server; host: string; port: number }[]
  env?: Record<string, string>
}

export function describeAct(title, body) {
  // act reaches for the network even to print its version, so only find it.
  const probe = 'command -v act && ip link set lo up'
  const works = spawnSync('unshare', ['-n', '-m', 'sh', '-c', probe])
  describeIf(works.status === 0, 'act, ip and root', title, body)
}

function checkOut(folder, files) {
  writeFiles(folder, files)
  const git = (...args) => execFileSync('git', args, { cwd: folder })
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
  git('init', '-q', '-b', 'main')
  git('remote', 'add', 'origin', `https://github.com/${NAME}`)
  git('add', '-A')
  git(...identity, 'commit', '-q', '-m', 'Test')
  return folder
}

function argumentsOf(root, event, { workflow = WORKFLOW, env }: Options) {
  const variables = {
    GITHUB_API_URL: `http://${API.host}:${API.port}${PREFIX}`,
    GITHUB_REPOSITORY: NAME,
    ...env,
  }
  return [
    [event.name, '-W', workflow, '-e', join(root, 'event.json')],
    ['-P', 'ubuntu-latest=-self-hosted', '-s', `GITHUB_TOKEN=${TOKEN}`],
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1'],
    ['--artifact-server-addr', '127.0.0.1', '--container-daemon-socket', '-'],
    ['--local-repository', `${ACTION}=${join(root, 'action')}`],
    ...Object.entries(variables).map((pair) => ['--env', pair.join('=')]),
  ].flat()
}

/**
 * Runs a workflow of the event's commit under act. act dials a public address
 * as it starts, so it runs in a network namespace with loopback alone.
 */
export async function runAct(
  github: StandIn,
  event: Event,
  options: Options = {},
) {
  const root = temporaryFolder()
  writeFiles(root, { 'event.json': JSON.stringify(event.payload) })
  writeFiles(join(root, 'home'), {})
  for (const part of ['action.yml', 'package.json', 'dist']) {
    cpSync(join(PRODUCT, part), join(root, 'action', part), { recursive: true })
  }
  const cwd = checkOut(join(root, 'app'), github.commits[event.sha])
  const script = `ip link set lo up\n${options.prepare ?? ''}\nexec "$@"`
  const inside = join(REPOSITORY, '__tests__/support/act-inside.js')
  const child = spawn(
    'unshare',
    ['-n', '-m', 'sh', '-ec', script, 'sh', process.execPath, inside],
    {
      cwd,
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
      env: {
        PATH: process.env.PATH,
        HOME: join(root, 'home'),
        ACT_DISABLE_VERSION_CHECK: '1',
        DOCKER_HOST: `unix://${root}/none.sock`,
      },
    },
  )
  const servers = [
    { server: github.server(), ...API },
    ...(options.servers ?? []),
  ]
  const waiting = [...servers]
  child.on('message', (_, socket) =>
    waiting.shift().server.listen(socket, () => child.send('taken')),
  )
  child.send({
    addresses: servers.map(({ host, port }) => ({ host, port })),
    args: argumentsOf(root, event, options),
  })
  const firstRequest = github.requests.length
  const [[status], stdout, stderr] = await Promise.all([
    once(child, 'exit'),
    text(child.stdout),
    text(child.stderr),
  ])
  for (const { server } of servers) server.close()
  const requests = github.requests.slice(firstRequest)
  return { passed: status === 0, log: stdout + stderr, requests }
}
