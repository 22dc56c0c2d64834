import type { Word } from '../core/word.js'

/** Shell text that gives back this word. */
export function quote(word: Word): Word {
  return `'${word.replaceAll("'", `'\\''`)}'`
}

/** A command line that gives back these words, quoted only where needed. */
export function commandLine(argv: readonly Word[]): Word {
  return argv
    .map((word) => (/^[\w./:=,@%+-]+$/.test(word) ? word : quote(word)))
    .join(' ')
}
