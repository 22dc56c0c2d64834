// Fetches the files that a job's text calls, in one round for each depth of calls.
import { judgeCalls } from '../check/committed-text.js'
import type { Guard } from '../check/guard.js'
import { decodeScript } from '../check/source.js'
import {
  type CommittedScript,
  NO_APPROVALS,
  type RepositoryFiles,
} from '../core/approvals.js'

/** The job's state holds them all. */
const MOST_FILES = 300
const LARGEST_FILE = 512 * 1024
/** A step installs or builds these, so no commit has them. */
const NEVER_COMMITTED = /(?:^|\/)(?:node_modules|\.git|\.?venv)\//

/** The terms on which a commit's text is read, before any step runs. */
export function readingGuard(
  terms: Pick<Guard, 'workspace' | 'env' | 'policy' | 'scope'>,
): Guard {
  const { workspace, env, policy, scope } = terms
  const approvals = {
    ...NO_APPROVALS,
    onPullRequest: scope.pullRequest !== null,
  }
  const role = policy.defaultRole
  return {
    workspace,
    env,
    policy,
    scope,
    approvals,
    role,
    strict: false,
    tier: 'isolated',
  }
}

export async function readCalledFiles(
  guard: Guard,
  scripts: readonly CommittedScript[],
  fetch: (path: string) => Promise<Buffer | undefined>,
): Promise<RepositoryFiles> {
  const known = new Map<string, string | undefined>()
  const fetchText = async (path: string): Promise<void> => {
    const content = await fetch(path)
    const isText =
      content && content.length <= LARGEST_FILE && !content.includes(0)
    known.set(path, isText ? decodeScript(content) : undefined)
  }
  for (let unfinished = scripts; unfinished.length > 0;) {
    const wanted = new Set<string>()
    unfinished = unfinished.filter((script) => {
      let isWaiting = false
      judgeCalls(guard, script, {}, (path) => {
        const hasRoom =
          wanted.has(path) || known.size + wanted.size < MOST_FILES
        if (!known.has(path) && hasRoom && !NEVER_COMMITTED.test(path)) {
          isWaiting = Boolean(wanted.add(path))
        }
        return known.get(path)
      })
      return isWaiting
    })
    await Promise.all([...wanted].map(fetchText))
  }
  return Object.fromEntries(
    [...known].flatMap(([path, text]) =>
      text === undefined ? [] : [[path, text]],
    ),
  )
}
