// Any writer, and any workflow's token, can edit any comment, and so put an
// approval in another's mouth. REST's times are too coarse to rule that out:
// GraphQL's `lastEditedAt` decides, and the times alone only where it is absent.
import {
  ApiError,
  type Comment,
  type GitHub,
  hasStatus,
  type Review,
} from './github.js'

/** How late GitHub often stamps `updated_at` on an unedited review comment. */
const USUAL_SKEW_MS = 1000
/** It is rarely later. Up to this, GraphQL's word clears the comment. */
const LONGEST_SKEW_MS = 5000
/** How long before a review's own time GitHub may stamp its comments. */
const SUBMISSION_MS = 5000

/** The node ids that GraphQL shows to be unedited, or why it does not say. */
export type EditRecord = { unedited: Set<string> } | { unknown: string }

/** Call it after the texts were read, so that it vouches for those texts. */
export async function fetchEditRecord(
  github: GitHub,
  written: readonly (Comment | Review)[],
): Promise<EditRecord> {
  const nodeIds = written.flatMap(({ nodeId }) => nodeId ?? [])
  if (nodeIds.length === 0) return { unknown: 'GitHub gives it no node id.' }
  try {
    const unedited = (await github.listEditTimes(nodeIds))
      // Until it is published it is a draft, which only its author can edit.
      .filter(
        ({ editedAt, publishedAt = -Infinity }) =>
          editedAt === undefined || editedAt < publishedAt,
      )
      .map(({ nodeId }) => nodeId)
    return { unedited: new Set(unedited) }
  } catch (error) {
    // Another workflow can use up the rate limit, which must not relax a check.
    if (!(error instanceof ApiError) || hasStatus(error, 429)) throw error
    return { unknown: error.reason }
  }
}

function isDisowned(record: EditRecord, { nodeId = '' }: Comment): boolean {
  return 'unedited' in record && !record.unedited.has(nodeId)
}

export function wasUpdated({ createdAt, updatedAt }: Comment): boolean {
  return createdAt !== updatedAt
}

/** Whether only its review's time can explain a comment's `updated_at`. */
export function needsReviewTime({ createdAt, updatedAt }: Comment): boolean {
  return updatedAt - createdAt > USUAL_SKEW_MS
}

/** GitHub stamps comments in the conversation exactly. */
export function isEditedInConversation(
  comment: Comment,
  record: EditRecord,
): boolean {
  return wasUpdated(comment) || isDisowned(record, comment)
}

/** A comment on the diff is stamped when written, and again when submitted. */
export function isEditedOnDiff(
  comment: Comment,
  reviews: readonly Review[],
  record: EditRecord,
): boolean {
  if (isDisowned(record, comment)) return true
  const skew = 'unedited' in record ? LONGEST_SKEW_MS : USUAL_SKEW_MS
  const isNear = (time: number, lead: number): boolean =>
    comment.updatedAt >= time - lead && comment.updatedAt <= time + skew
  const review = reviews.find(({ id }) => id === comment.review)
  return (
    !isNear(comment.createdAt, 0) &&
    !isNear(review?.submittedAt ?? NaN, SUBMISSION_MS)
  )
}
