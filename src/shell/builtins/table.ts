import { UNKNOWN, isKnown } from '../../core/word.js'
import { failOutput, forgetStatus } from '../failures.js'
import { jumpTo } from '../frames.js'
import { evaluateArithmetic, expandAgain } from '../latent.js'
import { runText } from '../scripts.js'
import { report, type ShellContext } from '../shell.js'
import { KEY, ON } from '../store.js'
import { print } from '../streams.js'
import { setTrap, trapsMayFire } from '../traps.js'
import {
  OWN_PROCESS,
  UNSET,
  dropElements,
  scalar,
  several,
  single,
  type List,
} from '../values.js'
import { assign } from '../variables.js'
import { declareWords, unset } from './declare.js'
import { cd, popd, pushd, pwd } from './folders.js'
import { getopts, mapfile, read } from './input.js'
import { readOptions, type Builtin } from './options.js'
import { echo, printf } from './printing.js'
import {
  alias,
  command,
  evaluate,
  exec,
  kill,
  locate,
  source,
} from './running.js'

/** The options of `set` that are followed: each letter, long name and key. */
const SET_OPTIONS = [
  ['e', 'errexit', KEY.errexit],
  ['a', 'allexport', KEY.allexport],
  [undefined, 'pipefail', KEY.pipefail],
  ['u', 'nounset', KEY.nounset],
  ['E', 'errtrace', KEY.trace],
  ['T', 'functrace', KEY.trace],
] as const

function set({ store }: ShellContext, args: List): void {
  let at = 0
  for (; /^[-+][A-Za-z]+$/.test(args[at] ?? ''); at++) {
    const word = args[at] ?? ''
    const long = word.endsWith('o') ? args[++at] : undefined
    const value = word.startsWith('-') ? ON : UNSET
    for (const [letter, name, key] of SET_OPTIONS) {
      if ((letter && word.includes(letter)) || long === name)
        store.set(key, value)
    }
  }
  if (at >= args.length) return
  const hasEnd = args[at] === '--' || args[at] === '-'
  store.set(KEY.arguments, [args.slice(hasEnd ? at + 1 : at)])
}

function shift({ store }: ShellContext, [count = '1']: List): void {
  const shifted = store.get(KEY.arguments).map((list) => {
    if (!isKnown(count)) return list.map(several)
    const kept = dropElements(list, Number(count) || 0)
    // Shifting more than there are fails, and changes nothing.
    return Number(count) > list.length ? list : kept
  })
  store.set(KEY.arguments, shifted)
}

function leaveLoop(
  shell: ShellContext,
  [count = '1']: List,
  name: string,
): void {
  const { loops } = shell
  const loop = loops[Math.min(Number(count) || 1, loops.length) - 1]
  if (loop) jumpTo(shell, name === 'break' ? loop.break : loop.continue)
}

/** `exit` and `return`, which pass on the last status unless given another. */
function leave(shell: ShellContext, [status]: List, name: string): void {
  if (status === '0') forgetStatus(shell)
  else if (status !== undefined && isKnown(status)) failOutput(shell)
  trapsMayFire(shell)
  if (name === 'exit') jumpTo(shell, shell.exitFrame)
  else if (shell.returnFrame) jumpTo(shell, shell.returnFrame)
}

function test(shell: ShellContext, args: List): void {
  args.forEach((word, index) => {
    if (args[index - 1] === '-v') evaluateArithmetic(shell, single(word))
  })
}

function arithmetic(shell: ShellContext, args: List): void {
  for (const word of args) evaluateArithmetic(shell, single(word))
}

function type(shell: ShellContext, args: List): void {
  const { options, operands } = readOptions(args)
  if (options.has('p') || options.has('P')) locate(shell, operands)
  else print(shell, [UNKNOWN])
}

function jobs(shell: ShellContext, args: List): void {
  const { options, operands } = readOptions(args)
  if (options.has('x')) command(shell, operands)
  else print(shell, [options.has('p') ? `${OWN_PROCESS}\n` : UNKNOWN])
}

function wait(shell: ShellContext, args: List): void {
  const name = readOptions(args, 'p').options.get('p')
  if (name !== undefined) assign(shell, name, scalar(OWN_PROCESS))
}

function compgen(shell: ShellContext, args: List): void {
  const { options } = readOptions(args, 'oAGWFCXPS')
  expandAgain(shell, options.get('W') ?? '')
  for (const letter of 'CF') runText(shell, options.get(letter) ?? '')
  print(shell, [UNKNOWN])
}

/** `hash -p`, `enable` and `fc` give a name a meaning that is not followed. */
function redefine(shell: ShellContext, args: List, name: string): void {
  const { options, operands } = readOptions(args)
  if (
    name === 'hash' ? options.has('p') : name === 'fc' || operands.length > 0
  ) {
    report(shell, 'command', `${name} changes what later commands mean`)
  }
}

function shopt({ store }: ShellContext, args: List): void {
  if (args.includes('lastpipe')) store.set(KEY.lastpipe, ON)
  if (args.includes('inherit_errexit')) {
    store.set(KEY.inheritErrexit, args[0] === '-s' ? ON : UNSET)
  }
}

const silent: Builtin = () => undefined
const informative: Builtin = (shell) => print(shell, [UNKNOWN])

// Made at first use: these modules import one another in a circle.
let builtins: ReadonlyMap<string, Builtin> | undefined

function allBuiltins(): Record<string, Builtin> {
  return {
    '.': source,
    ':': silent,
    '[': test,
    alias,
    bg: silent,
    break: leaveLoop,
    builtin: command,
    caller: informative,
    cd,
    command,
    compgen,
    complete: silent,
    compopt: silent,
    continue: leaveLoop,
    declare: declareWords,
    dirs: informative,
    disown: silent,
    echo,
    enable: redefine,
    eval: evaluate,
    exec,
    exit: leave,
    export: declareWords,
    false: silent,
    fc: redefine,
    fg: silent,
    getopts,
    hash: redefine,
    help: informative,
    jobs,
    kill,
    let: arithmetic,
    local: declareWords,
    mapfile,
    popd,
    printf,
    pushd,
    pwd,
    read,
    readarray: mapfile,
    readonly: declareWords,
    return: leave,
    set,
    shift,
    shopt,
    source,
    test,
    times: informative,
    trap: setTrap,
    true: silent,
    type,
    typeset: declareWords,
    ulimit: informative,
    umask: informative,
    unalias: silent,
    unset,
    wait,
  }
}

export function builtinNamed(name: string): Builtin | undefined {
  builtins ??= new Map(Object.entries(allBuiltins()))
  return builtins.get(name)
}
