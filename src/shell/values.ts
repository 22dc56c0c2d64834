import { UNKNOWN, isKnown, type Word } from '../core/word.js'

/** An array's elements. A scalar has one, and an unset variable none. */
export type List = readonly Word[]
/** Each list that a variable may hold at one point of the script. */
export type Values = readonly List[]

/**
 * A made-up name, such as a number, a date or what `mktemp` picks. It has no
 * slash and is never empty. Unlike a glob, it is not taken for a folder that
 * exists.
 */
export const SOME_NAME = '\uFDD7'
/** The process id of the shell, or of a job that it started. */
export const OWN_PROCESS = '\uFDD4'
/** Ends an element that stands for any number of elements. */
export const SEVERAL = '\uFDD5'
/** An empty variable, on a path where a test has found it not to be. */
export const UNREACHED = '\uFDD6'

/**
 * Takes no room. The word that holds it is what it is only because a value is
 * missing: a substitution failed, or a trap fired before an assignment.
 */
export const MISSING = '\uFDD8'
/** The same, while the status of the last command still shows the failure. */
export const FAILED = '\uFDD9'

/** Beside either of those: it takes a broken machine, such as a full `/tmp`. */
export const UNLIKELY = '\uFDDD'
/** A missing value under `set -u`, where only a default or a test can use it. */
export const NOT_SET = MISSING + UNREACHED

const MISSING_MARK = /[\uFDD8\uFDD9\uFDDD]/
const MISSING_MARKS = /[\uFDD8\uFDD9\uFDDD]/g
const EMPTY = /^([\uFDD8\uFDD9\uFDDD]*|\uFDD8\uFDD6)$/
const VANISHED = /^[\uFDD8\uFDD9\uFDDD]+\uFDD5$/
const MOST_WITH_MISSING = 3
const LONGEST_WITH_MISSING = 4096

export const UNSET: Values = [[]]
export const ANY_LIST: List = [UNKNOWN + SEVERAL]

/** Outside text may not use the marks, which promise what a word can be. */
export function untrusted(text: string): Word {
  return text.replace(/[\uFDD1-\uFDD9\uFDDD-\uFDEF]/g, UNKNOWN)
}

export function scalar(word: Word): Values {
  return [[word]]
}

export function scalars(words: readonly Word[]): Values {
  return words.length === 0 ? UNSET : words.map((word) => [word])
}

/** The scalars among the values, without the unset ones. */
export function wordsOf(values: Values): Word[] {
  const words: Word[] = []
  for (const list of values) {
    if (list[0] !== undefined) words.push(single(list[0]))
  }
  return words
}

export function single(element: Word): Word {
  return element.endsWith(SEVERAL) ? element.slice(0, -1) : element
}

export function several(element: Word): Word {
  return single(element) + SEVERAL
}

export function isEmpty(list: List): boolean {
  return list.length <= 1 && EMPTY.test(list[0] ?? '')
}

export function hasMissing(word: Word): boolean {
  return MISSING_MARK.test(word)
}

export function anyMissing(list: List): boolean {
  return list.some(hasMissing)
}

export function withoutMarks(word: Word): Word {
  return word.replace(MISSING_MARKS, '')
}

/** The words as bash has them: an unquoted missing value is no word at all. */
export function withoutMissing(list: List): List {
  return list.filter((word) => !VANISHED.test(word)).map(withoutMarks)
}

export function markMissing(list: List): List {
  if (list.length === 0) return [MISSING]
  return list.map((word) => (hasMissing(word) ? word : MISSING + word))
}

/** The values on the paths where nothing is missing, if there are such paths. */
export function usualValues(values: Values): Values {
  if (!values.some(anyMissing)) return values
  const usual = values.filter((list) => !anyMissing(list))
  return usual.length > 0 ? usual : values.map(withoutMissing)
}

export function usualWords(words: readonly Word[]): readonly Word[] {
  return anyMissing(words) ? wordsOf(usualValues(scalars(words))) : words
}

/** One word that stands for each of the given ones. */
export function generalise(given: readonly Word[]): Word {
  const words = usualWords(given)
  const [first = ''] = words
  if (words.every((word) => word === first)) return first
  let length = first.length
  for (const word of words) {
    let shared = 0
    while (shared < length && word[shared] === first[shared]) shared++
    length = shared
  }
  const areNames = words.every((word) => {
    const rest = word.slice(length)
    return isKnown(rest) && /^[\w+][\w.+-]*$/.test(rest)
  })
  return first.slice(0, length) + (areNames ? SOME_NAME : UNKNOWN)
}

/** One list that stands for each of the given ones. */
export function widen(values: Values): List {
  if (values.every((list) => list.length <= 1)) {
    return [generalise(values.map((list) => single(list[0] ?? '')))]
  }
  const [first = []] = values
  const differs = first.findIndex((word, index) =>
    values.some((list) => list[index] !== word),
  )
  return [...(differs < 0 ? first : first.slice(0, differs)), ...ANY_LIST]
}

export function sizeOf(values: Values): number {
  let size = 0
  for (const list of values) for (const word of list) size += word.length + 1
  return size
}

/** Whether it holds a path such as `/usr`, `/home/me` or `..`, as the floor's are. */
export function isNearRoot(list: List): boolean {
  return list.some((word) =>
    /^(\.\.|(?!\/tmp\/|\/dev\/null)(\/[^/\s]*){1,3})$/.test(word),
  )
}

function keyOf(list: List): string {
  return list.length === 0 ? '\0\0' : list.join('\0')
}

/** Each distinct list. Too many are cut down, and one stands for the rest. */
export function distinct(values: Values, most: number): Values {
  if (values.length <= 1) return values
  if (!values.some(anyMissing)) return distinctUsual(values, most)
  // These are few and never widened, so they cost the others no precision.
  const marked = new Map(values.filter(anyMissing).map((it) => [keyOf(it), it]))
  const shortest = [...marked]
    .filter(([key]) => key.length <= LONGEST_WITH_MISSING)
    .sort(([one], [other]) => one.length - other.length)
    .slice(0, MOST_WITH_MISSING)
  const usual = values.filter((list) => !anyMissing(list))
  if (usual.length === 0) return distinctUsual(values, most)
  return [...distinctUsual(usual, most), ...shortest.map(([, list]) => list)]
}

function distinctUsual(values: Values, most: number): Values {
  const byKey = new Map(values.map((list) => [keyOf(list), list]))
  if (byKey.size > 1) byKey.delete(UNREACHED)
  if (byKey.size <= most) return [...byKey.values()]
  // The floor's paths and programs are short, so the short ones are kept.
  const rank = ([key, list]: [string, List]): number =>
    isNearRoot(list) ? -1 / key.length : key.length
  const sorted = [...byKey]
    .sort((one, other) => rank(one) - rank(other))
    .map(([, list]) => list)
  const kept = sorted.slice(0, most / 2)
  const rest = sorted.slice(kept.length)
  return [...kept, byKey.has(keyOf(ANY_LIST)) ? ANY_LIST : widen(rest)]
}

export function includesAll(values: Values, others: Values): boolean {
  if (values === others) return true
  const keys = new Set(values.map(keyOf))
  return others.every((list) => keys.has(keyOf(list)))
}

/** What may be at an index, when some elements stand for several. */
export function elementsAt(list: List, index: number | undefined): Values {
  const loose = list.findIndex((element) => element.endsWith(SEVERAL))
  if (index === undefined || (index < 0 && loose >= 0)) {
    return scalars(list.map(single))
  }
  if (loose >= 0 && index >= loose) {
    return scalars(list.slice(loose).map(single))
  }
  const element = list.at(index)
  return element === undefined ? UNSET : scalar(element)
}

/** The list without its first elements. */
export function dropElements(list: List, count: number): List {
  const loose = list.findIndex((element) => element.endsWith(SEVERAL))
  return list.slice(loose < 0 ? count : Math.min(loose, count))
}
