import type { Finding, Grant } from '../core/finding.js'
import { isHostSet, isValidHost } from '../core/hosts.js'
import { printable } from '../core/redact.js'
import { isKnown, showWord } from '../core/word.js'
import { hasTrait, ruleOf } from '../judge/rules.js'
import { auditPattern } from '../policy/rule-audit.js'
import { commandLine } from '../shell/quote.js'

/** A longer line would be cut where it is shown. */
const LONGEST_LINE = 1000

function showHosts(hosts: readonly string[]): string {
  return hosts
    .map((host) => (isHostSet(host) ? `the ${host} hosts` : showWord(host)))
    .join(', ')
}

/** One phrase for each part of a grant, as in "it was given …". */
export function grantPhrases({ hosts, writable, lift }: Grant): string[] {
  return [
    ...(hosts?.length ? [`access to ${showHosts(hosts)}`] : []),
    ...(writable ?? []).map((path) => `write access to ${path}`),
    ...(lift ?? []).map((argv) => `${commandLine(argv)}, outside the sandbox`),
  ]
}

function withoutGrant({ rule }: Finding): string {
  if (rule === 'guard/policy') {
    return 'Approving makes the changed policy apply to this commit.'
  }
  if (hasTrait(rule, 'changes-guard')) {
    return 'Approving accepts the change, and opens nothing.'
  }
  if (hasTrait(rule, 'unconfined')) {
    return 'Approving runs the code of the workspace with less confinement than the policy requires.'
  }
  return 'Approving lets the command run, confined as usual, and opens nothing.'
}

/** What approval gives, with its risks, as plain text. Nothing for a deny. */
export function grantSentences(finding: Finding): string[] {
  if (finding.verdict === 'deny') return []
  const { hosts = [], writable = [], lift = [] } = finding.grant ?? {}
  const sentences = lift.map(
    (argv) =>
      `Approving runs exactly this outside the sandbox: ${commandLine(argv)}`,
  )
  if (lift.length > 0 && finding.liftTerms?.readsWorkspace) {
    sentences.push(
      "It reads the workspace, so approval gives the pull request's code control of the runner.",
    )
  }
  if (hosts.length > 0) {
    sentences.push(
      `Approving opens ${showHosts(hosts)} to this step.`,
      'A host that accepts uploads can carry code out.',
    )
  }
  if (writable.length > 0) {
    sentences.push(`Approving lets this step write ${writable.join(', ')}.`)
  }
  return sentences.length > 0 ? sentences : [withoutGrant(finding)]
}

/** A policy cannot name what is unknown, masked, invisible or a pattern. */
function isLiteral(word: string): boolean {
  return (
    isKnown(word) && !/[*\n\t]|##\[|<!--/.test(word) && printable(word) === word
  )
}

/** A string as an item of a YAML flow collection. */
export function yamlText(text: string): string {
  const isPlain =
    /^[A-Za-z/][\w./-]*(?::\d+)?$/.test(text) &&
    !/^(?:true|false|null)$/i.test(text)
  return isPlain ? text : `'${text.replaceAll("'", "''")}'`
}

function allowRule(words: string[], rest: string[] = []): string | undefined {
  if (words.length === 0 || !words.every(isLiteral)) return undefined
  const match = [commandLine(words), ...rest].join(' ')
  return auditPattern({ match, words: [...words, ...rest], verdict: 'allow' })
    ? undefined
    : `rules: [{ match: ${yamlText(match)}, verdict: allow }]`
}

function accessLine({ grant, role }: Finding): string | undefined {
  const { hosts = [], writable = [] } = grant ?? {}
  const canBeHeld =
    [...hosts, ...writable].every(isLiteral) &&
    hosts.every(isValidHost) &&
    !writable.includes('/')
  const keys = Object.entries({ hosts, writable })
    .filter(([, items]) => items.length > 0)
    .map(([key, items]) => `${key}: [${items.map(yamlText).join(', ')}]`)
  if (!canBeHeld || keys.length === 0) return undefined
  if (role !== undefined) {
    return `roles: { ${yamlText(role)}: { ${keys.join(', ')} } }`
  }
  return keys.length === 1 ? keys[0] : undefined
}

function allowingLine(finding: Finding): string | undefined {
  const { verdict, rule, grant, liftTerms, words = [] } = finding
  if (verdict === 'deny' || hasTrait(rule, 'no-policy-line')) return undefined
  if (grant?.lift?.length) {
    // A rule names only the words, and would allow any input.
    return liftTerms?.readsWorkspace || liftTerms?.stdin
      ? undefined
      : allowRule(words)
  }
  if (grant?.hosts?.length || grant?.writable?.length) {
    return accessLine(finding)
  }
  // With no grant a rule would silence the ask, and the sandbox still refuse.
  if (hasTrait(rule, 'needs-grant')) return undefined
  // A known program may be an interpreter, so it gets no wildcard.
  return rule === 'unknown/program'
    ? allowRule(words.slice(0, 1), ['*'])
    : allowRule(words)
}

/**
 * The line of a policy that would approve this ask for good. There is none
 * where the audit would refuse it, or where it would not approve the ask.
 */
export function policyLine(finding: Finding): string | undefined {
  const line = allowingLine(finding)
  return line && line.length <= LONGEST_LINE ? line : undefined
}

/** The rule's remedy, unless a grant already says what approval does. */
export function remedyOf({ rule, verdict, grant }: Finding): string[] {
  const remedy = ruleOf(rule)?.remedy
  return remedy && (verdict === 'deny' || !grant) ? [remedy] : []
}
