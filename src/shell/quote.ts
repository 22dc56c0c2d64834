import type { Word } from '../core/word.js'

// These do not use shell-quote, which spells the same words differently. Their
// text becomes the command of a finding (a call that the gate caught, an alias,
// `parallel`, `eval` of `%q` or `@Q`), and stored approvals hash that command.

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
