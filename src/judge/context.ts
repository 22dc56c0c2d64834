import type { Grant, LiftTerms } from '../core/finding.js'
import type { PolicyRule, Role } from '../core/policy.js'
import type { RuleId } from '../core/rule.js'
import type { System, Tier } from '../core/tier.js'
import type { Word } from '../core/word.js'

/** The judge's only view of the disk, so that it stays pure. */
export interface FileView {
  /** Where a symbolic link points; undefined for anything else. */
  readLink(path: string): string | undefined
  /** A bounded regular file's text, for `source`; undefined if there is none. */
  readText(path: string): string | undefined
}

/** A call of a program, or of the file `file`, that may run the project's text. */
export interface FollowedCall {
  argv: readonly Word[]
  folder: Word
  file?: Word
  variable(name: string): Word | undefined
  /** A file's text, unless the script itself has written to it. */
  read(path: Word): string | undefined
}

/** Shell text that a call runs in a new shell. */
export interface Callee {
  text: Word
  /** `$0`, then the arguments. */
  args?: readonly Word[]
  folder: Word
  env?: Record<string, Word>
}

/** Paths are absolute, and use forward slashes on every system. */
export interface JudgeContext {
  workspace: string
  /** The folder in which the script starts. It may be partly unknown. */
  cwd: Word
  home: string
  runnerTemp?: string
  /** Variables whose values are known, wholly or in part. */
  env: Readonly<Record<string, Word | undefined>>
  /** At run time a variable that `env` lacks is unset; otherwise, unknown. */
  envIsComplete: boolean
  /** `$0`, when the text is a file's. */
  scriptPath?: string
  /** The text is a file or recipe that others call with arguments. */
  takesArguments?: boolean
  files?: FileView
  /** With it, what a call runs is judged too. Without, that is project code. */
  follow?(call: FollowedCall): Callee[]
  system: System
  sandbox: Tier
  require: Tier
  strict: boolean
  role: Role
  rules: readonly PolicyRule[]
}

/** Offsets in the judged text; `end` is exclusive. */
export interface Span {
  start: number
  end: number
}

/** A path that a lifted command uses. `name`: what for is not known. */
export interface LiftedPath {
  path: string
  use: 'read' | 'write' | 'name'
}

/** What a command does to a path of its grant. */
export interface PathChange {
  path: string
  /** A program may put a new file in the old one's place. A redirection cannot. */
  how: 'in-place' | 'replace' | 'remove'
}

/** A finding before it has an id and a place in a file. Not yet redacted. */
export interface Concern {
  rule: RuleId
  verdict: 'ask' | 'deny'
  /** The innermost command at fault, as it is written. */
  command: string
  /** That command, or else the one in the judged text that leads to it. */
  span: Span
  /** Its words, expanded. Empty when there is no command, as in bad syntax. */
  words: readonly Word[]
  message: string
  grant?: Grant
  liftTerms?: LiftTerms
  liftedPaths?: LiftedPath[]
  changes?: PathChange[]
  /** A policy's `allow` rule, or what the role already has, approves it. */
  allowedByPolicy?: boolean
}
