// How each language writes its literals, and its names for what matters here.

import type { Quote, Syntax } from './literals.js'

export interface Language {
  syntax: Syntax
  /** Each is tried on the code, without its comments and strings. */
  launches: RegExp
  connects: RegExp
  /** It makes code of a string. */
  evaluates: RegExp
  /** Each is tried with the strings that are no prose, as `require` needs. */
  launchesByName?: RegExp
  connectsByName?: RegExp
  /** The operands after its code are input files, which are judged as such. */
  editsOperands?: boolean
}

const SINGLE: Quote = { opens: /'/y }
const SLASH_COMMENT = /\/\/.*|\/\*[^]*?(\*\/|$)/y
/** A slash opens a pattern where no value stands before it. */
const SLASHES =
  /(?=\/)(?<=(?:^|[(,=:[!&|?{;~\n]|=>|(?<![\w$@.])(?:return|case|if|elsif|unless|and|or|not|when|while|until|split|grep))[ \t]{0,16})\/(?=.{0,500}\/)/y
/** `$#` and `$'` are variables, and a `#` between slashes may be in a pattern. */
const PUNCTUATION_NAMES =
  /\$[#'"`/]|(?<=[\w)}\]] {0,4})\/[^/\n#'"`]{0,200}#[^/\n]{0,200}\//y

export const JAVASCRIPT: Language = {
  syntax: {
    comment: SLASH_COMMENT,
    // A pattern may follow `if (…)`.
    code: /(?=\/[^/*])(?<=[)}] {0,4})\/(?:[^\\/\n]|\\.){1,200}\/[a-z]*(?=\.(?:test|exec)\()/y,
    quotes: [
      { opens: /["']/y },
      { opens: /\$`/y, interpolates: /\$\{/y, kind: 'command' },
      { opens: /`/y, interpolates: /\$\{/y },
      {
        opens: SLASHES,
        whole: /\\.|\[(?:[^\]\\\n]|\\.){0,200}\]/y,
        kind: 'pattern',
      },
    ],
  },
  launches:
    /\b(Bun\.(spawn\w*|\$)|Deno\.(run|Command)|process\.(binding|kill)|child_process\b)/,
  launchesByName: /"(node:)?(child_process|execa|shelljs|zx|cross-spawn)"/,
  connects:
    /(?<![\w$])(fetch|WebSocket|XMLHttpRequest)\s*\(|\b(https?|net|tls)\.(get|request|connect|createConnection)\(/,
  connectsByName:
    /(require\(|import[( ]|from ?|getBuiltinModule\()\s*"(node:)?(https?|http2|net|tls|dns|dgram|axios|got|undici|node-fetch)"/,
  evaluates:
    /\b(eval|\w*Function|constructor|runIn\w+Context|Script|Worker|_compile)\b|\bimport\(/,
}

export const PYTHON: Language = {
  syntax: {
    // In `f'{n:#x}'`, the `#` is part of a format.
    comment: /#(?![\d,_.]*[a-z]?\})[^\n\r]*/iy,
    quotes: [
      {
        opens: /(?:[ft]r?|r[ft])("""|'''|"|')/iy,
        interpolates: /\{(?!\{)/y,
        whole: /\{\{|\\[^{]/y,
      },
      { opens: /[rbu]{0,2}("""|'''|"|')/iy },
    ],
  },
  launches:
    /\b(subprocess|pexpect|pty\.spawn|create_subprocess_\w+|ctypes)\b|(?<!platform)\.(system|popen|exec[lv]p?e?|spawn[lv]p?e?|posix_spawnp?|killpg)\s*\(|\bos\.kill\b|\bfrom os import [\w, (\n]{0,200}\b(system|popen|exec\w+)|\bfrom os import \*/,
  launchesByName:
    /^(?=[^]*\b(__import__|import_module|modules)\b)[^]*"(subprocess|pty|pexpect|ctypes)"|\b(getattr\([^;\n]{0,80}|__dict__\[)"(system|popen|exec\w+)"/,
  connects:
    /\b(urllib\.request|urllib[23]|urlopen|urlretrieve|http\.client|ftplib|smtplib|paramiko|boto3|create_connection|socket\.socket|(requests|httpx)\.(get|post|put|patch|delete|head|request|Session|Client)|ClientSession)\b|\bfrom (requests|httpx) import/,
  connectsByName:
    /\b(__import__|import_module)\(\s*"(urllib\.request|http\.client|socket|requests|httpx)"/,
  evaluates:
    /\b(eval|exec|timeit|c?[pP]rofile|doctest|pdb|runsource|runcode|globals|locals|vars|builtins|__builtins__)\b|(?<!re\.)\bcompile\b/,
}

const PERL_CODE = /[$@]\{(?![\w^]+\})|\(\?\??\{/y

/** One of Perl's operators such as `qq{…}`, which take any delimiter. */
function perlOperator(names: string): RegExp {
  return new RegExp(
    `(?<![$@%&>:-]|\\bsub )(?:${names})(?:\\s*(?=[/{([<])|(?!::))([^\\w\\s)}\\]>=;])`,
    'y',
  )
}

export const PERL: Language = {
  editsOperands: true,
  syntax: {
    comment: /#[^\n]*|(?<=^|\n)=(?:pod|head\d)\b[^]*?(?:\n=cut\b|$)/y,
    code: PUNCTUATION_NAMES,
    quotes: [
      { opens: /"/y, interpolates: PERL_CODE },
      SINGLE,
      { opens: /`/y, kind: 'command' },
      { opens: perlOperator('qx'), kind: 'command' },
      { opens: perlOperator('qq'), interpolates: PERL_CODE },
      { opens: perlOperator('qw?') },
      { opens: perlOperator('m|qr'), interpolates: PERL_CODE, kind: 'pattern' },
      {
        opens: perlOperator('s|tr|y'),
        interpolates: PERL_CODE,
        kind: 'substitution',
      },
      { opens: SLASHES, interpolates: PERL_CODE, kind: 'pattern' },
      { opens: /<<~?'(\w+)'/y, kind: 'heredoc' },
      {
        opens: /<<~?("?)([a-z]\w*)\1/iy,
        interpolates: PERL_CODE,
        kind: 'heredoc',
      },
    ],
  },
  launches:
    /(?<![\w$@%/|-])(system|exec|readpipe)\s*[("'$@q{]|\b(qx|fork|syscall)\b\W|IPC::/,
  launchesByName: /\bopen\b[^;]{0,200}?"(-?\||[^"]{0,200}\|-?")|"IPC[/:]/,
  connects: /\b(LWP|HTTP::Tiny|IO::Socket|Net::\w|socket\s*\()/,
  evaluates: /\beval(bytes)?\b(?!\s*\{)/,
}

const RUBY_CODE = /#\{/y

/** One of Ruby's literals such as `%w[…]`, which take any delimiter. */
function rubyLiteral(letters: string): RegExp {
  return new RegExp(`(?<![\\w)\\]}])%${letters}([^\\w\\s=])`, 'y')
}

export const RUBY: Language = {
  editsOperands: true,
  syntax: {
    comment: /#[^\n]*|(?<=^|\n)=begin\b[^]*?(?:\n=end\b|$)/y,
    code: new RegExp(
      `${PUNCTUATION_NAMES.source}|(?<!\\w)\\?#|(?<=[(,=] ?)\\?['"\`]`,
      'y',
    ),
    quotes: [
      { opens: /"/y, interpolates: RUBY_CODE },
      SINGLE,
      { opens: /`/y, kind: 'command' },
      { opens: rubyLiteral('x'), kind: 'command' },
      { opens: rubyLiteral('[qwis]') },
      { opens: rubyLiteral('[QWI]?'), interpolates: RUBY_CODE },
      { opens: rubyLiteral('r'), interpolates: RUBY_CODE, kind: 'pattern' },
      { opens: SLASHES, interpolates: RUBY_CODE, kind: 'pattern' },
      { opens: /<<[~-]?'(\w+)'/y, kind: 'heredoc' },
      {
        opens: /<<[~-]?("?)([A-Z]\w*)\1/y,
        interpolates: RUBY_CODE,
        kind: 'heredoc',
      },
    ],
  },
  launches:
    /(?<![\w$@/|-])(system|exec|spawn|popen\w*)(\s*[("']| +[\w$@*[])|\bsend\(? ?:(system|exec|spawn)\b|\bfork\b|%x\W|\b(Open3|PTY)\b/,
  launchesByName: /\bopen[( ]+"\||\bsend[( ]+"(system|exec|spawn)"/,
  connects: /\b(Net::\w|TCPSocket|UDPSocket|Socket\.tcp|URI\.open)/,
  evaluates: /(\b|_)eval\b|\b(ERB|binding|InstructionSequence)\b/,
}

const PHP_CODE = /\{(?=\$)|\$\{/y

export const PHP: Language = {
  syntax: {
    // `?>` ends a comment, and all from there to `<?` is printed.
    comment:
      /(?:\/\/|#(?!\[))(?:(?!\?>)[^\n\r])*|\/\*[^]*?(?:\*\/|$)|\?>[^]*?(?=<\?|$)|<\?php\b/y,
    quotes: [
      { opens: /"/y, interpolates: PHP_CODE },
      SINGLE,
      { opens: /`/y, kind: 'command' },
      { opens: /<<< ?'(\w+)'/y, kind: 'heredoc' },
      { opens: /<<< ?("?)(\w+)\1/y, interpolates: PHP_CODE, kind: 'heredoc' },
    ],
  },
  launches:
    /\b(system|exec|shell_exec|passthru|popen|proc_open|pcntl_exec)\s*\(/i,
  launchesByName: /"(system|exec|shell_exec|passthru|popen|proc_open)"/i,
  connects: /\b(curl_init|fsockopen|stream_socket_client|socket_connect)\s*\(/i,
  connectsByName:
    /\b(file_get_contents|fopen|copy|readfile|file)\s*\([\s(]*"(http|ftp)/,
  evaluates: /\b(eval|assert|create_function|compact|GLOBALS)\b|\$[${]/i,
}

/** For the languages that are rarely inline: the names that most of them use. */
function rareLanguage(syntax: Syntax): Language {
  return {
    syntax,
    launches:
      /\b(system2?|exec|execute|spawn|popen|shell|cmd|run|call-process|ProcessBuilder)\b/,
    connects:
      /\b(socket|download|install\.packages|install_\w+|Pkg\.\w+|url|http)\b/i,
    evaluates: /\b(eval\w*|load|loadstring|parse|include_string|subst)\b/i,
  }
}

const DOUBLE: Quote = { opens: /("""|")/y, interpolates: /[$#]\{|\$\(/y }

export const LUA = rareLanguage({
  comment: /--\[(=*)\[[^]*?(?:\]\1\]|$)|--.*/y,
  code: /\[(=*)\[[^]*?(?:\]\1\]|$)/y,
  quotes: [{ opens: /["']/y }],
})
/** R, Julia and Elixir. A `#` after a blank is a comment in each. */
export const HASH_LANGUAGE = rareLanguage({
  comment: /(?<!\S)#(?![={]).*/y,
  quotes: [DOUBLE, { opens: /(?<![\w)\]])'/y }],
})
export const GROOVY = rareLanguage({
  comment: /(?<!\S)(?:\/\/.*|\/\*[^]*?(?:\*\/|$))/y,
  quotes: [DOUBLE, { opens: /('''|')/y }],
})
export const TCL = rareLanguage({
  quotes: [{ opens: /"/y, interpolates: /\[/y }],
})
export const LISP = rareLanguage({
  comment: /(?<!\S);.*/y,
  quotes: [{ opens: /"/y }],
})
export const OTHER_LANGUAGE = rareLanguage({ quotes: [{ opens: /["']/y }] })
