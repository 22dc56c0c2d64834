// What a command's expanded words run: an alias, a function, a builtin or a program.
import { BOOLEAN_VALUE, UNKNOWN, type Word } from '../core/word.js'
import { builtinNamed } from './builtins/table.js'
import { addWithMissing, attemptWithMissing } from './failures.js'
import { callFunction } from './functions.js'
import { runProgram } from './program.js'
import { commandLine } from './quote.js'
import { runText } from './scripts.js'
import { derive, placesOf, type ShellContext } from './shell.js'
import {
  anyMissing,
  scalar,
  scalars,
  single,
  usualValues,
  wordsOf,
  type List,
  type Values,
} from './values.js'
import { functionKey } from './variables.js'

const BOOLEAN = new RegExp(`^${BOOLEAN_VALUE}+$`)
const ANY_WORD = scalar(UNKNOWN)

export function aliasKey(name: string): string {
  return `:alias:${name}`
}

/** Runs a builtin or a program, as `command` does: no function is looked at. */
export function runWithoutFunctions(shell: ShellContext, argv: List): void {
  const [name, ...args] = argv
  if (name === undefined || shell.run.budget.isOverdrawn) return
  const isBoolean = args.length === 0 && BOOLEAN.test(name)
  const builtin = builtinNamed(isBoolean ? 'true' : name)
  if (!builtin) return runProgram(shell, argv.map(single))
  announce(shell, argv)
  builtin(shell, args, name)
}

export function announce(shell: ShellContext, argv: List): void {
  shell.run.budget.spend(1 + argv.length / 8)
  const words = argv.map(single)
  for (const place of placesOf(shell)) shell.observer.builtin(words, place)
}

/** Runs each argument list, of which some may have a value missing. */
function runEach(
  shell: ShellContext,
  commands: Values,
  run: (shell: ShellContext, argv: List) => void,
): void {
  const { store } = shell
  const usual = usualValues(commands)
  const runUsual = (): void => store.either(usual, (argv) => run(shell, argv))
  if (usual.length === commands.length) return runUsual()
  // The judge hears of the usual run first, to tell what the others add to it.
  const usualChanges = store.attempt(runUsual)
  const changes = commands
    .filter(anyMissing)
    .map((argv) => attemptWithMissing(shell, argv, run))
  store.merge([usualChanges])
  for (const some of changes) addWithMissing(shell, some)
}

/** Runs the argument lists that one command name may have. */
export function dispatch(
  shell: ShellContext,
  name: Word,
  commands: Values,
): void {
  const { store, run } = shell
  // Whether aliases are expanded is not followed, so both meanings are judged.
  const key = aliasKey(name)
  const aliases = shell.calls.includes(key) ? [] : wordsOf(store.get(key))
  const functions = store.get(functionKey(name))
  const meanings = aliases.length > 0 ? [...aliases, ...functions] : functions
  store.either<Word | List>(meanings, (meaning) => {
    if (typeof meaning === 'string') {
      const inner = derive(shell, { calls: [...shell.calls, key] })
      return runEach(inner, commands, (each, argv) =>
        runText(each, `${meaning} ${commandLine(argv.slice(1).map(single))}`),
      )
    }
    const definition = meaning[0] && run.definitions[Number(meaning[0])]
    if (!definition) {
      return runEach(shell, commands, runWithoutFunctions)
    }
    const args = store.union(commands.map((argv) => [argv.slice(1)]))
    callFunction(shell, definition, args)
  })
  if (!run.readsLastWord) return
  if (run.budget.isSkimming) return store.set('_', ANY_WORD)
  store.set('_', scalars(commands.map((argv) => single(argv.at(-1) ?? ''))))
}

function byName(commands: Values): [Word | undefined, Values][] {
  if (commands.length === 1) return [[commands[0]?.[0], commands]]
  const groups = new Map<Word | undefined, Map<string, List>>()
  for (const argv of commands) {
    const group = groups.get(argv[0]) ?? new Map<string, List>()
    groups.set(argv[0], group.set(argv.join('\0'), argv))
  }
  return [...groups].map(([name, group]) => [name, [...group.values()]])
}

/** Runs the lists of each name together. A missing value may give another name. */
export function runByName(
  shell: ShellContext,
  commands: Values,
  run: (shell: ShellContext, name: Word | undefined, lists: Values) => void,
): void {
  const groups = byName(commands)
  const others = commands.every(anyMissing)
    ? []
    : groups.filter(([, lists]) => lists.every(anyMissing))
  const usual =
    others.length > 0 ? groups.filter((it) => !others.includes(it)) : groups
  shell.store.either(usual, ([name, lists]) => run(shell, name, lists))
  for (const argv of others.flatMap(([, lists]) => lists)) {
    attemptWithMissing(shell, argv, (inner, words) =>
      run(inner, words[0], [words]),
    )
  }
}
