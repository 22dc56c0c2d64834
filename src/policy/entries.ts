// What a policy must hold to approve an ask for good.
import type { Finding } from '../core/finding.js'
import { isValidHost } from '../core/hosts.js'
import { printable } from '../core/redact.js'
import { isKnown } from '../core/word.js'
import { hasTrait } from '../judge/rules.js'
import { commandLine } from '../shell/quote.js'
import { auditPattern } from './rule-audit.js'

export type Entry =
  | { kind: 'access'; hosts: string[]; writable: string[] }
  | { kind: 'allow-rule'; match: string }
  /** `reason` ends the sentence "No policy may allow this: …". */
  | { kind: 'refused'; reason: string }

/** A longer entry would be cut where it is shown. */
const LONGEST_ENTRY = 1000
const NOT_LITERAL = 'a policy can name only what is written out in full.'

/** A policy cannot name what is unknown, masked, invisible or a pattern. */
function isLiteral(word: string): boolean {
  return (
    isKnown(word) &&
    word.length <= LONGEST_ENTRY &&
    !/[*\n\t]|##\[|<!--/.test(word) &&
    printable(word) === word
  )
}

function refused(reason: string): Entry {
  return { kind: 'refused', reason }
}

function allowRule(words: string[], rest: string[] = []): Entry | undefined {
  if (words.length === 0) return undefined
  if (!isLiteral(words.join(' '))) return refused(NOT_LITERAL)
  const match = [commandLine(words), ...rest].join(' ')
  const rule = { match, words: [...words, ...rest], verdict: 'allow' as const }
  const problem = auditPattern(rule)
  return problem ? refused(problem) : { kind: 'allow-rule', match }
}

function liftRule({ liftTerms, words = [] }: Finding): Entry | undefined {
  if (liftTerms?.readsWorkspace) {
    return refused(
      'it reads the workspace, so any pull request would control the runner.',
    )
  }
  return liftTerms?.stdin
    ? refused('a rule names only the words, and would allow any input.')
    : allowRule(words)
}

/** Undefined where the policy has no say, as for a deny or a changed workflow. */
export function entryFor(finding: Finding): Entry | undefined {
  const { verdict, rule, grant = {}, words = [] } = finding
  const { hosts = [], writable = [], lift = [] } = grant
  if (verdict === 'deny' || hasTrait(rule, 'no-policy-line')) return undefined
  if (rule === 'network/refused-upload') {
    return refused(
      'its role makes the host read-only. Give the step a role whose `read-only` leaves the host out.',
    )
  }
  if (lift.length > 0) return liftRule(finding)
  if (hosts.length + writable.length > 0) {
    return [...hosts, ...writable].every(isLiteral) && hosts.every(isValidHost)
      ? { kind: 'access', hosts, writable }
      : refused(NOT_LITERAL)
  }
  // With no grant a rule would silence the ask, and the sandbox still refuse.
  if (hasTrait(rule, 'needs-grant')) return undefined
  // A known program may be an interpreter, so it gets no wildcard.
  return rule === 'unknown/program'
    ? allowRule(words.slice(0, 1), ['*'])
    : allowRule(words)
}
