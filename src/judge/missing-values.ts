import type { Word } from '../core/word.js'
import type { PathChange } from './files.js'
import { shown } from './finding-collector.js'
import type { Location } from './locations.js'
import { IF_MISSING, derive, raise, type Scope } from './scope.js'

// A failed substitution or an early trap leaves a value empty. The author has
// not meant that, so it never denies, and asks only where it would do harm.

const RECURSIVE = /^-([A-Za-z]*[rR]|-recursive|-?delete)/
/** These leave what exists as it is. */
const ONLY_CREATES = ['mkdir', 'mktemp', 'touch']

function ask(scope: Scope, { path }: Location, removes: boolean): void {
  const site = { ...scope.site, isValueMissing: false }
  const verb = removes ? 'removes' : 'writes'
  const message = `${shown(scope.actor)} ${verb} ${shown(path)} ${IF_MISSING}`
  raise(derive(scope, { site }), 'unknown/path', message)
}

/** Judges a change whose path is what it is because a value is missing. */
export function judgeMissingValue(scope: Scope, change: PathChange): void {
  const { locator, zones } = scope.state
  const { path, removes, replacesLink } = change
  if (ONLY_CREATES.includes(scope.actor)) return
  const location = locator.locate(scope.folder, path, !removes && !replacesLink)
  const zone = zones.zoneOf(location)
  // `"$tmp/out.txt"` becomes `/out.txt`, which is nobody's file.
  const removesTree = removes && scope.words.some((it) => RECURSIVE.test(it))
  const isHarmful =
    zones.protectionOf(location, removes) !== undefined ||
    (removes && zone === 'home') ||
    (removesTree && zone === 'outside')
  if (isHarmful) ask(scope, location, removes)
}

/** The same in a folder that `cd $dir` enters when `dir` is missing. */
export function judgeMissingCwd(
  scope: Scope,
  cwd: Word,
  change: PathChange,
): void {
  if (!change.removes) return
  const { locator, zones } = scope.state
  const location = locator.locate(cwd, change.path, false)
  if (zones.protectionOf(location, true)) ask(scope, location, true)
}
