import { cardOf, threadComment } from '../../src/review/comment.js'
import { pullEvent } from './github/events.js'
import { BOT } from './github/repository.js'
import { POLICY, settle } from './scenario.js'

export const LASTING = 'version: 1\napproval: { lasts: pull-request }\n'

/** The scan's findings of the pull request's head, without starting a process. */
export async function scanned(github, pull) {
  return (await settle(github, pullEvent(github, pull))).findings
}

/** Leaves the comments that a job would post, without GitHub's pauses. */
export async function postScan(github, pull) {
  const review = github.review(pull, BOT, 'Stopped.')
  const context = { policy: { file: POLICY }, isScanned: true }
  const open = (await scanned(github, pull)).filter((it) => !it.approved)
  return open.map((finding) => {
    const body = threadComment(cardOf(finding, context))
    const { id, file: path, line } = finding
    return { id, thread: github.writeIn(review, { path, line, body }) }
  })
}
