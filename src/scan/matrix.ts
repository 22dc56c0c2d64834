import { isMap, isSeq, type Node } from 'yaml'
import type { Leg } from './expressions.js'
import type { WorkBudget } from './unreadable.js'
import { textOf, type YamlTree } from './yaml-tree.js'

/** GitHub runs no more than 256, but `exclude` may thin a larger product. */
const MOST_LEGS = 1024
const DEEPEST_VALUE = 4

/** Stands for a value that a leg cannot hold. */
const UNKNOWN_VALUE = '${{ }}'

/** Keys are in lower case, since expressions ignore it. A list's are 0, 1, … */
function flatten(
  tree: YamlTree,
  key: string,
  node: Node | undefined,
  depth = 0,
): [string, string][] {
  if (!isMap(node) && !isSeq(node))
    return [[key.toLowerCase(), textOf(node) ?? '']]
  if (node.items.length === 0 || depth > DEEPEST_VALUE)
    return [[key.toLowerCase(), UNKNOWN_VALUE]]
  const children = isMap(node)
    ? [...tree.entries(node)]
    : [...tree.items(node).entries()]
  return children.flatMap(([name, value]) =>
    flatten(tree, key ? `${key}.${name}` : String(name), value, depth + 1),
  )
}

/** The keys of the lists and mappings that hold a leg's values. */
function parentKeys(leg: Leg): Set<string> {
  return new Set(
    Object.keys(leg).flatMap((key) =>
      key
        .split('.', DEEPEST_VALUE + 2)
        .slice(0, -1)
        .map((_, index, parts) => parts.slice(0, index + 1).join('.')),
    ),
  )
}

function legOf(tree: YamlTree, key: string, node: Node): Leg {
  return Object.fromEntries(flatten(tree, key, node))
}

/** An `include` entry joins each leg whose own values it leaves alone. */
function withIncludes(base: Leg[], includes: Leg[]): Leg[] {
  const axisOf = (key: string): string => key.split('.', 1).join('')
  const axes = new Set(base.flatMap(Object.keys).map(axisOf))
  const joins = (leg: Leg, extra: Leg): boolean =>
    Object.entries(extra).every(
      ([key, it]) => !axes.has(axisOf(key)) || leg[key] === it,
    )
  return [
    ...base.map((leg) =>
      Object.assign({}, leg, ...includes.filter((it) => joins(leg, it))),
    ),
    ...includes.filter((extra) => !base.some((leg) => joins(leg, extra))),
  ]
}

/** A key that a leg lacks is empty there, as GitHub has it. */
function withEveryKey(legs: Leg[], spend: WorkBudget): Leg[] {
  const keys = [...new Set(legs.flatMap(Object.keys))]
  spend(keys.length * legs.length)
  return legs.map((leg) => {
    const parents = parentKeys(leg)
    const blanks = keys
      .filter((key) => !parents.has(key))
      .map((key) => [key, ''])
    return { ...Object.fromEntries(blanks), ...leg }
  })
}

/**
 * The combinations that a job runs with. Without a matrix there is one, with
 * no values. What an expression computes is left out, and so stays unknown.
 */
export function legsOf(
  tree: YamlTree,
  matrix: Node | undefined,
  spend: WorkBudget,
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
