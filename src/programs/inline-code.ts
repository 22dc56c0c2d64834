// Reads `node -e`, `python -c` and their kin for what their text shows. It is
// no parser: the sandbox holds whatever the text keeps out of sight.

import { posix } from 'node:path'
import { isWithin } from '../core/paths.js'
import { knownParts, UNKNOWN, type Word } from '../core/word.js'
import { hostOf, isUrl } from './address.js'
import type { Arguments } from './arguments.js'
import { CODE, read, runCode, unknown, write } from './effect-specs.js'
import type { Effect } from './effect.js'
import type { Language } from './inline/languages.js'
import { scan } from './inline/literals.js'
import { Prose } from './inline/prose.js'

/** What a program's text shows, once its prose is left out. */
interface CodeWithoutProse {
  /** The code alone. */
  bare: Word
  /** The code, with the strings that it uses in double quotes. */
  named: Word
  strings: Word[]
  hasCommand: boolean
}

const MOST_EVALUATIONS = 3
const CHANGES_FILES =
  /\b(rm(tree|dir|_rf?|_f)?|remove\w*|unlink|delete|rename|move|mv|copy\w*|cp(_r)?|truncate|chmod|chown|symlink|mkdirs?|makedirs|mkdir_p|touch|write_?(file|text|bytes|textfile)|appendFile|createWriteStream|file_put_contents|File\.write)(Sync)?\b/i
const WRITE_MODE = /^([wax][bt+]{0,2}|r[bt]?\+|>>?.*)$/
const OUTSIDE_START =
  /^(\.\.\/|~(\/|$)|\/(bin|boot|dev|etc|home|lib\w*|media|mnt|opt|proc|root|run|sbin|snap|srv|sys|usr|var|Users|Library|System|Applications)(\/|$))/
const NAMES_HOME =
  /\b(homedir\(|Path\.home\(|Dir\.home\b|(environ|getenv|env|ENV)(\.get)?[.[({]['"]?HOME\b)/
const REMOVES_PATH =
  /\b(rmtree|rm|rmSync|rmdirSync|rm_rf?|unlink|unlinkSync|os\.remove|remove_tree|chdir)[( ]{1,3}\s?"(\/[^"\s]{0,200}|\.\.)"/g
const HARMLESS = /^\/(dev\/(null|std\w+|u?random|zero|shm)|var\/tmp)(\/|$)/

/** An escape that may spell a line's end must end a comment too. */
function unescaped(text: Word): Word {
  return text.replace(
    /\\([nr]|[xu][\da-f]{2,4}|\d{2,3})|\\(.)/gi,
    (_, end, plain) => (end ? '\n' : plain === 't' ? ' ' : plain),
  )
}

function withoutProse(
  text: Word,
  language: Language,
  depth = 0,
): CodeWithoutProse {
  const scanned = scan(text, language.syntax)
  const { code, hasCommand } = scanned
  const evaluates = language.evaluates.test(code)
  const prose = new Prose(scanned, evaluates)
  const strings: Word[] = []
  const named = code.replace(/"(\d+)"/g, (name, index: string, at: number) => {
    if (prose.has(at, at + name.length)) return '""'
    const string = scanned.strings[Number(index)] ?? ''
    strings.push(string)
    return `"${string.replace(/["'`()\\]/g, '')}"`
  })
  const own = { bare: code, named, strings, hasCommand }
  if (!evaluates) return own
  const all = [
    own,
    ...strings.map((string) =>
      depth < MOST_EVALUATIONS
        ? withoutProse(unescaped(string), language, depth + 1)
        : { ...own, bare: string, named: string, strings: [] },
    ),
  ]
  return {
    bare: all.map((part) => part.bare).join('\n'),
    named: all.map((part) => part.named).join('\n'),
    strings: all.flatMap((part) => part.strings),
    hasCommand: all.some((part) => part.hasCommand),
  }
}

function outsidePathsOf(code: Word, strings: Word[], args: Arguments): Word[] {
  const { call } = args
  const ownFolders = ['GITHUB_WORKSPACE', 'RUNNER_TEMP'].flatMap(
    (name) => call.variable(name) || [],
  )
  const isOutside = (path: Word): boolean => {
    const start = path.startsWith('/') ? '/' : (call.variable('PWD') ?? UNKNOWN)
    const full = posix.join(start, path)
    if (HARMLESS.test(full) || isWithin(full, '/tmp')) return false
    return !ownFolders.some((folder) => isWithin(full, folder))
  }
  const named = strings
    .map((text) => text.replace(/^[<>]+\s*/, ''))
    .filter((text) => OUTSIDE_START.test(text) && !/\s/.test(text))
    .map((path) => (path[0] === '~' ? args.inHome(path.slice(2)) : path))
  const removed = [...code.matchAll(REMOVES_PATH)].map(
    (match) => match[2] ?? '',
  )
  const home = NAMES_HOME.test(code) ? [args.inHome(UNKNOWN)] : []
  return [...new Set([...named, ...removed, ...home])].filter(isOutside)
}

function hostsOf(strings: Word[]): Word[] {
  const hosts = strings.filter(isUrl).map((url) => hostOf(url))
  if (hosts.length > 0) return [...new Set(hosts)]
  const isLocal = strings.some((text) =>
    /^(localhost|127\.0\.0\.1)$/.test(text),
  )
  return [isLocal ? 'localhost' : UNKNOWN]
}

function isComputed(code: Word): boolean {
  return code.includes(UNKNOWN) && knownParts(code).join('').trim() === ''
}

/** What the text shows, beyond its being code. */
export function inlineEffects(
  language: Language,
  code: Word,
  args: Arguments,
): Effect[] {
  const cannotPlace = (why: string): Effect =>
    unknown('code', `the code given to ${args.program} ${why}`)
  if (isComputed(code)) return [cannotPlace('is computed')]
  const shown = withoutProse(code, language)
  const { bare, named } = shown
  // Its arguments are strings that it can use.
  const operands = language.editsOperands ? [] : args.operands
  const strings = [...operands, ...shown.strings]
  // Options name modules too, as in `perl -MLWP::Simple`.
  const loaded = args.values('-M -m').join(' ')
  const shows = (inCode: RegExp, withStrings?: RegExp): boolean =>
    inCode.test(`${loaded}\n${bare}`) || withStrings?.test(named) === true

  const effects: Effect[] = []
  if (shown.hasCommand || shows(language.launches, language.launchesByName)) {
    effects.push(cannotPlace('starts a process'))
  }
  if (shows(language.connects, language.connectsByName)) {
    effects.push({ kind: 'network', hosts: hostsOf(strings) })
  }
  const paths = outsidePathsOf(named, strings, args)
  if (paths.length === 0) return effects
  const writes =
    CHANGES_FILES.test(bare) ||
    (/open\b/i.test(bare) && strings.some((text) => WRITE_MODE.test(text)))
  const known = paths.filter((path) => !path.includes(UNKNOWN))
  if (!writes || known.length < paths.length) {
    effects.push(cannotPlace('names a path outside the workspace'))
  }
  return [...effects, ...known.flatMap(writes ? write : read)]
}

export function inlineCode(
  language: Language,
  code: Word,
  args: Arguments,
): Effect[] {
  const effects = inlineEffects(language, code, args)
  return isComputed(code) ? effects : [CODE, ...effects]
}

/** An interpreter runs its inline code, else a file, else its input. */
export function interpreter(
  language: Language,
  inlineOptions: string,
): (args: Arguments) => Effect[] {
  return (args) => {
    const inline = args.values(inlineOptions)
    if (inline.length > 0) return inlineCode(language, inline.join('\n'), args)
    const [file = '-'] = args.operands
    if (file !== '-' && file !== '/dev/stdin') return runCode(file)
    const { stdin } = args.call
    return stdin === undefined ? [CODE] : inlineCode(language, stdin, args)
  }
}
