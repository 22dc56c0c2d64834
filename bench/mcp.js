import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js'
import { atMost, CLEAN_ENV, figure, median, run } from './timing.js'

const CLIENTS = 20
const CALLS = 1000
const TIMED_PAIRS = 30
const WARM_UP_CALLS = 400
/** A leak of 1 kB a call would exceed this. */
const FLAT_HEAP = 1.05
/** Resident memory rises and falls between collections. */
const FLAT_RESIDENT = 1.2

/** Loaded into the server, it answers a message with the size of the live heap. */
const HEAP_PROBE = `data:text/javascript,
  process.on('message', () => { gc(); gc(); process.send(process.memoryUsage().heapUsed) });
  process.channel.unref()`

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

function residentBytes(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  return Number(/VmRSS:\s*(\d+)/.exec(status)[1]) * 1024
}

async function liveHeap(server) {
  server.send('measure')
  const [bytes] = await once(server, 'message')
  return bytes
}

async function connect(url, token) {
  const client = new Client({ name: 'bench', version: '1.0.0' })
  const requestInit = { headers: { authorization: `Bearer ${token}` } }
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit }),
  )
  return client
}

/** Whether the word came back from a confined `echo`. */
async function echoes(client, word) {
  const { structuredContent: answer } = await client
    .callTool({ name: 'run_command', arguments: { command: `echo ${word}` } })
    .catch(() => ({}))
  return (
    answer?.run?.sandbox === 'isolated' &&
    answer.untrustedOutput.text === `${word}\n`
  )
}

/** All clients at once. The server's memory is sampled after each call. */
async function load(clients, calls, pid) {
  const memory = []
  let failures = 0
  await Promise.all(
    clients.map(async (client, index) => {
      for (let call = 0; call < calls / CLIENTS; call++) {
        if (!(await echoes(client, `${index}-${call}`))) failures++
        memory.push(residentBytes(pid))
      }
    }),
  )
  const quarter = calls / 4
  const early = median(memory.slice(0, quarter))
  return { failures, early, late: median(memory.slice(-quarter)) }
}

async function callAgainstCli(client, cli, cwd) {
  const calls = []
  const starts = []
  const start = [process.execPath, cli, 'run', '-c', 'echo word']
  for (let pair = 0; pair < TIMED_PAIRS; pair++) {
    calls.push(await timed(() => echoes(client, 'word')))
    starts.push(await timed(() => run(start, { cwd })))
  }
  return { call: median(calls), start: median(starts) }
}

async function measureServer(server, cli, root) {
  const [greeting] = await once(createInterface(server.stdout), 'line')
  const { url, clients: tokens } = JSON.parse(greeting)
  const clients = await Promise.all(
    Object.values(tokens).map((token) => connect(url, token)),
  )
  const warmUp = await load(clients, WARM_UP_CALLS, server.pid)
  const before = await liveHeap(server)
  const { failures, early, late } = await load(clients, CALLS, server.pid)
  const after = await liveHeap(server)
  const { call, start } = await callAgainstCli(
    clients[0],
    cli,
    join(root, 'c0'),
  )
  await Promise.all(clients.map((client) => client.close()))
  return [
    atMost(
      `MCP: failures in ${CALLS} calls by ${CLIENTS} clients, and the warm-up`,
      failures + warmUp.failures,
      'calls',
      0,
    ),
    atMost(
      'MCP: live heap after those calls, against before',
      after / before,
      'x',
      FLAT_HEAP,
    ),
    figure('MCP: resident memory in their last quarter', late / 2 ** 20, 'MiB'),
    atMost(
      'MCP: the same, against their first quarter',
      late / early,
      'x',
      FLAT_RESIDENT,
    ),
    figure('MCP: a run_command call', call, 'ms'),
    atMost(
      'MCP: the same, against starting `stepfence run`',
      call / start,
      'x',
      1,
    ),
  ]
}

export async function measure({ cli, folder }) {
  const root = mkdtempSync(join(folder, 'mcp-'))
  const names = Array.from({ length: CLIENTS }, (_, index) => `c${index}`)
  for (const name of names) mkdirSync(join(root, name))
  const flags = names.flatMap((name) => ['--client', `${name}=default:${name}`])
  const probed = ['--expose-gc', '--import', HEAP_PROBE, cli]
  const server = spawn(
    process.execPath,
    [...probed, 'serve', '--http', ...flags],
    {
      cwd: root,
      env: CLEAN_ENV,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    },
  )
  const exited = once(server, 'exit')
  const failed = exited.then(() => {
    throw new Error('The MCP server ended early.')
  })
  try {
    return await Promise.race([measureServer(server, cli, root), failed])
  } finally {
    server.kill()
    await exited
  }
}
