import { spawn } from 'node:child_process'
import { knownBindings } from './bindings.js'
import type { Child, Command } from './child.js'
import { DirectChild } from './direct-child.js'

/** Its own session keeps the terminal, and signals to our group, away from it. */
export function startChild(command: Command): Child {
  const bindings = knownBindings()
  if (bindings) return new DirectChild(bindings, command)
  return spawn(command.program, command.args, {
    cwd: '/',
    env: {},
    detached: true,
    stdio: [command.stdin, 'ignore', 'ignore', 'ipc'],
  })
}
