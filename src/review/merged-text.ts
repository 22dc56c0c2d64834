// Gathers a job's merged text, and what that text will be once the pull request is merged.
import { warnOfScanned } from '../check/after-merge.js'
import type { Guard } from '../check/guard.js'
import { withMergedText } from '../check/merged-lines.js'
import type { Approvals, CommittedScript, JobText } from '../core/approvals.js'
import type { Finding } from '../core/finding.js'
import { readCalledFiles } from './called-files.js'
import { committedScripts, scriptCalls } from './committed-scripts.js'
import type { GitHub } from './github.js'
import { type JobStep, readJobSteps } from './job-steps.js'
import type { PullReview } from './pull-review.js'
import type { Trigger } from './trigger.js'

interface MergedTextRequest {
  guard: Guard
  trigger: Trigger
  /** The job's steps on the default branch, and in the commit under test. */
  merged: readonly JobStep[]
  running: readonly JobStep[]
  review?: PullReview
}

interface MergedText {
  approvals: Pick<
    Approvals,
    'merged' | 'mergedFiles' | 'afterMerge' | 'scanned'
  >
  /** The scan's, with what merged text approves, and what the merge will not. */
  findings?: Finding[]
}

export async function readMergedText(
  github: GitHub,
  { guard, trigger, merged, running, review }: MergedTextRequest,
): Promise<MergedText> {
  const { policy, scope, env } = guard
  const textOf = async (
    all: CommittedScript[],
    changed: ReadonlySet<string> = new Set(),
  ): Promise<JobText> => {
    const scripts = policy.approval.merged ? all : []
    const files = await readCalledFiles(guard, scripts, (path) =>
      github.readFile(
        path,
        changed.has(path) ? scope.commit : trigger.queuedCommit,
      ),
    )
    return { scripts, files }
  }
  const changed = new Set(
    review?.changes.files.flatMap((it) => [
      it.path,
      it.previousPath ?? it.path,
    ]),
  )
  const [now, next] = await Promise.all([
    textOf(committedScripts(merged)),
    review && textOf(committedScripts(running), changed),
  ])
  const text = { merged: now.scripts, mergedFiles: now.files }
  if (!review || !next) return { approvals: { ...text, scanned: [] } }

  const afterMerge = { ...next, branch: trigger.defaultBranch }
  const approvals = { ...guard.approvals, ...text, afterMerge }
  const findings = await warnOfScanned(
    { ...guard, approvals },
    withMergedText({ ...guard, approvals }, review.findings),
    async () => {
      const steps = await readJobSteps(github, env, scope.commit, 'every job')
      return textOf(
        [...committedScripts(steps), ...scriptCalls(steps)],
        changed,
      )
    },
  )
  // Merged text serves only the step that calls it, and the scan's approvals all.
  const scanned = findings.filter(
    ({ approved, approval }) => approved && approval?.kind !== 'merged-text',
  )
  return { approvals: { ...text, afterMerge, scanned }, findings }
}
