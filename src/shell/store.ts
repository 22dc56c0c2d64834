import type { EvaluationBudget } from './limits.js'
import {
  UNSET,
  distinct,
  scalar,
  sizeOf,
  type List,
  type Values,
} from './values.js'

/** The state that is not a variable. No variable's name starts with a colon. */
export const KEY = {
  arguments: ':arguments',
  name: ':name',
  folder: ':folder',
  /** Folders that the last `cd` left, until it is known to have worked. */
  left: ':left',
  /** Folders that the shell is in if an earlier command failed. */
  cwdsIfCdFailed: ':cwds-if-cd-failed',
  stack: ':stack',
  input: ':input',
  /** What was printed so far. Set only while something captures it. */
  output: ':output',
  /** This path has left through `exit`, `return`, `break` or `continue`. */
  ended: ':ended',
  /** The variables that the last command set to what a failure leaves. */
  failed: ':failed',
  /** The traps that are set: each list holds a signal and an index of `Evaluation.traps`. */
  traps: ':traps',
  /** The variable that `rc=$?` has just copied the status to. */
  status: ':status',
  errexit: ':errexit',
  pipefail: ':pipefail',
  inheritErrexit: ':inherit_errexit',
  nounset: ':nounset',
  /** `set -E` or `set -T`: subshells keep some traps. */
  trace: ':trace',
  allexport: ':allexport',
  lastpipe: ':lastpipe',
  /** Text that could not be read may have set any variable. */
  opaque: ':opaque',
  /** Project code that could not be read may have defined any function. */
  library: ':library',
} as const

export const ON = scalar('on')

/** What one path through the script has set. */
export type StoreChanges = Map<string, Values>

/**
 * The shell's state. A journal undoes changes, so a branch costs what it
 * changes and not what the state holds.
 */
export class Store {
  private readonly cells = new Map<string, Values>()
  private readonly journal: [string, Values | undefined][] = []
  /** Each key whose value has changed, in order. Nothing takes one back. */
  readonly touched: string[] = []
  /** While set, it gathers the keys that are read. */
  reads: Set<string> | undefined

  constructor(
    private readonly budget: EvaluationBudget,
    readonly initial: (key: string) => Values,
  ) {}

  get(key: string): Values {
    this.reads?.add(key)
    return this.cells.get(key) ?? this.initial(key)
  }

  /** What the script itself has set it to. This does not count as a read. */
  peek(key: string): Values | undefined {
    return this.cells.get(key)
  }

  /** Whether the script itself has set it. */
  has(key: string): boolean {
    return this.cells.has(key)
  }

  /** Whether a flag is on along any path to here. */
  mayBe(key: string): boolean {
    const values = this.get(key)
    return values !== UNSET && values.some((list) => list.length > 0)
  }

  /** Whether a flag is on along every path to here. */
  mustBe(key: string): boolean {
    return this.get(key).every((list) => list.length > 0)
  }

  set(key: string, values: Values): void {
    this.journal.push([key, this.cells.get(key)])
    this.put(key, values)
  }

  /**
   * Returns what puts the key back as it is now. If it `isReplaced` meanwhile,
   * reading it says nothing about the value that was saved.
   */
  save(key: string, isReplaced = false): () => void {
    const saved = this.cells.get(key)
    const wasRead = this.reads?.has(key)
    return () => {
      if (isReplaced && !wasRead) this.reads?.delete(key)
      this.journal.push([key, this.cells.get(key)])
      this.put(key, saved)
    }
  }

  mark(): number {
    return this.journal.length
  }

  changesSince(mark: number): StoreChanges {
    this.budget.spend((this.journal.length - mark) / 4)
    const changes: StoreChanges = new Map()
    if (mark === this.journal.length || this.budget.isOverdrawn) return changes
    for (const [key] of this.journal.slice(mark))
      changes.set(key, this.get(key))
    return changes
  }

  undo(mark: number): void {
    if (mark === this.journal.length) return
    for (const [key, values] of this.journal.splice(mark).reverse()) {
      this.put(key, values)
    }
  }

  /** Runs one path, takes its changes back, and returns them. */
  attempt(path: () => void): StoreChanges {
    const mark = this.mark()
    path()
    const changes = this.changesSince(mark)
    this.undo(mark)
    return changes
  }

  /** Continues from wherever any of the paths has come to. */
  merge(paths: readonly StoreChanges[]): void {
    if (paths.every((path) => path.size === 0)) return
    const live = paths.filter((path) => !path.get(KEY.ended)?.[0]?.length)
    const merged = live.length > 0 ? live : paths
    const byKey = new Map<string, Values[]>()
    for (const path of merged) {
      for (const [key, values] of path) {
        const found = byKey.get(key)
        if (found) found.push(values)
        else byKey.set(key, [values])
      }
    }
    for (const [key, found] of byKey) {
      if (found.length < merged.length) found.unshift(this.get(key))
      // No trap may be forgotten, and one cannot stand for another.
      const values =
        key === KEY.traps ? [...new Set(found.flat())] : this.union(found)
      if (values !== this.get(key)) this.set(key, values)
    }
  }

  /** Runs each item from this same state, then merges what they did. */
  either<Item>(items: readonly Item[], run: (item: Item) => void): void {
    if (this.budget.isOverdrawn) return
    if (items.length === 1) items.forEach(run)
    else this.merge(items.map((item) => this.attempt(() => run(item))))
  }

  union(all: readonly Values[]): Values {
    const [first] = all
    if (first && all.every((values) => values === first)) return first
    const values: List[] = []
    for (const some of all) for (const list of some) values.push(list)
    this.budget.spendOnText(sizeOf(values) + values.length * 8)
    return distinct(values, this.budget.precision.alternatives)
  }

  private put(key: string, values: Values | undefined): void {
    this.touched.push(key)
    if (values) this.cells.set(key, values)
    else this.cells.delete(key)
  }
}
