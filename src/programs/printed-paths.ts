import { ANY_DESCENDANT, ANY_NAME, isKnown, type Word } from '../core/word.js'
import type { Call } from './effect.js'
import { searchOf } from './families/find.js'
import { SEARCH } from './families/text.js'
import { parse } from './parse.js'

const FILTER_OPTION = /^(-[ruznVf]+|-n?\d+|\d+)$/
const FIND_PRINTS_MORE = /^-(printf|ls|exec|execdir|ok|okdir|files0-from)$/
const GREP_PRINTS_MORE = '-o --only-matching -c --count -n --line-number -H -b'
const LISTS_FILES = '-l --files-with-matches -L --files-without-match --files'

function lines(paths: readonly Word[]): Word {
  return paths.map((path) => `${path}\n`).join('')
}

function listed(words: readonly Word[]): Word | undefined {
  const options = words.filter((word) => word.startsWith('-')).join('')
  if (/[^-1drtASUv]/.test(options)) return undefined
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

/**
 * The output of a call that lists files, one pattern a line, so that
 * `find build | xargs rm` is seen to stay in `build`. Undefined for any other.
 */
export function printedPaths(call: Call): Word | undefined {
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
      return matched(call)
    case 'sort':
    case 'uniq':
    case 'head':
    case 'tail':
    case 'tac':
      return words.every((word) => FILTER_OPTION.test(word))
        ? someOf(call.stdin)
        : undefined
    default:
      return undefined
  }
}
