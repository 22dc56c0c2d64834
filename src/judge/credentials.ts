import { CREDENTIALS, matchesName } from '../core/credentials.js'
import { isKnown, knownParts, type Word } from '../core/word.js'
import type { JudgeContext } from './context.js'
import { mayName } from './locations.js'

const IN_HOME = CREDENTIALS.inHome.map((path) => path.split('/'))
const ABSOLUTE = CREDENTIALS.absolute.map((path) => path.slice(1).split('/'))

/** The sandbox needs no entry for it: a step sees only its own processes. */
const PROCESS_ENVIRONMENT = /^\/proc\/.+\/environ$/

/** A glob matches a hidden name only if it starts with a dot itself. */
function reaches(part: Word | undefined, name: string): boolean {
  if (part === undefined) return false
  if (matchesName(name, part)) return true
  if (isKnown(part) || knownParts(part).join('') === '') return false
  return name.startsWith('.') === part.startsWith('.') && mayName(part, name)
}

function liesIn(places: readonly string[][], path: Word): boolean {
  const parts = path.split('/')
  return places.some((names) =>
    names.every((name, index) => reaches(parts[index], name)),
  )
}

/** Whether a path outside the workspace is, or lies in, a store of secrets. */
export function isCredential(path: Word, { home }: JudgeContext): boolean {
  const [, name] = /\/([^/]*)$/.exec(path) ?? []
  return (
    PROCESS_ENVIRONMENT.test(path) ||
    CREDENTIALS.names.some((it) => matchesName(it, name ?? '')) ||
    (path.startsWith('/') && liesIn(ABSOLUTE, path.slice(1))) ||
    (path.startsWith(`${home}/`) &&
      liesIn(IN_HOME, path.slice(home.length + 1)))
  )
}
