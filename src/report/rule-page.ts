import type { Rule } from '../judge/rules.js'
import { codeBlock } from './markdown.js'

function verdictOf({ traits, verdict }: Rule): string {
  if (traits.includes('floor')) return 'deny, whatever the policy says'
  return traits.includes('unclassified') ? 'ask; deny in strict mode' : verdict
}

function examples(title: string, scripts: readonly string[]): string[] {
  return scripts.length > 0 ? [title, codeBlock(scripts.join('\n'))] : []
}

/** A rule's page, in Markdown that also reads well on a terminal. */
export function rulePage(rule: Rule): string {
  const parts = [
    `## ${rule.id}`,
    `${rule.summary}. Verdict: ${verdictOf(rule)}.`,
    rule.reason,
    `What to do: ${rule.remedy}`,
    ...examples('Raised by:', rule.examples.matches),
    ...examples('Allowed:', rule.examples.passes),
  ]
  return `${parts.join('\n\n')}\n`
}

/** One line a rule. */
export function ruleList(rules: readonly Rule[]): string {
  const width = Math.max(...rules.map(({ id }) => id.length))
  return rules
    .map(
      ({ id, verdict, summary }) =>
        `${id.padEnd(width)}  ${verdict.padEnd(4)}  ${summary}\n`,
    )
    .join('')
}
