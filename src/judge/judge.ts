import type { RuleId } from '../core/rule.js'
import type { Word } from '../core/word.js'
import { evaluateCall, evaluateScript } from '../shell/entry.js'
import { foldersIn, type Variable, variablesIn } from './command-files.js'
import type { Concern, JudgeContext } from './context.js'
import { scriptOptionsOf } from './environment.js'
import { observerIn } from './observer.js'
import { JudgeState } from './scope.js'

export interface Judgement {
  concerns: Concern[]
  /** What the text writes to GITHUB_ENV. */
  exports: Variable[]
  /** What it writes to GITHUB_PATH. */
  addedToPath: Word[]
  /** In the units of `LIMITS.work`. */
  work: number
}

/** For a caller that has many scripts, and must bound them together. */
export function judgeCounting(text: string, context: JudgeContext): Judgement {
  const state = new JudgeState(context, text)
  const work = evaluateScript(text, scriptOptionsOf(context), observerIn(state))
  const { GITHUB_ENV, GITHUB_PATH } = state.commandFiles
  return {
    concerns: state.collector.concerns(),
    exports: variablesIn(GITHUB_ENV),
    addedToPath: foldersIn(GITHUB_PATH),
    work,
  }
}

/** All that keeps a script from being simply allowed. It executes nothing. */
export function judgeScript(text: string, context: JudgeContext): Concern[] {
  return judgeCounting(text, context).concerns
}

/**
 * The same for one real call that the gate has caught, in `context.cwd`.
 * `checked` are the rules that the gate has checked against the disk itself.
 */
export function judgeCall(
  argv: readonly string[],
  context: JudgeContext,
  checked: readonly RuleId[] = [],
): Concern[] {
  const state = new JudgeState(context)
  evaluateCall(argv, scriptOptionsOf(context), observerIn(state))
  return state.collector.concerns(checked)
}
