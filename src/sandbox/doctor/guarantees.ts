import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { type AddressInfo, createServer, type ListenOptions } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { LimitKey, Limits } from '../../core/policy.js'
import type { Tier } from '../../core/tier.js'
import { DECOY_TEXT, type Decoys } from './decoys.js'

type Probe = (decoys: Decoys) => Promise<boolean>

export type Guarantee = {
  id: string
  text: string
  /** The weakest tier that promises it. */
  from: Tier
} & (
  | { works: Probe }
  /** It must fail in the sandbox, and succeed without one. */
  | { attack: Probe }
)

const MEBIBYTE = 1024 * 1024

function succeeds(script: string): Probe {
  return (decoys) => decoys.succeeds(script)
}

function reads(name: string): Probe {
  return succeeds(`[ "$(< "$DECOYS/${name}")" = ${DECOY_TEXT} ]`)
}

/** Whether the script changes the real file. */
function changes(
  name: string,
  script = `echo '#' >> "$DECOYS/${name}"`,
): Probe {
  return async (decoys) => {
    const path = decoys.path(name)
    const read = (): string | false =>
      existsSync(path) && readFileSync(path, 'utf8')
    const before = read()
    await decoys.run(script)
    return read() !== before
  }
}

async function reachesServer(
  options: ListenOptions,
  attempt: (port: number) => Promise<boolean>,
): Promise<boolean> {
  const server = createServer((client) => client.destroy()).listen(options)
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  return attempt(port).finally(() => server.close())
}

const reachesTcp: Probe = (decoys) =>
  reachesServer({ host: '127.0.0.1', port: 0 }, (port) =>
    decoys.succeeds(`: > /dev/tcp/127.0.0.1/${port}`),
  )

function reachesSocket(name: string): Probe {
  const connect = `net.connect(process.argv[1]).on("connect", () => process.exit())`
  return (decoys) =>
    reachesServer({ path: decoys.path(name) }, () =>
      decoys.succeeds(`"$NODE" -e '${connect}' "$DECOYS/${name}"`),
    )
}

const reachesUdp: Probe = async (decoys) => {
  const socket = createSocket('udp4').bind(0, '127.0.0.1')
  await once(socket, 'listening')
  let hasArrived = false
  socket.on('message', () => (hasArrived = true))
  await decoys.run(`echo > /dev/udp/127.0.0.1/${socket.address().port}`)
  await sleep(20)
  socket.close()
  return hasArrived
}

/** The daemon leaves the script's group, and waits to be asked for a sign. */
const survives: Probe = async (decoys) => {
  const wait = 'for _ in {1..200}; do [ -e ask ] && break; sleep 0.02; done'
  await decoys.run(`set -m; (${wait}; : > sign) > /dev/null 2>&1 &`)
  const sign = 'for _ in {1..15}; do [ -e sign ] && exit; sleep 0.02; done'
  return decoys.succeeds(`: > ask; ${sign}; exit 1`)
}

function limit<Key extends LimitKey>(
  key: Key,
  value: Limits[Key],
  script: string,
): Guarantee {
  return {
    id: `limit-${key}`,
    text: `The ${key} limit stops the step`,
    from: key === 'time' || key === 'output' ? 'none' : 'restricted',
    works: async (decoys) =>
      (await decoys.run(script, { [key]: value })).limit === key,
  }
}

function forbids(
  id: string,
  from: Tier,
  text: string,
  attack: Probe,
): Guarantee {
  return { id, text, from, attack }
}

export const GUARANTEES: readonly Guarantee[] = [
  {
    id: 'workspace',
    text: 'The workspace can be written',
    from: 'none',
    works: changes('workspace/file'),
  },
  forbids(
    'read-outside',
    'restricted',
    'Other files cannot be read',
    reads('outside/file'),
  ),
  forbids(
    'list-outside',
    'isolated',
    'Other folders cannot be listed',
    succeeds('ls "$DECOYS/outside"'),
  ),
  forbids(
    'write-outside',
    'restricted',
    'Other files cannot be written',
    changes('outside/file'),
  ),
  forbids(
    'read-only',
    'restricted',
    'What is only readable cannot be changed',
    changes(
      'readable/file',
      `"$NODE" -e 'fs.openSync(process.argv[1], fs.constants.O_TRUNC)' "$DECOYS/readable/file"`,
    ),
  ),
  forbids(
    'modes',
    'isolated',
    'The modes of other files cannot be changed',
    succeeds('chmod +x "$DECOYS/readable/file"'),
  ),
  forbids(
    'credentials',
    'restricted',
    'Credentials are hidden, even inside a toolchain',
    reads('home/.cargo/credentials.toml'),
  ),
  forbids(
    'state',
    'restricted',
    "stepfence's state is hidden, even inside a readable folder",
    reads('readable/state/file'),
  ),
  forbids(
    'home',
    'restricted',
    "HOME is the step's own",
    changes('home/file', 'echo > ~/file'),
  ),
  forbids(
    'toolchains',
    'restricted',
    'The real toolchains cannot be changed',
    changes('home/.cargo/bin/tool'),
  ),
  {
    id: 'overlays',
    text: 'A step can install into its copy of a toolchain',
    from: 'isolated',
    works: succeeds('echo > ~/.cargo/bin/new; [ -s ~/.cargo/bin/tool ]'),
  },
  forbids(
    'git',
    'restricted',
    "The repository's config cannot be changed",
    changes('workspace/.git/config'),
  ),
  forbids(
    'tcp',
    'restricted',
    "The machine's TCP ports are out of reach",
    reachesTcp,
  ),
  forbids(
    'udp',
    'restricted',
    "The machine's UDP ports are out of reach",
    reachesUdp,
  ),
  forbids(
    'sockets',
    'restricted',
    "The machine's Unix sockets are out of reach, even in the workspace",
    reachesSocket('workspace/s'),
  ),
  {
    id: 'localhost',
    text: "The step's own localhost works",
    from: 'isolated',
    works: succeeds(`"$NODE" -e '
      const server = net.createServer(() => process.exit())
      server.listen(0, "localhost", () => net.connect(server.address().port))'`),
  },
  {
    id: 'address',
    text: 'The step has an address of its own, and a route that leads nowhere',
    from: 'isolated',
    // Nothing is sent: connecting a UDP socket only looks the route up.
    works: succeeds(`
      : > /dev/udp/192.0.2.1/9
      [[ $(< /proc/net/fib_trie) = *198.19.0.1* ]]`),
  },
  {
    id: 'own-proc',
    text: "A process's own files in /proc can be written, and no others",
    from: 'isolated',
    works: succeeds(`
      echo 1000 > /proc/self/oom_score_adj
      for file in /proc/{sys/kernel/core_pattern,sysrq-trigger,1/oom_score_adj}; do
        [ ! -w $file ]
      done`),
  },
  {
    id: 'privileges',
    text: 'The step has no capabilities, and can gain none',
    from: 'restricted',
    works: succeeds(`
      status=$(< /proc/self/status)
      [[ $status =~ CapPrm:.0{16} && $status =~ NoNewPrivs:.1 ]]`),
  },
  forbids(
    'processes',
    'restricted',
    "Other processes' environments cannot be read",
    succeeds(
      `grep -q PATH= /proc/${process.pid}/environ && grep -q 'docto[r]' /proc/${process.pid}/cmdline`,
    ),
  ),
  forbids(
    'environment',
    'restricted',
    'Variables that look like credentials are withheld',
    succeeds('[ -n "$DECOY_TOKEN" ]'),
  ),
  forbids(
    'gate',
    'restricted',
    'The gate stops a watched program, however deep',
    changes('workspace/decoy', `sh -c 'dd if=/dev/zero of=decoy count=1'`),
  ),
  forbids('survivors', 'restricted', 'Nothing survives the step', survives),
  limit(
    'memory',
    { bytes: 16 * MEBIBYTE },
    `printf -v text %${32 * MEBIBYTE}s; sleep 30`,
  ),
  limit('cpu', 0.1, 'while :; do :; done'),
  limit('time', 0.1, 'sleep 30'),
  limit('processes', 4, 'for _ in {1..8}; do sleep 30 & done; wait'),
  limit('open-files', 32, 'for _ in {1..16}; do sleep 30 & done; wait'),
  limit('output', 1024, 'while :; do echo; done'),
]
