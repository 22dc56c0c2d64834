import { concatMap } from '../core/lists.js'
import { isWithin } from '../core/paths.js'
import { UNKNOWN, isKnown, type Word } from '../core/word.js'
import { lastComponent } from '../shell/paths.js'
import { isProjectPlace } from './code.js'
import { variableOf } from './environment.js'
import { shown } from './finding-collector.js'
import { raise, type Scope } from './scope.js'

/** What a command's first word turns out to be. */
export interface Program {
  /** The name to look up in the table of programs, if it has a claim to one. */
  name?: string
  /**
   * `installed` is the program that its name says. A `file` is code that is
   * judged by its place. `either` is found on a PATH that holds project code.
   */
  kind: 'installed' | 'file' | 'either'
}

/** Reads the values that the script has given to a variable. */
type Assigned = (name: string) => readonly Word[]

const LOADERS = [
  'LD_PRELOAD',
  'LD_AUDIT',
  'DYLD_INSERT_LIBRARIES',
  'BASH_ENV',
  'ZDOTDIR',
]
const PROGRAM_FOLDER = /\/(s?bin|\.bin|shims|Scripts)\/?$/
const SYSTEM_PROGRAM_FOLDER =
  /^(\/usr(\/local)?|\/snap|\/opt\/homebrew)?\/s?bin\/?$/
/** Launchers that a project commits, and that stand for the tool itself. */
const LAUNCHER = /^(gradlew|mvnw)(\.bat|\.cmd)?$/

function folderOf(path: Word): Word {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

/** Whether a folder outside the project is one that programs are installed in. */
function holdsPrograms({ state }: Scope, folder: Word): boolean {
  if (SYSTEM_PROGRAM_FOLDER.test(folder)) return true
  if (!PROGRAM_FOLDER.test(folder)) return false
  const { locator, zones, context } = state
  const zone = zones.zoneOf(locator.locate('/', folder, false))
  // The folder that holds the workspace holds other checkouts too.
  if (zone === 'home') {
    const parent = folderOf(context.workspace)
    return parent === context.home || !isWithin(folder, parent)
  }
  if (folder.includes('/.linuxbrew/')) return true
  return zone === 'system' || zone === 'unknown'
}

function programAt(scope: Scope, word: Word): Program {
  const { locator, zones } = scope.state
  const spelled = locator.locate(scope.folder, word, false)
  const real = locator.locate(scope.folder, word, true)
  const name = lastComponent(spelled.path)
  const isInstalled = (path: Word): boolean =>
    isKnown(lastComponent(path)) && holdsPrograms(scope, folderOf(path))
  if (isInstalled(spelled.path)) return { name, kind: 'installed' }
  if (isInstalled(real.path)) {
    return { name: lastComponent(real.path), kind: 'installed' }
  }
  const folder = folderOf(spelled.path)
  const zone = zones.zoneOf(spelled)
  if (zone !== 'workspace' && zone !== 'scratch') {
    // It may well be what its name says, which must not soften the verdict.
    return { name: lastComponent(real.path), kind: 'file' }
  }
  // `.venv/bin/pip` is pip, but the project's own `bin/install` is its own.
  const isTool =
    LAUNCHER.test(name) ||
    (PROGRAM_FOLDER.test(folder) &&
      folder !== `${scope.state.context.workspace}/bin`)
  if (isTool) return { name, kind: 'either' }
  const leadsOut = !isProjectPlace(scope, real)
  return leadsOut
    ? { name: lastComponent(real.path), kind: 'file' }
    : { kind: 'file' }
}

/** Judges the folders that the script has put on PATH before the runner's. */
function searchPath(scope: Scope, path: Word): Program['kind'] {
  const { locator, context } = scope.state
  const inherited = variableOf('PATH', context)?.split(':') ?? []
  let kind: Program['kind'] = 'installed'
  let hasPassedRunners = false
  for (const entry of path.split(':').slice(0, 64)) {
    const location = locator.locate(scope.folder, entry, true)
    if (inherited.includes(entry) && entry !== '') hasPassedRunners = true
    else if (isProjectPlace(scope, location)) kind = 'either'
    else if (!hasPassedRunners && !holdsPrograms(scope, location.path)) {
      const place =
        entry === UNKNOWN ? 'a folder that cannot be known' : shown(entry)
      const message = `${shown(scope.actor)} may be another program: PATH starts with ${place}`
      raise(scope, 'unknown/program', message)
    }
  }
  return kind
}

/** Asks about variables that make any program run other code first. */
export function judgeLoaders(scope: Scope, assigned: Assigned): void {
  const { locator, zones } = scope.state
  const isSystemLibrary = (path: Word): boolean => {
    if (!path.includes('/')) return isKnown(path)
    const location = locator.locate(scope.folder, path, true)
    return (
      zones.zoneOf(location) === 'system' &&
      /^\/(usr\/)?lib/.test(location.path)
    )
  }
  for (const name of LOADERS) {
    const values = assigned(name)
    if (values.length === 0) continue
    const paths = concatMap(values, (value) => value.split(/[: ]/))
    const isHarmless = (path: Word): boolean =>
      path === '' || (name === 'LD_PRELOAD' && isSystemLibrary(path))
    if (paths.every(isHarmless)) continue
    const message = `${name} makes ${shown(scope.actor)} run other code first`
    raise(scope, 'unknown/code', message)
  }
}

/** Undefined when the word is computed at run time. */
export function findProgram(
  scope: Scope,
  word: Word,
  assigned: Assigned,
): Program | undefined {
  if (word.includes('/') || /^[A-Za-z]:\\/.test(word))
    return programAt(scope, word)
  if (!isKnown(word)) return undefined
  const kinds = assigned('PATH').map((path) => searchPath(scope, path))
  return { name: word, kind: kinds.includes('either') ? 'either' : 'installed' }
}
