import { fstatSync, realpathSync } from 'node:fs'
import { ENDING_SIGNALS } from '../core/signals.js'
import { makeTemporaryFolder } from '../core/temporary-folder.js'
import type { Sandbox } from '../sandbox/request.js'
import { removeStorage } from '../sandbox/storage.js'
import type { Job } from '../state/job.js'
import type { Guard } from '../step/guard.js'
import type { Client } from './client.js'
import { openClients } from './roster.js'
import { Shell } from './shell.js'
import { serveStdio } from './stdio.js'

export interface ServerOptions {
  guard: Guard
  job?: Job
  sandbox: Sandbox
  transport: 'stdio' | 'http'
  /** Each is NAME=ROLE:DIR. Only HTTP has them. */
  clientFlags: readonly string[]
}

const STOP_SIGNALS = ['SIGINT', ...ENDING_SIGNALS] as const

function untilSignalled(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, () => resolve())
  })
}

/** The tokens are printed, so a file that takes the output holds them all. */
function outputFile(): string[] {
  const output = fstatSync(process.stdout.fd)
  const hasPath =
    process.platform === 'linux' && output.isFile() && output.nlink > 0
  return hasPath ? [realpathSync('/proc/self/fd/1')] : []
}

async function listen(
  transport: ServerOptions['transport'],
  clients: Client[],
  shell: Shell,
): Promise<void> {
  const stopped = untilSignalled()
  const [first] = clients
  if (first && transport === 'stdio') return serveStdio(first, shell, stopped)
  const { serveHttp } = await import('./http.js')
  return serveHttp(clients, shell, stopped)
}

/** Serves until it is told to stop, and leaves no process or file behind. */
export async function serve(options: ServerOptions): Promise<void> {
  const { guard, job, sandbox, transport, clientFlags } = options
  const folder = makeTemporaryFolder('stepfence-serve-', job?.folder)
  try {
    const hidden = [folder, ...(transport === 'http' ? outputFile() : [])]
    const clients = openClients(guard, clientFlags, process.cwd(), hidden)
    const shell = new Shell(sandbox, folder, job)
    await listen(transport, clients, shell)
    await Promise.all(clients.map((client) => client.end()))
    await shell.idle()
  } finally {
    removeStorage(sandbox, folder)
  }
}
