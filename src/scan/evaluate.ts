// Evaluates an expression before the job runs, when most contexts are unknown.
// GitHub's library parses it and applies each operator; this file only tracks
// the set of values that it may have.
import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions'
import {
  Binary,
  ContextAccess,
  FunctionCall,
  Grouping,
  IndexAccess,
  Literal,
  Logical,
  Unary,
} from '@actions/expressions/ast'
import { falsy } from '@actions/expressions/result'
import { attempt } from '../core/attempt.js'
import type { System } from '../core/tier.js'
import { isKnown, UNKNOWN, type Word } from '../core/word.js'
import { findExpressions, type Leg } from './expressions.js'
import type { WorkBudget } from './unreadable.js'

/** What is known of a job before it runs. */
export interface KnownContexts {
  leg: Leg
  system?: System
  spend?: WorkBudget
}

/** A string with an `UNKNOWN` mark is known only in part, even in its type. */
type ExpressionValue = data.ExpressionData

const CONTEXTS =
  'env github inputs job jobs matrix needs runner secrets steps strategy vars'
const RUNNER_FUNCTIONS = [
  'always',
  'cancelled',
  'failure',
  'success',
  'hashfiles',
]
const TESTS = ['contains', 'startswith', 'endswith']
const MOST_VALUES = 32
const LONGEST_VALUE = 1024
const MOST_PARSED = 256

const ANYTHING: ExpressionValue[] = [new data.StringData(UNKNOWN)]
const BOOLEANS: ExpressionValue[] = [true, false].map(
  (it) => new data.BooleanData(it),
)
const FALSY: ExpressionValue[] = [
  new data.BooleanData(false),
  new data.NumberData(0),
  new data.StringData(''),
  new data.Null(),
]

// Each leg of a matrix evaluates the same few expressions.
const parsed = new Map<string, Expr | undefined>()

/** Undefined if it is not valid, or is newer than the library. */
export function parse(body: string): Expr | undefined {
  if (parsed.size > MOST_PARSED) parsed.clear()
  if (!parsed.has(body)) {
    const functions = RUNNER_FUNCTIONS.map((name) => ({
      name,
      minArgs: 0,
      maxArgs: Infinity,
    }))
    parsed.set(
      body,
      attempt(() =>
        new Parser(
          new Lexer(body).lex().tokens,
          CONTEXTS.split(' '),
          functions,
        ).parse(),
      ),
    )
  }
  return parsed.get(body)
}

function isExact(value: ExpressionValue): boolean {
  return isKnown(value.coerceString())
}

/** Each way to take one item from every list; undefined if there are too many. */
function combinations<Item>(lists: readonly Item[][]): Item[][] | undefined {
  const count = lists.reduce((product, { length }) => product * length, 1)
  if (count > MOST_VALUES) return undefined
  return lists.reduce<Item[][]>(
    (heads, list) => heads.flatMap((head) => list.map((it) => [...head, it])),
    [[]],
  )
}

/** `a.b['c'][0]` as `a.b.c.0`, in lower case. */
export function pathOf(node: Expr): string | undefined {
  if (node instanceof ContextAccess) return node.name.lexeme.toLowerCase()
  if (!(node instanceof IndexAccess && node.index instanceof Literal))
    return undefined
  const parent = pathOf(node.expr)
  return (
    parent && `${parent}.${node.index.literal.coerceString().toLowerCase()}`
  )
}

/** A leg keeps values as text, so `false` may have been quoted or not. */
function withEachType(text: Word): ExpressionValue[] {
  const typed: ExpressionValue[] = [new data.StringData(text)]
  if (text === '') typed.push(new data.Null())
  else if (/^(?:true|false)$/.test(text))
    typed.push(new data.BooleanData(text === 'true'))
  else if (String(Number(text)) === text)
    typed.push(new data.NumberData(Number(text)))
  return typed
}

function lookUp(
  path: string | undefined,
  { leg, system, spend }: KnownContexts,
): ExpressionValue[] {
  if (path === 'runner.os' && system) return [new data.StringData(system)]
  const key = path?.startsWith('matrix.') ? path.slice('matrix.'.length) : ''
  if (key === '' || !Object.hasOwn(leg, key)) return ANYTHING
  return possibleTexts(leg[key] ?? '', { leg: {}, spend }).flatMap(withEachType)
}

function evaluateLogical(
  { operator, args }: Logical,
  known: KnownContexts,
): ExpressionValue[] {
  const isAnd = operator.lexeme === '&&'
  const results: ExpressionValue[] = []
  for (const [index, operand] of args.entries()) {
    const values = evaluate(operand, known)
    if (index === args.length - 1) return [...results, ...values]
    const stopping = values.filter((it) => isExact(it) && falsy(it) === isAnd)
    results.push(...stopping)
    if (stopping.length === values.length) break
    const inexact = values.filter((it) => !isExact(it))
    if (inexact.length > 0) results.push(...(isAnd ? FALSY : inexact))
  }
  return results
}

/** Applies an operator or a function to one value for each operand. */
function apply(
  node: Unary | Binary | FunctionCall,
  values: ExpressionValue[],
): ExpressionValue[] {
  const token = node instanceof FunctionCall ? node.functionName : node.operator
  const name = token.lexeme.toLowerCase()
  const firstUnknown = values.findIndex((it) => !isExact(it))
  // `format` copies its later arguments, marks and all.
  if (firstUnknown === 0 || (firstUnknown > 0 && name !== 'format')) {
    return node instanceof FunctionCall && !TESTS.includes(name)
      ? ANYTHING
      : BOOLEANS
  }
  const literals = values.map((value) => new Literal(value, token))
  const [left = node, right = node] = literals
  const call =
    node instanceof FunctionCall
      ? new FunctionCall(token, literals)
      : node instanceof Binary
        ? new Binary(left, token, right)
        : new Unary(token, left)
  const result = attempt(() =>
    new Evaluator(call, new data.Dictionary()).evaluate(),
  )
  return result ? [result] : ANYTHING
}

/** `case(test, value, …, default)` */
function evaluateCase(
  args: readonly Expr[],
  known: KnownContexts,
): ExpressionValue[] {
  const results: ExpressionValue[] = []
  let holds = BOOLEANS
  for (const [index, arg] of args.entries()) {
    const values = evaluate(arg, known)
    if (index === args.length - 1) results.push(...values)
    else if (index % 2 === 0) holds = values.every(isExact) ? values : BOOLEANS
    else if (!holds.every(falsy)) {
      results.push(...values)
      if (!holds.some(falsy)) break
    }
  }
  return results
}

function evaluateNode(node: Expr, known: KnownContexts): ExpressionValue[] {
  const applied = (
    to: Unary | Binary | FunctionCall,
    operands: Expr[],
  ): ExpressionValue[] =>
    combinations(operands.map((it) => evaluate(it, known)))?.flatMap((values) =>
      apply(to, values),
    ) ?? ANYTHING
  if (node instanceof Literal) return [node.literal]
  if (node instanceof Grouping) return evaluate(node.group, known)
  if (node instanceof Logical) return evaluateLogical(node, known)
  if (node instanceof Unary) return applied(node, [node.expr])
  if (node instanceof Binary) return applied(node, [node.left, node.right])
  if (!(node instanceof FunctionCall)) return lookUp(pathOf(node), known)
  const name = node.functionName.lexeme.toLowerCase()
  if (RUNNER_FUNCTIONS.includes(name)) return ANYTHING
  return name === 'case'
    ? evaluateCase(node.args, known)
    : applied(node, node.args)
}

function evaluate(node: Expr, known: KnownContexts): ExpressionValue[] {
  const distinct = new Map<unknown, ExpressionValue>()
  for (const value of evaluateNode(node, known)) {
    const text = value.coerceString()
    known.spend?.(2 + text.length / 16)
    // Nested calls of `format` could double a text fifty times.
    if (text.length > LONGEST_VALUE) return ANYTHING
    distinct.set(value.primitive ? `${value.kind} ${text}` : value, value)
  }
  return distinct.size > MOST_VALUES ? ANYTHING : [...distinct.values()]
}

function possibleValues(body: string, known: KnownContexts): ExpressionValue[] {
  known.spend?.(body.length / 16)
  const tree = parse(body)
  return tree ? evaluate(tree, known) : ANYTHING
}

/** A list gives its items and a mapping its `labels`, as `runs-on` takes them. */
function textOfValue(value: ExpressionValue | undefined): Word {
  if (value instanceof data.Dictionary) return textOfValue(value.get('labels'))
  if (value instanceof data.Array)
    return value.values().map(textOfValue).join(' ')
  return value?.coerceString() ?? UNKNOWN
}

/** Each text that a template may become, with a mark for what is unknown. */
export function possibleTexts(template: string, known: KnownContexts): Word[] {
  known.spend?.(template.length / 16)
  const parts: Word[][] = []
  let offset = 0
  for (const { start, end, body } of findExpressions(template)) {
    const texts = possibleValues(body, known).map(textOfValue)
    parts.push([template.slice(offset, start)], [...new Set(texts)])
    offset = end
  }
  parts.push([template.slice(offset)])
  const texts =
    parts.length <= 2 * MOST_VALUES ? combinations(parts) : undefined
  return texts?.map((it) => it.join('')) ?? [UNKNOWN]
}

/** Whether an `if:` is sure to skip its step. In doubt the step runs. */
export function isSkipped(
  condition: string | undefined,
  known: KnownContexts,
): boolean {
  if (!condition) return false
  const [first] = findExpressions(condition)
  // With any text around `${{ }}`, the condition is a string, and so is true.
  if (first && first.end - first.start < condition.length) return false
  return possibleValues(first?.body ?? condition, known).every(
    (value) => isExact(value) && falsy(value),
  )
}
