import { PRECISION } from './limits.js'
import { SOME_NAME } from './values.js'

/** The words that are spelled out, and how many there really are. */
interface Braced {
  words: string[]
  count: number
}

const DEEPEST = 32
const RANGE =
  /^(?:([-+]?\d+)\.\.([-+]?\d+)|([A-Za-z])\.\.([A-Za-z]))(?:\.\.([-+]?\d+))?$/

function only(word: string): Braced {
  return { words: [word], count: 1 }
}

function range(body: string): Braced | undefined {
  const match = RANGE.exec(body)
  if (!match) return undefined
  const [, low = '', high = '', firstLetter, lastLetter, by] = match
  const from = firstLetter?.charCodeAt(0) ?? Number(low)
  const to = lastLetter?.charCodeAt(0) ?? Number(high)
  const step = (Math.abs(Number(by ?? 1)) || 1) * (to < from ? -1 : 1)
  const count = Math.floor((to - from) / step) + 1
  const isPadded = /^-?0\d/.test(low) || /^-?0\d/.test(high)
  const width = isPadded ? Math.max(low.length, high.length) : 0
  const spell = (index: number): string => {
    const value = from + index * step
    if (firstLetter) return String.fromCharCode(value)
    const sign = value < 0 ? '-' : ''
    return sign + String(Math.abs(value)).padStart(width - sign.length, '0')
  }
  return count <= PRECISION.braces
    ? { words: Array.from({ length: count }, (_, at) => spell(at)), count }
    : { words: [spell(0), SOME_NAME], count: count || Infinity }
}

function product(left: Braced, right: Braced): Braced {
  const count = left.count * right.count
  const [heads, tails] = [left.words, right.words]
  if (heads.length * tails.length <= PRECISION.braces) {
    const words = heads.flatMap((head) => tails.map((tail) => head + tail))
    return { words, count }
  }
  // Each part still shows once, and the caller refuses what is left unseen.
  const words = Array.from(
    { length: Math.max(heads.length, tails.length) },
    (_, at) => `${heads[at % heads.length]}${tails[at % tails.length]}`,
  )
  return { words, count: Infinity }
}

/** For each `{` that is closed: its commas, then its `}`. */
function pairs(text: string): Map<number, number[]> {
  const closed = new Map<number, number[]>()
  const open: { at: number; stops: number[] }[] = []
  for (const { 0: token, index } of text.matchAll(/\\[^]|[{},]/g)) {
    if (token === '{') open.push({ at: index, stops: [] })
    else if (token === ',') open.at(-1)?.stops.push(index)
    else if (token === '}') {
      const pair = open.pop()
      if (pair) closed.set(pair.at, [...pair.stops, index])
    }
  }
  return closed
}

/** Brace expansion of unquoted text, in which a backslash quotes. */
export function expandBraces(
  text: string,
  spend: (characters: number) => boolean,
): Braced {
  const stopsAt = pairs(text)

  const choices = (open: number, stops: number[], depth: number): Braced => {
    const all = stops.map((stop, index) =>
      expand((stops[index - 1] ?? open) + 1, stop, depth + 1),
    )
    return {
      words: all.flatMap(({ words }) => words),
      count: all.reduce((sum, { count }) => sum + count, 0),
    }
  }

  const expand = (start: number, end: number, depth: number): Braced => {
    let result = only('')
    let done = start
    for (let at = start; at < end; at++) {
      const stops = stopsAt.get(at)
      const close = stops?.at(-1)
      if (!stops || close === undefined) continue
      if (depth === DEEPEST || !spend(result.words.length * 8)) {
        return { words: result.words.slice(0, 1), count: Infinity }
      }
      const inner =
        stops.length > 1
          ? choices(at, stops, depth)
          : range(text.slice(at + 1, close))
      if (!inner) continue
      result = product(product(result, only(text.slice(done, at))), inner)
      done = close + 1
      at = close
    }
    return product(result, only(text.slice(done, end)))
  }

  return expand(0, text.length, 0)
}
