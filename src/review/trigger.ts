import type { Environment } from '../core/environment.js'
import { UserError } from '../core/errors.js'
import {
  type Account,
  type GitHub,
  hasStatus,
  type PullCommit,
  type PullRequest,
} from './github.js'
import { accountOf, type UserReply } from './replies.js'

/** The parts of an event's payload that matter here. Any may be missing. */
export interface Payload {
  action?: string
  number?: number
  sender?: UserReply
  repository?: { default_branch?: string }
  pull_request?: {
    number?: number
    user?: UserReply
    head?: { sha?: string }
    base?: { sha?: string; ref?: string }
  }
  issue?: { number?: number; pull_request?: unknown }
  comment?: { body?: string; user?: UserReply }
  review?: { body?: string | null; user?: UserReply }
  merge_group?: { head_sha?: string }
  workflow_run?: {
    status?: string
    check_suite_id?: number
    head_sha?: string
    head_branch?: string | null
    head_repository?: { full_name?: string } | null
  }
}

/** The run that a `workflow_run` event is about, and where its commit is from. */
export interface FinishedRun {
  checkSuite: number
  head: string
  branch: string
  repository: string
}

/** What started the run. */
export interface Trigger {
  repository: string
  /** The commit that the workflow was read from. */
  commit: string
  /** As much of the pull request as the event fixes. */
  pull: Partial<PullUnderReview>
  /** Set on a push to a branch other than the default one. */
  pushedBranch?: string
  /** Set only when the event is that account's push of the commit. */
  pusher?: string
  isOnDefaultBranch: boolean
  defaultBranch?: string
  fillsCaches: boolean
  /** In a merge queue, the commit that counts as merged. */
  queuedCommit?: string
  /** The comment, or the review's body, that the event is about. */
  comment?: { author: Account; body: string }
  finishedRun?: FinishedRun
}

const BRANCHES = 'refs/heads/'

// Whoever reopens or labels a pull request did not push its head.
function isPush(event: string, action = 'opened'): boolean {
  if (event === 'push') return true
  const isPull = ['pull_request', 'pull_request_target'].includes(event)
  return isPull && ['opened', 'synchronize'].includes(action)
}

function finishedRunOf({
  workflow_run: run,
}: Payload): FinishedRun | undefined {
  if (run?.status !== 'completed' || !run.check_suite_id) return undefined
  return {
    checkSuite: run.check_suite_id,
    head: run.head_sha ?? '',
    branch: run.head_branch ?? '',
    repository: run.head_repository?.full_name ?? '',
  }
}

export function triggerOf(env: Environment, payload: Payload): Trigger {
  const { GITHUB_EVENT_NAME: event = '', GITHUB_SHA: commit = '' } = env
  const { pull_request: pull, issue } = payload
  const comment = payload.comment ?? payload.review
  const ref = env.GITHUB_REF ?? ''
  const branch = ref.startsWith(BRANCHES) ? ref.slice(BRANCHES.length) : ''
  const isOnDefaultBranch =
    event === 'schedule' || branch === payload.repository?.default_branch
  const pushedBranch =
    event === 'push' && branch && !isOnDefaultBranch ? branch : undefined
  const commentedOn = issue?.pull_request ? issue.number : undefined
  return {
    repository: env.GITHUB_REPOSITORY ?? '',
    commit,
    pull: {
      number: pull ? (pull.number ?? payload.number) : commentedOn,
      head: pushedBranch ? commit : pull?.head?.sha,
      base: pull?.base?.sha,
      baseBranch: pull?.base?.ref,
      author: pull?.user ? accountOf(pull.user) : undefined,
    },
    pushedBranch,
    pusher: isPush(event, payload.action)
      ? (payload.sender?.login ?? env.GITHUB_ACTOR)
      : undefined,
    isOnDefaultBranch,
    defaultBranch: payload.repository?.default_branch,
    fillsCaches: isOnDefaultBranch && ['push', 'schedule'].includes(event),
    queuedCommit:
      event === 'merge_group'
        ? (payload.merge_group?.head_sha ?? commit)
        : undefined,
    comment: comment && {
      author: accountOf(comment.user),
      body: comment.body ?? '',
    },
    finishedRun: finishedRunOf(payload),
  }
}

/** The pull request under review. `head` is the commit under test. */
export interface PullUnderReview extends PullCommit {
  base: string
  baseBranch: string
  author: Account
}

async function pullOfPush(
  github: GitHub,
  { commit, pushedBranch }: Trigger,
): Promise<PullRequest | undefined> {
  if (pushedBranch === undefined) return undefined
  const open = (await github.listPullsOf(commit)).filter((it) => it.isOpen)
  // The list also holds pull requests that merely contain the commit.
  return (
    open.find(({ branch }) => branch === pushedBranch) ??
    open.find(({ head }) => head === commit)
  )
}

async function namedPull(github: GitHub, number: number): Promise<PullRequest> {
  try {
    return await github.getPull(number)
  } catch (error) {
    if (!hasStatus(error, 404)) throw error
    throw new UserError(
      `The repository has no pull request ${number} that the token can read.`,
      'Check the `pull-request` input, and that the job has the permission `pull-requests: read`.',
    )
  }
}

/** `named` is the `pull-request` input. */
export async function findPullUnderReview(
  github: GitHub,
  trigger: Trigger,
  named: number | undefined,
): Promise<PullUnderReview | undefined> {
  const { number = named, head, base, baseBranch, author } = trigger.pull
  if (named !== undefined && named !== number) {
    throw new UserError(
      `The \`pull-request\` input is ${named}, but the event is about ${number}.`,
      'Leave the input out.',
    )
  }
  if (number && head && base && baseBranch && author) {
    return { number, head, base, baseBranch, author }
  }
  const pull = await (number
    ? namedPull(github, number)
    : pullOfPush(github, trigger))
  return pull && { ...pull, head: head ?? pull.head }
}
