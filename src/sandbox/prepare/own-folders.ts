// What stepfence itself puts in the job's HOME and temporary folders. Steps
// write these too, perhaps at this moment.
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  lutimesSync,
  rmdirSync,
  type Stats,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { attempt } from '../../core/attempt.js'
import { codeOf, UserError } from '../../core/errors.js'
import { atEntry, holding, makeFolders } from '../../core/held-path.js'
import { isWithin, outermost } from '../../core/paths.js'
import type { HostFacts } from '../inspect/host.js'
import { statsOf } from '../inspect/real-path.js'
import type { Layers } from '../plan/layers.js'

/** The time that tells a mount point from a step's own empty file. */
const MOUNT_POINT_TIME = 1

export function isMountPoint(stats: Stats): boolean {
  return stats.mtimeMs === MOUNT_POINT_TIME * 1000
}

/** Programs check these modes. The folder above the stores keeps others out. */
const STICKY_FOLDERS = ['/tmp', '/var/tmp']

export function makeStores(layers: Layers): void {
  const own = layers.list().flatMap((it) => (it.kind === 'own' ? it : []))
  for (const { path, store } of [...own, ...layers.overlays()]) {
    try {
      makeFolders(store)
      if (STICKY_FOLDERS.includes(path))
        holding(store, (held) => chmodSync(held, 0o1777))
    } catch (error) {
      if (!['ELOOP', 'ENOTDIR'].includes(codeOf(error) ?? '')) throw error
      throw new UserError(
        `An earlier step put a link or a file in the way of ${path}.`,
        'Do not replace that folder.',
      )
    }
  }
}

function renewMountPoint(stored: string, real: string): void {
  const wanted = statsOf(real)
  if (wanted) makeFolders(dirname(stored))
  atEntry(stored, (entry) => {
    const old = lstatSync(entry, { throwIfNoEntry: false })
    if (old) {
      const fits = old.isDirectory() === wanted?.isDirectory()
      if (fits || !isMountPoint(old)) return
      if (old.isDirectory()) rmdirSync(entry)
      else if (old.size === 0) unlinkSync(entry)
    }
    if (!wanted) return
    if (wanted.isDirectory()) mkdirSync(entry)
    else writeFileSync(entry, '', { flag: 'wx' })
    lutimesSync(entry, MOUNT_POINT_TIME, MOUNT_POINT_TIME)
  })
}

/**
 * A mount point outlasts its step. If an action has removed the real path since,
 * the next step would take that for an empty file, and even hand it back.
 */
export function renewMountPoints(host: HostFacts, layers: Layers): void {
  const { readable, writable, missing, missingReadable } = host
  for (const path of [
    ...readable,
    ...writable,
    ...missing,
    ...missingReadable,
  ]) {
    const folder = dirname(path)
    if (!layers.is(folder, 'own')) continue
    const stored = layers.storedAt(folder) + path.slice(folder.length)
    // The launcher makes what is still missing, or says why it cannot.
    attempt(() => renewMountPoint(stored, path))
  }
}

/**
 * For `restricted`, whose `own` folder stands for `real` at another path: links
 * each of `paths` that lies there. What a step has put in its place stays.
 */
export function linkInto(
  own: string,
  real: string,
  paths: readonly string[],
): void {
  const inside = paths.filter((path) => isWithin(dirname(path), real))
  for (const path of outermost(inside)) {
    const link = own + path.slice(real.length)
    if (statsOf(link)) continue
    attempt(() => {
      makeFolders(dirname(link))
      atEntry(link, (entry) => symlinkSync(path, entry))
    })
  }
}
