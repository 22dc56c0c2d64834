import { asksTheSame, type Card, cardIn, idsInReview } from './comment.js'
import {
  ApiError,
  type ChangedFile,
  type GitHub,
  hasStatus,
  type Review,
  type PullCommit,
} from './github.js'
import {
  type ReviewEntry,
  MOST_FINDINGS,
  type ReviewPlan,
  PLACEMENTS,
  planReview,
} from './plan.js'
import {
  isOurAccount,
  listRelevant,
  readThreads,
  type ThreadComment,
} from './threads.js'

const MOST_ATTEMPTS = 4

export type PublishResult = 'posted' | 'outdated' | 'read-only'

// An app's token cannot learn its own login, so any app's card may be its own.
function commentsOn(card: Card, threads: ThreadComment[]): ThreadComment[] {
  return threads
    .filter(({ isOurs, author }) => isOurs || !author.isPerson)
    .filter((comment) => asksTheSame(comment.card, card))
    .sort((one, other) => one.id - other.id)
}

async function readReviews(github: GitHub, number: number): Promise<Review[]> {
  const ours: Review[] = []
  for (const review of await github.listReviews(number)) {
    const { author, body } = review
    if (idsInReview(body).length === 0) continue
    if (!author.isPerson || (await isOurAccount(github, author))) {
      ours.push(review)
    }
  }
  return ours
}

function idsIn(reviews: readonly Review[]): string[] {
  return reviews.flatMap(({ body }) => idsInReview(body))
}

async function unposted(
  github: GitHub,
  { number }: PullCommit,
  entries: readonly ReviewEntry[],
): Promise<ReviewEntry[]> {
  const comments = await listRelevant(github, number)
  const threads = await readThreads(github, number, comments)
  const rest = entries.filter(({ card }) => !commentsOn(card, threads).length)
  if (rest.length === 0) return []
  const inBodies = idsIn(await readReviews(github, number))
  return rest.filter(({ card }) => !inBodies.includes(card.id))
}

/**
 * Jobs that fail in the same second all find nothing posted. Each then looks
 * again, and the oldest comment stays.
 */
async function dropLaterComments(
  github: GitHub,
  { number }: PullCommit,
  entries: readonly ReviewEntry[],
): Promise<void> {
  const comments = await listRelevant(github, number)
  const ids = comments.flatMap(({ body }) => cardIn(body)?.id ?? [])
  if (new Set(ids).size === ids.length) return
  const threads = await readThreads(github, number, comments)
  const later = entries.flatMap(({ card }) =>
    commentsOn(card, threads).slice(1),
  )
  for (const { id, isOurs } of later) {
    const isAnswered = threads.some(({ parent }) => parent === id)
    if (isOurs && !isAnswered) await github.deleteThreadComment(id)
  }
}

/** A review cannot be deleted, so one that only repeats others is emptied. */
async function emptyIfRepeated(
  github: GitHub,
  { number }: PullCommit,
  id: number,
  inBody: readonly string[],
): Promise<void> {
  const reviews = await readReviews(github, number)
  const said = idsIn(reviews.filter((review) => review.id < id))
  if (!inBody.every((it) => said.includes(it))) return
  const note = '**stepfence** stopped another job for the same reasons.'
  await github.rewordReview(number, id, note)
}

async function send(
  github: GitHub,
  target: PullCommit,
  { review, onFiles }: ReviewPlan,
): Promise<void> {
  if (review) {
    const { body, comments, inBody } = review
    const id = await github.postReview(target, body, comments)
    if (inBody.length > 0) await emptyIfRepeated(github, target, id, inBody)
  }
  for (const comment of onFiles) await github.postFileComment(target, comment)
}

async function postAll(
  github: GitHub,
  target: PullCommit,
  entries: readonly ReviewEntry[],
  listFiles: () => Promise<ChangedFile[]>,
): Promise<void> {
  const open = entries.map(({ card }) => card)
  // Cut before the posted ones are set aside, so that a re-run adds no more.
  const first = entries.slice(0, MOST_FINDINGS)
  let refusals = 0
  for (let attempt = 1; ; attempt++) {
    const rest = await unposted(github, target, first)
    if (rest.length === 0) return
    const files = rest.some(({ file }) => file) ? await listFiles() : []
    const best = PLACEMENTS[refusals] ?? 'body'
    const plan = planReview(rest, { head: target.head, files, best, open })
    try {
      await send(github, target, plan)
    } catch (error) {
      const isRefusal = hasStatus(error, 422)
      const isFault = error instanceof ApiError && error.status >= 500
      if (attempt === MOST_ATTEMPTS || !(isRefusal || isFault)) throw error
      if (isRefusal) refusals++
      continue
    }
    if (plan.onFiles.length > 0 || plan.review?.comments.length) {
      await dropLaterComments(github, target, rest)
    }
    return
  }
}

/**
 * Posts each entry that the pull request does not show yet. `current` is the
 * head's list of files, from a caller that has only just checked the head.
 */
export async function publish(
  github: GitHub,
  target: PullCommit,
  entries: readonly ReviewEntry[],
  current?: ChangedFile[],
): Promise<PublishResult> {
  const { number, head } = target
  if (!current && (await github.getPull(number)).head !== head) {
    return 'outdated'
  }
  let files = current
  const listFiles = async (): Promise<ChangedFile[]> =>
    (files ??= await github.listChanges(number))
  try {
    await postAll(github, target, entries, listFiles)
    return 'posted'
  } catch (error) {
    if (hasStatus(error, 403, 404)) return 'read-only'
    throw error
  }
}
