// The paths that a step has named, and what the runner has at each.
import { join } from 'node:path'
import { isWithin } from '../core/paths.js'
import type { RealPath } from '../sandbox/inspect/real-path.js'
import type { Failure } from './failure.js'

/** One name, on both sides of the sandbox. */
export interface Place {
  inside: RealPath
  /** Where the same name would have led with no sandbox. */
  real: string
  isInOwnFolder: boolean
}

const START = String.raw`(?:~|\.\.)?/`
const SPELLINGS = [
  // In quotes, or between colons, a path may hold spaces.
  String.raw`(?<=['"‘“\x60])${START}[^'"’”\x60]+(?=['"’”\x60])`,
  String.raw`(?<=: )${START}[^:]+(?=: )`,
  String.raw`(?<=^|[\s=(\[<,]|: ?(?!//)|(?:file|unix)://)${START}[^\s'"’”\x60:,;()<>\[\]]*[^\s'"’”\x60:,;()<>\[\].]`,
].map((source) => new RegExp(source, 'g'))

/** Absolute paths, and those that start with `~/` or `../`. */
export function pathsIn(line: string): string[] {
  const found = SPELLINGS.flatMap((spelling) => [...line.matchAll(spelling)])
  // The first word of a path with spaces is not a path of its own.
  const starts = new Map(found.reverse().map((it) => [it.index, it[0]]))
  return [...starts].sort(([a], [b]) => a - b).map(([, path]) => path)
}

export function placeOf(named: string, { view, cwd }: Failure): Place {
  const absolute = named.startsWith('/')
    ? named
    : named.startsWith('~/')
      ? view.home + named.slice(1)
      : `${cwd}/${named}`
  const inside = view.resolver()(absolute)
  const own = view.own.find(({ path }) => isWithin(inside.path, path))
  return {
    inside,
    real: own
      ? join(own.real, inside.path.slice(own.path.length))
      : inside.path,
    isInOwnFolder: own !== undefined,
  }
}
