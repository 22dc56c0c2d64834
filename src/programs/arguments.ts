import { UNKNOWN, type Word } from '../core/word.js'
import type { Call } from './effect.js'
import { namesIn, type OptionKind } from './grammar.js'

export interface Option {
  /** In full, even where the call cut it short. */
  name: string
  value?: Word
  /** Absent when the usage does not list the option. */
  meaning?: OptionKind
}

/** A call's words, sorted into options and operands. */
export class Arguments {
  readonly call: Call
  readonly options: readonly Option[]
  /** Without the subcommands that the table lists. */
  readonly operands: Word[]
  private readonly given: ReadonlySet<string>

  constructor(call: Call, options: readonly Option[], operands: Word[]) {
    this.call = call
    this.options = options
    this.operands = operands
    this.given = new Set(options.map(({ name }) => name))
  }

  get program(): string {
    return this.call.argv[0] ?? ''
  }

  /** Whether any option of the list was given. */
  has(list: string): boolean {
    return namesIn(list).some((name) => this.given.has(name))
  }

  values(list: string): Word[] {
    const names = namesIn(list)
    return this.options.flatMap(({ name, value }) =>
      value !== undefined && names.includes(name) ? [value] : [],
    )
  }

  /** The last one given, which is the one that most programs use. */
  value(list: string): Word | undefined {
    return this.values(list).at(-1)
  }

  inHome(path: string): Word {
    return `${this.call.variable('HOME') ?? UNKNOWN}/${path}`
  }
}
