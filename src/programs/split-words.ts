import type { Word } from '../core/word.js'

const WORD = /(?:[^\s'"\\]+|\\.|'[^']*'|"[^"]*")+/gs
const QUOTING = /\\(.)|'([^']*)'|"([^"]*)"/gs

/** Splits at blanks and takes quotes off, as `xargs` and `env -S` do. */
export function splitWords(text: Word): Word[] {
  return (text.match(WORD) ?? []).map((word) => word.replace(QUOTING, '$1$2$3'))
}
