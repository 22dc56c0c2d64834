// Merged text, for the lines that a pull request moves or rewrites in a called file.
import { withDecision } from '../approval/apply.js'
import { decideApproval } from '../approval/decide.js'
import { sameGrant } from '../approval/same-ask.js'
import type { Finding } from '../core/finding.js'
import { assumedKind } from '../scan/kinds.js'
import { grantable } from './called-grants.js'
import { judgeCalls } from './committed-text.js'
import { JobExposure } from './exposure.js'
import { judgeFile } from './file-findings.js'
import { readerOf } from './follow-calls.js'
import type { Guard } from './guard.js'

type Ask = Pick<Finding, 'rule' | 'grant' | 'liftTerms'> & {
  words?: readonly string[]
}

function isSame(one: Ask, other: Ask): boolean {
  const spell = ({ rule, words, liftTerms }: Ask): string =>
    JSON.stringify([rule, words, liftTerms])
  return spell(one) === spell(other) && sameGrant(one.grant, other.grant)
}

/** Approves a scanned ask that the job calls, and that its file already makes. */
export function withMergedText(
  guard: Guard,
  findings: readonly Finding[],
): Finding[] {
  const { approvals } = guard
  const read = readerOf(approvals.mergedFiles)
  const open = findings.filter(
    ({ approved, grant, file = '' }) => !approved && grant && read(file),
  )
  if (open.length === 0) return [...findings]
  const called = approvals.merged.flatMap((script) =>
    grantable(judgeCalls(guard, script, {}, read).concerns),
  )
  const earlier = new Map(
    [...new Set(open.map(({ file = '' }) => file))].map((path) => {
      const content = read(path) ?? ''
      return [
        path,
        judgeFile(guard, assumedKind(path, content), { path, content }),
      ]
    }),
  )
  const exposure = new JobExposure(guard, {})
  return findings.map((finding) => {
    const isOld =
      open.includes(finding) &&
      earlier.get(finding.file ?? '')?.some((it) => isSame(it, finding))
    const concern = isOld && called.find((it) => isSame(it, finding))
    if (!concern) return finding
    const facts = { approvals, isMerged: true, exposure: exposure.of(concern) }
    return withDecision(finding, decideApproval(finding, facts))
  })
}
