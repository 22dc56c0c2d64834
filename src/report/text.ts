import type { Finding, Report } from '../core/finding.js'
import { hasTrait } from '../judge/rules.js'
import { grantSentences, remedyOf } from './advice.js'
import { clip, logLine } from './log.js'
import { adviceFor } from './policy-advice.js'

export interface TextOptions {
  colour: boolean
  policyFile: string
  /** Absent when there is no such file yet. */
  policyText?: string
  /** What a person types before an id to approve it. */
  approveWith?: string
}

const STYLES = { deny: '1;31', ask: '1;33', approved: '1;32', frame: '34' }
type Paint = (style: keyof typeof STYLES, text: string) => string

const WIDEST_EXCERPT = 200
const LONGEST_NOTE = 2000

export function placeOf({ file, line, column, origin }: Finding): string {
  if (!origin) return `${file ?? '<script>'}:${line}:${column}`
  const step = `step "${origin.step}"`
  return origin.calls.length > 0 ? `${step}: ${origin.calls.join(' → ')}` : step
}

function shown(text: string): string {
  return logLine(text.replaceAll('\t', '    '))
}

/** The source line, split where the command starts and ends. */
function splitExcerpt(finding: Finding): [string, string, string] {
  const { excerpt = '', command, column, line, end } = finding
  const [firstLine = ''] = command.split('\n', 1)
  const start = column - 1
  if (start >= excerpt.length) return ['', firstLine, '']
  // A mask shifts the rest of its line, so the columns no longer fit.
  if (excerpt.includes('***')) {
    const found = excerpt.indexOf(firstLine)
    return found < 0
      ? ['', excerpt, '']
      : [
          excerpt.slice(0, found),
          firstLine,
          excerpt.slice(found + firstLine.length),
        ]
  }
  const stop = end?.line === line ? end.column - 1 : excerpt.length
  return [
    excerpt.slice(0, start),
    excerpt.slice(start, stop),
    excerpt.slice(Math.max(start, stop)),
  ]
}

function excerptLines(
  finding: Finding,
  gutter: string,
  paint: Paint,
): string[] {
  const [before, marked, after] = splitExcerpt(finding)
  const lead =
    before.length > WIDEST_EXCERPT / 2 ? `…${before.slice(-40)}` : before
  const width = (text: string): number =>
    [...clip(shown(text), WIDEST_EXCERPT)].length
  const carets = '^'.repeat(Math.max(1, width(lead + marked) - width(lead)))
  const source = clip(shown(lead + marked + after), WIDEST_EXCERPT)
  const bar = paint('frame', `${gutter} |`)
  return [
    bar,
    `${finding.origin ? bar : paint('frame', `${finding.line} |`)} ${source}`,
    `${bar} ${' '.repeat(width(lead))}${paint(finding.verdict, carets)}`,
  ]
}

/** A sentence as a note: no capital and no full stop. */
function asNote(sentence: string): string {
  const note = sentence.replace(/^[A-Z]/, (letter) => letter.toLowerCase())
  return note.replace(/(?<=\w)\.$/, '')
}

function notesOf(finding: Finding, options: TextOptions): string[] {
  const remedy = remedyOf(finding)
  if (finding.verdict === 'deny') {
    const strict = hasTrait(finding.rule, 'unclassified')
      ? ['strict mode denies this']
      : []
    return [...strict, ...remedy.map(asNote)]
  }
  const { approveWith } = options
  return [
    ...grantSentences(finding).map(asNote),
    ...remedy.map(asNote),
    ...(finding.afterMerge ? [asNote(finding.afterMerge)] : []),
    approveWith
      ? `to approve it:  ${approveWith} ${finding.id}`
      : `id: ${finding.id}`,
  ]
}

function renderFinding(finding: Finding, options: TextOptions): string {
  const paint: Paint = (style, text) =>
    options.colour ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text
  const safe = (text: string): string => logLine(clip(text, LONGEST_NOTE))
  const [headline = '', ...details] = finding.message.split('\n- ')
  const message = safe(headline)
  if (finding.approved) {
    const by = finding.approvedBy ? ` (by ${safe(finding.approvedBy)})` : ''
    return `${paint('approved', `approved[${finding.rule}]`)}: ${message}${by}\n`
  }
  const gutter = ' '.repeat(String(finding.line).length)
  const lines = [
    `${paint(finding.verdict, `${finding.verdict}[${finding.rule}]`)}: ${message}`,
    `${gutter}${paint('frame', '-->')} ${safe(placeOf(finding))}`,
    ...excerptLines(finding, gutter, paint),
    ...[...details, ...notesOf(finding, options)].map(
      (note) => `${gutter} ${paint('frame', '=')} ${safe(note)}`,
    ),
  ]
  return `${lines.join('\n')}\n\n`
}

/** The diff starts at the margin, so that it can be pasted as it is. */
function renderAdvice({ findings }: Report, options: TextOptions): string {
  const { policyFile: file, policyText: text } = options
  const { diff, refused } = adviceFor({ file, text }, findings)
  const reasons = refused.map(
    ({ finding, reason }) => `${placeOf(finding)}: ${reason}`,
  )
  const lines = [
    ...new Set(reasons.map((it) => clip(it, LONGEST_NOTE))),
    ...(diff ? [`To allow it for good, change ${file}:`] : []),
    ...(diff ? diff.split('\n') : []),
  ]
  return lines.length > 0 ? `${lines.map(logLine).join('\n')}\n\n` : ''
}

/** Empty when there are no findings: allowed work prints nothing. */
export function renderText(report: Report, options: TextOptions): string {
  const findings = report.findings.map((it) => renderFinding(it, options))
  return findings.join('') + renderAdvice(report, options)
}
