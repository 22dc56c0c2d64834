import { UNKNOWN } from '../core/word.js'

/** One combination of a matrix. A nested value's key is dotted: `target.os`. */
export type Leg = Readonly<Record<string, string>>

export interface Expression {
  start: number
  end: number
  /** What stands between the braces, trimmed. */
  body: string
}

/** Just past the `}}` that ends an expression; one in a string does not. */
function endOfExpression(text: string, from: number): number {
  let inString = false
  for (let index = from; index < text.length; index++) {
    if (text[index] === "'") inString = !inString
    else if (!inString && text.startsWith('}}', index)) return index + 2
  }
  return -1
}

export function findExpressions(text: string): Expression[] {
  const found: Expression[] = []
  let start = text.indexOf('${{')
  while (start >= 0) {
    const end = endOfExpression(text, start + 3)
    if (end < 0) break
    found.push({ start, end, body: text.slice(start + 3, end - 2).trim() })
    start = text.indexOf('${{', end)
  }
  return found
}

export function replaceExpressions(
  text: string,
  replacement: (expression: Expression) => string | undefined,
): string {
  let result = ''
  let offset = 0
  for (const expression of findExpressions(text)) {
    const value = replacement(expression)
    if (value === undefined) continue
    result += text.slice(offset, expression.start) + value
    offset = expression.end
  }
  return result + text.slice(offset)
}

/** Each `${{ }}` becomes as many `UNKNOWN` marks, so offsets stay the same. */
export function markExpressions(text: string): string {
  return replaceExpressions(text, ({ start, end }) =>
    UNKNOWN.repeat(end - start),
  )
}

/** The value of `matrix.KEY` in a leg; undefined for any other expression. */
export function matrixValue(body: string, leg: Leg): string | undefined {
  const dotted = body.replace(/\[\s*'([\w-]+)'\s*\]/g, '.$1').toLowerCase()
  const key = /^matrix\.([\w.-]+)$/.exec(dotted)?.[1]
  return key !== undefined && Object.hasOwn(leg, key) ? leg[key] : undefined
}

/** Fills in the leg's values, and leaves every other expression as it is. */
export function withMatrix(text: string, leg: Leg): string {
  return replaceExpressions(text, ({ body }) => matrixValue(body, leg))
}
