import { type Card, cardIn } from './comment.js'
import {
  type Account,
  type Comment,
  type GitHub,
  type Review,
  sameLogin,
} from './github.js'

const ACTIONS_BOT = 'github-actions[bot]'
/** How long before a review's own time GitHub may stamp its comments. */
const SUBMISSION_MS = 5000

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

export function wasTouched({ createdAt, updatedAt }: Comment): boolean {
  return createdAt !== updatedAt
}

/** Submitting a review touches its drafts, which only their author can edit. */
function wasOnlySubmitted(comment: Comment, reviews: Review[]): boolean {
  const review = reviews.find(({ id }) => id === comment.review)
  const lead = (review?.submittedAt ?? NaN) - comment.updatedAt
  return lead >= 0 && lead <= SUBMISSION_MS
}

/** The comments on the diff that stepfence wrote or that speak to it. */
export async function readThreads(
  github: GitHub,
  number: number,
): Promise<ThreadComment[]> {
  const all = await github.listThreadComments(number)
  const comments = all.filter(({ body }) => body.includes('stepfence'))
  const reviews = comments.some(wasTouched)
    ? await github.listReviews(number)
    : []
  return Promise.all(
    comments.map(async (comment) => {
      const { author, body, parent } = comment
      const isEdited =
        wasTouched(comment) && !wasOnlySubmitted(comment, reviews)
      const card = isEdited || parent ? undefined : cardIn(body)
      const isOurs = card !== undefined && (await isOurAccount(github, author))
      return { ...comment, isEdited, card, isOurs }
    }),
  )
}
