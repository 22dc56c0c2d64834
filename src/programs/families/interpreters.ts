import type { Arguments } from '../arguments.js'
import { CODE, read, write } from '../deeds.js'
import type { Effect } from '../effect.js'
import { interpreter, type Language } from '../inline-code.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const PERL: Language = {
  editsOperands: true,
  launches:
    /(?<![\w$@%/|-])(system|exec)\s*[("$@q]|\b(qx|fork|syscall)\b\W|(?<![^\s=(;{,.])`[^`]*`|IPC::/,
  launchesByName: /\bopen\b[^;]{0,200}?["'](-?\||[^"']{0,200}\|-?["'])/,
  connects: /\b(LWP|HTTP::Tiny|IO::Socket|Net::\w|socket\s*\()/,
}

const RUBY: Language = {
  editsOperands: true,
  launches:
    /(?<![\w$@/|-])(system|exec|spawn|popen\w*)\s*[("']|\bfork\b|`[^`]*`|%x\W|\b(Open3|PTY)\b/,
  connects: /\b(Net::\w|TCPSocket|UDPSocket|Socket\.tcp|URI\.open)/,
  interpolation: /#\{/,
}

const PHP: Language = {
  launches:
    /\b(system|exec|shell_exec|passthru|popen|proc_open|pcntl_exec)\s*\(|`[^`]*`/,
  connects: /\b(curl_init|fsockopen|stream_socket_client|socket_connect)\s*\(/,
  connectsByName:
    /\b(file_get_contents|fopen|copy|readfile|file)\s*\(\s*['"](http|ftp)/,
}

/** For the languages that are rarely inline: the names that most of them use. */
const ANY_LANGUAGE: Language = {
  launches:
    /\b(system2?|exec|execute|spawn|popen|shell|cmd|run|call-process|ProcessBuilder)\b/,
  connects:
    /\b(socket|download|install\.packages|install_\w+|Pkg\.\w+|url|http)\b/i,
}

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

function language(inline: string): Usage {
  return {
    singleDash: true,
    verbatimFrom: 0,
    text: inline,
    does: interpreter(ANY_LANGUAGE, inline),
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
    text: '-r -R -B -E -d -c -t -S',
    code: '-f',
    does: interpreter(PHP, '-r -R -B -E'),
    with: { '-l': { operands: 'read*', does: [] }, '-S -f': { does: CODE } },
  },
  'lua luajit rscript r julia groovy elixir racket': language('-e --eval'),
  'tclsh wish expect guile': language('-c'),
  'emacs sbcl octave erl': language('--eval -eval'),
  'escript runghc runhaskell jshell': { verbatimFrom: 0, operands: 'code' },
}))
