import type { PolicyRule } from '../core/policy.js'
import { shown } from './finding-collector.js'
import { matchOf } from './policy-rules.js'
import { derive, raise, type Scope } from './scope.js'

/**
 * Raises what the policy's rules say of a command. Returns the `allow` rules
 * that cover it, with those that cover the wrappers around it.
 */
export function applyRules(
  scope: Scope,
  isInstalled: boolean,
): readonly PolicyRule[] {
  const { rules, workspace } = scope.state.context
  if (rules.length === 0) return scope.allows
  const { words: argv, folder, actor } = scope
  const allows: PolicyRule[] = []
  let isRestricted = false
  for (const rule of rules) {
    const match = matchOf(rule, { argv, folder, workspace, isInstalled })
    if (match === 'no') continue
    if (rule.verdict === 'allow') {
      allows.push(rule)
      continue
    }
    isRestricted = true
    const verb = match === 'yes' ? 'matches' : 'may match'
    const reason = rule.reason ? `: ${rule.reason}` : ''
    raise(
      scope,
      match === 'yes' ? `policy/${rule.verdict}` : 'policy/ask',
      `${shown(actor)} ${verb} the policy's ${rule.verdict} rule \`${rule.match}\`${reason}`,
    )
  }
  if (isRestricted) return []
  for (const rule of allows) {
    if (!rule.hosts?.length && !rule.writable?.length) continue
    const message = `${shown(actor)} gets what the policy's rule \`${rule.match}\` gives`
    raise(derive(scope, { allows: [rule] }), 'policy/grant', message)
  }
  return [...scope.allows, ...allows]
}
