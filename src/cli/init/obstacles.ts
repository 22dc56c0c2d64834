import { homedir } from 'node:os'
import { NO_APPROVALS } from '../../core/approvals.js'
import { LOCAL_SCOPE } from '../../core/id.js'
import type { Policy } from '../../core/policy.js'
import { isKnown } from '../../core/word.js'
import type { Concern } from '../../judge/context.js'
import { filterEnvironment } from '../../sandbox/runner/environment.js'
import {
  findExpressions,
  markExpressions,
  withMatrix,
} from '../../scan/expressions.js'
import { systemOfLeg } from '../../scan/shells.js'
import type { WorkflowJob, WorkflowStep } from '../../scan/workflow.js'
import { concernsOf } from '../../step/check.js'
import type { Guard } from '../../step/guard.js'

export function guardFor(workspace: string, policy: Policy): Guard {
  return {
    workspace,
    env: { HOME: homedir() },
    policy,
    role: policy.defaultRole,
    strict: false,
    tier: 'isolated',
    scope: LOCAL_SCOPE,
    approvals: NO_APPROVALS,
  }
}

/** Why standing on the default branch would not be enough for a command. */
function obstacleOf(concern: Concern): string | undefined {
  const { rule, verdict, grant, liftTerms, message, words } = concern
  if (verdict === 'deny') return `it is denied (${rule})`
  if (liftTerms?.readsWorkspace) {
    return `it runs the workspace's code outside the sandbox (${rule}), which each pull request would ask about`
  }
  const lacksGrant = /^(?:network|system)\/(?!process)/.test(rule) && !grant
  return lacksGrant && (rule.startsWith('network/') || !words.every(isKnown))
    ? `no approval can name what it needs (${message})`
    : undefined
}

/** Why a step would not pass unasked once it is guarded, if it would not. */
export function stepObstacle(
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
      .map((leg) => markExpressions(withMatrix(step.run ?? '', leg))),
  )
  return [...texts]
    .flatMap((text) => concernsOf(guard, { text }))
    .map(obstacleOf)
    .find((obstacle) => obstacle !== undefined)
}
