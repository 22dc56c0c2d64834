// What reports say about changing the policy, and about the merge to come.
import { type Finding, isOpen } from '../core/finding.js'
import {
  type PolicyChange,
  policyChange,
  type PolicyFile,
} from '../policy/change.js'
import { clip } from './log.js'
import { codeBlock, inlineCode, plainText } from './markdown.js'

/** Each costs a load of the policy, and a longer change is no longer read. */
const MOST_ADVISED = 50
const LONGEST_DIFF = 20_000
const LONGEST_TEXT = 500

/** Open asks, and approved ones whose approval ends with the merge. */
function needsAdvice(finding: Finding): boolean {
  return (
    finding.verdict === 'ask' &&
    (isOpen(finding) || finding.afterMerge !== undefined)
  )
}

/** The one change that a report shows for all its findings. */
export function adviceFor(
  present: PolicyFile,
  findings: readonly Finding[],
): Omit<PolicyChange, 'text'> {
  const asks = findings.filter(needsAdvice).slice(0, MOST_ADVISED)
  if (asks.length === 0) return { diff: '', refused: [] }
  const { diff, refused } = policyChange(present, asks)
  return { diff: diff.length > LONGEST_DIFF ? '' : diff, refused }
}

/** A section of the job summary; empty if there is nothing to advise. */
export function adviceSection(
  present: PolicyFile,
  findings: readonly Finding[],
): string {
  const { diff, refused } = adviceFor(present, findings)
  const item = ({ command }: Finding, text: string): string =>
    `- ${inlineCode(clip(command, LONGEST_TEXT))}: ${plainText(clip(text, LONGEST_TEXT))}`
  const warnings = findings
    .flatMap((it) => (it.afterMerge ? [item(it, it.afterMerge)] : []))
    .slice(0, MOST_ADVISED)
  const aim = warnings.length > 0 ? 'To prevent that' : 'To allow it for good'
  const parts = [
    [...new Set(warnings)].join('\n'),
    diff && `${aim}, change ${inlineCode(present.file)}:`,
    diff && codeBlock(diff, 'diff'),
    [...new Set(refused.map((it) => item(it.finding, it.reason)))].join('\n'),
  ].filter((part) => part !== '')
  const title = warnings.length > 0 ? 'Before you merge' : 'The policy'
  return parts.length > 0 ? [`### ${title}`, ...parts].join('\n\n') : ''
}
