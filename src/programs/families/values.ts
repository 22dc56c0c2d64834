// What clients and system programs do with values that no role describes.

import type { Word } from '../../core/word.js'
import { hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  read,
  readOrReach,
  run,
  runCode,
  runScript,
  SOME_HOST,
  system,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { splitWords } from '../split-words.js'

export const THIS_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:|$)/

/** A command line that is split into words and started with no shell. */
export function launch(line: Word): Effect[] {
  return run(splitWords(line))
}

/** A library that is loaded. A bare name is one of the system's own. */
export function library(name: Word): Effect[] {
  return /^[\w-]*$/.test(name) ? [] : runCode(name)
}

/** A Unix socket. Those under `/run` belong to the machine's services. */
export function socket(path: Word): Effect[] {
  return /^(\/+var)?\/+run\//.test(path) ? [system('service')] : read(path)
}

/** A file of addresses, or of settings that may hold some. */
export function choosesHost(path: Word): Effect[] {
  return [...readOrReach(path), SOME_HOST]
}

/** Hosts with commas between them. */
export function reachEach(list: Word, port?: Word | number): Effect[] {
  const hosts = list.split(',').filter((host) => host !== '')
  return hosts.map((host) => network(hostOf(host, port)))
}

/** An output file, or after a `|` a command that is fed the output. */
export function writeOrPipe(target: Word): Effect[] {
  return target.startsWith('|') ? runScript(target.slice(1)) : write(target)
}

/** Given no command, the program starts a shell, which runs what it is fed. */
export function orShell({ operands, call }: Arguments): Effect[] {
  return operands.length === 0 ? runScript(call.stdin) : []
}

/** systemd's programs reach `--host` over SSH. */
export const SYSTEMD_TARGETS = {
  '-H --host': (host: Word): Effect[] => [
    network(hostOf(host.replace(/\/.*/s, ''), 22)),
  ],
  '-M --machine': (): Effect[] => [system('container')],
  '--image': (): Effect[] => [system('state')],
}
