import { isWithin } from '../core/paths.js'
import type { Word } from '../core/word.js'
import { isCredential } from './credentials.js'
import type { PathChange } from './files.js'
import { shown } from './finding-collector.js'
import type { Location } from './locations.js'
import { IF_MISSING, derive, raise, type Scope } from './scope.js'

// A failed substitution or an early trap leaves a value empty. The author has
// not meant that, so it never denies, and asks only where it would do harm.

const RECURSIVE = /^-([A-Za-z]*[rR]|-recursive|-?delete)/
const OUTPUT_OPTION = /^(-o|--out(put)?)$/
/** These leave what exists as it is. */
const ONLY_CREATE = ['mkdir', 'mktemp', 'touch']
/** These change what a folder holds, where others that write to it add a file. */
const CHANGE_CONTENTS = ['chmod', 'chown', 'chgrp', 'chattr', 'setfacl', 'find']

/** Notes a change outside that a command makes with no value missing. */
export function noteUsualChange(
  { state, site }: Scope,
  location: Location,
): void {
  const changed = state.changedOutside.get(site.span.start) ?? new Map()
  state.changedOutside.set(
    site.span.start,
    changed.set(location.path, location),
  )
}

/** Whether the command has been judged for as much already. */
function isUsual(
  { state, site }: Scope,
  path: Word,
  removes: boolean,
): boolean {
  const changed = state.changedOutside.get(site.span.start)
  if (!changed || changed.has(path)) return changed !== undefined
  const holds = ({ known }: Location): boolean =>
    known.length > 1 && isWithin(path, known)
  return !removes && [...changed.values()].some(holds)
}

function ask(scope: Scope, { path }: Location, removes: boolean): void {
  if (isUsual(scope, path, removes)) return
  // A script that the step spells out, writes and then runs is its own text.
  const isBorrowed =
    scope.site.isBorrowed && !scope.state.text.includes(scope.site.command)
  const site = { ...scope.site, isBorrowed, missing: undefined }
  const verb = removes ? 'removes' : 'writes'
  const message = `${shown(scope.actor)} ${verb} ${shown(path)} ${IF_MISSING}`
  raise(derive(scope, { site }), 'unknown/path', message)
}

function destroysProtected(
  scope: Scope,
  location: Location,
  removes: boolean,
): boolean {
  const { zones, context } = scope.state
  const destroys = removes || CHANGE_CONTENTS.includes(scope.actor)
  const isCredentialOutside =
    zones.zoneOf(location) === 'home' && isCredential(location.path, context)
  return (
    destroys &&
    (zones.protectionOf(location, removes) !== undefined || isCredentialOutside)
  )
}

/** Judges a change whose path is what it is because a value is missing. */
export function judgeMissingValue(scope: Scope, change: PathChange): void {
  const { locator, zones } = scope.state
  const { path, removes, replacesLink } = change
  if (ONLY_CREATE.includes(scope.actor)) return
  const location = locator.locate(scope.folder, path, !removes && !replacesLink)
  const zone = zones.zoneOf(location)
  // `"$tmp/out.txt"` becomes `/out.txt`, which is nobody's file.
  const removesTree = removes && scope.words.some((it) => RECURSIVE.test(it))
  // A build's `-o "$t/bin/x"`, after a `mktemp` that hardly ever fails.
  const isOutput =
    scope.site.missing !== 'likely' &&
    OUTPUT_OPTION.test(scope.words[scope.words.indexOf(path) - 1] ?? '')
  const isHarmful =
    destroysProtected(scope, location, removes) ||
    (zone === 'system' && !isOutput) ||
    (zone === 'home' && !zones.protectionOf(location, false)) ||
    (zone === 'outside' && removesTree && scope.site.missing === 'likely')
  if (isHarmful) ask(scope, location, removes)
}

/** The same in a folder that `cd $dir` enters when `dir` is missing. */
export function judgeMissingCwd(
  scope: Scope,
  cwd: Word,
  { path, removes }: PathChange,
): void {
  const location = scope.state.locator.locate(cwd, path, false)
  if (destroysProtected(scope, location, removes)) ask(scope, location, removes)
}
