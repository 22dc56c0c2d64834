import { UNKNOWN, type Word } from '../core/word.js'
import { runParsed } from './evaluate.js'
import { callUncalled, inOrigin } from './functions.js'
import type { NewShell, Observer } from './observer.js'
import {
  derive,
  mayParse,
  originWithin,
  report,
  siteOf,
  type Origin,
  type Evaluation,
  type ShellContext,
} from './shell.js'
import { KEY, ON, Store } from './store.js'
import { print } from './streams.js'
import { parseScript } from './syntax.js'
import { runTraps } from './traps.js'
import {
  ANY_LIST,
  OWN_PROCESS,
  SOME_NAME,
  UNSET,
  scalar,
  type List,
  type Values,
} from './values.js'
import { attributesKey, exportedValues, isName, mayHave } from './variables.js'

/** How a shell begins. */
export interface Start {
  folder: Word
  name: Word
  args: List
  /** The value of each variable that the script has not set. */
  inherited(name: string): Values
}

const COST_OF_A_TEXT = 24
const EXPORTED = scalar('x')
const ATTRIBUTES = attributesKey('')

const SET_BY_BASH = new Map<string, Values>([
  ['_', scalar(UNKNOWN)],
  ['IFS', scalar(' \t\n')],
  ['BASH', scalar('/bin/bash')],
  ['BASHPID', scalar(OWN_PROCESS)],
  ...['BASH_REMATCH', 'FUNCNAME', 'BASH_COMMAND', 'DIRSTACK', 'BASH_ARGV'].map(
    (name) => [name, [ANY_LIST]] as const,
  ),
  ...[
    ...['BASH_VERSION', 'BASH_VERSINFO', 'EPOCHSECONDS', 'EPOCHREALTIME'],
    ...['EUID', 'HOSTNAME', 'HOSTTYPE', 'LINENO', 'MACHTYPE', 'OPTIND'],
    ...['OSTYPE', 'PIPESTATUS', 'PPID', 'RANDOM', 'SECONDS', 'SRANDOM', 'UID'],
  ].map((name) => [name, scalar(SOME_NAME)] as const),
])

export function newShell(
  run: Evaluation,
  observer: Observer,
  origin: Origin,
  start: Start,
  inheritedState: (key: string) => Values = () => UNSET,
): ShellContext {
  const store = new Store(run.budget, (key) => {
    if (!key.startsWith(':'))
      return SET_BY_BASH.get(key) ?? start.inherited(key)
    if (!key.startsWith(ATTRIBUTES)) return inheritedState(key)
    // A variable that came from the environment stays exported.
    const name = key.slice(ATTRIBUTES.length)
    const values = name.startsWith(':')
      ? inheritedState(name)
      : start.inherited(name)
    if (values === UNSET) return UNSET
    return values[0]?.[0] === UNKNOWN ? [...EXPORTED, []] : EXPORTED
  })
  store.set(KEY.folder, scalar(start.folder))
  store.set('PWD', scalar(start.folder))
  store.set(KEY.name, scalar(start.name))
  store.set('BASH_SOURCE', scalar(start.name))
  store.set(KEY.arguments, [start.args])
  return {
    run,
    store,
    observer,
    origin,
    range: { pos: 0, end: origin.text.length },
    depth: 0,
    repeats: 1,
    isTested: false,
    loops: [],
    calls: [],
    backgroundAt: 0,
    traps: [],
    defined: [],
  }
}

function parseAndRun(shell: ShellContext): void {
  const { text } = shell.origin
  const { budget, reread } = shell.run
  if (budget.isSpent) {
    if (reread.has(text)) return
    reread.add(text)
  }
  budget.spend(COST_OF_A_TEXT)
  shell.run.readsLastWord ||= /\$\{?_\b/.test(text)
  if (mayParse(shell, text)) runParsed(shell, parseScript(text))
}

/** Runs a shell's whole text, then its traps and the functions never called. */
export function runWhole(shell: ShellContext): void {
  parseAndRun(shell)
  runTraps(shell)
  callUncalled(shell)
}

/** The origin of computed text; undefined when nothing of it is known. */
function originOfText(
  shell: ShellContext,
  text: Word,
  isBorrowed: boolean,
): Origin | undefined {
  if (text.includes(UNKNOWN)) {
    if (!isBorrowed) {
      report(shell, 'command', 'it runs text that is known only at run time')
    }
    if (/^[\uFDD0\s]*$/.test(text)) return undefined
  }
  const origin = originWithin(shell, text)
  return isBorrowed ? { text, at: siteOf(shell).span, isBorrowed } : origin
}

/** Runs text in this same shell, as `eval` does. */
export function runText(
  shell: ShellContext,
  text: Word,
  isBorrowed = false,
): void {
  const origin = originOfText(shell, text, isBorrowed)
  if (origin) inOrigin(shell, origin, parseAndRun)
  if (!text.includes(UNKNOWN)) return
  shell.store.set(KEY.opaque, ON)
  print(shell, [UNKNOWN])
}

/** Runs text in a new shell, which sees only what this one exports. */
export function runInNewShell(parent: ShellContext, script: NewShell): void {
  const { set, clears } = script.environment
  const origin = originOfText(parent, script.text, script.isBorrowed)
  if (!origin) return
  const [name = 'bash', ...args] = script.args
  // `sudo` sets HOME again after clearing it, and `~` never needs it.
  const passed = new Map<string, Values>()
  for (const [key, value] of Object.entries(set)) passed.set(key, scalar(value))
  const inherited = (variable: string): Values => {
    const values =
      passed.get(variable) ??
      (clears && variable !== 'HOME' ? UNSET : exportedValues(parent, variable))
    passed.set(variable, values)
    return values
  }
  const inheritedState = (key: string): Values => {
    const isPassed =
      key === KEY.opaque ||
      key === KEY.cwdsIfCdFailed ||
      key === KEY.left ||
      (key.startsWith(':function:') && mayHave(parent, key, 'x'))
    return isPassed ? parent.store.get(key) : UNSET
  }
  const start = { folder: script.folder, name, args, inherited }
  const child = newShell(
    parent.run,
    script.observer,
    origin,
    start,
    inheritedState,
  )
  const { depth, repeats, calls, missing } = parent
  // Each variable is looked for in every shell around this one.
  parent.run.budget.spend(depth)
  if (script.endsOnFailure) child.store.set(KEY.errexit, ON)
  if (script.stdin !== undefined)
    child.store.set(KEY.input, scalar(script.stdin))
  const wasAssigned = (variable: string): boolean =>
    isName(variable) &&
    (Object.hasOwn(set, variable) || (!clears && isAssigned(parent, variable)))
  inOrigin(
    derive(child, { depth, repeats, calls, missing, wasAssigned }),
    origin,
    runWhole,
  )
}

/** Whether the script, rather than the runner, gave a variable its value. */
export function isAssigned(shell: ShellContext, name: string): boolean {
  return shell.store.has(name) || (shell.wasAssigned?.(name) ?? false)
}
