import { warning } from '@actions/core'
import { cardOf } from '../review/comment.js'
import type { ChangedFile, GitHub } from '../review/github.js'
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
    'The token cannot comment, so nothing was posted. The job summary has each finding, and the line that approves it.',
  ],
}

/** Posts the job's open findings. If that fails, they still fail the job. */
export async function postFindings(
  job: Job,
  github: GitHub | undefined,
  currentFiles?: ChangedFile[],
): Promise<void> {
  const { scope, policyFile, review } = job.state
  const open = openFindings(job)
  if (!github || !review.canApprove || scope.pullRequest === null) return
  if (open.every(({ id }) => review.handled.includes(id))) return
  const target = { number: scope.pullRequest, head: scope.commit }
  const entries = open.map((finding) => {
    const isScanned = review.scanned.includes(finding.id)
    const { file, line } = finding
    return { card: cardOf(finding, { policyFile, isScanned }), file, line }
  })
  try {
    const notices =
      NOTICES[await publish(github, target, entries, currentFiles)]
    notices.forEach(notify)
    await addToJob(job, {
      kind: 'review',
      review: {
        ...review,
        handled: open.map(({ id }) => id),
        notices: [...new Set([...review.notices, ...notices])],
      },
    })
  } catch (error) {
    const cause = `The findings could not be posted. ${describe(error)}`
    warning(cause, { title: 'stepfence' })
  }
}
