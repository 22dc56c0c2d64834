import { ANY_DESCENDANT, ANY_NAME, isKnown, type Word } from '../core/word.js'
import type { Call } from './effect.js'
import { searchOf } from './families/find.js'
import { SEARCH } from './families/text.js'
import { parse } from './parse.js'

const LS_ORDER = /^--(sort=\w+|time=\w+|reverse|color=never)$/
const FIND_PRINTS_MORE = /^-(printf|ls|exec|execdir|ok|okdir|files0-from)$/
const GREP_PRINTS_MORE = '-o --only-matching -c --count -n --line-number -H -b'
const LISTS_FILES = '-l --files-with-matches -L --files-without-match --files'

/** Arguments, each ended by a NUL, that are any number of these options. */
function only(...options: string[]): RegExp {
  return new RegExp(`^((${options.join('|').replaceAll(' ', '\0')})\0)*$`)
}

const COUNT = '[-+]?[\\d\uFDD7]+'
const SOME_LINES = only(
  `-z?n ?${COUNT}`,
  `--lines[= ]${COUNT}`,
  '-\\d+',
  '-[qz]',
)
const ADDRESS = '(\\d+|\\$|/[^/\\\\\0]*/)'
const RANGE = `${ADDRESS}(,${ADDRESS})?!?`

/** Programs that only drop or reorder whole lines, given these arguments. */
const LINE_FILTERS = new Map([
  ['head', SOME_LINES],
  ['tail', SOME_LINES],
  [
    'sort',
    only(
      '-[bdfghMnrRsuVz]+',
      '-[bdfghMnrRsuVz]*(k ?\\d[\\w.,]*|t ?[^\0])',
      '--(reverse|unique|(version|numeric)-sort|zero-terminated)',
    ),
  ],
  ['uniq', only('-[diuz]+')],
  ['tac', /^$/],
  ['shuf', only(`-n ?${COUNT}`, '-z')],
  ['sed', only('-[nE]', `(-e )?${RANGE}[dpq]`)],
  [
    'awk',
    only('NR\\s*(>|>=|<|<=|==|!=)\\s*[\\d\uFDD7]+(\\s*\\{\\s*print\\s*\\})?'),
  ],
  // `xargs -0` is taken to split at line breaks too.
  ['tr', /^\\n\0\\0(00)?\0$/],
])

function lines(paths: readonly Word[]): Word {
  return paths.map((path) => `${path}\n`).join('')
}

function listed(words: readonly Word[]): Word | undefined {
  const options = words
    .filter((word) => word.startsWith('-') && !LS_ORDER.test(word))
    .join('')
  if (/[^-1cdrtuASUvX]/.test(options)) return undefined
  const operands = words.filter((word) => !word.startsWith('-'))
  // A folder is listed by its entries' bare names.
  return lines(options.includes('d') ? operands : [...operands, ANY_NAME])
}

function matched(call: Call): Word | undefined {
  const { args } = parse(SEARCH, call)
  const paths = args.operands.slice(args.has('-e -f --files') ? 0 : 1)
  if (args.has(LISTS_FILES)) {
    if (paths.length === 0) return lines([ANY_DESCENDANT])
    return lines(paths.map((path) => `${path}/${ANY_DESCENDANT}`))
  }
  const filters = paths.length === 0 && !args.has(`${GREP_PRINTS_MORE} -r -R`)
  return filters ? someOf(call.stdin) : undefined
}

/** A listing stays one when lines are dropped; known text would not. */
function someOf(input: Word | undefined): Word | undefined {
  return input === undefined || isKnown(input) ? undefined : input
}

/** What `head -1` or `tail -1` may print: any one line. */
function oneLineOf(input: Word): Word[] {
  const all = [...new Set(input.split('\n'))].filter(Boolean)
  return all.length > 0 ? all.map((line) => lines([line])) : ['']
}

function filtered({ argv, stdin }: Call): Word[] | undefined {
  const [program = '', ...words] = argv
  const keepsLines = LINE_FILTERS.get(program)
  const text = words.map((word) => `${word}\0`).join('')
  if (!keepsLines?.test(text) || stdin === undefined) return undefined
  if (/^(head|tail) -(n ?)?1$/.test(argv.join(' '))) return oneLineOf(stdin)
  return isKnown(stdin) ? undefined : [stdin]
}

function listing(call: Call): Word | undefined {
  const [program, ...words] = call.argv
  switch (program) {
    case 'find': {
      const { found, terms } = searchOf(call.argv)
      const isPlain = terms.every(([name = '']) => !FIND_PRINTS_MORE.test(name))
      return isPlain ? lines(found) : undefined
    }
    case 'ls':
      return listed(words)
    case 'git': {
      const lists = words[0] === 'ls-files' || words.includes('--name-only')
      const staysHere = words.every((word) => !/^(\/|\.\.(\/|$)|-C)/.test(word))
      return lists && staysHere ? lines([ANY_DESCENDANT]) : undefined
    }
    case 'grep':
    case 'egrep':
    case 'fgrep':
      return matched(call)
    default:
      return undefined
  }
}

/**
 * Each output of a call that lists files or filters a list, one pattern a line,
 * so that `find build | xargs rm` is seen to stay in `build`. Undefined for any
 * other call.
 */
export function printedPaths(call: Call): Word[] | undefined {
  const text = listing(call)
  return text === undefined ? filtered(call) : [text]
}
