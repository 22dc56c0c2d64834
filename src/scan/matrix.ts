import { isMap, isSeq, type Node } from 'yaml'
import { type Leg, matrixValue } from './expressions.js'
import type { Budget } from './unreadable.js'
import { textOf, type YamlTree } from './yaml-tree.js'

/** GitHub runs no more than 256, but `exclude` may thin a larger product. */
const MOST_LEGS = 1024
const DEEPEST_VALUE = 4

/** Keys are in lower case, since expressions ignore it. */
function flatten(
  tree: YamlTree,
  key: string,
  node: Node | undefined,
  depth = 0,
): [string, string][] {
  if (isSeq(node) || depth > DEEPEST_VALUE) return []
  if (!isMap(node)) return [[key.toLowerCase(), textOf(node) ?? '']]
  return [...tree.entries(node)].flatMap(([name, value]) =>
    flatten(tree, key ? `${key}.${name}` : name, value, depth + 1),
  )
}

function legOf(tree: YamlTree, key: string, node: Node): Leg {
  return Object.fromEntries(flatten(tree, key, node))
}

/** An `include` entry joins each leg whose own values it leaves alone. */
function withIncludes(base: Leg[], includes: Leg[]): Leg[] {
  const joins = (leg: Leg, extra: Leg): boolean =>
    Object.entries(extra).every(([key, it]) => (leg[key] ?? it) === it)
  return [
    ...base.map((leg) =>
      Object.assign({}, leg, ...includes.filter((it) => joins(leg, it))),
    ),
    ...includes.filter((extra) => !base.some((leg) => joins(leg, extra))),
  ]
}

/** A key that a leg lacks is empty there, as GitHub has it. */
function withEveryKey(legs: Leg[], spend: Budget): Leg[] {
  const keys = [...new Set(legs.flatMap(Object.keys))]
  spend(keys.length * legs.length)
  const blanks = Object.fromEntries(keys.map((key) => [key, '']))
  return legs.map((leg) => ({ ...blanks, ...leg }))
}

/**
 * The combinations that a job runs with. Without a matrix there is one, with
 * no values. What an expression computes is left out, and so stays unknown.
 */
export function legsOf(
  tree: YamlTree,
  matrix: Node | undefined,
  spend: Budget,
): Leg[] {
  const entries = tree.entries(matrix)
  const listed = (key: string): Leg[] =>
    tree.items(entries.get(key)).map((item) => legOf(tree, '', item))
  const axes = [...entries].filter(([key]) => !/^(?:in|ex)clude$/.test(key))
  let base: Leg[] = axes.length > 0 ? [{}] : []
  for (const [key, node] of axes.filter(([, node]) => isSeq(node))) {
    const values = tree.items(node).map((item) => legOf(tree, key, item))
    if (base.length * values.length > MOST_LEGS) return [{}]
    const width = Object.keys({ ...base[0], ...values[0] }).length
    spend(base.length * values.length * width)
    base = base.flatMap((leg) => values.map((value) => ({ ...leg, ...value })))
  }
  const [excludes, includes] = [listed('exclude'), listed('include')]
  spend(base.length * [...excludes, ...includes].flatMap(Object.keys).length)
  const kept = base.filter(
    (leg) =>
      !excludes.some((excluded) =>
        Object.entries(excluded).every(([key, it]) => leg[key] === it),
      ),
  )
  const legs = withIncludes(kept, includes)
  const isComputed = [...entries.values()].some((node) => !isSeq(node))
  // The leg with no values stands for all that the expression may add.
  if (isComputed || legs.length === 0) return [...legs, {}]
  return withEveryKey(legs, spend)
}

const OPERAND = String.raw`([\w.-]+)`
const COMPARISON = new RegExp(`^${OPERAND}\\s*([=!])=\\s*'([^']*)'$`)
const TEST = new RegExp(
  `^(!?)\\s*(startswith|contains)\\(\\s*${OPERAND}\\s*,\\s*'([^']*)'\\s*\\)$`,
)

function termFails(
  term: string,
  valueOf: (name: string) => string | undefined,
): boolean {
  const [, name = '', sign, literal] = COMPARISON.exec(term) ?? []
  const [, not, test, subject = '', part = ''] = TEST.exec(term) ?? []
  const value = valueOf(name || subject)?.toLowerCase()
  if (value === undefined || value.includes('${{')) return false
  if (sign) {
    // GitHub compares a number with a string as numbers.
    if (!Number.isNaN(Number(value))) return false
    return (value === literal) !== (sign === '=')
  }
  const holds =
    test === 'contains' ? value.includes(part) : value.startsWith(part)
  return holds === (not === '!')
}

/**
 * Whether an `if:` is sure to skip a step in this leg. Only tests of the matrix
 * and of `runner.os`, joined by `&&`, are understood; in doubt the step runs.
 */
export function isSkipped(
  condition: string | undefined,
  leg: Leg,
  runnerOs: string | undefined,
): boolean {
  const body = (condition ?? '').trim().replace(/^\$\{\{([^]*)\}\}$/, '$1')
  if (/\|\||\$\{\{/.test(body)) return false
  const terms = body
    .toLowerCase()
    .split('&&')
    .map((term) => term.trim())
  const isWhole = (term: string): boolean =>
    term.split('(').length === term.split(')').length &&
    term.split("'").length % 2 === 1
  const valueOf = (name: string): string | undefined =>
    name === 'runner.os' ? runnerOs : matrixValue(name, leg)
  return terms.every(isWhole) && terms.some((term) => termFails(term, valueOf))
}
