// Reads `node -e`, `python -c` and their kin for what their text shows. It is
// no parser: the sandbox holds whatever the text keeps out of sight.

import { posix } from 'node:path'
import { isWithin } from '../core/paths.js'
import { knownParts, UNKNOWN, type Word } from '../core/word.js'
import { hostOf, isUrl } from './address.js'
import type { Arguments } from './arguments.js'
import { CODE, read, runCode, unknown, write } from './deeds.js'
import type { Effect } from './effect.js'

export interface Language {
  /** Each is tried on the code with its strings emptied. */
  launches: RegExp
  connects: RegExp
  /** Each is tried on the whole code, as `require('child_process')` needs. */
  launchesByName?: RegExp
  connectsByName?: RegExp
  /** Strings that hold code, such as Python's f-strings. */
  interpolation?: RegExp
  /** The operands after its code are input files, which are judged as such. */
  editsOperands?: boolean
}

const STRING = /"((?:[^"\\\n]+|\\.)*)"?|'((?:[^'\\\n]+|\\.)*)'?/g
const TEMPLATE = /`([^`$]*)[^`]*`?/g
const EVALUATES = /(?<![\w.])(eval|exec|Function)\s*\(\s*['"]/
const CHANGES_FILES =
  /\b(rm(tree|dir|_rf?|_f)?|remove\w*|unlink|delete|rename|move|mv|copy\w*|cp(_r)?|truncate|chmod|chown|symlink|mkdirs?|makedirs|mkdir_p|touch|write_?(file|text|bytes|textfile)|appendFile|createWriteStream|file_put_contents|File\.write)(Sync)?\b/i
const WRITE_MODE = /^([wax][bt+]{0,2}|r[bt]?\+|>>?.*)$/
const OUTSIDE_START =
  /^(\.\.\/|~(\/|$)|\/(bin|boot|dev|etc|home|lib\w*|media|mnt|opt|proc|root|run|sbin|snap|srv|sys|usr|var|Users|Library|System|Applications)(\/|$))/
const NAMES_HOME =
  /\b(homedir\(|Path\.home\(|Dir\.home\b|(environ|getenv|env|ENV)(\.get)?[.[({]['"]?HOME\b)/
const REMOVES_PATH =
  /\b(rmtree|rm|rmSync|rmdirSync|rm_rf?|unlink|unlinkSync|os\.remove|remove_tree|chdir)[( ]\s?['"`](\/[^'"`\s]{0,200}|\.\.)['"`]/g
const HARMLESS = /^\/(dev\/(null|std\w+|u?random|zero|shm)|var\/tmp)(\/|$)/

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

export function inlineCode(
  language: Language,
  code: Word,
  args: Arguments,
): Effect[] {
  const cannotPlace = (why: string): Effect =>
    unknown('code', `the code given to ${args.program} ${why}`)
  if (code.includes(UNKNOWN) && knownParts(code).join('').trim() === '') {
    return [cannotPlace('is computed')]
  }
  // Its arguments are strings that it can use, and `eval` makes code of any.
  const strings = language.editsOperands ? [] : [...args.operands]
  const evaluates = EVALUATES.test(code)
  const bare = code.replace(STRING, (_, double, single) => {
    const text: Word = double ?? single
    strings.push(text)
    return evaluates || language.interpolation?.test(text) ? ` ${text} ` : '""'
  })
  for (const [, text = ''] of bare.matchAll(TEMPLATE)) strings.push(text)
  // Options name modules too, as in `perl -MLWP::Simple`.
  const loaded = args.values('-M -m').join(' ')
  const shows = (inCode: RegExp, withStrings?: RegExp): boolean =>
    inCode.test(`${loaded}\n${bare}`) ||
    withStrings?.test(code.replaceAll('\\', '')) === true

  const effects = [CODE]
  if (shows(language.launches, language.launchesByName)) {
    effects.push(cannotPlace('starts a process'))
  }
  if (shows(language.connects, language.connectsByName)) {
    effects.push({ kind: 'network', hosts: hostsOf(strings) })
  }
  const paths = outsidePathsOf(code, strings, args)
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
