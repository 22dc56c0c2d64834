import { ANY_CHARACTER, isKnown, type Word } from '../core/word.js'

/** Any text at all. */
export const STAR = Symbol('star')

type Token = typeof STAR | string | ((character: string) => boolean)

const anyCharacter = (): boolean => true

/** Made on use, since Unicode's classes are slow to load. */
const CLASSES: Readonly<Record<string, (() => RegExp) | undefined>> = {
  alnum: () => /[\p{L}\d]/u,
  alpha: () => /\p{L}/u,
  blank: () => /[ \t]/,
  digit: () => /\d/,
  lower: () => /\p{Ll}/u,
  punct: () => /[!-/:-@[-`{-~]/,
  space: () => /\s/,
  upper: () => /\p{Lu}/u,
  xdigit: () => /[\da-f]/i,
}

/** A bracket expression. Its length is bounded to keep searches linear. */
export const BRACKET = /\[[!^]?\]?(?:\[:[a-z]{1,8}:\]|[^\]]){0,64}\]/

const TOKEN = new RegExp(
  `\\\\[^]|(?!\\[[!^]?\\][^\\]]*$)${BRACKET.source}|[^]`,
  'gu',
)

function bracket(text: string): Token {
  const isNegated = /^\[[!^]/.test(text)
  const body = text.slice(isNegated ? 2 : 1, -1)
  const members = [...body.matchAll(/\[:(\w+):\]|\\?([^])(?:-\\?([^]))?/gu)]
  return (character) =>
    isNegated !==
    members.some(([, name, low = '', high = low]) =>
      name === undefined
        ? low <= character && character <= high
        : CLASSES[name]?.().test(character),
    )
}

/** A shell pattern, in which a backslash quotes. */
export function patternTokens(pattern: string): Token[] {
  return (pattern.match(TOKEN) ?? []).map((text) => {
    if (text === '*') return STAR
    if (text === '?') return anyCharacter
    if (text.startsWith('\\')) return text.slice(1) || text
    return text.startsWith('[') && text.length > 1 ? bracket(text) : text
  })
}

/**
 * Each index up to which the pattern matches from `start`, ascending. It never
 * backtracks, so no pattern makes it slow.
 */
export function matchEnds(
  tokens: readonly Token[],
  characters: readonly string[],
  start = 0,
): number[] {
  const ends: number[] = []
  let states = new Set([0])
  for (let at = start; states.size > 0 && at <= characters.length; at++) {
    const next = new Set<number>()
    const character = characters[at] ?? ''
    for (const state of states) {
      const token = tokens[state]
      if (token === undefined) ends.push(at)
      else if (token === STAR) {
        states.add(state + 1)
        next.add(state)
      } else if (
        typeof token === 'string' ? token === character : token(character)
      ) {
        next.add(state + 1)
      }
    }
    states = next
  }
  return ends
}

/** Whether a word, whatever its marks stand for, may be this text. */
export function mayEqual(word: Word, text: string): boolean {
  if (isKnown(word)) return word === text
  const tokens = [...word].map((character): Token => {
    if (isKnown(character)) return character
    return character === ANY_CHARACTER ? anyCharacter : STAR
  })
  const characters = [...text]
  return matchEnds(tokens, characters).at(-1) === characters.length
}
