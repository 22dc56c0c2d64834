import type { Approvals, Shown } from '../core/approvals.js'
import type { Finding, Grant } from '../core/finding.js'
import { hostsCover } from '../core/hosts.js'
import { isWithin } from '../core/paths.js'
import type { Concern } from '../judge/context.js'
import { hasTrait } from '../judge/rules.js'

interface Ask {
  concern: Concern
  finding: Finding
}

export function sameGrant(one?: Grant, other?: Grant): boolean {
  const spell = ({
    hosts = [],
    writable = [],
    lift = [],
  }: Grant = {}): string => JSON.stringify([hosts, writable, lift])
  return spell(one) === spell(other)
}

function showsTheSame(shown: Shown, finding: Finding): boolean {
  return (
    shown.rule === finding.rule &&
    shown.command === finding.command &&
    sameGrant(shown.grant, finding.grant)
  )
}

/**
 * Who approved this very ask: the policy, a person by its id, or a person for
 * all that the commit's own text shows.
 */
export function approverOf(
  { concern, finding }: Ask,
  approvals: Approvals,
  isCommitted: () => boolean,
): string | undefined {
  if (concern.allowedByPolicy) return 'the policy'
  const readsWorkspace = finding.liftTerms?.readsWorkspace ?? false
  const fits = (shown: Shown): boolean =>
    showsTheSame(shown, finding) && (shown.readsWorkspace || !readsWorkspace)
  const named = approvals.byId.find(
    ({ id, shown }) => id === finding.id && (!shown || fits(shown)),
  )
  if (named) return named.by
  const needsItsOwn =
    hasTrait(finding.rule, 'needs-own-approval') || readsWorkspace
  return approvals.all && !needsItsOwn && isCommitted()
    ? approvals.all.by
    : undefined
}

function covers(held: Grant | undefined, wanted: Grant | undefined): boolean {
  if (!held || !wanted || wanted.lift) return false
  const { hosts = [], writable = [] } = wanted
  return (
    hosts.every((host) => hostsCover(held.hosts ?? [], host)) &&
    writable.every((path) => held.writable?.some((it) => isWithin(path, it)))
  )
}

/** Who approved the same command, or all that it needs, on a scanned line. */
export function scanApproverOf(
  finding: Finding,
  scanned: readonly Finding[],
): string | undefined {
  const sharesGrants =
    finding.role === undefined && !hasTrait(finding.rule, 'needs-person')
  const terms = JSON.stringify(finding.liftTerms)
  return scanned.find(
    (line) =>
      line.approved &&
      line.role === finding.role &&
      ((showsTheSame(line, finding) &&
        JSON.stringify(line.liftTerms) === terms) ||
        (sharesGrants && covers(line.grant, finding.grant))),
  )?.approvedBy
}

/** Whether standing in the default branch is not enough for this ask. */
export function needsPerson(concern: Concern, approvals: Approvals): boolean {
  if (hasTrait(concern.rule, 'needs-person')) return true
  const freesWorkspace =
    hasTrait(concern.rule, 'unconfined') ||
    concern.liftTerms?.readsWorkspace === true
  return approvals.onPullRequest && freesWorkspace
}
