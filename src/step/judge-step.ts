import type { Finding } from '../core/finding.js'
import { UNKNOWN } from '../core/word.js'
import type { Concern, JudgeContext } from '../judge/context.js'
import { judgeScript } from '../judge/judge.js'
import { COMMAND_FILE_VARIABLES } from '../runner/command-files.js'
import type { Job } from '../state/job.js'
import { approverOf, needsPerson, scanApproverOf } from './approve.js'
import { contextOf } from './check.js'
import { environmentOf, type StepEnvironment } from './environment.js'
import { approvedBy, identifier, type Judged } from './findings.js'
import type { Guard, Source } from './guard.js'
import { standsIn } from './standing.js'

/** The context of a script that is about to run: its variables are known. */
export function runContextOf(
  guard: Guard,
  source: Source,
  { script }: StepEnvironment,
): JudgeContext {
  const context = contextOf(guard, source)
  // These are made for each step, so their real paths must not enter an id.
  const commandFiles = COMMAND_FILE_VARIABLES.filter(
    (name) => guard.env[name],
  ).map((name) => [name, `${context.runnerTemp ?? '/tmp'}/${name}`])
  const secrets = Object.keys(guard.role.secrets).map((name) => [name, UNKNOWN])
  return {
    ...context,
    env: {
      ...script,
      // That tier has no /tmp, and gives the step a folder of its own instead.
      ...(guard.tier === 'restricted' && { TMPDIR: '/tmp' }),
      ...Object.fromEntries([...commandFiles, ...secrets]),
      ...context.env,
    },
    envIsComplete: true,
  }
}

/** Returns what makes a finding of a step's concern, approved if it can be. */
export function settler(
  guard: Guard,
  source: Source,
  { trusted }: StepEnvironment,
): (concern: Concern) => Judged {
  const { approvals } = guard
  const isMerged = standsIn(approvals.merged, guard, source, trusted)
  const committed = approvals.all?.scripts ?? []
  const isCommitted = standsIn(committed, guard, source, trusted)
  let identify: ((concern: Concern) => Finding) | undefined

  return (concern) => {
    identify ??= identifier(guard, source)
    const finding = identify(concern)
    if (concern.verdict === 'deny') return { concern, finding }
    const by =
      approverOf({ concern, finding }, approvals, () => isCommitted(concern)) ??
      (!needsPerson(concern, approvals) && isMerged(concern)
        ? 'merged text'
        : scanApproverOf(finding, approvals.scanned))
    return { concern, finding: approvedBy(finding, by) }
  }
}

/** The findings that running this script now would give, before it starts. */
export function previewStep(
  guard: Guard,
  source: Source,
  job?: Job,
): Finding[] {
  const environment = environmentOf(guard, job)
  const settle = settler(guard, source, environment)
  const context = runContextOf(guard, source, environment)
  return judgeScript(source.text, context).map((it) => settle(it).finding)
}
