import type { Arguments } from '../arguments.js'
import { CODE, read, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { interpreter } from '../inline-code.js'
import {
  GROOVY,
  HASH_LANGUAGE,
  LISP,
  LUA,
  OTHER_LANGUAGE,
  PERL,
  PHP,
  RUBY,
  TCL,
  type Language,
} from '../inline/languages.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const PHP_INLINE =
  '-r --run -R --process-code -B --process-begin -E --process-end'

/** With `-e`, the operands are files that the code reads, or edits under `-i`. */
function lineEditor(language: Language, inline: string): Usage['does'] {
  return [
    interpreter(language, inline),
    (args: Arguments): Effect[] =>
      args.operands
        .slice(args.has(inline) ? 0 : 1)
        .flatMap(args.has('-i') ? write : read),
  ]
}

function runs(language: Language, inline: string): Usage {
  return {
    singleDash: true,
    verbatimFrom: 0,
    text: inline,
    does: interpreter(language, inline),
  }
}

export const INTERPRETERS = family(() => ({
  perl: {
    about: '-v -V',
    verbatimFrom: 0,
    text: '-e -E -I',
    attached: '-i -M -m -F -x -C -d -V',
    does: lineEditor(PERL, '-e -E'),
  },
  'ruby jruby truffleruby': {
    about: '-v',
    verbatimFrom: 0,
    text: '-e -I -r -E',
    attached: '-i -F -W -x',
    folder: '-C',
    does: lineEditor(RUBY, '-e'),
    with: { '-S': { operands: 'tool', does: [] } },
  },
  php: {
    about: '-v -m -i --ini',
    verbatimFrom: 0,
    text: `${PHP_INLINE} -d -c -t -S`,
    code: '-f --file -F --process-file',
    does: interpreter(PHP, PHP_INLINE),
    with: {
      '-l': { operands: 'read*', does: [] },
      '-S -f --file': { does: CODE },
    },
  },
  'lua luajit': runs(LUA, '-e'),
  'rscript r julia elixir': runs(HASH_LANGUAGE, '-e -E --eval'),
  groovy: runs(GROOVY, '-e'),
  'tclsh wish expect': runs(TCL, '-c'),
  guile: runs(LISP, '-c'),
  'emacs sbcl racket': runs(LISP, '-e --eval -eval'),
  'octave erl': runs(OTHER_LANGUAGE, '--eval -eval'),
  'escript runghc runhaskell jshell': { verbatimFrom: 0, operands: 'code' },
}))
