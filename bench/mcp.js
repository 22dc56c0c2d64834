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
/** Room for the rise and fall of the heap between collections. */
const FLAT = 1.1

async function timed(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

function residentBytes(pid) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8')
  return Number(/VmRSS:\s*(\d+)/.exec(status)[1]) * 1024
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
async function load(clients, pid) {
  const memory = []
  let failures = 0
  await Promise.all(
    clients.map(async (client, index) => {
      for (let call = 0; call < CALLS / CLIENTS; call++) {
        if (!(await echoes(client, `${index}-${call}`))) failures++
        memory.push(residentBytes(pid))
      }
    }),
  )
  return { failures, memory: median(memory) }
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
  // The first round also grows the heap to its working size.
  const rounds = []
  while (rounds.length < 3) rounds.push(await load(clients, server.pid))
  const { call, start } = await callAgainstCli(
    clients[0],
    cli,
    join(root, 'c0'),
  )
  await Promise.all(clients.map((client) => client.close()))
  const failures = rounds.reduce((sum, round) => sum + round.failures, 0)
  const growth = rounds[2].memory / rounds[1].memory
  return [
    atMost(
      `MCP: failures in 3 rounds of ${CALLS} calls by ${CLIENTS} clients`,
      failures,
      'calls',
      0,
    ),
    figure(
      "MCP: the server's memory in round 3",
      rounds[2].memory / 2 ** 20,
      'MiB',
    ),
    atMost('MCP: the same, against round 2', growth, 'x', FLAT),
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
  const server = spawn(process.execPath, [cli, 'serve', '--http', ...flags], {
    cwd: root,
    env: CLEAN_ENV,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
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
