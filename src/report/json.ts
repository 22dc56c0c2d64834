import type { Finding, Report } from '../core/finding.js'

function escapeUnits(character: string): string {
  return character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('')
}

/** One line of JSON that means the same, but that no terminal or runner obeys. */
export function jsonLine(value: unknown): string {
  const text = JSON.stringify(value)
  // Most text is plain, and the full pattern is slow to compile.
  if (!/[^ -~]|##/.test(text)) return `${text}\n`
  const unsafe = /[\x7f-\x9f\p{Cf}\u2028\u2029]|(?<=##)\[/gu
  return `${text.replace(unsafe, escapeUnits)}\n`
}

function publicFinding(finding: Finding): Finding {
  const { id, rule, verdict, approved, command } = finding
  const { file, line, column, message, grant } = finding
  return {
    id,
    rule,
    verdict,
    approved,
    command,
    file,
    line,
    column,
    message,
    grant,
  }
}

/** The report with only the fields that users may rely on. */
export function publicReport({
  version,
  verdict,
  findings,
  run,
}: Report): Report {
  return { version, verdict, findings: findings.map(publicFinding), run }
}

export function renderJson(report: Report): string {
  return jsonLine(publicReport(report))
}
