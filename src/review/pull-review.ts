import { type Approval, NO_APPROVALS } from '../core/approvals.js'
import { type Finding, isOpen } from '../core/finding.js'
import { DEFAULT_POLICY, type Policy } from '../core/policy.js'
import type { RuleId } from '../core/rule.js'
import { guardRuleOf, isCandidate } from '../scan/kinds.js'
import { checkChange, isIgnored } from '../check/file.js'
import type { Guard } from '../check/guard.js'
import { type Verified, verifyClaims } from './approvers.js'
import {
  type PullChanges,
  listChanges,
  readChange,
  requireWhole,
} from './changes.js'
import { readClaims } from './claims.js'
import { commandsIn } from './commands.js'
import { type ChangedFile, type GitHub, hasStatus } from './github.js'
import { policyInPlaceOf, readPolicy } from './policy.js'
import type { PullUnderReview } from './trigger.js'

export interface ReviewRequest extends Pick<
  Guard,
  'workspace' | 'env' | 'scope' | 'strict'
> {
  subject: PullUnderReview
  pusher?: string
  policyFile: string
  scans: boolean
}

export interface PullReview {
  /** The default branch's, or the pull request's own once that is approved. */
  policy: Policy
  verified: Verified
  findings: Finding[]
  changes: PullChanges
}

type PolicyAndApprovals = Pick<PullReview, 'policy' | 'verified'>

export function guardRulesOf(
  { path, previousPath = path }: ChangedFile,
  policyFile: string,
): RuleId[] {
  return [path, previousPath].flatMap((it) => guardRuleOf(it, policyFile) ?? [])
}

function scanGuard(
  request: ReviewRequest,
  { policy, verified }: PolicyAndApprovals,
): Guard {
  const { workspace, env, scope, strict } = request
  const { byId, allBy } = verified
  return {
    workspace,
    env,
    scope,
    policy,
    role: policy.defaultRole,
    strict: strict || policy.strict,
    // The scan runs nothing, and every leg of a matrix must find the same.
    tier: 'isolated',
    approvals: {
      ...NO_APPROVALS,
      byId,
      all: allBy === undefined ? undefined : { by: allBy, scripts: [] },
      onPullRequest: true,
    },
  }
}

function isWorthReading(
  policy: Policy,
  file: ChangedFile,
  policyFile: string,
): boolean {
  if (guardRulesOf(file, policyFile).length > 0) return true
  const { path, status } = file
  return (
    status !== 'removed' && isCandidate(path) && !isIgnored({ policy }, path)
  )
}

async function scan(
  github: GitHub,
  request: ReviewRequest,
  terms: PolicyAndApprovals,
  files: readonly ChangedFile[],
): Promise<Finding[]> {
  const guard = scanGuard(request, terms)
  const { subject, policyFile } = request
  const found = await Promise.all(
    files
      .filter((file) => isWorthReading(terms.policy, file, policyFile))
      .map(async (file) =>
        checkChange(guard, await readChange(github, subject, file), policyFile),
      ),
  )
  return found.flat()
}

/**
 * The lasting approvals that `approve all` of earlier commits gave. Each such
 * commit is scanned again, since the comments do not say what it still showed.
 */
async function carriedOver(
  github: GitHub,
  request: ReviewRequest,
  { policy, verified }: PolicyAndApprovals,
  findings: readonly Finding[],
): Promise<Approval[]> {
  const open = new Set(findings.filter(isOpen).map(({ id }) => id))
  const carried: Approval[] = []
  for (const { commit, by, candidates } of verified.earlier.toReversed()) {
    const wanted = candidates.filter(({ id }) => open.has(id))
    if (wanted.length === 0) continue
    const subject = { ...request.subject, head: commit }
    const files = await github
      .compare(subject.base, commit)
      .catch((error: unknown) => {
        if (hasStatus(error, 404)) return []
        throw error
      })
    const terms = { policy, verified: { ...verified, byId: [], allBy: by } }
    const then = await scan(github, { ...request, subject }, terms, files)
    const approved = then.filter((it) => it.approved).map(({ id }) => id)
    carried.push(...wanted.filter(({ id }) => approved.includes(id)))
    for (const { id } of carried) open.delete(id)
  }
  return carried
}

/** Loads a pull request's policy and approvals, and scans its changes. */
export async function reviewPull(
  github: GitHub,
  request: ReviewRequest,
): Promise<PullReview> {
  const { subject, pusher, policyFile, scans } = request
  const [merged, overview] = await Promise.all([
    readPolicy(github, policyFile),
    github.getOverview(subject.number),
  ])
  const changes = await listChanges(github, subject, overview, (file) =>
    scans
      ? isWorthReading(merged ?? DEFAULT_POLICY, file, policyFile)
      : guardRulesOf(file, policyFile).includes('guard/policy'),
  )
  const isSilent = overview?.bodies?.every((it) => commandsIn(it).length === 0)
  const claims = isSilent
    ? []
    : await readClaims(github, subject, changes.mayHaveThreads)
  const termsOf = async (policy: Policy): Promise<PolicyAndApprovals> => {
    const parties = { pull: subject, pusher }
    const { approval } = policy
    return {
      policy,
      verified: await verifyClaims(github, claims, approval, parties),
    }
  }
  const policyChanges = changes.files.filter((file) =>
    guardRulesOf(file, policyFile).includes('guard/policy'),
  )
  const isProposed = policyChanges.length > 0
  const before = await termsOf(
    merged ?? (isProposed ? DEFAULT_POLICY : policyInPlaceOf(policyFile)),
  )
  // The old policy says who may approve the new one.
  const asked = await scan(github, request, before, policyChanges)
  const isAdopted = asked.length > 0 && !asked.some(isOpen)
  const terms = isAdopted
    ? await termsOf(
        (await readPolicy(github, policyFile, subject.head)) ?? DEFAULT_POLICY,
      )
    : before
  if (!scans) return { ...terms, findings: [], changes }

  requireWhole(changes)
  const others = changes.files.filter((file) => !policyChanges.includes(file))
  const found = await scan(github, request, terms, others)
  const carried = await carriedOver(github, request, terms, found)
  if (carried.length === 0) {
    return { ...terms, findings: [...asked, ...found], changes }
  }
  const byId = [...terms.verified.byId, ...carried]
  const all = { ...terms, verified: { ...terms.verified, byId } }
  const findings = [...asked, ...(await scan(github, request, all, others))]
  return { ...all, findings, changes }
}
