// What the commands given to a database's shell do outside the database.

import type { Word } from '../../core/word.js'
import { hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  read,
  readOrReach,
  runCode,
  runScript,
  SOME_HOST,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { splitWords } from '../split-words.js'
import { reachEach, writeOrPipe } from './values.js'

/** A pattern, and what is done with the text of its one group. */
type ShellEscape = readonly [RegExp, (text: Word) => Effect[]]

/** A pipe takes the rest of the line; a file is one word. */
function output(rest: Word): Effect[] {
  return rest.startsWith('|')
    ? writeOrPipe(rest)
    : writeOrPipe(splitWords(rest)[0] ?? '')
}

function lastWord(rest: Word): Word {
  return splitWords(rest).at(-1) ?? ''
}

function input(rest: Word): Effect[] {
  const [file = ''] = splitWords(rest).filter((word) => !word.startsWith('-'))
  return file.startsWith('|') ? runScript(file.slice(1)) : read(file)
}

/** The hosts in libpq's `key=value` pairs, or in a URL's query. */
export function hostSettings(text: Word): Word[] {
  const settings = text.matchAll(
    /(?:^|[\s?&"'])host(?:addr)?\s*=\s*'?([^\s&'"]+)/g,
  )
  return [...settings].map(([, host = '']) => host)
}

/** `\connect DATABASE USER HOST`, a URL, or `key=value` pairs. */
function reconnect(rest: Word): Effect[] {
  const words = splitWords(rest).filter((word) => !/^-./.test(word))
  const hosts = /=|:\/\//.test(rest)
    ? [...hostSettings(rest), ...words.filter((word) => word.includes('://'))]
    : words.slice(2, 3)
  return hosts
    .filter((host) => !/^(-$|\/)/.test(host))
    .flatMap((host) => reachEach(host, 5432))
}

export const PSQL: readonly ShellEscape[] = [
  [/\\!(.*)/g, runScript],
  [/\\[a-z]+\b[^`\n\\]*`([^`\n]*)`/g, runScript],
  [
    /\\(?:o|out|gx?|w|write|s)\b[ \t]*(?:\([^)\n]*\)[ \t]*)?([^\\\n]*)/g,
    output,
  ],
  [/\\lo_export\s+\S+\s+(.*)/g, output],
  [/\\(?:i|ir|include|include_relative|lo_import)\s+(.*)/g, input],
  [/\\(?:c|connect)[ \t]+(.*)/g, reconnect],
  [
    /\\setenv\s+\w*(?:PAGER|EDITOR|SHELL)\s+(.*)/g,
    (rest) => runScript(lastWord(rest)),
  ],
  [/\b(?:to|from)\s+program\s+'([^']*)'/gi, runScript],
  [/\bcopy\b[^;]{0,2000}?\bto\s+('[^']*'|[/.~][^\s;]*)/gi, output],
  [/\bcopy\b[^;]{0,2000}?\bfrom\s+('[^']*'|[/.~][^\s;]*)/gi, input],
]

export const MYSQL: readonly ShellEscape[] = [
  [
    /(?:\\[!P]|(?:^|;)[ \t]*(?:[Ss]ystem|SYSTEM|pager|PAGER)\s)(.*)/gm,
    runScript,
  ],
  [/(?:\\T|(?:^|;)[ \t]*(?:tee|TEE)\s)\s*([^;\n]*)/gm, output],
  [/\binto\s+(?:out|dump)file\s+('[^']*'|"[^"]*")/gi, output],
  [/\binfile\s+('[^']*'|"[^"]*")/gi, input],
  [
    /(?:\\r|(?:^|;)[ \t]*connect)[ \t]+\w+[ \t]+([^\s;]+)/gim,
    (host) => [network(hostOf(host, 3306))],
  ],
]

/** SQLite takes any start of a dot command's name that is long enough. */
export const SQLITE: readonly ShellEscape[] = [
  [/^[ \t]*\.(?:sh(?:e|el|ell)?|sy(?:s|st|ste|stem)?)\s(.*)/gm, runScript],
  [
    /^[ \t]*\.(?:o|ou\w*|on\w*|op\w*|bac\w*|sav\w*|clo\w*|log|tr\w*|cd)[ \t]+(.*)/gm,
    (rest) =>
      rest.startsWith('|') ? output(rest) : writeOrPipe(lastWord(rest)),
  ],
  [/^[ \t]*\.(?:rea\w*|imp\w*)[ \t]+(.*)/gm, input],
  [/^[ \t]*\.loa?d?[ \t]+(\S+)/gm, runCode],
  [/\bload_extension\s*\(\s*'([^']*)'/gi, runCode],
  [
    /\b(?:attach(?:\s+database)?|vacuum(?:\s+\w+)?\s+into|writefile\s*\(|export\s+database)\s*['"](?:file:)?([^'"?]*)/gi,
    write,
  ],
  [/\breadfile\s*\(\s*'([^']*)'/gi, read],
  [/\bedit\s*\([^)]{0,200},\s*'([^']*)'\s*\)/gi, runScript],
  [
    /^[ \t]*\.(ar\w*|excel|www)\b/gm,
    (name) => [
      unknown('code', `SQLite's .${name} writes files or starts a program`),
    ],
  ],
]

export const DUCKDB: readonly ShellEscape[] = [
  ...SQLITE,
  [/\bcopy\b[^;]{0,2000}?\bto\s+('[^']*')/gi, output],
  [/(?:\bfrom\s+|\bread_\w+\s*\(\s*)'([^']*)'/gi, readOrReach],
  [/(?:^|;)\s*(?:force\s+)?(install)\s/gim, () => [SOME_HOST]],
]

/** Looks through the options' values, the operands and what the shell is fed. */
export function escapes(
  dialect: readonly ShellEscape[],
  options: string,
): (args: Arguments) => Effect[] {
  return (args) =>
    [...args.values(options), ...args.operands, args.call.stdin ?? ''].flatMap(
      (text) =>
        dialect.flatMap(([pattern, effects]) =>
          [...text.matchAll(pattern)].flatMap(([, found = '']) =>
            effects(found),
          ),
        ),
    )
}
