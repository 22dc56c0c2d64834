import type { Approval } from '../core/approvals.js'
import { type ApprovalCommand, commandsIn } from './commands.js'
import type { Card } from './comment.js'
import {
  type EditRecord,
  fetchEditRecord,
  isEditedInConversation,
} from './edits.js'
import type { Account, GitHub, Review } from './github.js'
import type { PullUnderReview } from './trigger.js'
import { listRelevant, type ThreadComment, verifyThreads } from './threads.js'

type NamedAsk = Omit<Approval, 'by'>

type ClaimContent = { named: NamedAsk[] } | { all: true } | { flaw: string }

/** An approval as it was written, before its author is checked. */
export type Claim = ClaimContent & { author: Account }

/** A comment or a review's body, with what keeps its commands from counting. */
interface Statement {
  author: Account
  body: string
  parent?: number
  flaw?: string
}

const EDITED = 'the comment was edited; write a new one'
const PENDING = 'its review is still pending; submit it'

function shownBy({ id, rule, command, grant, readsWorkspace }: Card): NamedAsk {
  return { id, shown: { rule, command, grant, readsWorkspace } }
}

function meaningOfReply(parent: ThreadComment | undefined): ClaimContent {
  const card = parent?.isOurs ? parent.card : undefined
  if (!card) {
    return { flaw: 'it names no id and answers no intact comment of stepfence' }
  }
  if (card.verdict === 'deny') return { flaw: 'a deny cannot be approved' }
  if (card.isCut) return { flaw: 'a command that is shown cut needs its id' }
  return { named: [shownBy(card)] }
}

/** Where a comment shows the id, the person approved what that comment shows. */
function meaningOfIds(ids: string[], threads: ThreadComment[]): ClaimContent {
  const cards = threads.flatMap(({ card, isOurs }) =>
    card && isOurs && !card.isCut ? [card] : [],
  )
  const named = ids.flatMap((id) => {
    const showing = cards.filter((card) => card.id === id)
    return showing.length > 0 ? showing.map(shownBy) : [{ id }]
  })
  return { named }
}

function meaningOf(
  command: ApprovalCommand,
  parent: number | undefined,
  threads: ThreadComment[],
  head: string,
): ClaimContent {
  switch (command.kind) {
    case 'thread':
      return meaningOfReply(threads.find(({ id }) => id === parent))
    case 'ids':
      return meaningOfIds(command.ids, threads)
    case 'all':
      return command.commit === head
        ? { all: true }
        : { flaw: `\`all\` needs this commit's full hash, ${head}` }
    case 'malformed':
      return { flaw: 'only ids, or `all` and a hash, may follow `approve`' }
  }
}

function flawOfThreadComment(
  { isEdited, review }: ThreadComment,
  reviews: readonly Review[],
): string | undefined {
  if (reviews.some(({ id, isPending }) => id === review && isPending)) {
    return PENDING
  }
  return isEdited ? EDITED : undefined
}

/** REST has no time of the last change for a review, so it needs GraphQL. */
function flawOfReview(review: Review, record: EditRecord): string | undefined {
  if (review.isPending) return PENDING
  if (review.isDismissed) return 'the review was dismissed; write a new comment'
  if ('unknown' in record) {
    return `it stands in a review's body, where edits cannot be seen. ${record.unknown} Write it as a comment in the conversation`
  }
  return record.unedited.has(review.nodeId ?? '')
    ? undefined
    : 'the review was edited; write a new comment'
}

function hasCommand({ body }: Statement): boolean {
  return commandsIn(body).length > 0
}

/** Every approval on the pull request, whether or not it counts. */
export async function readClaims(
  github: GitHub,
  { number, head }: PullUnderReview,
  mayHaveThreads: boolean,
): Promise<Claim[]> {
  const [reviews, conversation] = await Promise.all([
    github.listReviews(number),
    github.listConversation(number),
  ])
  // The count may lag, so any review is also a sign of comments on the diff.
  const onDiff =
    mayHaveThreads || reviews.length > 0
      ? await listRelevant(github, number)
      : []
  const inConversation = conversation.filter(hasCommand)
  const inReviews = reviews.filter(hasCommand)
  const written = [...onDiff, ...inConversation, ...inReviews]
  if (!written.some(hasCommand)) return []

  const record = await fetchEditRecord(github, written)
  const threads = await verifyThreads(github, onDiff, reviews, record)
  const statements: Statement[] = [
    ...threads.map((it) => ({ ...it, flaw: flawOfThreadComment(it, reviews) })),
    ...inConversation.map((it) => ({
      ...it,
      flaw: isEditedInConversation(it, record) ? EDITED : undefined,
    })),
    ...inReviews.map((it) => ({ ...it, flaw: flawOfReview(it, record) })),
  ]
  return statements.flatMap(({ author, body, parent, flaw }) =>
    commandsIn(body).map((command) => ({
      author,
      ...(flaw ? { flaw } : meaningOf(command, parent, threads, head)),
    })),
  )
}
