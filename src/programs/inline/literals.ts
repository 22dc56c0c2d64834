// Sorts a program's text into code, comments and strings.

import { UNKNOWN, type Word } from '../../core/word.js'

/** One kind of literal. All of its patterns are sticky. */
export interface Quote {
  /** Its last group, or else its last character, is the delimiter. */
  opens: RegExp
  /** Opens code within the text, and ends with that code's bracket. */
  interpolates?: RegExp
  /** Text in which nothing ends or opens. By default, `\` and what follows. */
  whole?: RegExp
  /**
   * A `pattern` names nothing. A `substitution` is two of them, as in
   * `s/a/b/`. The text of a `heredoc` starts on the next line.
   */
  kind?: 'command' | 'pattern' | 'substitution' | 'heredoc'
}

export interface Syntax {
  comment?: RegExp
  /** Code that holds what looks like the start of a comment or a string. */
  code?: RegExp
  quotes: readonly Quote[]
}

export interface Scanned {
  /**
   * The code, with no comments. A string reads `"N"`, where N is its index, or
   * `("N"+(a)+(b))` if it interpolates `a` and `b`.
   */
  code: Word
  strings: Word[]
  /** It has a literal that runs as a command, such as Perl's backticks. */
  hasCommand: boolean
}

const CLOSERS = new Map(['()', '[]', '{}', '<>'].map(([a, b]) => [a, b]))
const ESCAPE = /\\./sy
const NAME = /\w+|[ \t]+/y
const ANY_STRING = /"([^"\n]*)"|'([^'\n]*)'|`([^`$\n]*)`?/g
const MOST_DEPTH = 32
const MOST_HEREDOCS = 200

class Unreadable extends Error {}

class Scanner {
  private at = 0
  private heredocs = 0

  constructor(
    private text: Word,
    private readonly syntax: Syntax,
    private readonly found: Omit<Scanned, 'code'>,
    private depth = 0,
  ) {}

  /** Reads to the end, or past the bracket that closes `opener`. */
  code(opener?: string): Word {
    if (++this.depth > MOST_DEPTH) throw new Unreadable()
    let code = ''
    let open = 1
    while (this.at < this.text.length) {
      const piece = this.piece()
      if (piece === opener) open++
      else if (piece === CLOSERS.get(opener) && --open === 0) break
      code += piece
    }
    if (opener && open > 0) throw new Unreadable()
    this.depth--
    return code
  }

  private take(pattern?: RegExp): RegExpExecArray | undefined {
    if (!pattern) return undefined
    pattern.lastIndex = this.at
    const match = pattern.exec(this.text) ?? undefined
    this.at += match?.[0].length ?? 0
    return match
  }

  private piece(): Word {
    if (this.take(this.syntax.comment)) return ' '
    for (const quote of this.syntax.quotes) {
      const match = this.take(quote.opens)
      if (!match) continue
      return this.literal(quote, match.slice(1).at(-1) ?? match[0].slice(-1))
    }
    const code = this.take(this.syntax.code)
    if (code) return code[0].replace(/["'`]/g, '_')
    return this.take(NAME)?.[0] ?? this.text.charAt(this.at++)
  }

  private literal(quote: Quote, delimiter: string): Word {
    const { kind } = quote
    const { text, inner } =
      kind === 'heredoc'
        ? this.heredoc(delimiter).body(quote)
        : this.body(quote, delimiter)
    if (kind === 'substitution') inner.push(this.replacement(quote, delimiter))
    if (kind === 'command') this.found.hasCommand = true
    const isPattern = kind === 'pattern' || kind === 'substitution'
    if (isPattern) this.take(/[a-z]*/y)
    const name = `"${this.found.strings.push(isPattern ? '' : text) - 1}"`
    if (inner.length === 0) return name
    return `(${name}${inner.map((code) => `+(${code})`).join('')})`
  }

  /** A literal's text, and the code in it. With no delimiter it is all text. */
  private body(quote: Quote, opener?: string): { text: Word; inner: Word[] } {
    const closer = CLOSERS.get(opener) ?? opener
    const inner: Word[] = []
    let text = ''
    let open = 1
    while (this.at < this.text.length) {
      if (closer && this.text.startsWith(closer, this.at) && --open === 0) {
        this.at += closer.length
        return { text, inner }
      }
      const start = this.take(quote.interpolates)
      if (start) {
        inner.push(this.code(start[0].slice(-1)))
        text += UNKNOWN
        continue
      }
      const piece =
        this.take(quote.whole ?? ESCAPE)?.[0] ?? this.text.charAt(this.at++)
      if (piece === opener && opener !== closer) open++
      text += piece
    }
    if (closer) throw new Unreadable()
    return { text, inner }
  }

  /** The code in the second half of `s/a/b/`: with the flag `e`, all of it. */
  private replacement(quote: Quote, first: string): Word {
    const opener = CLOSERS.has(first) ? this.take(/\s*(\S)/y)?.[1] : first
    const { text, inner } = this.body(quote, opener)
    const flags = this.take(/[a-z]*/y)?.[0] ?? ''
    if (flags.includes('e')) inner.push(this.scannerOf(text).code())
    return `${flags.includes('ee') ? 'eval ' : ''}${inner.join('+')}`
  }

  /** Cuts a here-document's lines out of the text. */
  private heredoc(name: string): Scanner {
    const start = this.text.indexOf('\n', this.at)
    const end = new RegExp(`\\n[ \\t]*${name}(?=[;,)]*\\r?$)`, 'gm')
    end.lastIndex = start
    const last = start < 0 ? null : end.exec(this.text)
    if (!last || ++this.heredocs > MOST_HEREDOCS) throw new Unreadable()
    const lines = this.text.slice(start + 1, last.index)
    this.text = this.text.slice(0, start) + this.text.slice(end.lastIndex)
    return this.scannerOf(lines)
  }

  private scannerOf(text: Word): Scanner {
    return new Scanner(text, this.syntax, this.found, this.depth)
  }
}

/** Where a literal has no end, the whole text counts as code and as strings. */
export function scan(text: Word, syntax: Syntax): Scanned {
  const found = { strings: [], hasCommand: false }
  try {
    const code = new Scanner(text, syntax, found).code()
    return { ...found, code }
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error
    const strings = [...text.matchAll(ANY_STRING)].map((match) =>
      match.slice(1).join(''),
    )
    let index = 0
    const marked = text.replace(ANY_STRING, () => `"${index++}"`)
    const runsBackticks = syntax.quotes.some(
      ({ kind, opens }) => kind === 'command' && '`'.search(opens) === 0,
    )
    return {
      code: `${marked}\n${text.replaceAll('"', "'")}`,
      strings,
      hasCommand: found.hasCommand || (runsBackticks && /`[^`]*`/.test(text)),
    }
  }
}
