import { UNKNOWN, isKnown, type Word } from '../core/word.js'
import { LIMITS, PRECISION, type EvaluationBudget } from './limits.js'
import { lastComponent } from './paths.js'
import { STAR, matchEnds, patternTokens } from './pattern.js'
import { SOME_NAME } from './values.js'

/** A glob's marks are matched as characters: they hide no slash and no `..`. */
function canMatch(
  word: Word,
  pattern: Word,
  budget: EvaluationBudget,
): boolean {
  if (word.length > PRECISION.matched || budget.isSpent) return false
  budget.spend((word.length * Math.min(pattern.length, 8)) / 16)
  return pattern.length < 256 && isKnown(pattern) && !word.includes(UNKNOWN)
}

/** The last component of a path, of which some may be unknown. */
export function nameOf(path: Word): Word {
  return lastComponent(path).replace(/^[^]*[\uFDD0\uFDD3]/, SOME_NAME)
}

/** `${word#pattern}` and its kin. */
export function removeMatch(
  word: Word,
  operator: '#' | '##' | '%' | '%%',
  pattern: Word,
  budget: EvaluationBudget,
): Word {
  if (operator === '##' && pattern === '*/') return nameOf(word)
  if (!canMatch(word, pattern, budget)) return UNKNOWN
  const fromEnd = operator.startsWith('%')
  const turned = <Item>(items: Item[]): Item[] =>
    fromEnd ? items.reverse() : items
  const characters = turned([...word])
  const ends = matchEnds(turned(patternTokens(pattern)), characters)
  const end = ends.at(operator.length === 1 ? 0 : -1) ?? 0
  return turned(characters.slice(end)).join('')
}

/** `${word/pattern/replacement}` and its kin. `&` is the text that matched. */
export function replaceMatches(
  word: Word,
  operator: '/' | '//' | '/#' | '/%',
  pattern: Word,
  replacement: Word,
  budget: EvaluationBudget,
): Word {
  if (!canMatch(word, pattern, budget)) return UNKNOWN
  if (!isKnown(word) && /\/|^\.+$/.test(replacement)) return UNKNOWN
  const tokens = patternTokens(pattern)
  const characters = [...word]
  const isAnchored = operator === '/#' || operator === '/%'
  const cost = tokens.includes(STAR) ? (word.length * tokens.length) / 16 : 0
  let result = ''
  let at = 0
  do {
    budget.spend(cost)
    if (budget.isSpent || result.length > LIMITS.value) return UNKNOWN
    const end = matchEnds(tokens, characters, at).at(-1) ?? -1
    const matches =
      (end > at || (end === at && (isAnchored || (!word && !!pattern)))) &&
      (operator !== '/%' || end === characters.length)
    if (matches) {
      const matched = characters.slice(at, end).join('')
      result += replacement.replace(
        /\\([^])|&/g,
        (_, escaped?: string) => escaped ?? matched,
      )
      at = end
      if (operator !== '//' || at === characters.length) break
    } else result += characters[at++] ?? ''
  } while (operator !== '/#' && at <= characters.length)
  return result + characters.slice(at).join('')
}

/** `${word:offset:length}`. */
export function sliceOf(word: Word, offset: number, length?: number): Word {
  if (!isKnown(word)) {
    return offset === 0 && word === SOME_NAME ? SOME_NAME : UNKNOWN
  }
  if (word.length > PRECISION.matched) return UNKNOWN
  const characters = [...word]
  if (-offset > characters.length) return ''
  return characters.slice(offset).slice(0, length).join('')
}

export function changeCase(word: Word, operator: string): Word {
  const length = operator.length === 1 ? 1 : word.length
  const head = word.slice(0, length)
  const changed = operator[0] === '^' ? head.toUpperCase() : head.toLowerCase()
  return changed + word.slice(length)
}
