import { messageOf, UserError } from '../core/errors.js'
import type { Finding } from '../core/finding.js'
import { digest } from '../core/id.js'
import { DEFAULT_POLICY, type Policy } from '../core/policy.js'
import { loadPolicy } from '../policy/load.js'
import { loosenings } from '../policy/loosening.js'
import { addedLines } from '../scan/added-lines.js'
import { guardRuleOf } from '../scan/kinds.js'
import { findingsOf } from './findings.js'
import type { Guard } from './guard.js'

/** One changed file. A side on which it does not exist has no text. */
export interface FileChange {
  path: string
  previousPath?: string
  before?: string
  after?: string
}

const NOUNS = {
  'guard/workflow': 'a workflow',
  'guard/action': 'a local action',
  'guard/policy': 'the policy',
}

function tryPolicy(text: string | undefined, file: string): Policy | UserError {
  try {
    return text === undefined ? DEFAULT_POLICY : loadPolicy(text, file)
  } catch (error) {
    if (error instanceof UserError) return error
    throw error
  }
}

/** The rest of a sentence about the policy; each loosening is a line of a list. */
function policyEffect(
  { policy }: Guard,
  { path, before, after }: FileChange,
): string {
  const proposed = tryPolicy(after, path)
  if (proposed instanceof UserError) {
    return `, and the new one does not load: ${messageOf(proposed)}`
  }
  // On a laptop the policy in force is the proposed one already.
  const isInForce = policy.digest === (after === undefined ? '' : digest(after))
  const current = isInForce ? tryPolicy(before, path) : policy
  const lines = loosenings(
    current instanceof UserError ? DEFAULT_POLICY : current,
    proposed,
  )
  return lines.length === 0
    ? ', and loosens nothing'
    : [', and loosens it:', ...lines].join('\n- ')
}

function firstChangedLine({ before = '', after = '' }: FileChange): {
  start: number
  end: number
} {
  const [line = 1] = addedLines(before, after)
  const lines = after.split('\n', line)
  const last = lines.pop() ?? ''
  const start = lines.reduce((sum, each) => sum + each.length + 1, 0)
  return { start, end: start + last.trimEnd().length }
}

function guardAsk(
  guard: Guard,
  change: FileChange,
  policyFile: string,
): Finding[] {
  const { path, before, after } = change
  const rule = guardRuleOf(path, policyFile)
  if (rule === undefined) return []
  const verb =
    after === undefined ? 'removes' : before === undefined ? 'adds' : 'edits'
  const effect = rule === 'guard/policy' ? policyEffect(guard, change) : ''
  return findingsOf(guard, { text: after ?? '', file: path }, [
    {
      rule,
      verdict: 'ask',
      command: path,
      span: firstChangedLine(change),
      words: [],
      message: `this change ${verb} ${NOUNS[rule]}${effect}`,
    },
  ])
}

/** The `guard/*` asks of a change. `scan.ignore` does not turn them off. */
export function guardAsks(
  guard: Guard,
  change: FileChange,
  policyFile: string,
): Finding[] {
  const { path, previousPath = path, before, after } = change
  const changes =
    previousPath === path
      ? [change]
      : [
          { path: previousPath, before },
          { path, after },
        ]
  return changes.flatMap((each) => guardAsk(guard, each, policyFile))
}
