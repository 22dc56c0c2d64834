import { BOOLEAN_VALUE, UNKNOWN, type Word } from '../core/word.js'
import { assignedValues } from './assignment.js'
import { DECLARERS, declare } from './builtins/declare.js'
import { builtinNamed } from './builtins/table.js'
import { eachExpansion, type Expansion } from './choices.js'
import { readsStatus } from './conditions.js'
import {
  addWithMissing,
  attemptWithMissing,
  forgetStatus,
  hasFailed,
} from './failures.js'
import { callFunction } from './functions.js'
import { runProgram } from './program.js'
import { commandLine } from './quote.js'
import { withRedirections } from './redirections.js'
import { runText } from './scripts.js'
import { derive, placesOf, type ShellContext } from './shell.js'
import { KEY } from './store.js'
import { inputOf, isCaptured, print } from './streams.js'
import type { Assignment, Command, CommandArgument, Range } from './syntax.js'
import { trapsMayFire } from './traps.js'
import {
  UNREACHED,
  anyMissing,
  usualValues,
  scalar,
  scalars,
  single,
  wordsOf,
  type List,
  type Values,
} from './values.js'
import {
  assign,
  attributesKey,
  functionKey,
  setAttributes,
} from './variables.js'
import { append, expandFields, expandText } from './words.js'

const BOOLEAN = new RegExp(`^${BOOLEAN_VALUE}+$`)
const ANY_WORD = scalar(UNKNOWN)
const INSTANT = [':', 'set', 'trap', 'true']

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

function announce(shell: ShellContext, argv: List): void {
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
  const usual = usualValues(commands)
  const changes = (usual.length < commands.length ? commands : [])
    .filter(anyMissing)
    .map((argv) => attemptWithMissing(shell, argv, run))
  shell.store.either(usual, (argv) => run(shell, argv))
  for (const some of changes) addWithMissing(shell, some)
}

/** Runs the argument lists that one command name may have. */
function dispatch(shell: ShellContext, name: Word, commands: Values): void {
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

/** Whether the values of its words do not matter, so that one expansion will do. */
function ignoresValues(shell: ShellContext, { name, args }: Command): boolean {
  const text = name?.text ?? ''
  const isInert =
    text === 'echo' ||
    (text === 'printf' && /^(['"]?%|['"][\w\\ ])/.test(args[0]?.text ?? ''))
      ? !isCaptured(shell)
      : (text === '[' || text === 'test') &&
        !args.some((arg) => arg.text === '-v')
  return (
    isInert &&
    (!shell.run.readsLastWord || shell.run.budget.isSkimming) &&
    !shell.store.mayBe(functionKey(text)) &&
    !shell.store.mayBe(aliasKey(text))
  )
}

function argumentFields(expansion: Expansion, node: CommandArgument): Word[] {
  if (node.type === 'Word') return expandFields(expansion, node)
  const { value, text } = node
  if (value.type === 'ArrayValue') {
    const words = value.elements.flatMap((word) =>
      expandFields(expansion, word),
    )
    return [`${node.name}=(${commandLine(words.map(single))})`]
  }
  const target = text.slice(0, text.length - value.text.length)
  return [target + expandText(expansion, value, true)]
}

/** Runs with variables that are set, and exported, for one command only. */
function withAssignments(
  shell: ShellContext,
  assignments: readonly Assignment[],
  run: () => void,
): void {
  if (assignments.length === 0) return run()
  const restores = assignments.flatMap((node) => {
    const { name } = node
    const saved = [name, attributesKey(name)].map((key) =>
      shell.store.save(key),
    )
    assign(shell, name, assignedValues(shell, node))
    setAttributes(shell, name, 'x')
    return saved
  })
  run()
  for (const restore of restores.reverse()) restore()
}

/** A command's own range stops before the bodies of its here-documents. */
function rangeWithDocuments(node: Command): Range {
  let { end } = node
  for (const redirection of node.redirects) {
    if (redirection.type !== 'HereDoc') continue
    end = Math.max(end, (redirection.closing ?? redirection.body).end)
  }
  return end === node.end ? node : { pos: node.pos, end }
}

/** Whether nothing can end the shell while a command runs. */
function isInstant(
  { origin }: ShellContext,
  { name, pos, end }: Command,
): boolean {
  const text = name?.text ?? ':'
  return (
    (INSTANT.includes(text) || DECLARERS.includes(text)) &&
    (text === 'trap' || !/[?<>]/.test(origin.text.slice(pos, end)))
  )
}

export function runCommand(outer: ShellContext, node: Command): void {
  const { name, args, prefix, redirects } = node
  const shell = derive(outer, {
    range: rangeWithDocuments(node),
    isAssignment: !name,
  })
  const { store } = shell
  if (store.has(KEY.traps) && !isInstant(shell, node)) trapsMayFire(shell)
  if (!readsStatus(shell, node)) forgetStatus(shell)
  const assignments = prefix.filter((item) => item.type === 'Assignment')
  const redirected = (run: () => void, lasts?: boolean): void =>
    withRedirections(shell, redirects, shell.range, run, lasts)
  const assignAll = (): void => {
    for (const item of assignments) {
      assign(shell, item.name, assignedValues(shell, item))
    }
  }

  if (!name) {
    assignAll()
    const failed = assignments
      .map((item) => item.name)
      .filter((variable) => store.peek(variable)?.some(hasFailed))
    if (failed.length > 0) {
      store.set(KEY.failed, [failed])
      trapsMayFire(shell)
    }
    const printsFile = shell.isSubstitution && redirects[0]?.operator === '<'
    return redirected(() => printsFile && print(shell, inputOf(shell)))
  }
  if (
    DECLARERS.includes(name.text) &&
    !shell.store.has(functionKey(name.text))
  ) {
    announce(shell, [name.text, ...args.map(({ text }) => text)])
    assignAll()
    return redirected(() => declare(shell, args, name.text))
  }

  const expand = (expansion: Expansion): List => {
    const argv = expandFields(expansion, name)
    for (const arg of args) append(argv, argumentFields(expansion, arg))
    return argv
  }
  const takesOne = redirects.length === 0 && ignoresValues(shell, node)
  const commands = eachExpansion(
    shell,
    expand,
    takesOne ? 'first' : 'with-missing',
  )
  const groups = byName(commands)
  // With a value missing, the name may be one that no usual path gives.
  const isUsual = ([, lists]: (typeof groups)[number]): boolean =>
    !lists.every(anyMissing) || commands.every(anyMissing)
  const run = (
    inner: ShellContext,
    first: Word | undefined,
    lists: Values,
  ): void => {
    if (first === undefined) return assignAll()
    if (first.includes(UNREACHED)) return
    withAssignments(inner, assignments, () => dispatch(inner, first, lists))
  }
  redirected(
    () => {
      for (const argv of groups
        .filter((it) => !isUsual(it))
        .flatMap(([, lists]) => lists)) {
        attemptWithMissing(shell, argv, (inner, words) =>
          run(inner, words[0], [words]),
        )
      }
      store.either(groups.filter(isUsual), ([first, lists]) =>
        run(shell, first, lists),
      )
    },
    name.text === 'exec' && args.length === 0,
  )
}
