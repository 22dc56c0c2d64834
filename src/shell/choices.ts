import type { ShellContext } from './shell.js'
import {
  anyMissing,
  isEmpty,
  usualValues,
  widen,
  type List,
  type Values,
} from './values.js'
import { assign, valuesOf } from './variables.js'

/** What the expansions of one command share. */
interface Found {
  /** The usual values of each variable and substitution. */
  options: Map<unknown, Values>
  /** Their values where something is missing. */
  missing: Map<unknown, Values>
  defaults: Map<string, List[]>
}

/** Which combinations of values to expand. `first` still judges every substitution. */
type Extent = 'first' | 'usual' | 'with-missing'

const MOST_TRIES_WITH_MISSING = 4

type Pick = (options: Values, turn: number) => List

/**
 * One way in which a command's words may expand. Expansion deals with a single
 * value at a time, and is run again for each combination of the possible ones.
 */
export class Expansion {
  private readonly chosen = new Map<unknown, List>()
  /** How many options each choice had, in order. */
  readonly counts: number[] = []
  /** How many `${…}` are open around the part being expanded. */
  nesting = 0

  constructor(
    readonly shell: ShellContext,
    private readonly found: Found,
    private readonly pick: Pick,
    /** The keys whose value is missing this time. */
    private readonly missing?: ReadonlyMap<unknown, List>,
  ) {}

  /** `find` runs once for all expansions, and one key gives one answer in each. */
  choose(key: unknown, find: () => Values): List {
    const chosen = this.chosen.get(key)
    if (chosen) return chosen
    const list = this.missing?.get(key) ?? this.among(this.optionsOf(key, find))
    this.chosen.set(key, list)
    return list
  }

  private optionsOf(key: unknown, find: () => Values): Values {
    const { options, missing } = this.found
    const known = options.get(key)
    if (known) return known
    const all = find()
    const usual = usualValues(all)
    if (usual.length < all.length) missing.set(key, all.filter(anyMissing))
    options.set(key, usual)
    return usual
  }

  among(options: Values): List {
    if (options.length <= 1) return options[0] ?? []
    return this.pick(options, this.counts.push(options.length) - 1)
  }

  /** Whether the key was chosen from several usual values. */
  hadOptions(key: unknown): boolean {
    const count = this.found.options.get(key)?.length ?? 0
    return count > 1 && !this.missing?.has(key)
  }

  /** Assigns as `${name:=value}` does. */
  setDefault(name: string, list: List): void {
    this.chosen.set(name, list)
    const { defaults } = this.found
    defaults.set(name, [...(defaults.get(name) ?? []), list])
  }
}

/** The next combination, counting like an odometer; undefined after the last. */
function advance(path: number[], counts: number[]): number[] | undefined {
  const turn = counts.findLastIndex((count, at) => (path[at] ?? 0) + 1 < count)
  if (turn < 0) return undefined
  const next = counts.slice(0, turn).map((_, at) => path[at] ?? 0)
  return [...next, (path[turn] ?? 0) + 1]
}

/** Each missing value by itself, then all of them at once. */
function casesOf(missing: Found['missing']): Map<unknown, List>[] {
  const cases = [...missing].flatMap(([key, values]) =>
    values.map((list) => new Map([[key, list]])),
  )
  if (missing.size < 2) return cases
  return [
    ...cases,
    new Map([...missing].map(([key, [list = []]]) => [key, list])),
  ]
}

/** What `expand` gives for each combination of the values that it reads. */
export function eachExpansion<Result>(
  shell: ShellContext,
  expand: (expansion: Expansion) => Result,
  extent: Extent = 'usual',
): Result[] {
  const { budget } = shell.run
  const found: Found = {
    options: new Map(),
    missing: new Map(),
    defaults: new Map(),
  }
  const results: Result[] = []
  let most = 0
  let choices = 0
  const run = (pick: Pick, missing?: Map<unknown, List>): number[] => {
    const expansion = new Expansion(shell, found, pick, missing)
    results.push(expand(expansion))
    for (const count of expansion.counts) most = Math.max(most, count)
    choices = Math.max(choices, expansion.counts.length)
    return expansion.counts
  }

  let path: number[] | undefined = []
  do {
    const taken: number[] = path
    path = advance(
      taken,
      run((values, turn) => values[taken[turn] ?? 0] ?? []),
    )
    if (extent === 'first') path = undefined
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

  if (extent === 'with-missing' && found.missing.size > 0 && !shell.missing) {
    const tries = Math.min(Math.max(most, 1), MOST_TRIES_WITH_MISSING)
    for (const missing of casesOf(found.missing)) {
      for (let index = 0; index < tries && !budget.isSpent; index++) {
        const pick: Pick = (values) => values[index % values.length] ?? []
        if (run(pick, missing).length === 0) break
      }
    }
  }

  for (const [name, lists] of found.defaults) {
    const kept = valuesOf(shell, name).filter((list) => !isEmpty(list))
    assign(shell, name, shell.store.union([kept, lists]))
  }
  return results
}
