import { closest } from 'fastest-levenshtein'
import { UserError } from '../../core/errors.js'
import { ruleOf, RULES } from '../../judge/rules.js'
import { ruleList, rulePage } from '../../report/rule-page.js'
import { parseFlags } from '../flags.js'

/** A rule's page, or the list of a family such as `floor` or `floor/*`. */
function pageOf(name: string): string {
  const rule = ruleOf(name)
  if (rule) return rulePage(rule)
  const prefix = `${name.replace(/\/\*?$/, '')}/`
  const family = RULES.filter(({ id }) => id.startsWith(prefix))
  if (family.length > 0) return ruleList(family)
  const nearest = closest(
    name,
    RULES.map(({ id }) => id),
  )
  throw new UserError(
    `There is no rule "${name}".`,
    `The nearest is ${nearest}; \`stepfence explain\` lists them all.`,
  )
}

export async function main(args: string[]): Promise<number> {
  const { positionals } = parseFlags('explain', args, {})
  const pages =
    positionals.length > 0 ? positionals.map(pageOf) : [ruleList(RULES)]
  process.stdout.write(pages.join('\n'))
  return 0
}
