import { type Finding, isOpen } from '../core/finding.js'
import { printable } from '../core/redact.js'
import { grantSentences } from './advice.js'
import { clip, withoutLegacyCommands } from './log.js'
import { placeOf } from './text.js'

const LONGEST_PART = 1000

function escapeData(text: string): string {
  return withoutLegacyCommands(printable(text)).replace(
    /[%\n]/g,
    encodeURIComponent,
  )
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent)
}

function levelOf(finding: Finding): string {
  if (finding.verdict === 'deny') return 'error'
  return isOpen(finding) || finding.afterMerge ? 'warning' : 'notice'
}

function placeProperties({ file, line, column, end }: Finding): string[] {
  if (file === undefined) return []
  const start = [`file=${escapeProperty(file)}`, `line=${line}`]
  // GitHub takes columns only for an annotation of one line.
  if (end && end.line > line) return [...start, `endLine=${end.line}`]
  return [
    ...start,
    `col=${column}`,
    ...(end ? [`endColumn=${end.column}`] : []),
  ]
}

function renderAnnotation(finding: Finding): string {
  const { rule, verdict, approved, message, command } = finding
  const title = `stepfence ${approved ? 'approved' : verdict}[${rule}]`
  const properties = [
    ...placeProperties(finding),
    `title=${escapeProperty(title)}`,
  ]
  const body = [
    message,
    command,
    finding.origin ? `In ${placeOf(finding)}` : '',
    finding.afterMerge ?? '',
    ...(approved ? [] : grantSentences(finding)),
  ]
    .filter((part) => part !== '')
    .map((part) => clip(part, LONGEST_PART))
    .join('\n')
  return `::${levelOf(finding)} ${properties.join(',')}::${escapeData(body)}\n`
}

/** One workflow command a finding: a deny is an error, an open ask a warning. */
export function renderAnnotations(findings: readonly Finding[]): string {
  return findings.map(renderAnnotation).join('')
}
