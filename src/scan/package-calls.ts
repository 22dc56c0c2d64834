// Which scripts of a package.json a call of a package manager runs.
import { posix } from 'node:path'
import { attempt } from '../core/attempt.js'
import { isKnown, type Word } from '../core/word.js'
import type { Callee, FollowedCall } from '../judge/context.js'
import { joinPath } from '../shell/paths.js'
import { commandLine } from '../shell/quote.js'

export const PACKAGE_MANAGERS = ['npm', 'yarn', 'pnpm', 'bun']

const FOLDER_OPTION = /^(?:--prefix|--cwd|--dir|-C)$/
/** These pick packages. Only one that is picked by its path can be followed. */
const PACKAGE_OPTION = /^(?:--workspace|--filter|-F)$/
const MANY_PACKAGES = /^(?:--workspaces|-ws|--recursive|-r|--global|-g)$/
const OTHER_VALUE_OPTION =
  /^--(?:loglevel|registry|cache|userconfig|reporter|omit|include|script-shell|network-timeout)$/
const RUN = ['run', 'run-script', 'rum', 'urn']
const INSTALL = ['install', 'i', 'ci', 'clean-install']
const ON_INSTALL = ['install', 'prepare']
const NPM_SHORTHANDS = new Map([
  ...['test', 't', 'tst'].map((it) => [it, 'test'] as const),
  ...['start', 'stop', 'restart'].map((it) => [it, it] as const),
])
/** The others take any word for a script's name, but for their own commands. */
const OWN_COMMAND =
  /^(?:add|audit|bin|cache|config|create|dedupe|dlx|exec|fetch|import|info|init|link|list|ls|outdated|pack|patch|prune|publish|rebuild|remove|store|unlink|up|update|upgrade|version|why|workspaces?|x)$/

interface PackageInvocation {
  folder: Word
  /** Without a named folder, the nearest package above serves. */
  isFolderNamed: boolean
  ignoresScripts: boolean
  operands: Word[]
}

/** Undefined if it cannot be told which package is meant. */
function invocationOf({
  argv,
  folder,
}: FollowedCall): PackageInvocation | undefined {
  const [program, ...words] = argv
  const found: PackageInvocation = {
    folder,
    isFolderNamed: false,
    ignoresScripts: false,
    operands: [],
  }
  const { operands } = found
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    const hasName = operands.length > Number(RUN.includes(operands[0] ?? ''))
    const takesRest =
      hasName && program !== 'npm' && !INSTALL.includes(operands[0] ?? '')
    if (word === '--' || takesRest) {
      operands.push(...(word === '--' ? [] : [word]), ...words)
      break
    }
    const [name = '', attached] = word.split(/=(.*)/s)
    const picks =
      PACKAGE_OPTION.test(name) || (name === '-w' && program === 'npm')
    if (!word.startsWith('-')) operands.push(word)
    else if (MANY_PACKAGES.test(name)) return undefined
    else if (name === '--ignore-scripts')
      found.ignoresScripts = attached !== 'false'
    else if (picks || FOLDER_OPTION.test(name)) {
      found.folder = joinPath(found.folder, attached ?? words.shift() ?? '')
      found.isFolderNamed = true
    } else if (OTHER_VALUE_OPTION.test(name) && !attached) words.shift()
  }
  return found
}

/** The scripts that it names, without their pre and post, and their arguments. */
function namesOf(
  program: string,
  { operands, ignoresScripts }: PackageInvocation,
): { names: Word[]; args: Word[] } {
  const [command = program === 'yarn' ? 'install' : '', ...args] = operands
  if (RUN.includes(command)) {
    return { names: args.slice(0, 1), args: args.slice(1) }
  }
  if (INSTALL.includes(command)) {
    return { names: args.length > 0 || ignoresScripts ? [] : ON_INSTALL, args }
  }
  const isOwn =
    OWN_COMMAND.test(command) ||
    (program === 'bun' && /^(?:test|build)$/.test(command))
  const bare = program === 'npm' ? undefined : command
  const name = isOwn ? undefined : (NPM_SHORTHANDS.get(command) ?? bare)
  return { names: name ? [name] : [], args }
}

function foldersFrom(folder: string): string[] {
  const parent = posix.dirname(folder)
  return parent === folder ? [folder] : [folder, ...foldersFrom(parent)]
}

export function packageCallees(call: FollowedCall): Callee[] {
  const invocation = invocationOf(call)
  if (!invocation || !isKnown(invocation.folder)) return []
  const { names, args } = namesOf(call.argv[0] ?? '', invocation)
  if (names.length === 0) return []
  const { folder: start, isFolderNamed, ignoresScripts } = invocation
  // All are read, so that one request brings them.
  const nearest = (isFolderNamed ? [start] : foldersFrom(start))
    .map((folder) => ({ folder, text: call.read(`${folder}/package.json`) }))
    .find(({ text }) => text !== undefined)
  if (!nearest) return []
  const scripts = attempt(() => JSON.parse(nearest.text ?? '').scripts) ?? {}
  const callee = (name: string, words: Word[] = []): Callee[] => {
    const text: unknown = scripts[name]
    if (typeof text !== 'string') return []
    const whole = words.length > 0 ? `${text} ${commandLine(words)}` : text
    return [{ text: whole, folder: nearest.folder }]
  }
  return names.flatMap((name) => {
    const main = callee(name, args)
    const isMissing = main.length === 0 && names !== ON_INSTALL
    return isMissing || ignoresScripts
      ? main
      : [...callee(`pre${name}`), ...main, ...callee(`post${name}`)]
  })
}
