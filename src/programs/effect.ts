import type { Word } from '../core/word.js'

/** One call of a program, after the shell has expanded its words. */
export interface Call {
  /** The program's bare name, then its arguments. */
  argv: readonly Word[]
  /** What a pipe, here-document or file feeds it; absent when nothing does. */
  stdin?: Word
  /** A variable as the program would see it; undefined when not set. */
  variable(name: string): Word | undefined
}

export type Destruction = 'disk' | 'shred' | 'dd' | 'power'

export type SystemReach =
  'privilege' | 'container' | 'package' | 'service' | 'process' | 'state'

/**
 * What a call does. Paths are as the program got them, so a relative one is
 * relative to the folder of the call. `~/…` is never written for the home
 * folder: use the call's `HOME`.
 */
export type Effect =
  | { kind: 'read'; path: Word }
  /** `floor` marks the operands of `rm`, `mv`, `cp` and `ln`. */
  | { kind: 'write'; path: Word; floor?: boolean }
  | { kind: 'remove'; path: Word; floor?: boolean }
  /** Beside its `write`: later commands may go through this symbolic link. */
  | { kind: 'link'; path: Word; target: Word }
  | { kind: 'destroy'; what: Destruction }
  /**
   * Names, `name:port` pairs and sets. Localhost is listed like any other. A
   * host that the words do not give is `UNKNOWN`.
   */
  | { kind: 'network'; hosts: Word[] }
  /** `readsWorkspace`: it takes files from its folder without naming them. */
  | { kind: 'system'; what: SystemReach; readsWorkspace?: boolean }
  /** Runs project code: the file at `path`, or else what the folder holds. */
  | { kind: 'code'; path?: Word }
  | { kind: 'unknown'; what: 'program' | 'command' | 'code'; why: string }
  /** Starts another program. `projectTool`: a runner finds it in the project. */
  | {
      kind: 'run'
      argv: Word[]
      env?: Record<string, Word>
      clearEnv?: boolean
      projectTool?: boolean
    }
  /** Runs shell text in a new shell. `args` starts with `$0`. */
  | { kind: 'script'; text: Word; args?: Word[] }
  /** Effects that happen in another folder, as under `make -C`. */
  | { kind: 'within'; folder: Word; effects: Effect[] }
