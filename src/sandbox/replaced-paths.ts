import {
  constants,
  cpSync,
  lstatSync,
  readdirSync,
  renameSync,
  rmSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf } from '../core/errors.js'
import { isWithin } from '../core/paths.js'
import { moveOut } from './new-paths.js'
import { type Layers, storeOf } from './plan/layers.js'
import { pathResolver, statsOf } from './plan/real-path.js'
import { mayAccess } from './programs.js'
import type { Replacement } from './request.js'

// A granted path is a mount point, which nothing can remove or rename over. So
// where a command may do that, the step gets a copy, and what it makes of the
// copy is carried over once it is dead.

const MOST_ENTRIES = 20_000
const MOST_BYTES = 512 * 1024 * 1024

/** Changes when anything in the tree does. Undefined if it is too big to copy. */
function fingerprint(top: string): string | undefined {
  const paths = [top]
  let bytes = 0
  let print = ''
  for (const path of paths) {
    const { ino, ctimeNs, size, mode } = lstatSync(path, { bigint: true })
    bytes += Number(size)
    if (paths.length > MOST_ENTRIES || bytes > MOST_BYTES) return undefined
    print += `${ino} ${ctimeNs} ${size} ${mode}\n`
    if ((Number(mode) & constants.S_IFMT) !== constants.S_IFDIR) continue
    for (const name of readdirSync(path)) paths.push(join(path, name))
  }
  return print
}

function canBeCopied(
  path: string,
  isRemoved: boolean,
  layers: Layers,
): boolean {
  const stats = statsOf(path)
  const parent = dirname(path)
  const inside = layers.list().filter((layer) => isWithin(layer.path, path))
  return (
    stats?.uid === process.getuid?.() &&
    Boolean(stats?.isFile() || (isRemoved && stats?.isDirectory())) &&
    inside.length === 1 &&
    inside[0]?.path === path &&
    inside[0].kind === 'share' &&
    parent !== '/' &&
    (!layers.over(parent) || layers.is(parent, 'own')) &&
    mayAccess(parent, constants.W_OK)
  )
}

function discard(path: string): void {
  rmSync(path, { recursive: true, force: true })
}

/** The copy's fingerprint; undefined if the path has to stay a mount point. */
function copyIn(path: string, stored: string): string | undefined {
  try {
    if (pathResolver()(stored).links.length > 0) return undefined
    if (fingerprint(path) === undefined) return undefined
    discard(stored)
    cpSync(path, stored, {
      recursive: true,
      verbatimSymlinks: true,
      preserveTimestamps: true,
    })
    return fingerprint(stored)
  } catch {
    return undefined
  }
}

function carryOver(stored: string, path: string, print: string): string[] {
  const { stats, links } = pathResolver()(stored)
  if (links.length > 0) return [`${path} was left as it was: it became a link.`]
  // The original goes only when its successor is whole, and beside it.
  const successor = `${path}.stepfence-${process.pid}`
  try {
    if (!stats) discard(path)
    else if (fingerprint(stored) !== print) {
      moveOut(stored, successor)
      if (stats.isDirectory() || statsOf(path)?.isDirectory()) discard(path)
      renameSync(successor, path)
    }
    discard(stored)
    return []
  } catch (error) {
    return [`${path} could not be changed: ${messageOf(error)}.`]
  }
}

/** Gives what to do once the step is dead. */
export function stageReplacedPaths(
  replacements: readonly Replacement[],
  layers: Layers,
  runFolder: string,
): () => string[] {
  const copies = replacements.flatMap(({ path: named, isRemoved }) => {
    const { path } = pathResolver()(named)
    if (statsOf(named)?.isSymbolicLink()) return []
    if (!canBeCopied(path, isRemoved, layers)) return []
    const parent = dirname(path)
    const store = layers.storedAt(parent) ?? storeOf(runFolder, parent)
    const stored = store + path.slice(parent.length)
    const print = copyIn(path, stored)
    if (print === undefined) return []
    if (!layers.over(parent)) layers.add({ path: parent, kind: 'own', store })
    layers.remove(path)
    return { stored, path, print }
  })
  return () =>
    copies.flatMap(({ stored, path, print }) => carryOver(stored, path, print))
}
