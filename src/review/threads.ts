import { type Card, cardIn } from './comment.js'
import {
  type EditRecord,
  fetchEditRecord,
  isEditedOnDiff,
  needsReviewTime,
  wasUpdated,
} from './edits.js'
import {
  type Account,
  type Comment,
  type GitHub,
  type Review,
  sameLogin,
} from './github.js'

const ACTIONS_BOT = 'github-actions[bot]'

export interface ThreadComment extends Comment {
  isEdited: boolean
  /** Set when it is unedited and equal to what stepfence writes. */
  card?: Card
  /** It has a card, and this token's account wrote it. */
  isOurs: boolean
}

export async function isOurAccount(
  github: GitHub,
  { login, isPerson }: Account,
): Promise<boolean> {
  if (!isPerson) return login === ACTIONS_BOT
  return sameLogin(login, (await github.ownLogin()) ?? '')
}

/** The comments on the diff that stepfence wrote or that speak to it. */
export async function listRelevant(
  github: GitHub,
  number: number,
): Promise<Comment[]> {
  const all = await github.listThreadComments(number)
  return all.filter(({ body }) => body.includes('stepfence'))
}

export function verifyThreads(
  github: GitHub,
  comments: readonly Comment[],
  reviews: readonly Review[],
  record: EditRecord,
): Promise<ThreadComment[]> {
  return Promise.all(
    comments.map(async (comment) => {
      const { author, body, parent } = comment
      const isEdited = isEditedOnDiff(comment, reviews, record)
      const card = isEdited || parent ? undefined : cardIn(body)
      const isOurs = card !== undefined && (await isOurAccount(github, author))
      return { ...comment, isEdited, card, isOurs }
    }),
  )
}

/** Verifies `comments`, asking only what their times leave in doubt. */
export async function readThreads(
  github: GitHub,
  number: number,
  comments: readonly Comment[],
): Promise<ThreadComment[]> {
  const [reviews, record] = await Promise.all([
    comments.some(needsReviewTime) ? github.listReviews(number) : [],
    fetchEditRecord(github, comments.some(wasUpdated) ? comments : []),
  ])
  return verifyThreads(github, comments, reviews, record)
}
