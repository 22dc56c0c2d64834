import type { Arguments } from './arguments.js'
import type { Effect } from './effect.js'
import type { Word } from '../core/word.js'

/** What a program does with the value of an option, or with an operand. */
export type ArgumentRole =
  /** Nothing that matters here. */
  | 'text'
  | 'read'
  | 'write'
  | 'remove'
  /** A file or folder that it runs. */
  | 'code'
  /** Text that it hands to a shell. */
  | 'script'
  /** A URL or host name that it reaches. */
  | 'host'
  /** A URL that it reaches, a path that it reads, or else a mere name. */
  | 'source'
  /** The folder in which it works. */
  | 'folder'

/** A fixed effect, or a function that works effects out from the arguments. */
export type EffectSpec = Effect | ((args: Arguments) => Effect[])

export interface Behaviour {
  /**
   * The operands' roles in order, as in `read* write`. One role may have a
   * star, and takes all that the others leave. A last `command` starts another
   * program, and a last `tool` one that the project provides.
   */
  operands?: string
  does?: EffectSpec | readonly EffectSpec[]
}

/**
 * How a program, or one of its subcommands, is called. Each role's key lists
 * the options whose value has that role, as in `write: '-o --output'`. An
 * option that is not listed takes no value, unless it is given with `=`.
 */
export interface Usage
  extends Behaviour, Partial<Record<ArgumentRole, string>> {
  /** Options whose value needs a function of its own. */
  options?: Record<string, (value: Word, args: Arguments) => Effect[]>
  /** Options whose value is optional, and so never the next word. They may have a role too. */
  attached?: string
  /** Options with no value. Needed only where they could be mistaken. */
  flags?: string
  /** What changes when one of these options is given. The first match wins. */
  with?: Record<string, Behaviour>
  /** With one or more of these options and no other, it only reports. */
  queries?: string
  /** As the only argument these print help or a version, as `--help` does. */
  about?: string

  /** Subcommands. They know their parent's options too. */
  commands?: Table
  /** For a subcommand that is not listed, which stays the first operand. */
  otherwise?: Usage
  /** For a call with no subcommand. By default it does nothing. */
  bare?: Usage
  /** Its options mean nothing, or something else, after the subcommand. */
  optionsFirst?: boolean

  /** `-race` is one option, not four. */
  singleDash?: boolean
  /** Long options may be cut short, as GNU programs allow. */
  abbreviates?: boolean
  /** From the operand with this index on, no word is an option. */
  verbatimFrom?: number
  /** After one of these options and its value, no word is an option. */
  lastOptions?: string
}

/** Each key is one or more names, with spaces between them. */
export type Table = Readonly<Record<string, Usage>>
