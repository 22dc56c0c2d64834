// Measures the relay against direct connections, in network and mount
// namespaces of its own. This file is also the runner and the client in them.
import { execFile } from 'node:child_process'
import { once } from 'node:events'
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import http from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'

const run = promisify(execFile)
const SELF = fileURLToPath(import.meta.url)

const NAME = 'bench.test'
const ADDRESS = '192.0.2.10'
const BLOCK = Buffer.alloc(1_000_000)
const MEGABYTES = 1000
const ROUNDS = 3
const CONNECTIONS = 500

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

function createServer() {
  const waiting = []
  return http.createServer(async (request, response) => {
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
  const request = http.request({ host: NAME, path, agent: false, ...options })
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
  return rates.sort((a, b) => a - b)[Math.floor(ROUNDS / 2)]
}

async function client() {
  const headers = { 'content-length': MEGABYTES * BLOCK.length }
  const down = await medianRate(() => responseTo('/down').then(megabytesIn))
  const up = await medianRate(() =>
    responseTo('/up', { method: 'PUT', headers }, fill).then(text).then(Number),
  )
  const paths = Array.from({ length: CONNECTIONS }, (_, n) => `/${n}`)
  const answers = await Promise.allSettled(
    paths.map((path) =>
      responseTo(path, { signal: AbortSignal.timeout(30_000) }).then(text),
    ),
  )
  const lost = answers.filter(({ value }, n) => value !== paths[n]).length
  return { down, up, lost }
}

async function runner(cli) {
  const server = createServer().listen(80, ADDRESS)
  const resultOf = async (...args) =>
    JSON.parse((await run(process.execPath, args)).stdout)
  const direct = await resultOf('relay.mjs', 'client')
  const command = 'node relay.mjs client'
  const relayed = await resultOf(
    cli,
    'run',
    '--policy',
    'policy',
    '-c',
    command,
  )
  server.close()
  return { direct, relayed }
}

function rows(direction, direct, relayed) {
  const met = relayed >= 300 || relayed >= direct / 5
  const target = 'at least 300 MB/s, or a fifth of direct'
  const name = `${direction} through the relay`
  return [
    { name, value: relayed, unit: 'MB/s', target, met },
    {
      name: `${name}, against direct`,
      value: relayed / direct,
      unit: 'x',
      target,
      met,
    },
  ]
}

export async function measure({ cli }) {
  const cwd = mkdtempSync(join(tmpdir(), 'stepfence-bench-'))
  try {
    copyFileSync(SELF, join(cwd, 'relay.mjs'))
    writeFileSync(join(cwd, 'hosts'), `${ADDRESS} ${NAME}\n`)
    writeFileSync(join(cwd, 'policy'), `{ version: 1, hosts: [${NAME}] }`)
    const setUp = `
      ip link set lo up
      ip address add ${ADDRESS}/32 dev lo
      mount --bind hosts /etc/hosts
      exec node relay.mjs runner "$0"`
    const namespaces = process.getuid() === 0 ? '-mn' : '-rmn'
    const { stdout } = await run(
      'unshare',
      [namespaces, 'sh', '-ec', setUp, cli],
      {
        cwd,
        env: { PATH: process.env.PATH, HOME: process.env.HOME },
      },
    )
    const { direct, relayed } = JSON.parse(stdout)
    return [
      ...rows('Download', direct.down, relayed.down),
      ...rows('Upload', direct.up, relayed.up),
      {
        name: `Lost of ${CONNECTIONS} parallel connections through the relay`,
        value: relayed.lost,
        unit: 'connections',
        target: 'none',
        met: relayed.lost === 0,
      },
    ]
  } finally {
    rmSync(cwd, { recursive: true, force: true })
  }
}

if (process.argv[1] === SELF) {
  const [part, cli] = process.argv.slice(2)
  console.log(JSON.stringify(await { client, runner }[part](cli)))
}
