/** Past any of these a script is refused. docs/judge.md states them. */
export const LIMITS = {
  /** Characters in one script. */
  size: 1024 * 1024,
  /** Blocks, substitutions, calls and shells inside one another. */
  nesting: 100,
  /** Units of work; a short command costs about ten. */
  work: 250_000,
  /** Characters in one variable. */
  value: 256 * 1024,
  /** Elements of an array, and pieces of one word. */
  elements: 20_000,
  /** Words that one brace expansion stands for. */
  braces: 100_000,
} as const

/** Past any of these the judge knows less, and carries on. */
export const PRECISION = {
  /** Values that a variable may have at once. */
  alternatives: 24,
  /** Combinations of values tried for one command. */
  combinations: 64,
  /** Times that nested loops repeat their innermost body. */
  repeats: 256,
  /** Times that a function is followed into itself with its own arguments. */
  recursion: 2,
  /** Words of a brace expansion that are spelled out. */
  braces: 1024,
  /** Characters of a value that patterns are matched against. */
  matched: 4096,
} as const

/** What is used once a script has proved costly, so that it can be finished. */
const COARSE: Precision = {
  ...PRECISION,
  alternatives: 4,
  combinations: 4,
  repeats: 1,
  recursion: 0,
}

type Precision = Record<keyof typeof PRECISION, number>

const CHARACTERS_PER_UNIT = 32
const BORROWED_WORK = 50_000
/** The work after which fewer values are kept, and after which code is skimmed. */
const TIGHT_WORK = 12_500
const SKIMMING_WORK = 25_000

export class EvaluationBudget {
  private own = 0
  private borrowed = 0
  /** Project code has its own allowance, so it cannot exhaust the script's. */
  isBorrowing = false

  spend(units: number): void {
    if (this.isBorrowing) this.borrowed += units
    else if (this.isSpent) this.own += units
    // One dear step must not take what is kept for reading the rest.
    else this.own = Math.min(this.own + units, LIMITS.work + 1)
  }

  spendOnText(length: number): void {
    this.spend(1 + length / CHARACTERS_PER_UNIT)
  }

  get spent(): number {
    return this.own + this.borrowed
  }

  get isTight(): boolean {
    return this.spent > TIGHT_WORK
  }

  /** Loops and long functions are now read about once each. */
  get isSkimming(): boolean {
    return (this.isBorrowing ? this.borrowed : this.own) > SKIMMING_WORK
  }

  get precision(): Precision {
    return this.isTight ? COARSE : PRECISION
  }

  /** The rest is read once, without calls or repeats, to find the floor. */
  get isSpent(): boolean {
    return this.isBorrowing
      ? this.borrowed > BORROWED_WORK
      : this.own > LIMITS.work
  }

  /** Nothing more is read. */
  get isOverdrawn(): boolean {
    return this.isBorrowing ? this.isSpent : this.own > LIMITS.work * 1.2
  }
}
