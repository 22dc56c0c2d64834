import { UNKNOWN } from '../core/word.js'
import { PRECISION } from './limits.js'
import type { Definition, ShellContext } from './shell.js'
import { KEY, type StoreChanges, type Store } from './store.js'
import { capture, isCaptured, print } from './streams.js'
import {
  ANY_LIST,
  includesAll,
  isNearRoot,
  single,
  type List,
  type Values,
} from './values.js'
import { assignedNames } from './variables.js'

/** What one call of a function read, changed and printed. */
export interface Summary {
  store: Store
  args: Values
  read: StoreChanges
  changes: StoreChanges
  /** Absent when nothing was capturing it. */
  printed?: string[]
  cost: number
}

const MOST_SUMMARIES = 8
/** With more than these, not even a path near the root earns another call. */
const MOST_FOR_THE_FLOOR = 4
/**
 * After this many calls of such a cost, or one far dearer, what varies between
 * calls is given up on.
 */
const COSTLY = { calls: 2, work: 300, once: 3000 }
/** Characters in a function that is taken to be costly before its first call. */
const LONG_FUNCTION = 400

/** Options and attributes are taken to be the same at each call. */
function matters(key: string): boolean {
  return (
    !key.startsWith(':') ||
    key === KEY.folder ||
    key === KEY.input ||
    key === KEY.traps
  )
}

function isAnything(list: List): boolean {
  return list.length === 1 && single(list[0] ?? '') === UNKNOWN
}

/** Calls a function with each key of `widened` set to its wider values. */
function summarise(
  shell: ShellContext,
  args: Values,
  widened: StoreChanges,
  call: (args: Values) => void,
): Summary {
  const { store, run } = shell
  const outer = store.reads
  const keys = (store.reads = new Set())
  const before = run.budget.spent
  const restores = [...widened].map(([key, values]) => {
    const restore = store.save(key)
    store.set(key, values)
    return restore
  })
  let printed: string[] | undefined
  const changes = store.attempt(() => {
    if (isCaptured(shell)) printed = capture(shell, () => call(args))
    else call(args)
  })
  store.reads = outer
  // Output can double at each level of calls.
  printed = printed?.map((text) =>
    text.length > PRECISION.matched ? UNKNOWN : text,
  )
  const read = new Map(
    [...keys].filter(matters).map((key) => [key, store.get(key)]),
  )
  for (const [key, values] of changes) {
    if (values === store.get(key)) changes.delete(key)
  }
  for (const restore of restores) restore()
  const cost = run.budget.spent - before
  return { store, args, read, changes, printed, cost }
}

function covers(
  shell: ShellContext,
  summary: Summary,
  args: Values,
  matter: (values: Values) => Values,
): boolean {
  const { store, run } = shell
  if (summary.store !== store || !includesAll(summary.args, args)) return false
  const isDear = run.budget.isSkimming && summary.cost > COSTLY.work
  if (!summary.printed && isCaptured(shell) && !isDear) return false
  const isGeneral = summary.args.includes(ANY_LIST)
  for (const [key, values] of summary.read) {
    run.budget.spend(1 / 16)
    const now = store.get(key)
    const wasUnknown = isGeneral && values.some(isAnything)
    if (!includesAll(values, wasUnknown ? matter(now) : now)) return false
  }
  return true
}

/** What a function reads that differs from call to call. */
function changingKeys(
  { store }: ShellContext,
  summaries: Summary[],
): Set<string> {
  const keys = new Set<string>()
  for (const { read } of summaries) {
    for (const [key, values] of read) {
      if (
        key !== 'IFS' &&
        key !== KEY.traps &&
        !includesAll(values, store.get(key))
      )
        keys.add(key)
    }
  }
  return keys
}

/** The variables that a text assigns more than once, and so are likely to vary. */
function varyingIn({ run }: ShellContext, text: string): string[] {
  let varying = run.varying.get(text)
  if (!varying) {
    const names = assignedNames(text).sort()
    varying = [...new Set(names.filter((name, at) => name === names[at + 1]))]
    run.budget.spendOnText(text.length / 4)
    run.varying.set(text, varying)
  }
  return varying
}

/**
 * Calls a function, unless an earlier call saw all that this one would. Without
 * this, a library whose functions call one another takes exponential time.
 */
export function callOrRecall(
  shell: ShellContext,
  definition: Definition,
  given: Values,
  call: (args: Values) => void,
): void {
  const { store, run } = shell
  const { summaries, node, origin } = definition
  const costly = summaries.filter(({ cost }) => cost > COSTLY.work)
  const isSkimmed =
    run.budget.isSkimming &&
    (costly.length > 0 || node.end - node.pos > LONG_FUNCTION)
  const isCostly =
    isSkimmed ||
    costly.length >= COSTLY.calls ||
    costly.some(({ cost }) => cost > COSTLY.once)
  // Beside "anything", the values that may reach the floor are still followed.
  const matter = (values: Values): Values =>
    costly.length < MOST_FOR_THE_FLOOR ? values.filter(isNearRoot) : []
  const args = isCostly ? [...matter(given), ANY_LIST] : given
  let summary = summaries.find((it) => covers(shell, it, args, matter))
  if (!summary) {
    const keys = changingKeys(shell, isCostly ? costly : [])
    if (isSkimmed)
      for (const name of varyingIn(shell, origin.text)) keys.add(name)
    const widened: StoreChanges = new Map()
    for (const key of keys) {
      const values = store.peek(key) ?? store.initial(key)
      if (values.length === 1 && values.every(isAnything)) continue
      const anything = key.startsWith(':') ? [UNKNOWN] : ANY_LIST
      widened.set(key, [...matter(values), anything])
    }
    run.budget.spend(keys.size / 16)
    definition.coversAnyArguments ||= isSkimmed
    summary = summarise(shell, args, widened, call)
    summaries.unshift(summary)
    summaries.splice(MOST_SUMMARIES)
  }
  for (const [key, values] of summary.changes) store.set(key, values)
  print(shell, summary.printed ?? [UNKNOWN])
}
