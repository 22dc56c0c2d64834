/**
 * A shell word after expansion. It is an ordinary string, in which the Unicode
 * noncharacters below stand for the parts that are known only at run time.
 */
export type Word = string

/** Any text at all. In a script's source it stands for `${{ }}` too. */
export const UNKNOWN = '\uFDD0'
/** An unquoted `*`: any text without a slash. */
export const ANY_NAME = '\uFDD1'
/** An unquoted `?` or `[…]`: one character other than a slash. */
export const ANY_CHARACTER = '\uFDD2'
/** A relative path of any depth that never climbs, as `find` prints them. */
export const ANY_DESCENDANT = '\uFDD3'

// In a script's source, a run of these stands for a `${{ }}` of a plain type.
// Forged in a script, they are what they claim: characters of a harmless name.

/** A number, a commit id or the like: never empty, and it never climbs. */
export const PLAIN_VALUE = '\uFDDA'
/** `true` or `false`. */
export const BOOLEAN_VALUE = '\uFDDB'
/** A plain value, or nothing. */
export const OPTIONAL_VALUE = '\uFDDC'

const MARK = /[\uFDD0-\uFDEF]/
const MARKS = /[\uFDD0-\uFDEF]+/g

export function isKnown(word: Word): boolean {
  return !MARK.test(word)
}

/** The known stretches of a word, around its marks. */
export function knownParts(word: Word): string[] {
  return word.split(MARKS)
}

export function showWord(word: Word): string {
  return word.replace(MARKS, (marks) => {
    if (/[\uFDD0\uFDDA-\uFDDC]/.test(marks)) return '…'
    return marks === ANY_CHARACTER ? '?' : '*'
  })
}
