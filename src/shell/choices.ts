import type { Shell } from './shell.js'
import { isEmpty, widen, type List, type Values } from './values.js'
import { assign, valuesOf } from './variables.js'

type Pick = (options: Values, turn: number) => List

/**
 * One way in which a command's words may expand. Expansion deals with a single
 * value at a time, and is run again for each combination of the possible ones.
 */
export class Outcome {
  private readonly chosen = new Map<unknown, List>()
  /** How many options each choice had, in order. */
  readonly counts: number[] = []
  /** How many `${…}` are open around the part being expanded. */
  nesting = 0

  constructor(
    readonly shell: Shell,
    private readonly options: Map<unknown, Values>,
    private readonly defaults: Map<string, List[]>,
    private readonly pick: Pick,
  ) {}

  /** `find` runs once for all outcomes, and one key gives one answer in each. */
  choose(key: unknown, find: () => Values): List {
    const chosen = this.chosen.get(key)
    if (chosen) return chosen
    const options = this.options.get(key) ?? find()
    this.options.set(key, options)
    const list = this.among(options)
    this.chosen.set(key, list)
    return list
  }

  among(options: Values): List {
    if (options.length <= 1) return options[0] ?? []
    return this.pick(options, this.counts.push(options.length) - 1)
  }

  /** Whether the key was chosen from several values. */
  hadOptions(key: unknown): boolean {
    return (this.options.get(key)?.length ?? 0) > 1
  }

  /** Assigns as `${name:=value}` does. */
  setDefault(name: string, list: List): void {
    this.chosen.set(name, list)
    this.defaults.set(name, [...(this.defaults.get(name) ?? []), list])
  }
}

/** The next combination, counting like an odometer; undefined after the last. */
function advance(path: number[], counts: number[]): number[] | undefined {
  const turn = counts.findLastIndex((count, at) => (path[at] ?? 0) + 1 < count)
  if (turn < 0) return undefined
  const next = counts.slice(0, turn).map((_, at) => path[at] ?? 0)
  return [...next, (path[turn] ?? 0) + 1]
}

/**
 * What `expand` gives for each combination of the values that it reads. With
 * `takesOne`, only for the first, which still judges every substitution.
 */
export function eachOutcome<Result>(
  shell: Shell,
  expand: (outcome: Outcome) => Result,
  takesOne = false,
): Result[] {
  const { budget } = shell.run
  const options = new Map<unknown, Values>()
  const defaults = new Map<string, List[]>()
  const results: Result[] = []
  let most = 0
  let choices = 0
  const run = (pick: Pick): number[] => {
    const outcome = new Outcome(shell, options, defaults, pick)
    results.push(expand(outcome))
    for (const count of outcome.counts) most = Math.max(most, count)
    choices = Math.max(choices, outcome.counts.length)
    return outcome.counts
  }

  let path: number[] | undefined = []
  do {
    const taken: number[] = path
    path = advance(
      taken,
      run((values, turn) => values[taken[turn] ?? 0] ?? []),
    )
    if (takesOne) path = undefined
  } while (
    path &&
    results.length < budget.precision.combinations &&
    !budget.isSpent
  )

  if (path) {
    // Too many: try each value once, then one that stands for any of them.
    for (let index = 0; index < most && !budget.isSpent; index++) {
      run((values) => values[index % values.length] ?? [])
    }
    if (choices > 1 || budget.isSpent) run(widen)
  }

  for (const [name, lists] of defaults) {
    const kept = valuesOf(shell, name).filter((list) => !isEmpty(list))
    assign(shell, name, shell.store.union([kept, lists]))
  }
  return results
}
