// Measures the relay against direct connections, in network and mount
// namespaces of its own. This file is also the runner and the client in them.
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import https from 'node:https'
import { basename, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import { atLeast, atMost, CLEAN_ENV, figure, median } from './timing.js'

const run = promisify(execFile)
const SELF = fileURLToPath(import.meta.url)

const NAME = 'bench.test'
const ADDRESS = '192.0.2.10'
const BLOCK = Buffer.alloc(1_000_000)
const MEGABYTES = 1000
const ROUNDS = 3
const CONNECTIONS = 500
const KEY = 'Plum-Harbour-7781-Quill-Lantern-40216655'
const IS_SECURE = process.argv[2] === 'secureClient'

async function fill(stream) {
  for (let sent = 0; sent < MEGABYTES; sent++) {
    if (!stream.write(BLOCK)) await once(stream, 'drain')
  }
  stream.end()
}

async function megabytesIn(stream) {
  let bytes = 0
  await once(
    stream.on('data', (chunk) => (bytes += chunk.length)),
    'end',
  )
  return bytes / BLOCK.length
}

function createServer(web, options = {}) {
  const waiting = []
  return web.createServer(options, async (request, response) => {
    if (request.url === '/down') {
      response.setHeader('content-length', MEGABYTES * BLOCK.length)
      return fill(response)
    }
    if (request.url === '/up') {
      return response.end(String(await megabytesIn(request)))
    }
    // Nobody is answered until all are connected at once.
    waiting.push(() => response.end(request.url))
    if (waiting.length < CONNECTIONS) return
    for (const answer of waiting.splice(0)) answer()
  })
}

async function responseTo(path, options = {}, send = (it) => it.end()) {
  const request = (IS_SECURE ? https : http).request({
    host: NAME,
    path,
    agent: false,
    ...options,
  })
  send(request)
  return (await once(request, 'response'))[0]
}

async function medianRate(transfer) {
  const rates = []
  for (let round = 0; round < ROUNDS; round++) {
    const start = performance.now()
    if ((await transfer()) !== MEGABYTES) throw new Error('Bytes were lost.')
    rates.push((MEGABYTES * 1000) / (performance.now() - start))
  }
  return median(rates)
}

async function rates() {
  const headers = { 'content-length': MEGABYTES * BLOCK.length }
  const down = await medianRate(() => responseTo('/down').then(megabytesIn))
  const up = await medianRate(() =>
    responseTo('/up', { method: 'PUT', headers }, fill).then(text).then(Number),
  )
  return { down, up }
}

async function client() {
  const { down, up } = await rates()
  const paths = Array.from({ length: CONNECTIONS }, (_, n) => `/${n}`)
  const answers = await Promise.allSettled(
    paths.map((path) =>
      responseTo(path, { signal: AbortSignal.timeout(30_000) }).then(text),
    ),
  )
  const lost = answers.filter(({ value }, n) => value !== paths[n]).length
  return { down, up, lost }
}

/** With the peak memory of the process that holds the relay, in MB. */
async function throughOpened(cli, env) {
  const args = ['run', '--policy', 'inject', '-c', 'node relay.js secureClient']
  const running = run(process.execPath, [cli, ...args], { env })
  let peak = 0
  const watch = setInterval(() => {
    const status = readFileSync(`/proc/${running.child.pid}/status`, 'utf8')
    peak = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? peak)
  }, 200)
  running.child.on('exit', () => clearInterval(watch))
  return { ...JSON.parse((await running).stdout), memory: peak / 1000 }
}

async function overTls(cli) {
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${NAME} -keyout key.pem -out ca.pem`
  execFileSync('openssl', request.split(' '), { stdio: 'pipe' })
  const identity = {
    key: readFileSync('key.pem'),
    cert: readFileSync('ca.pem'),
  }
  const server = createServer(https, identity).listen(443, ADDRESS)
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: 'ca.pem', KEY }
  const { stdout } = await run(process.execPath, ['relay.js', 'secureClient'], {
    env,
  })
  const opened = await throughOpened(cli, env)
  server.close()
  return { secure: JSON.parse(stdout), opened }
}

async function runner(cli) {
  const server = createServer(http).listen(80, ADDRESS)
  const resultOf = async (...args) =>
    JSON.parse((await run(process.execPath, args)).stdout)
  const direct = await resultOf('relay.js', 'client')
  const command = 'node relay.js client'
  const relayed = await resultOf(
    cli,
    'run',
    '--policy',
    'policy',
    '-c',
    command,
  )
  server.close()
  return { direct, relayed, ...(await overTls(cli)) }
}

function rows(direction, direct, relayed, target = 300) {
  const floor = Math.round(Math.min(target, direct / 5))
  return [
    figure(`${direction}, direct`, direct, 'MB/s'),
    atLeast(`${direction} through the relay`, relayed, 'MB/s', floor),
  ]
}

export async function measure({ cli, folder }) {
  for (const file of [SELF, join(SELF, '../timing.js')]) {
    copyFileSync(file, join(folder, basename(file)))
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  writeFileSync(join(folder, 'hosts'), `${ADDRESS} ${NAME}\n`)
  writeFileSync(join(folder, 'policy'), `{ version: 1, hosts: [${NAME}] }`)
  writeFileSync(
    join(folder, 'inject'),
    `{ hosts: [${NAME}], inject: { KEY: [${NAME}] } }`,
  )
  const setUp = `
    ip link set lo up
    ip address add ${ADDRESS}/32 dev lo
    mount --bind hosts /etc/hosts
    exec node relay.js runner "$0"`
  const namespaces = process.getuid() === 0 ? '-mn' : '-rmn'
  const { stdout } = await run(
    'unshare',
    [namespaces, 'sh', '-ec', setUp, cli],
    { cwd: folder, env: CLEAN_ENV },
  )
  const { direct, relayed, secure, opened } = JSON.parse(stdout)
  const lost = `Lost of ${CONNECTIONS} parallel connections through the relay`
  return [
    ...rows('Download', direct.down, relayed.down),
    ...rows('Upload', direct.up, relayed.up),
    atMost(lost, relayed.lost, 'connections', 0),
    ...rows('HTTPS download', secure.down, opened.down, 200),
    ...rows('HTTPS upload', secure.up, opened.up, 200),
    atMost(
      'Peak memory while it opens those transfers',
      opened.memory,
      'MB',
      250,
    ),
  ]
}

if (process.argv[1] === SELF) {
  const [part, cli] = process.argv.slice(2)
  console.log(
    JSON.stringify(await { client, secureClient: rates, runner }[part](cli)),
  )
}
