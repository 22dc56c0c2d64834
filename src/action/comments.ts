import { warning } from '@actions/core'
import { cardOf } from '../review/comment.js'
import type { ChangedFile, GitHub } from '../review/github.js'
import { type PublishResult, publish } from '../review/publish.js'
import type { Job } from '../state/job.js'
import { readLedger, writeLedger } from './ledger.js'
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
  const { scope, policyFile } = job.state
  const ledger = readLedger(job)
  const open = openFindings(job)
  if (!github || !ledger.canApprove || scope.pullRequest === null) return
  if (open.every(({ id }) => ledger.handled.includes(id))) return
  const target = { number: scope.pullRequest, head: scope.commit }
  const entries = open.map((finding) => {
    const isScanned = ledger.scanned.includes(finding.id)
    const { file, line } = finding
    return { card: cardOf(finding, { policyFile, isScanned }), file, line }
  })
  try {
    const notices =
      NOTICES[await publish(github, target, entries, currentFiles)]
    notices.forEach(notify)
    writeLedger(job, {
      ...ledger,
      handled: open.map(({ id }) => id),
      notices: [...new Set([...ledger.notices, ...notices])],
    })
  } catch (error) {
    const cause = `The findings could not be posted. ${describe(error)}`
    warning(cause, { title: 'stepfence' })
  }
}
