import { join } from 'node:path'
import { homeOf } from '../core/home.js'
import { NO_APPROVALS } from '../core/approvals.js'
import { LOCAL_SCOPE } from '../core/id.js'
import type { Policy } from '../core/policy.js'

import type { Concern } from '../judge/context.js'
import { filterEnvironment } from '../runner/environment.js'
import { markByType } from '../scan/expression-types.js'
import { findExpressions, withMatrix } from '../scan/expressions.js'
import { kindOf } from '../scan/kinds.js'
import { systemOfLeg } from '../scan/shells.js'
import type { WorkflowJob, WorkflowStep } from '../scan/workflow.js'
import { concernsOf } from '../check/source.js'
import type { Guard } from '../check/guard.js'
import { viewOf } from '../check/workspace.js'

export function guardFor(workspace: string, policy: Policy): Guard {
  return {
    workspace,
    env: { HOME: homeOf(process.env) },
    policy,
    role: policy.defaultRole,
    strict: false,
    tier: 'isolated',
    scope: LOCAL_SCOPE,
    approvals: NO_APPROVALS,
  }
}

/** Why being on the default branch would not be enough for a command. */
function obstacleOf(concern: Concern): string | undefined {
  const { rule, verdict, grant, liftTerms, message } = concern
  if (verdict === 'deny') return `it is denied (${rule})`
  if (liftTerms?.readsWorkspace) {
    return `it runs the workspace's code outside the sandbox (${rule}), which each pull request would ask about`
  }
  const lacksGrant = /^(?:network|system)\/(?!process)/.test(rule) && !grant
  return lacksGrant
    ? `no approval can name what it needs (${message})`
    : undefined
}

/** Merged text covers a step's own lines, but not those of a script it starts. */
function findScriptObstacle(
  guard: Guard,
  step: WorkflowStep,
): string | undefined {
  const { readText } = viewOf(guard.workspace)
  for (const name of new Set(step.run?.match(/[\w./-]*[./][\w./-]+/g))) {
    const text = readText(
      join(guard.workspace, step.workingDirectory ?? '', name),
    )
    if (text === undefined || kindOf(name, text) !== 'shell') continue
    const stopped = concernsOf(guard, { text, takesArguments: true }).find(
      ({ rule, allowedByPolicy }) =>
        !allowedByPolicy && /^(?:floor|network|system)\/(?!process)/.test(rule),
    )
    if (stopped)
      return `the sandbox would stop ${name}, in which ${stopped.message}`
  }
  return undefined
}

/** Why a step would not pass unasked once it is guarded, if it would not. */
export function findStepObstacle(
  guard: Guard,
  job: WorkflowJob,
  step: WorkflowStep,
): string | undefined {
  const secret = filterEnvironment(step.env, guard.role.env).withheld.find(
    (name) =>
      findExpressions(step.env[name] ?? '').some(({ body }) =>
        /\bsecrets\b|github\.token/.test(body),
      ),
  )
  if (secret)
    return `it is given the secret ${secret}, which needs a role that names its hosts`
  const texts = new Set(
    job.legs
      .filter((leg) => (systemOfLeg(job, leg) ?? 'linux') === 'linux')
      .map((leg) => markByType(withMatrix(step.run ?? '', leg))),
  )
  const obstacles = [...texts]
    .flatMap((text) => concernsOf(guard, { text }))
    .map(obstacleOf)
  return obstacles.find(Boolean) ?? findScriptObstacle(guard, step)
}
