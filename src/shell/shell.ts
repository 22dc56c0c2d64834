import type { Word } from '../core/word.js'
import { LIMITS, type EvaluationBudget } from './limits.js'
import type {
  Likelihood,
  Observer,
  CommandPlace,
  Problem,
  Site,
} from './observer.js'
import { KEY, type StoreChanges, type Store } from './store.js'
import type { Summary } from './summaries.js'
import { parsingCost, type FunctionNode, type Range } from './syntax.js'
import type { Trap } from './traps.js'
import { wordsOf } from './values.js'

const SHORT_TEXT = 120

/** The text that the nodes being evaluated were parsed from. */
export interface Origin {
  text: string
  /** Where it starts in the judged text, or the command there that made it. */
  at: number | Site['span']
  isBorrowed: boolean
}

export interface Definition {
  node: FunctionNode
  origin: Origin
  wasCalled: boolean
  /** A call with any arguments has begun, or is put off until the shell ends. */
  coversAnyArguments?: boolean
  summaries: Summary[]
}

/** What all the shells of one evaluation share. */
export interface Evaluation {
  budget: EvaluationBudget
  workspace: string
  home: string
  /** A function's variable in the store holds an index of this. */
  definitions: Definition[]
  indexOfDefinition: Map<FunctionNode, number>
  /** `KEY.traps` holds indexes of this. */
  traps: Trap[]
  /** Whether the environment is likely to hold a variable. */
  isInherited(name: string): boolean
  /** Variables that the script has given a value that is wholly unknown. */
  setToUnknown: Set<string>
  /** By text, the variables that it assigns more than once. */
  varying: Map<string, string[]>
  /** Each text that the script has put in a file, by absolute path. */
  files: Map<Word, readonly Word[]>
  /** Texts that have been read since the budget was spent. */
  reread: Set<Word>
  /** Some variable has been declared as more than exported. */
  hasAttributes: boolean
  /** Some text mentions `$_`, which every command sets. */
  readsLastWord: boolean
}

/** Gathers the paths that jump to its end. */
export interface Frame {
  mark: number
  paths: StoreChanges[]
}

/** All that evaluating one node depends on. Only `store` and `run` change. */
export interface ShellContext {
  readonly run: Evaluation
  readonly store: Store
  readonly observer: Observer
  readonly origin: Origin
  /** The command being evaluated, with its here-documents. */
  readonly range: Range
  readonly depth: number
  /** How many times the loops around this point evaluate it. */
  readonly repeats: number
  /** Its status is tested, so a failure does not end the shell. */
  readonly isTested: boolean
  /** It stands in a substitution, where a lone `<file` prints the file. */
  readonly isSubstitution?: boolean
  /** The command only assigns, so it has the status of its last substitution. */
  readonly isAssignment?: boolean
  /** It runs this way only because a value is missing. */
  readonly missing?: Likelihood
  /** Whether a shell that started this one set the variable. */
  readonly wasAssigned?: (name: string) => boolean
  readonly exitFrame?: Frame
  readonly returnFrame?: Frame
  /** Innermost first. */
  readonly loops: readonly { break: Frame; continue: Frame }[]
  /** What restores each local variable of the running function. */
  readonly locals?: Map<string, () => void>
  /** The functions and aliases that are running. */
  readonly calls: readonly (Definition | string)[]
  /** How many of `calls` had begun when this went to the background. */
  readonly backgroundAt: number
  /** Traps and definitions, judged when this shell ends. */
  readonly traps: Trap[]
  readonly defined: Definition[]
}

/**
 * A copy with some fields changed. It is made for every node, and a spread,
 * which gives each copy a new hidden class, doubled the time of a judgement.
 */
export function derive(
  shell: ShellContext,
  changes: Partial<ShellContext>,
): ShellContext {
  const copy: ShellContext = {
    run: shell.run,
    store: shell.store,
    observer: shell.observer,
    origin: shell.origin,
    range: shell.range,
    depth: shell.depth,
    repeats: shell.repeats,
    isTested: shell.isTested,
    isSubstitution: shell.isSubstitution,
    isAssignment: shell.isAssignment,
    missing: shell.missing,
    wasAssigned: shell.wasAssigned,
    exitFrame: shell.exitFrame,
    returnFrame: shell.returnFrame,
    loops: shell.loops,
    locals: shell.locals,
    calls: shell.calls,
    backgroundAt: shell.backgroundAt,
    traps: shell.traps,
    defined: shell.defined,
  }
  return Object.assign(copy, changes)
}

export function siteOf(shell: ShellContext, node: Range = shell.range): Site {
  const { text, at, isBorrowed } = shell.origin
  return {
    command: text.slice(node.pos, node.end),
    span:
      typeof at === 'number'
        ? { start: at + node.pos, end: at + node.end }
        : at,
    isBorrowed,
    missing: shell.missing,
  }
}

export function foldersOf({ store }: ShellContext): Word[] {
  return wordsOf(store.get(KEY.folder))
}

export function cwdsIfCdFailedIn({ store }: ShellContext): Word[] {
  return wordsOf(store.get(KEY.left)).concat(
    wordsOf(store.get(KEY.cwdsIfCdFailed)),
  )
}

/** The running command, in each folder that the shell may be in. */
export function placesOf(shell: ShellContext, node?: Range): CommandPlace[] {
  const site = siteOf(shell, node)
  const cwdsIfCdFailed = cwdsIfCdFailedIn(shell)
  return foldersOf(shell).map((folder) => ({ site, folder, cwdsIfCdFailed }))
}

export function report(
  shell: ShellContext,
  problem: Problem,
  message: string,
  node?: Range,
): void {
  const site = siteOf(shell, node)
  if (problem === 'too-large') {
    site.command = site.command.slice(0, SHORT_TEXT).split('\n')[0] ?? ''
  }
  shell.observer.problem(problem, message, site)
}

/** Pays for parsing text; false, and reported, if that would take too long. */
export function mayParse(shell: ShellContext, text: string): boolean {
  const { budget } = shell.run
  if (budget.isOverdrawn) return false
  const cost = text.length < SHORT_TEXT ? text.length : parsingCost(text)
  const fits = text.length <= LIMITS.size && cost <= LIMITS.size * 1.5
  if (fits) budget.spendOnText(cost * 3)
  else {
    const message =
      text.length > LIMITS.size
        ? `it is over ${LIMITS.size} characters long`
        : 'its substitutions are too long and too deeply nested to parse'
    report(shell, 'too-large', message)
  }
  return fits
}

/** The shell one level further in; undefined, and reported, past the limit. */
export function deeper(shell: ShellContext): ShellContext | undefined {
  if (shell.depth < LIMITS.nesting)
    return derive(shell, { depth: shell.depth + 1 })
  report(shell, 'too-large', `it nests more than ${LIMITS.nesting} levels deep`)
  return undefined
}

/**
 * The origin of text that the running command evaluates. Where the command
 * holds it word for word, findings point into it. `lead` characters at its
 * start, and all after `length` more, were added only to parse it.
 */
export function originWithin(
  shell: ShellContext,
  text: string,
  lead = 0,
  length = text.length,
): Origin {
  const { at, isBorrowed } = shell.origin
  const { command, span } = siteOf(shell)
  shell.run.budget.spendOnText(command.length / 8)
  const index =
    typeof at === 'number'
      ? command.indexOf(text.slice(lead, lead + length))
      : -1
  return { text, at: index < 0 ? span : span.start + index - lead, isBorrowed }
}
