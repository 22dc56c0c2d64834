import type { Word } from '../core/word.js'

/** Whether a value goes missing on a sound machine, or only on a broken one. */
export type Likelihood = 'likely' | 'unlikely'

/** Where a command stands. */
export interface Site {
  /** As it is written. */
  command: string
  /** In the judged text: the command, or else the one that leads to it. */
  span: { start: number; end: number }
  /** It stands in a file that the script sources or runs. */
  isBorrowed: boolean
  /** It runs this way only if a substitution fails or a trap fires early. */
  missing?: Likelihood
}

export interface CommandPlace {
  site: Site
  folder: Word
  /** Where it runs instead if an earlier command, such as a `cd`, failed. */
  cwdsIfCdFailed: readonly Word[]
}

/** What a wrapper such as `env` does to the variables of what it starts. */
export interface EnvironmentChange {
  set: Readonly<Record<string, Word>>
  clears: boolean
}

export interface NewShell {
  text: Word
  /** `$0`, then the arguments. */
  args: readonly Word[]
  folder: Word
  environment: EnvironmentChange
  stdin: Word | undefined
  isBorrowed: boolean
  /** It is started with `-e`. */
  endsOnFailure: boolean
  observer: Observer
}

/** A command that is neither a builtin nor a function. */
export interface ProgramCall extends CommandPlace {
  argv: readonly Word[]
  stdin: Word | undefined
  /** An alias, or project code that was sourced unread, may define it. */
  mayBeDefined: boolean
  /** A variable of its environment, if anything is known of it. */
  variable(name: string): Word | undefined
  /** The values of a variable of its environment that the script has set. */
  assigned(name: string): readonly Word[]
  /** Each text that the script has put in a file. */
  written(path: Word): readonly Word[]
  runScript(script: NewShell): void
}

export type Problem = 'syntax' | 'too-large' | 'command' | 'foreign-process'

/** Is told all that a script may do. A place may be reported many times. */
export interface Observer {
  program(call: ProgramCall): void
  /** Each text that a program may print, one pattern a line, if it lists files. */
  listing(
    call: Pick<ProgramCall, 'argv' | 'stdin' | 'variable'>,
  ): readonly Word[] | undefined
  builtin(argv: readonly Word[], place: CommandPlace): void
  redirection(access: 'read' | 'write', path: Word, place: CommandPlace): void
  /** One write to a file, as each text that it may be. */
  wrote?(path: Word, texts: readonly Word[]): void
  /** Returns the file's text, if it is to be followed. */
  source(path: Word, place: CommandPlace): string | undefined
  problem(problem: Problem, message: string, site: Site): void
}
