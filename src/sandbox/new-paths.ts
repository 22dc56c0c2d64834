import {
  constants,
  cpSync,
  mkdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, extname } from 'node:path'
import { codeOf, messageOf } from '../core/errors.js'
import { type Layers, storeOf } from './plan/layers.js'
import { nearestExisting, pathResolver, statsOf } from './plan/real-path.js'
import { mayAccess, namesIn } from './programs.js'

// A granted path may not exist yet, and only the step knows whether it will be
// a file or a folder. Each function here gives what to do once the step is dead.

function canBeMade(path: string): boolean {
  return mayAccess(nearestExisting(path), constants.W_OK)
}

export function moveOut(stored: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true })
  try {
    renameSync(stored, path)
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error
    cpSync(stored, path, { recursive: true, verbatimSymlinks: true })
  }
}

function keep(stored: string, path: string): string[] {
  const { stats, links } = pathResolver()(stored)
  if (links.length > 0) return [`${path} was not kept, because it is a link.`]
  if (!stats) return []
  try {
    moveOut(stored, path)
    return []
  } catch (error) {
    return [`${path} could not be kept: ${messageOf(error)}.`]
  }
}

/**
 * In `isolated` the step makes it in a private layer, and afterwards that one
 * path is moved to the real disk.
 */
export function stageNewPaths(
  paths: readonly string[],
  layers: Layers,
  runFolder: string,
): () => string[] {
  const staged = paths.filter(canBeMade)
  for (const path of staged) {
    if (layers.is(path, 'share', 'own', 'overlay')) continue
    const existing = nearestExisting(path)
    const above = existing === '/' ? dirname(path) : existing
    if (above === '/') {
      mkdirSync(path)
      layers.add({ path, kind: 'share' })
    } else {
      const kind = layers.showsReal(above) ? 'overlay' : 'own'
      layers.add({ path: above, kind, store: storeOf(runFolder, above) })
    }
  }
  return () =>
    staged.flatMap((path) => {
      const stored = layers.storedAt(path)
      return stored ? keep(stored, path) : []
    })
}

/**
 * Landlock can allow only what exists. So in `restricted` it is made first, as
 * a file if its name has an extension, and removed if it stays empty.
 */
export function makeNewPaths(paths: readonly string[]): () => string[] {
  const made = paths.filter(canBeMade)
  for (const path of made) {
    const isFile = extname(path) !== ''
    mkdirSync(isFile ? dirname(path) : path, { recursive: true })
    if (isFile) writeFileSync(path, '', { flag: 'wx' })
  }
  return () => {
    for (const path of made) {
      const stats = statsOf(path)
      if (stats?.isFile() && stats.size === 0) rmSync(path)
      if (stats?.isDirectory() && namesIn(path).length === 0) rmdirSync(path)
    }
    return []
  }
}
