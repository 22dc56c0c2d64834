import { evaluateCall, evaluateScript } from '../shell/entry.js'
import type { Concern, JudgeContext } from './context.js'
import { settingOf } from './environment.js'
import { observerIn } from './observer.js'
import { Inquiry } from './scope.js'

/** All that keeps a script from being simply allowed. It executes nothing. */
export function judgeScript(text: string, context: JudgeContext): Concern[] {
  const inquiry = new Inquiry(context)
  evaluateScript(text, settingOf(context), observerIn(inquiry))
  return inquiry.ledger.concerns()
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
