import { existsSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { codeOf, messageOf, UserError } from '../core/errors.js'
import { EXIT } from '../core/exit-codes.js'
import { printable, redact } from '../core/redact.js'
import { asksForHelp } from './flags.js'

type Command = (args: string[], dist: string) => Promise<number>

// Each is loaded only when it is used, since start-up is most of a step's cost.
// The two that must be quick stay in this chunk: one file loads faster than six.
const COMMANDS = {
  check: () => import(/* webpackMode: 'eager' */ './commands/check.js'),
  run: () => import(/* webpackMode: 'eager' */ './commands/run.js'),
  doctor: () => import('./commands/doctor.js'),
  init: () => import('./commands/init.js'),
  explain: () => import('./commands/explain.js'),
  serve: () => import('./commands/serve.js'),
} satisfies Record<string, () => Promise<{ main: Command }>>

type CommandName = keyof typeof COMMANDS

function isCommand(name: string | undefined): name is CommandName {
  return name !== undefined && Object.hasOwn(COMMANDS, name)
}

function fail(error: unknown, status: number): number {
  const message = printable(redact(messageOf(error)))
  process.stderr.write(`stepfence: ${message}\n`)
  return status
}

/** Lost output fails the command, once it has tidied up. */
function failIfOutputIsLost(status: number): void {
  for (const name of ['stdout', 'stderr'] as const) {
    process[name].once('error', (error) => {
      // A reader that stops early, as `head` does, is no fault of ours.
      if (codeOf(error) === 'EPIPE') return
      const cause = `Output was lost: ${name} cannot be written (${messageOf(error)}).`
      fail(new UserError(cause, 'Check where it is redirected.'), status)
      process.once('exit', () => (process.exitCode = status))
    })
    process[name].on('error', () => undefined)
  }
}

async function start(name: CommandName, args: string[]): Promise<number> {
  const failed = name === 'run' ? EXIT.failure : EXIT.error
  // It stays if the event loop drains before the command has answered.
  process.exitCode = failed
  failIfOutputIsLost(failed)
  // Node's own status, 1, would read as a deny or as the script's.
  process.on('uncaughtException', (error) => {
    if (codeOf(error) !== 'EPIPE') process.exit(fail(error, failed))
  })
  try {
    const dist = resolve(realpathSync(process.argv[1] ?? ''), '../..')
    const { main }: { main: Command } = await COMMANDS[name]()
    return await main(args, dist)
  } catch (error) {
    return fail(error, failed)
  }
}

async function dispatch(args: string[]): Promise<number> {
  const [first, ...rest] = args
  if (first === '--version' || first === '-V') {
    const { VERSION } = await import('../core/version.js')
    process.stdout.write(`${VERSION}\n`)
    return 0
  }
  if (first === undefined || first === 'help' || asksForHelp(args)) {
    const { helpFor } = await import('./help.js')
    const stream = first === undefined ? process.stderr : process.stdout
    stream.write(helpFor(args.find(isCommand)))
    return first === undefined ? EXIT.error : 0
  }
  if (isCommand(first)) return start(first, rest)
  if (/^[a-z]+$/.test(first) && !existsSync(first)) {
    const names = Object.keys(COMMANDS).join(', ')
    const cause = `"${first}" is neither a command nor a file.`
    return fail(
      new UserError(cause, `The commands are: ${names}.`),
      EXIT.failure,
    )
  }
  return start('run', args)
}

void dispatch(process.argv.slice(2)).then((status) => {
  process.exitCode = status
  // With nothing left to do, this spares Node taking its heap apart.
  process.once('beforeExit', () => process.exit())
})
