import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import type { Socket } from 'node:net'
import { delimiter } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { UserError } from '../../core/errors.js'
import { EXIT } from '../../core/exit-codes.js'
import { isWithin } from '../../core/paths.js'
import { pathResolver, statsOf } from '../inspect/real-path.js'
import { findProgram, findSudo, searchPath } from '../programs.js'
import type { GateCall, LiftInput, SandboxRequest } from '../request.js'

export interface LiftSite {
  request: SandboxRequest
  launcher: string
  /** The real paths at which a step could have written. */
  stepWritable: readonly string[]
  /** Where the step's own file of this name is kept, if it has its own. */
  storedAt(path: string): string | undefined
}

const ROOM_FOR_LINE_ENDS = 1024

/** Options of sudo that change nothing for root. */
const IDLE_SUDO_OPTION =
  /^(-[EHnk]+|--(preserve-env(=.*)?|set-home|non-interactive))$/

/** Root's containers often have no sudo, and root needs none. */
function withoutSudo(argv: readonly string[]): string[] {
  const start = argv.findIndex((it, at) => at > 0 && !IDLE_SUDO_OPTION.test(it))
  const command = argv.slice(start + (argv[start] === '--' ? 1 : 0))
  if (start > 0 && command[0] && !command[0].startsWith('-')) {
    // `env` takes the assignments that sudo would.
    return ['env', ...command]
  }
  throw new UserError(
    'sudo is not installed, and these options need it.',
    'Install sudo, or leave it out: this step is root already.',
  )
}

/** Absolute paths in a word: alone, or as in `--file=/a` and `/a:/b`. */
function pathsIn(word: string): string[] {
  return word.split(/[=:,\s]/).filter((part) => part.startsWith('/'))
}

/**
 * A lifted command sees the real /tmp and HOME. Giving it the step's files
 * would give it what the reviewer was not shown, so it is refused instead.
 */
function checkPaths(call: GateCall, site: LiftSite): string | undefined {
  const [name] = call.argv
  const named = call.argv.slice(1).flatMap(pathsIn)
  const ownPaths = named.filter((path) => site.storedAt(path))
  const onlyInside = [call.folder, ...ownPaths].find((path) => {
    const stored = statsOf(site.storedAt(path) ?? '')
    return stored && !(stored.isDirectory() && statsOf(path))
  })
  if (onlyInside) {
    throw new UserError(
      `${name} runs outside the sandbox, and cannot see this step's own ${onlyInside}.`,
      'Put the file in the workspace instead.',
    )
  }
  if (pathResolver()(call.folder).links.length > 0) {
    throw new UserError(
      `${name} was approved for ${call.folder}, which is now a link.`,
      'Run it in the real folder.',
    )
  }
  if (ownPaths.length === 0) return undefined
  return `${name} ran outside the sandbox, so it used the real ${ownPaths[0]} and not this step's own.`
}

/**
 * Any code in the step can make an approved call, so its arguments alone would
 * let `sudo sh` be fed anything. Tells the helper to go on if the input is right.
 */
async function passesInput(
  { stdin, stdout }: ChildProcess,
  texts: readonly string[],
): Promise<boolean> {
  // The judge does not count a text's final line ends.
  const trimmed = texts.map((text) => Buffer.from(text.trimEnd()))
  const most =
    Math.max(...trimmed.map(({ length }) => length)) + ROOM_FOR_LINE_ENDS
  let fed = Buffer.alloc(0)
  for await (const chunk of stdout ?? []) {
    fed = Buffer.concat([fed, chunk as Buffer])
    if (fed.length > most) return false
  }
  const text = Buffer.from(fed.toString().trimEnd())
  if (!trimmed.some((each) => each.equals(text))) return false
  stdin?.on('error', () => undefined).end('G')
  return true
}

/**
 * Runs an approved command outside, on the stub's streams. `beforeReturn` is
 * called once it has ended, before the step goes on. Gives a warning, if any.
 */
export async function runLifted(
  stub: Socket,
  call: GateCall,
  input: LiftInput,
  site: LiftSite,
  beforeReturn: () => void,
): Promise<string | undefined> {
  const { liftEnv } = site.request
  const resolve = pathResolver()
  const isTrusted = (named: string): boolean => {
    const { path, links } = resolve(named)
    return ![path, ...links.map((it) => it.path)].some((each) =>
      site.stepWritable.some((it) => isWithin(each, it)),
    )
  }
  const folders = searchPath(liftEnv).filter(isTrusted)
  const isRoot = process.getuid?.() === 0
  const needsNoSudo =
    call.argv[0] === 'sudo' && isRoot && !findProgram('sudo', folders)
  const argv = needsNoSudo ? withoutSudo(call.argv) : call.argv
  const program = findProgram(argv[0] ?? '', folders)
  if (!program || !isTrusted(program)) {
    throw new UserError(
      `${argv[0]} is approved, but is not on the runner's PATH, apart from what a step can write.`,
      'Install it in an earlier step.',
    )
  }
  const warning = checkPaths(call, site)
  // Node has a read of the stub's connection still to ask for. Asked for after the
  // helper has taken the connection over, it would swallow the stub's streams.
  await setImmediate()
  if (stub.destroyed) return undefined

  const sudo = !isRoot && argv[0] === 'sudo' ? findSudo() : undefined
  const texts = typeof input === 'boolean' ? undefined : input
  const terms = [sudo ?? '', texts ? '2' : input ? '1' : '0', program, ...argv]
  // The helper takes the connection over, so Node must read no more of it.
  const helper = await site.request.caller.spawn(
    [site.launcher, '--stepfence-lift', ...terms],
    {
      cwd: call.folder,
      env: { ...liftEnv, PATH: folders.join(delimiter), PWD: call.folder },
      input: texts ? 'pipe' : 'ignore',
      streams: [texts ? 'pipe' : 'ignore', 'ignore', stub],
    },
  )
  const exit = once(helper, 'exit') as Promise<[number | null]>
  if (texts && !(await passesInput(helper, texts))) {
    helper.kill('SIGKILL')
    await exit
    stub.end(Buffer.of(EXIT.refused))
    return `${call.argv[0]} was not run: its input is not the text that was approved.`
  }
  const [exitCode] = await exit
  beforeReturn()
  stub.end(Buffer.of(exitCode ?? 1))
  return warning
}
