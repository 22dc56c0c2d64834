import { notice, warning } from '@actions/core'
import type { Finding } from '../core/finding.js'
import { cardOf } from '../review/comment.js'
import type { ChangedFile, GitHub } from '../review/github.js'
import { annotationsOf } from '../review/hand-over.js'
import { type PublishResult, publish } from '../review/publish.js'
import type { Job } from '../supervisor/job.js'
import { addToJob } from '../supervisor/link.js'
import { describe, notify } from './runner.js'
import { openFindings } from './verdict.js'

const NOTICES: Record<PublishResult, string[]> = {
  posted: [],
  outdated: [
    "This commit is no longer the pull request's head, so nothing was posted.",
  ],
  'read-only': [
    'The token cannot comment, so this job posted nothing. A workflow with `mode: comment` does that when the run ends. The job summary has each finding, and the line that approves it.',
  ],
}

/** The open findings, then the approved ones that would fail after the merge. */
function findingsToPost(job: Job): Finding[] {
  const open = openFindings(job)
  const warnings = job.records
    .flatMap(({ findings }) => findings)
    .filter((it) => it.afterMerge && !open.some(({ id }) => id === it.id))
  return [...open, ...new Map(warnings.map((it) => [it.id, it])).values()]
}

/** Leaves the open findings on the run, for `mode: comment` to post. */
export function handOverFindings(job: Job): void {
  const { pullRequest: number, commit: head } = job.state.scope
  if (number === null) return
  const findings = openFindings(job)
  for (const { title, message } of annotationsOf({ number, head, findings })) {
    notice(message, { title })
  }
}

/**
 * Posts the job's findings, and says whether another token must do so instead.
 * If it fails, they still fail the job.
 */
export async function postFindings(
  job: Job,
  github: GitHub | undefined,
  currentFiles?: ChangedFile[],
): Promise<'done' | 'unposted'> {
  const { scope, policy, policyFile, review } = job.state
  const open = findingsToPost(job)
  if (!github || !review.canApprove || scope.pullRequest === null) return 'done'
  if (review.isReadOnly) return 'unposted'
  if (open.every(({ id }) => review.handled.includes(id))) return 'done'
  const present = { file: policyFile, text: policy.text }
  const target = { number: scope.pullRequest, head: scope.commit }
  const entries = open.map((finding) => {
    const isScanned = review.scanned.includes(finding.id)
    const { file, line } = finding
    return { card: cardOf(finding, { policy: present, isScanned }), file, line }
  })
  try {
    const result = await publish(github, target, entries, currentFiles)
    const isReadOnly = result === 'read-only'
    const notices = NOTICES[result]
    notices.forEach(notify)
    await addToJob(job, {
      kind: 'review',
      review: {
        ...review,
        isReadOnly,
        handled: open.map(({ id }) => id),
        notices: [...new Set([...review.notices, ...notices])],
      },
    })
    return isReadOnly ? 'unposted' : 'done'
  } catch (error) {
    const cause = `The findings could not be posted. ${describe(error)}`
    warning(cause, { title: 'stepfence' })
    return 'unposted'
  }
}
