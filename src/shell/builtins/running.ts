import { UNKNOWN } from '../../core/word.js'
import { aliasKey, runWithoutFunctions } from '../dispatch.js'
import { skipProjectCode, withReturn } from '../functions.js'
import { locationOf } from '../outputs.js'
import { absolutePath } from '../paths.js'
import { killsOwnProcesses } from '../processes.js'
import { runProgram } from '../program.js'
import { runText } from '../scripts.js'
import {
  deeper,
  derive,
  placesOf,
  report,
  type ShellContext,
} from '../shell.js'
import { isStream, print, writtenTo } from '../streams.js'
import {
  FAILED,
  scalar,
  single,
  untrusted,
  usualWords,
  type List,
} from '../values.js'
import { readOptions } from './options.js'

export function evaluate(shell: ShellContext, args: List): void {
  const words = args[0] === '--' ? args.slice(1) : args
  runText(shell, words.map(single).join(' '))
}

export function source(shell: ShellContext, args: List): void {
  const [file, ...rest] = readOptions(args, 'p').operands
  if (file === undefined) return
  const path = single(file)
  shell.store.either(placesOf(shell), (place) => {
    const isFed = isStream(path)
    const onDisk = isFed ? undefined : shell.observer.source(path, place)
    const texts = [...usualWords(writtenTo(shell, place.folder, path))]
    if (onDisk !== undefined) texts.push(untrusted(onDisk))
    if (isFed && texts.length === 0) texts.push(UNKNOWN)
    const key = `:source:${absolutePath(place.folder, path)}`
    if (shell.calls.includes(key)) return
    if (texts.length === 0) return skipProjectCode(shell)
    const restore = shell.store.save('BASH_SOURCE')
    shell.store.set('BASH_SOURCE', scalar(path))
    const inner = derive(shell, { calls: [...shell.calls, key] })
    shell.store.either(texts, (text) =>
      withReturn(inner, rest.length > 0 ? [rest] : undefined, (sourcing) =>
        runText(sourcing, text, !isFed),
      ),
    )
    restore()
  })
}

export function alias(shell: ShellContext, args: List): void {
  for (const word of readOptions(args).operands.map(single)) {
    const equals = word.indexOf('=')
    const name = word.slice(0, equals < 0 ? word.length : equals)
    const text = word.slice(equals + 1)
    const isKeyword =
      /^(if|then|else|fi|for|while|do|done|case|time|!|\{|\[\[)$/
    if (name.includes(UNKNOWN) || isKeyword.test(name) || /\s$/.test(text)) {
      report(shell, 'command', 'the alias can change what later text means')
    }
    if (equals > 0) shell.store.set(aliasKey(name), scalar(text))
  }
}

export function locate(shell: ShellContext, names: List): void {
  const found = names.map((name) => `${locationOf(single(name))}\n`)
  print(shell, [found.join(''), FAILED])
}

/** `command` and `builtin`. */
export function command(shell: ShellContext, args: List): void {
  const { options, operands } = readOptions(args)
  if (options.has('v') || options.has('V')) return locate(shell, operands)
  const inner = deeper(shell)
  if (inner) runWithoutFunctions(inner, operands)
}

export function exec(shell: ShellContext, args: List): void {
  const { options, operands } = readOptions(args, 'a')
  if (operands.length === 0) return
  const argv = operands.map(single)
  runProgram(shell, options.has('c') ? ['env', '-i', ...argv] : argv)
  // One file can be many programs, and goes by the name that it is given.
  const name = options.get('a')
  if (name && /(busybox|coreutils|toybox)$/.test(argv[0] ?? '')) {
    runProgram(shell, [name, ...argv.slice(1)])
  }
}

export function kill(shell: ShellContext, args: List): void {
  if (killsOwnProcesses(args.map(single))) return
  report(
    shell,
    'foreign-process',
    'kill signals a process that the step did not start',
  )
}
