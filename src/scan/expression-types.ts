// Tells from an expression's text alone what kind of value it has. A value that
// an outsider can shape, such as a branch's name or an input, is unknown.
import type { Expr } from '@actions/expressions'
import {
  Binary,
  FunctionCall,
  Grouping,
  Literal,
  Logical,
  Unary,
} from '@actions/expressions/ast'
import {
  BOOLEAN_VALUE,
  OPTIONAL_VALUE,
  PLAIN_VALUE,
  UNKNOWN,
  type Word,
} from '../core/word.js'
import { parse, pathOf } from './evaluate.js'
import { replaceExpressions, type Expression } from './expressions.js'

/** `plain` is a number, an id or a relative path that never climbs. */
type Kind = 'boolean' | 'plain' | 'empty' | 'unknown'

const BOOLEAN_FUNCTION =
  /^(contains|startswith|endswith|success|failure|always|cancelled)$/
const PLAIN_TEXT = /^\w[\w.+-]*(\/\w[\w.+-]*)*$/
/** Text after which a value would go on to name a variable or a user. */
const OPEN_NAME = /([$~]\w*|\\)$/

function anyOf(...paths: string[]): RegExp {
  return new RegExp(`^(${paths.join('|').replaceAll('.', '\\.')})$`)
}

const CONTEXTS: [RegExp, Kind[]][] = [
  [anyOf('github.ref_protected', 'strategy.fail-fast'), ['boolean']],
  [
    anyOf(
      'github.((workflow_)?sha|run_(id|number|attempt)|job|event_name|ref_type)',
      'github.(actor(_id)?|repository_(id|owner(_id)?)|retention_days)',
      'runner.(os|arch|environment)',
      'strategy.(job-index|job-total|max-parallel)',
      'job.status',
    ),
    ['plain'],
  ],
  // Only some events, and only steps that have run, give these.
  [
    anyOf(
      'github.event.(number|before|after)',
      'github.event.(pull_request|issue|comment|release|workflow_run).(id|number)',
      'github.event.pull_request.((head|base).sha|merge_commit_sha|draft|merged)',
      'github.event.(workflow_run|merge_group).head_sha',
      'steps.[\\w-]+.(outcome|conclusion)',
      'needs.[\\w-]+.result',
    ),
    ['plain', 'empty'],
  ],
]

function kindOfText(text: string): Kind {
  if (text === '') return 'empty'
  if (text === 'true' || text === 'false') return 'boolean'
  return PLAIN_TEXT.test(text) ? 'plain' : 'unknown'
}

/** What `a` gives in `a && b`, where it is falsy: `false`, 0 or nothing. */
function falsyKinds(node: Expr): Kind[] {
  const kinds = kindsOf(node)
  return kinds.includes('unknown') ? ['plain', 'empty'] : kinds
}

/** What `a` gives in `a || b`, where it is truthy. */
function truthyKinds(node: Expr): Kind[] {
  if (node instanceof Grouping) return truthyKinds(node.group)
  const isAnd = node instanceof Logical && node.operator.lexeme === '&&'
  const last = isAnd ? node.args.at(-1) : undefined
  return last ? truthyKinds(last) : kindsOf(node).filter((it) => it !== 'empty')
}

function kindsOfFormat([template, ...values]: readonly Expr[]): Kind[] {
  const text =
    template instanceof Literal ? template.literal.coerceString() : ''
  const arePlain = values
    .flatMap(kindsOf)
    .every((kind) => kind === 'plain' || kind === 'boolean')
  return arePlain && PLAIN_TEXT.test(text.replace(/\{\d+\}/g, 'x'))
    ? ['plain']
    : ['unknown']
}

function kindsOfCall({ functionName, args }: FunctionCall): Kind[] {
  const name = functionName.lexeme.toLowerCase()
  if (BOOLEAN_FUNCTION.test(name)) return ['boolean']
  if (name === 'hashfiles') return ['plain', 'empty']
  if (name === 'format') return kindsOfFormat(args)
  if (name === 'case') {
    const isValue = (_: Expr, at: number): boolean =>
      at % 2 === 1 || at === args.length - 1
    return args.filter(isValue).flatMap(kindsOf)
  }
  const kinds = /^(to|from)json$/.test(name) ? args.flatMap(kindsOf) : []
  return kinds.join() === 'boolean' ? kinds : ['unknown']
}

function kindsOf(node: Expr): Kind[] {
  if (node instanceof Unary || node instanceof Binary) return ['boolean']
  if (node instanceof Grouping) return kindsOf(node.group)
  if (node instanceof FunctionCall) return kindsOfCall(node)
  if (node instanceof Literal) {
    return [kindOfText(node.literal.coerceString())]
  }
  if (node instanceof Logical) {
    const stopping = node.operator.lexeme === '&&' ? falsyKinds : truthyKinds
    const last = node.args.length - 1
    const kinds = node.args.flatMap((it, at) =>
      at === last ? kindsOf(it) : stopping(it),
    )
    return [...new Set(kinds)]
  }
  const path = pathOf(node) ?? ''
  return CONTEXTS.find(([paths]) => paths.test(path))?.[1] ?? ['unknown']
}

/** The mark that stands for an expression of `text`. */
export function markOf(text: string, { start, body }: Expression): Word {
  const tree = parse(body)
  const kinds = tree ? kindsOf(tree) : ['unknown']
  const before = replaceExpressions(
    text.slice(Math.max(0, start - 256), start),
    () => '',
  )
  if (kinds.includes('unknown') || OPEN_NAME.test(before)) return UNKNOWN
  if (kinds.includes('empty')) return OPTIONAL_VALUE
  return kinds.includes('plain') ? PLAIN_VALUE : BOOLEAN_VALUE
}

/** Each `${{ }}` becomes as many marks of its type, so offsets stay the same. */
export function markByType(text: string): string {
  return replaceExpressions(text, (expression) =>
    markOf(text, expression).repeat(expression.end - expression.start),
  )
}
