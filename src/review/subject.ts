import { UserError } from '../core/errors.js'
import {
  type Account,
  type GitHub,
  hasStatus,
  type PullRequest,
  type Target,
} from './github.js'
import type { Trigger } from './trigger.js'

/** The pull request under review. `head` is the commit under test. */
export interface Subject extends Target {
  base: string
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
export async function findSubject(
  github: GitHub,
  trigger: Trigger,
  named: number | undefined,
): Promise<Subject | undefined> {
  const { number = named, head, base, author } = trigger.pull
  if (named !== undefined && named !== number) {
    throw new UserError(
      `The \`pull-request\` input is ${named}, but the event is about ${number}.`,
      'Leave the input out.',
    )
  }
  if (number && head && base && author) return { number, head, base, author }
  const pull = await (number
    ? namedPull(github, number)
    : pullOfPush(github, trigger))
  return pull && { ...pull, head: head ?? pull.head }
}
