import { type ChildProcess, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { constants } from 'node:os'
import { join } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { codeOf } from '../core/errors.js'
import type { SandboxOutcome, SandboxRequest } from './request.js'
import { SCRIPT_FD, commandFor } from './shell.js'
import type { ScriptControl } from './control.js'

const IS_WINDOWS = process.platform === 'win32'
const GRACE_MS = 250
const TICK_MS = 2

/** On Linux `> /dev/stderr` fails on Node's streams, so `cat` makes pipes. */
function redirections(mergesOutput: boolean): string {
  const relay = ">(trap '' INT TERM HUP QUIT ALRM USR2; command -p cat)"
  if (process.platform !== 'linux') return mergesOutput ? 'exec 2>&1' : ':'
  return mergesOutput
    ? `exec > ${relay} 2>&1`
    : `exec 3>&1 >&2 2> ${relay} >&3 3>&- > ${relay}`
}

function signalGroup({ pid }: ChildProcess, signal: number): void {
  if (pid === undefined) return
  if (IS_WINDOWS) {
    const system = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32')
    spawnSync(join(system, 'taskkill.exe'), ['/T', '/F', '/PID', String(pid)])
    return
  }
  try {
    process.kill(-pid, signal)
  } catch (error) {
    // macOS says EPERM of a group that holds only zombies.
    if (!['ESRCH', 'EPERM'].includes(codeOf(error) ?? '')) throw error
  }
}

/** Waits for the output to end, but not for a daemon that keeps it open. */
async function awaitOutput(
  child: ChildProcess,
  closed: Promise<unknown>,
): Promise<void> {
  let isClosed = false
  void closed.then(() => (isClosed = true))
  // Many short waits, so that time spent blocked on a slow reader does not count.
  for (let waited = 0; waited < GRACE_MS && !isClosed; waited += TICK_MS) {
    await Promise.race([
      closed,
      new Promise((done) => setTimeout(done, TICK_MS)),
    ])
  }
  if (!IS_WINDOWS) signalGroup(child, constants.signals.SIGKILL)
  for (const stream of child.stdio) stream?.destroy()
}

/** The `none` tier: only the time and output limits hold. */
export async function runUnconfined(
  request: SandboxRequest,
  control: ScriptControl,
): Promise<SandboxOutcome> {
  const { argv, env, text } = commandFor(request, request.env)
  const outer = `${redirections(request.stderr === 'stdout')}; exec "$@"`
  const unused = Array<'ignore'>(SCRIPT_FD - 3).fill('ignore')
  const scriptPipe = IS_WINDOWS ? [] : [...unused, 'pipe' as const]
  // -p: only the script's own shell may read BASH_ENV.
  const child = await request.caller.spawn(
    [argv[0], '--norc', '-pc', outer, 'bash', ...argv],
    {
      cwd: request.cwd,
      env,
      input: request.takesInput ? 'caller' : 'ignore',
      streams: ['pipe', 'pipe', ...scriptPipe],
    },
  )
  const scriptInput = child.stdio.at(SCRIPT_FD) as Writable | undefined
  scriptInput?.on('error', () => undefined).end(text)
  const closed = new Promise((done) => child.on('close', done))
  control.attach({
    stdout: child.stdout as Readable,
    stderr: child.stderr as Readable,
    signal: (number) => signalGroup(child, number),
  })
  const [code, signal] = (await once(child, 'exit')) as [number, NodeJS.Signals]
  control.stopClock()
  control.flush()
  await awaitOutput(child, closed)
  return {
    exitCode: code ?? 128 + constants.signals[signal],
    limit: control.limit,
    network: { reached: [], refused: [] },
    warnings: [],
  }
}
