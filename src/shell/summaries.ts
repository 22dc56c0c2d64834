import { UNKNOWN } from '../core/word.js'
import type { Shell } from './shell.js'
import { KEY, type Changes, type Store } from './store.js'
import { capture, isCaptured, print } from './streams.js'
import {
  ANY_LIST,
  includesAll,
  scalar,
  wordsOf,
  type Values,
} from './values.js'

/** What one call of a function read, changed and printed. */
export interface Summary {
  store: Store
  args: Values
  read: Changes
  changes: Changes
  /** Absent when nothing was capturing it. */
  printed?: string[]
  cost: number
}

const ANYTHING: Values = [ANY_LIST]
const ANY_TEXT = scalar(UNKNOWN)
const MOST_SUMMARIES = 8
/**
 * After this many calls of such a cost, or one far dearer, what varies between
 * calls is given up on.
 */
const COSTLY = { calls: 2, work: 300, once: 3000 }

/** Options and attributes are taken to be the same at each call. */
function matters(key: string): boolean {
  return !key.startsWith(':') || key === KEY.folder || key === KEY.input
}

function summarise(
  shell: Shell,
  args: Values,
  blurred: readonly string[],
  call: (args: Values) => void,
): Summary {
  const { store, run } = shell
  const outer = store.reads
  const keys = (store.reads = new Set())
  const before = run.budget.spent
  let printed: string[] | undefined
  const changes = store.attempt(() => {
    for (const key of blurred)
      store.set(key, key.startsWith(':') ? ANY_TEXT : ANYTHING)
    if (isCaptured(shell)) printed = capture(shell, () => call(args))
    else call(args)
  })
  store.reads = outer
  const read = new Map(
    [...keys].filter(matters).map((key) => [key, store.get(key)]),
  )
  for (const key of blurred) read.set(key, ANYTHING)
  for (const [key, values] of changes) {
    if (values === store.get(key) || values === ANYTHING || values === ANY_TEXT)
      changes.delete(key)
  }
  return {
    store,
    args,
    read,
    changes,
    printed,
    cost: run.budget.spent - before,
  }
}

function covers(shell: Shell, summary: Summary, args: Values): boolean {
  const { store, run } = shell
  if (summary.store !== store || !includesAll(summary.args, args)) return false
  if (!summary.printed && isCaptured(shell)) return false
  for (const [key, values] of summary.read) {
    run.budget.spend(1 / 8)
    const now = store.get(key)
    const wasUnknown =
      summary.args === ANYTHING && wordsOf(values).includes(UNKNOWN)
    if (!wasUnknown && !includesAll(values, now)) return false
  }
  return true
}

/** What a function reads that differs from call to call. */
function changingKeys({ store }: Shell, summaries: Summary[]): string[] {
  const keys = new Set<string>()
  for (const { read } of summaries) {
    for (const [key, values] of read) {
      if (key !== 'IFS' && !includesAll(values, store.get(key))) keys.add(key)
    }
  }
  return [...keys]
}

/**
 * Calls a function, unless an earlier call saw all that this one would. Without
 * this, a library whose functions call one another takes exponential time.
 */
export function callOrRecall(
  shell: Shell,
  summaries: Summary[],
  given: Values,
  call: (args: Values) => void,
): void {
  const costly = summaries.filter(({ cost }) => cost > COSTLY.work)
  const isCostly =
    costly.length >= COSTLY.calls ||
    costly.some(({ cost }) => cost > COSTLY.once)
  const args = isCostly ? ANYTHING : given
  let summary = summaries.find((earlier) => covers(shell, earlier, args))
  if (!summary) {
    const blurred = isCostly ? changingKeys(shell, costly) : []
    summary = summarise(shell, args, blurred, call)
    summaries.unshift(summary)
    summaries.splice(MOST_SUMMARIES)
  }
  for (const [key, values] of summary.changes) shell.store.set(key, values)
  if (summary.printed) print(shell, summary.printed)
}
