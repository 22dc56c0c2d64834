import type { Finding, Report } from '../core/finding.js'
import { printable } from '../core/redact.js'
import { VERSION } from '../core/version.js'
import { type Rule, RULES } from '../judge/rules.js'
import { grantSentences } from './advice.js'
import { jsonLine } from './json.js'

const LEVELS = { deny: 'error', ask: 'warning' }

function describeRule({ id, verdict, summary, reason, remedy }: Rule): object {
  return {
    id,
    shortDescription: { text: summary },
    fullDescription: { text: reason },
    help: { text: `${reason} ${remedy}`, markdown: `${reason}\n\n${remedy}` },
    defaultConfiguration: { level: LEVELS[verdict] },
    properties: { tags: ['security'] },
  }
}

function artifactOf(file: string | undefined): object {
  if (file === undefined) return { description: { text: 'The given script' } }
  const uri = Buffer.from(file)
    .toString()
    .split('/')
    .map(encodeURIComponent)
    .join('/')
  return file.startsWith('/')
    ? { uri: `file://${uri}` }
    : { uri, uriBaseId: '%SRCROOT%' }
}

function describeFinding(finding: Finding): object {
  const { id, rule, verdict, file, line, column, end, command } = finding
  const sentences = [finding.message, ...grantSentences(finding)].join('\n')
  const region = {
    startLine: line,
    startColumn: column,
    endLine: end?.line,
    endColumn: end?.column,
    snippet: { text: command },
  }
  const justification = `Approved by ${finding.approvedBy ?? 'a person'}`
  return {
    ruleId: rule,
    ruleIndex: RULES.findIndex((each) => each.id === rule),
    level: LEVELS[verdict],
    // In a SARIF message, `[text](target)` is a link.
    message: { text: printable(sentences).replace(/[[\]]/g, '\\$&') },
    locations: [
      { physicalLocation: { artifactLocation: artifactOf(file), region } },
    ],
    partialFingerprints: { 'stepfenceId/v1': id },
    suppressions: finding.approved ? [{ kind: 'external', justification }] : [],
  }
}

/** SARIF 2.1.0, as GitHub's code scanning takes it. */
export function renderSarif({ findings }: Report): string {
  const rules = RULES.map(describeRule)
  return jsonLine({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'stepfence', version: VERSION, rules } },
        columnKind: 'utf16CodeUnits',
        results: findings.map(describeFinding),
      },
    ],
  })
}
