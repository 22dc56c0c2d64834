import { evaluateCall, evaluateScript } from '../shell/entry.js'
import type { Concern, JudgeContext } from './context.js'
import { settingOf } from './environment.js'
import { observerIn } from './observer.js'
import { Inquiry } from './scope.js'

export interface Judgement {
  concerns: Concern[]
  /** In the units of `LIMITS.work`. */
  work: number
}

/** For a caller that has many scripts, and must bound them together. */
export function judgeCounting(text: string, context: JudgeContext): Judgement {
  const inquiry = new Inquiry(context)
  const work = evaluateScript(text, settingOf(context), observerIn(inquiry))
  return { concerns: inquiry.ledger.concerns(), work }
}

/** All that keeps a script from being simply allowed. It executes nothing. */
export function judgeScript(text: string, context: JudgeContext): Concern[] {
  return judgeCounting(text, context).concerns
}

/** The same for one real call that the gate has caught, in `context.cwd`. */
export function judgeCall(
  argv: readonly string[],
  context: JudgeContext,
): Concern[] {
  const inquiry = new Inquiry(context)
  evaluateCall(argv, settingOf(context), observerIn(inquiry))
  return inquiry.ledger.concerns()
}
