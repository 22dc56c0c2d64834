import { UNKNOWN, type Word } from '../core/word.js'
import { eachExpansion } from './choices.js'
import {
  deeper,
  derive,
  mayParse,
  originWithin,
  report,
  type ShellContext,
} from './shell.js'
import { parseExpansions } from './syntax.js'
import { SOME_NAME, generalise, scalar, wordsOf } from './values.js'
import { assign, isName, mayHave, valuesOf } from './variables.js'
import { expandDocument } from './words.js'

// Bash expands some text a second time, where the parser sees no command: in
// arithmetic, subscripts and prompts, even inside single quotes.

const INTEGER = /^\s*\(?(-?(?:0|[1-9]\d{0,14}))\)?\s*$/
const NAME =
  /(\+\+|--)?\s?\b([A-Za-z_]\w*)\s*(\+\+|--|(?:[-+*/%&|^]|<<|>>)?=(?!=))?/g

/** Each string that text gives when its `$` and backticks are expanded. */
export function expandAgain(shell: ShellContext, text: Word): Word[] {
  if (!/[$`]/.test(text)) return [text]
  const inner = deeper(shell)
  if (!inner || !mayParse(shell, text)) return [UNKNOWN]
  shell.run.budget.spend(4)
  const { source, parts } = parseExpansions(text)
  if (!parts) {
    if (/\$\(|`/.test(text.replace(/\\[^]/g, ''))) {
      report(shell, 'command', 'it expands text that cannot be read')
    }
    return [text]
  }
  const lead = source.indexOf('\n') + 1
  const origin = originWithin(shell, source, lead, text.length)
  const range = { pos: lead, end: lead + text.length }
  return eachExpansion(derive(inner, { origin, range }), (expansion) =>
    expandDocument(expansion, parts).replace(/ \n$/, ''),
  )
}

/** Judges an expression, and the variables in it, which are expressions too. */
export function evaluateArithmetic(
  shell: ShellContext,
  expression: Word,
): void {
  const pending = new Set([expression])
  for (const text of pending) {
    if (INTEGER.test(text) || shell.run.budget.isOverdrawn) continue
    shell.run.budget.spendOnText(text.length * 4)
    for (const expanded of expandAgain(shell, text)) {
      if (text === expression) pending.add(expanded)
      for (const [, before, name = '', after] of expanded.matchAll(NAME)) {
        for (const word of valuesOf(shell, name).flat()) pending.add(word)
        if ((before ?? after) && !mayHave(shell, name, 'i')) {
          const kept = valuesOf(shell, name).filter((list) => list.length > 0)
          assign(shell, name, shell.store.union([kept, scalar(SOME_NAME)]))
        }
      }
    }
  }
}

/** An expression's value, where it is just a number or a variable holding one. */
export function arithmeticValue(shell: ShellContext, expression: Word): Word {
  const name = expression.trim().replace(/^\$/, '')
  const value = isName(name)
    ? generalise(wordsOf(valuesOf(shell, name)))
    : expression
  evaluateArithmetic(shell, expression)
  return INTEGER.exec(value)?.[1] ?? SOME_NAME
}
