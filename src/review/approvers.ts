import { type Approval, BY_TRUSTED } from '../core/approvals.js'
import type { Policy } from '../core/policy.js'
import type { Claim } from './claims.js'
import {
  type Account,
  ApiError,
  type GitHub,
  hasStatus,
  type PullRequest,
  sameLogin,
  type TimelineEvent,
} from './github.js'

type ApprovalKeys = Policy['approval']
type Pull = Pick<PullRequest, 'number' | 'author'>

/** `maintain` comes as `write` on github.com, but not on every server. */
const WRITERS = ['admin', 'maintain', 'write']

/** The agents that GitHub hosts, which open pull requests on a person's word. */
const COPILOT = ['Copilot', 'copilot-swe-agent', 'copilot-swe-agent[bot]']
const OTHER_AGENTS = [
  'Claude',
  'Codex',
  'anthropic-code-agent[bot]',
  'openai-code-agent[bot]',
]

export interface Parties {
  pull: Pull
  pusher?: string
}

export interface Verified {
  byId: Approval[]
  /** Who approved all that the commit shows. */
  allBy?: string
  /** Each `all` of an earlier commit, with the asks that it may have approved. */
  earlier: { commit: string; by: string; candidates: Approval[] }[]
  /** Why each other approval does not count. */
  refusals: string[]
}

function lists(logins: readonly string[], login: string | undefined): boolean {
  return login !== undefined && logins.some((it) => sameLogin(it, login))
}

function isHostedAgent({ login, isPerson }: Account): boolean {
  return lists(COPILOT, login) || (!isPerson && lists(OTHER_AGENTS, login))
}

/**
 * Who asked an agent for its pull request: whom it assigned, and for whom it
 * first started work. Unassigning and force-pushing remove neither event.
 */
function requestersIn(timeline: readonly TimelineEvent[]): string[] {
  const assigned = timeline
    .filter(({ kind, actor }) => kind === 'assigned' && isHostedAgent(actor))
    .map(({ assignee }) => assignee)
  const started = timeline.find(({ kind }) => kind === 'copilot_work_started')
  return [...assigned, ...(started ? [started.actor] : [])]
    .filter((account) => account.login !== '' && !isHostedAgent(account))
    .map(({ login }) => login)
}

/** GitHub's refusal as a value. A fault that may pass still fails the job. */
async function orRefusal<Value>(
  request: Promise<Value>,
): Promise<Value | ApiError> {
  try {
    return await request
  } catch (error) {
    if (error instanceof ApiError && hasStatus(error, 403, 404)) return error
    throw error
  }
}

/** Why the pull request is, or may be, this login's own. */
async function objectionToAuthor(
  github: GitHub,
  login: string,
  { self }: ApprovalKeys,
  { number, author }: Pull,
): Promise<string | undefined> {
  const key = `\`approval.self\` is \`${self}\``
  if (sameLogin(login, author.login))
    return `it is their own pull request, and ${key}`
  if (!isHostedAgent(author)) return undefined
  const timeline = await orRefusal(github.listTimeline(number))
  const unknown = `${key}, and it is not known who asked ${author.login} for this pull request`
  if (timeline instanceof ApiError) {
    return `${unknown}. ${timeline.reason} Give the job the permissions \`pull-requests: read\` and \`issues: read\``
  }
  const requesters = requestersIn(timeline)
  if (requesters.length === 0) {
    return `${unknown}: its timeline names nobody. Open the branch as a person's pull request`
  }
  return lists(requesters, login)
    ? `they asked ${author.login} for this pull request, so it is their own, and ${key}`
    : undefined
}

function unknownPermission({ status, reason }: ApiError): string {
  const remedy =
    status === 404
      ? 'Check that the account still exists, and that the token can see this repository'
      : "Give the `token` input one that may read this repository's collaborators, or run the change from a branch of this repository if it comes from a fork"
  return `their permission could not be looked up. ${reason} ${remedy}`
}

/** Why this account may not approve; undefined if it may. */
export async function objectionTo(
  github: GitHub,
  { login, isPerson }: Account,
  keys: ApprovalKeys,
  pull: Pull,
): Promise<string | undefined> {
  if (!isPerson) return 'only a person can approve'
  if (lists(keys.never, login)) return '`approval.never` lists that login'
  const permission = await orRefusal(github.permissionOf(login))
  if (permission instanceof ApiError) return unknownPermission(permission)
  if (!WRITERS.includes(permission)) return 'that needs write permission'
  const admitsSelf =
    keys.self === 'writers' ||
    (keys.self === 'admins' && permission === 'admin')
  return admitsSelf ? undefined : objectionToAuthor(github, login, keys, pull)
}

/** Why an `all` of the head may have been meant for another base branch. */
async function objectionToBase(
  github: GitHub,
  claim: Claim,
  { lasts }: ApprovalKeys,
  { number }: Pull,
): Promise<string | undefined> {
  if (!('all' in claim) || lasts !== 'pull-request') return undefined
  const changes = await orRefusal(github.listBaseChanges(number))
  if (changes instanceof ApiError) {
    return `it is not known whether the base branch was changed after \`approve all\` was written. ${changes.reason} Give the job the permissions \`pull-requests: read\` and \`issues: read\`, or approve by id`
  }
  // Times are whole seconds, so a tie counts against the approval.
  return changes.every((time) => time < claim.writtenAt)
    ? undefined
    : 'the base branch was changed after `approve all` was written; write a new comment'
}

export async function verifyClaims(
  github: GitHub,
  claims: readonly Claim[],
  keys: ApprovalKeys,
  { pull, pusher }: Parties,
): Promise<Verified> {
  const byId: Approval[] = []
  const earlier: Verified['earlier'] = []
  const refusals = new Set<string>()
  const isTrusted =
    lists(keys.trusted, pull.author.login) && lists(keys.trusted, pusher)
  let allBy = isTrusted ? BY_TRUSTED : undefined
  for (const claim of claims) {
    const by = claim.author.login
    const flaw =
      'flaw' in claim
        ? claim.flaw
        : ((await objectionTo(github, claim.author, keys, pull)) ??
          (await objectionToBase(github, claim, keys, pull)))
    if (flaw) refusals.add(`An approval by ${by} does not count: ${flaw}.`)
    else if ('all' in claim) allBy ??= by
    else if ('named' in claim) {
      byId.push(...claim.named.map((named) => ({ ...named, by })))
    } else if ('earlier' in claim) {
      const candidates = claim.posted.map((ask) => ({ ...ask, by }))
      earlier.push({ commit: claim.earlier, by, candidates })
    }
  }
  return { byId, allBy, earlier, refusals: [...refusals] }
}
