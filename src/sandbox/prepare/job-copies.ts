// A path in `copyOnWrite` may be changed, but only in a copy that the job's
// guarded steps share. Where the real folder is shown, the copy is an overlay.
// Elsewhere it is a folder of the job's own, filled from the real one.
import {
  appendFileSync,
  constants,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  renameSync,
  symlinkSync,
} from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt } from '../../core/attempt.js'
import { atEntry, holding, makeFolders } from '../../core/held-path.js'
import { isWithin } from '../../core/paths.js'
import { shareGlobalConfig } from './global-git-config.js'
import { type Layers, storeOf } from '../plan/layers.js'
import { nearestExisting, pathResolver, statsOf } from '../inspect/real-path.js'
import type { HostFacts } from '../inspect/host.js'
import { namesIn } from '../programs.js'
import type { SandboxRequest } from '../request.js'

const LIST = 'copies.jsonl'

/** Past these, the rest of a real folder is left out of its copy. */
const MOST_ENTRIES = 5000
const MOST_BYTES = 128 * 1024 * 1024

/** Where the job keeps its own version of a path, if it has one. */
type StoredAt = (path: string) => string | undefined

interface Copy {
  path: string
  /** Where it was first kept. */
  stored?: string
}

/** Copies what is really at `top`, but for what is hidden or there already. */
function fill(top: string, storedAt: StoredAt, host: HostFacts): void {
  const root = storedAt(top)
  if (!root || isWithin(host.own.home, top)) return
  attempt(() => makeFolders(dirname(root)))
  const paths = [top]
  let bytes = 0
  for (const path of paths) {
    const stats = statsOf(path)
    const stored = root + path.slice(top.length)
    const isHidden = host.hidden.some((it) => isWithin(path, it.path))
    if (!stats || isHidden || storedAt(path) !== stored) continue
    if (stats.isSymbolicLink()) {
      attempt(() =>
        atEntry(stored, (to) => symlinkSync(readlinkSync(path), to)),
      )
    } else if (stats.isFile() && (bytes += stats.size) <= MOST_BYTES) {
      attempt(() =>
        holding(path, (from) =>
          atEntry(stored, (to) =>
            copyFileSync(from, to, constants.COPYFILE_EXCL),
          ),
        ),
      )
    } else if (stats.isDirectory()) {
      attempt(() => atEntry(stored, (to) => mkdirSync(to)))
      if (!statsOf(stored)?.isDirectory()) continue
      const names = namesIn(path).slice(0, MOST_ENTRIES - paths.length)
      paths.push(...names.map((name) => join(path, name)))
    }
  }
}

function addLayer(path: string, layers: Layers, storage: string): void {
  if (layers.is(path, 'bind', 'own', 'overlay')) return
  // The path itself must be no mount point, or nothing could replace it.
  const isShownFolder = statsOf(path)?.isDirectory() && layers.showsReal(path)
  const existing = isShownFolder ? path : nearestExisting(dirname(path))
  const folder = existing === '/' ? `/${path.split('/')[1]}` : existing
  const kind = layers.showsReal(folder) ? 'overlay' : 'own'
  layers.add({ path: folder, kind, store: storeOf(storage, folder) })
}

/** A folder that has come onto PATH since has an overlay, which would hide it. */
function followLayers({ path, stored }: Copy, layers: Layers): void {
  if (stored === undefined) return
  const inside = layers.list().filter((layer) => isWithin(layer.path, path))
  for (const part of [path, ...inside.map((layer) => layer.path)]) {
    const from = stored + part.slice(path.length)
    const to = layers.is(part, 'overlay') ? layers.storedAt(part) : undefined
    if (!to || to === from || !statsOf(from)) continue
    attempt(() => {
      makeFolders(dirname(to))
      atEntry(from, (old) => atEntry(to, (entry) => renameSync(old, entry)))
    })
  }
}

/** The job's copies, oldest first, as its steps recorded them. */
function readCopies(storage: string): Copy[] {
  const list = join(storage, LIST)
  const lines = existsSync(list) ? readFileSync(list, 'utf8').split('\n') : []
  return lines.filter(Boolean).map((line) => JSON.parse(line) as Copy)
}

function recordCopy(storage: string, copy: Copy): void {
  appendFileSync(join(storage, LIST), `${JSON.stringify(copy)}\n`)
}

function newPaths(request: SandboxRequest, earlier: readonly Copy[]): string[] {
  const resolve = pathResolver()
  // The last name is not followed: the step may mean to replace a link.
  return (request.copyOnWrite ?? [])
    .map((path) => join(resolve(dirname(path)).path, basename(path)))
    .filter((path) => !earlier.some((copy) => copy.path === path))
}

/** For `isolated`. Gives what to do once the step is dead. */
export function stageCopies(
  request: SandboxRequest,
  host: HostFacts,
  layers: Layers,
  storage: string,
): () => string[] {
  const earlier = readCopies(storage)
  for (const copy of earlier) {
    addLayer(copy.path, layers, storage)
    followLayers(copy, layers)
  }
  const paths = newPaths(request, earlier)
  for (const path of paths) {
    addLayer(path, layers, storage)
    recordCopy(storage, { path, stored: layers.storedAt(path) })
  }
  const ownAt: StoredAt = (path) =>
    layers.is(path, 'own') ? layers.storedAt(path) : undefined
  const carryBack = shareGlobalConfig(request, host, ownAt)
  for (const path of paths) fill(path, ownAt, host)
  return carryBack
}

/** The same for `restricted`, where only paths in HOME can have a copy. */
export function stageCopiesInHome(
  request: SandboxRequest,
  host: HostFacts,
  ownHome: string,
): () => string[] {
  const { home } = host.own
  const storage = dirname(ownHome)
  const ownAt: StoredAt = (path) =>
    isWithin(path, home) && !isWithin(path, host.workspace)
      ? ownHome + path.slice(home.length)
      : undefined
  const carryBack = shareGlobalConfig(request, host, ownAt)
  for (const path of newPaths(request, readCopies(storage))) {
    recordCopy(storage, { path })
    fill(path, ownAt, host)
  }
  return carryBack
}
