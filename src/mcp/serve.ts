import { realpathSync, statSync } from 'node:fs'
import { makeTemporaryFolder } from '../core/temporary-folder.js'
import { removeTree } from '../sandbox/remove-tree.js'
import type { Sandbox } from '../sandbox/request.js'
import type { Caller } from '../supervisor/caller.js'
import type { Supervisor } from '../supervisor/supervisor.js'
import type { Guard } from '../check/guard.js'
import type { Client } from './client.js'
import { serveHttp } from './http.js'
import { openClients } from './roster.js'
import { Shell } from './shell.js'
import { serveStdio } from './stdio.js'

export interface ServerOptions {
  guard: Guard
  policyFile: string
  caller: Caller
  supervisor: Supervisor
  sandbox: Sandbox
  transport: 'stdio' | 'http'
  /** Each is NAME=ROLE:DIR. Only HTTP has them. */
  clientFlags: readonly string[]
}

function untilStopped(caller: Caller): Promise<void> {
  return new Promise((resolve) => {
    caller.onSignal(() => resolve())
    caller.gone.addEventListener('abort', () => resolve())
    if (caller.gone.aborted) resolve()
  })
}

/** The tokens are printed, so a file that takes the output holds them all. */
function outputFile(caller: Caller): string[] {
  if (process.platform !== 'linux') return []
  const path = caller.resolve('/dev/stdout')
  const output = statSync(path)
  return output.isFile() && output.nlink > 0 ? [realpathSync(path)] : []
}

async function listen(
  { transport, caller }: ServerOptions,
  clients: Client[],
  shell: Shell,
): Promise<void> {
  const stopped = untilStopped(caller)
  const [first] = clients
  if (first && transport === 'stdio') {
    const streams = { input: await caller.readInput(), output: caller.stdout }
    return serveStdio(first, shell, streams, stopped)
  }
  return serveHttp(clients, shell, caller.stdout, stopped)
}

/** Serves until it is told to stop, and leaves no process or file behind. */
export async function serve(options: ServerOptions): Promise<void> {
  const { guard, caller, supervisor, sandbox, transport, clientFlags } = options
  const parent = supervisor.job?.paths.folder
  const folder = makeTemporaryFolder('stepfence-serve-', parent)
  try {
    const hidden = [folder, ...(transport === 'http' ? outputFile(caller) : [])]
    const clients = openClients(guard, clientFlags, caller.cwd, hidden)
    const policy = { file: options.policyFile, text: guard.policy.text }
    const shell = new Shell(supervisor, caller, sandbox, folder, policy)
    await listen(options, clients, shell)
    await Promise.all(clients.map((client) => client.end()))
    await shell.idle()
  } finally {
    removeTree(folder, sandbox.privilegeMethod)
  }
}
