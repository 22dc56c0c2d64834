import { UserError } from '../core/errors.js'
import { isBelow } from '../core/tier.js'
import { findSandbox } from '../sandbox/probe.js'
import type { Sandbox } from '../sandbox/request.js'
import type { OpenGuard } from '../step/open-guard.js'

/** In Actions, the workspace's policy is the pull request's and cannot serve. */
export function requireJobState({ guard, job }: OpenGuard): void {
  if (job || guard.env.GITHUB_ACTIONS !== 'true') return
  throw new UserError(
    'This job has no stepfence state, so its policy and approvals are unknown.',
    'Put `uses: OWNER/stepfence@v1` before this step.',
  )
}

/** The job's sandbox if it is within the guard's tier, or else a new probe's. */
export async function chooseSandbox(
  { guard, job }: Pick<OpenGuard, 'guard' | 'job'>,
  dist: string,
): Promise<Sandbox> {
  const { tier: ceiling, workspace, env } = guard
  const probed = job?.state.sandbox
  if (probed && !isBelow(ceiling, probed.tier)) return probed
  return findSandbox({ dist: job?.dist ?? dist, ceiling, workspace, env })
}
