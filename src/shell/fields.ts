import {
  ANY_CHARACTER,
  ANY_DESCENDANT,
  ANY_NAME,
  UNKNOWN,
  type Word,
} from '../core/word.js'
import { BRACKET } from './pattern.js'
import { SEVERAL, isEmpty, several, single } from './values.js'

/** A stretch of an expanded word, before splitting and globbing. */
export interface Piece {
  text: Word
  /**
   * `literal` text may hold globs, and `expanded` text is split as well. A
   * `break` lies between two elements of an array. `absent` is a value that
   * only some paths give, on a path that does not.
   */
  kind: 'quoted' | 'literal' | 'expanded' | 'break' | 'absent'
}

export const ABSENT: Piece = { text: '', kind: 'absent' }
export const DEFAULT_IFS = ' \t\n'

const GLOB = new RegExp(`\\*+|\\?|(?!\\[[!^]?\\])${BRACKET.source}`, 'g')

/**
 * Taken as empty, `$out/lib` would be `/lib` on a path that the script's
 * author has ruled out. That is a doubt to ask about, not a reason to deny.
 */
function withUnknownIfAbsent(pieces: readonly Piece[]): readonly Piece[] {
  const absent = pieces.findIndex(({ kind }) => kind === 'absent')
  if (absent < 0) return pieces
  const first = pieces.findIndex(({ text }) => text !== '')
  return first > absent && pieces[first]?.text.startsWith('/')
    ? [{ text: UNKNOWN, kind: 'quoted' }, ...pieces]
    : pieces
}

/** The pieces as one word, as in an assignment. */
export function joinPieces(pieces: readonly Piece[]): Word {
  let word = ''
  for (const { text, kind } of withUnknownIfAbsent(pieces)) {
    word += kind === 'break' ? ' ' : single(text)
  }
  return word
}

/** The pieces as a pattern, with backslashes in place of quotes. */
export function patternOf(pieces: readonly Piece[]): Word {
  return pieces
    .map(({ text, kind }) =>
      kind === 'quoted' ? text.replace(/[*?[\]\\!^&-]/g, '\\$&') : text,
    )
    .join('')
}

/** `bare` is `text` with its quoted characters blanked out. */
function markGlobs(text: Word, bare: string): Word {
  let marked = ''
  let done = 0
  for (const { 0: glob, index } of bare.matchAll(GLOB)) {
    if (text.slice(index, index + glob.length).includes('/')) continue
    marked += text.slice(done, index)
    if (glob === '*') marked += ANY_NAME
    else marked += glob.startsWith('*') ? ANY_DESCENDANT : ANY_CHARACTER
    done = index + glob.length
  }
  return marked + text.slice(done)
}

class FieldSplitter {
  readonly words: Word[] = []
  private text = ''
  private bare = ''
  private exists = false
  private hasQuotes = false
  private mayBeSeveral = false
  /** Blanks have just ended a field, and one more separator may follow them. */
  private followsBlank = false

  add(element: Word, isQuoted: boolean): void {
    const text = single(element)
    if (element.endsWith(SEVERAL)) this.mayBeSeveral = true
    if (text === '' && !isQuoted) return
    this.text += text
    this.hasQuotes ||= isQuoted
    this.bare += isQuoted ? '_'.repeat(text.length) : text
    this.exists = true
    this.followsBlank = false
    if (!isQuoted && /[\uFDD0\uFDD1\uFDD3\uFDD7]/.test(text))
      this.mayBeSeveral = true
  }

  split(text: Word, separators: string): void {
    let done = 0
    for (let at = 0; at < text.length; at++) {
      const character = text.charAt(at)
      if (!separators.includes(character)) continue
      this.add(text.slice(done, at), false)
      done = at + 1
      if (DEFAULT_IFS.includes(character)) {
        this.followsBlank ||= this.exists
      } else {
        this.exists ||= !this.followsBlank
        this.followsBlank = false
      }
      this.end()
    }
    this.add(text.slice(done), false)
  }

  end(): void {
    if (!this.exists) return
    const { text, bare } = this
    // No folder is named `https:`, so bash leaves a URL as it is.
    const isGlob = /[*?\]]/.test(bare) && !/^\w+:\/\//.test(text)
    const word = isGlob ? markGlobs(text, bare) : text
    const vanishes = !this.hasQuotes && text !== '' && isEmpty([text])
    const isSeveral = this.mayBeSeveral || vanishes || word !== text
    this.words.push(isSeveral ? several(word) : word)
    this.text = this.bare = ''
    this.exists = this.hasQuotes = this.mayBeSeveral = false
  }
}

/** Word splitting, then globbing. A glob stays one word, with marks. */
export function fieldsOf(pieces: readonly Piece[], ifs: () => Word): Word[] {
  const fields = new FieldSplitter()
  for (const { text, kind } of withUnknownIfAbsent(pieces)) {
    if (kind === 'break') fields.end()
    else if (kind !== 'expanded') fields.add(text, kind === 'quoted')
    else if (ifs().includes(UNKNOWN)) fields.add(text && UNKNOWN, false)
    else fields.split(text, ifs())
  }
  fields.end()
  return fields.words
}
