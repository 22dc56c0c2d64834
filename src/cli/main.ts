#!/usr/bin/env node
import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { UserError } from '../core/errors.js'
import { EXIT } from '../core/exit-codes.js'
import { VERSION } from '../core/version.js'
import { type Caller, thisProcess } from '../supervisor/caller.js'
import {
  COMMAND_NAMES,
  failureStatusOf,
  type Invocation,
  invocationOf,
  LOCAL_COMMANDS,
  statusOf,
  tellFailure,
} from './dispatch.js'
import { helpFor } from './help.js'

const words = process.argv.slice(2)
const dist = resolve(realpathSync(process.argv[1] ?? ''), '../..')

async function carryOut(
  invocation: Invocation,
  caller: Caller,
): Promise<number> {
  switch (invocation.kind) {
    case 'version':
      caller.stdout.write(`${VERSION}\n`)
      return 0
    case 'help':
      caller[words.length > 0 ? 'stdout' : 'stderr'].write(
        helpFor(invocation.topic),
      )
      return words.length > 0 ? 0 : EXIT.error
    case 'unknown':
      throw new UserError(
        `"${invocation.word}" is neither a command nor a file.`,
        `The commands are: ${COMMAND_NAMES.join(', ')}.`,
      )
    case 'local': {
      const { main } = await LOCAL_COMMANDS[invocation.name]()
      return main(invocation.args, dist)
    }
    case 'supervised': {
      const { runSupervised } = await import('./supervised.js')
      return runSupervised(invocation, caller, dist)
    }
  }
}

async function main(): Promise<void> {
  // Only the action starts this, once for a job.
  if (words[0] === '--supervise')
    return (await import('./supervised.js')).supervise()
  const invocation = invocationOf(words, '.')
  const failed = failureStatusOf(invocation)
  // Node's own statuses would read as an allow, a deny or the script's.
  process.exitCode = failed
  const caller = thisProcess()
  process.on('uncaughtException', (error) => {
    tellFailure(caller, error)
    process.exit(failed)
  })
  process.exitCode = await statusOf(caller, failed, () =>
    carryOut(invocation, caller),
  )
}

void main()
