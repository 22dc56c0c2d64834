import { dirname, join } from 'node:path'
import { isWithin } from '../../core/paths.js'
import type { HiddenPath, HostFacts } from '../inspect/host.js'

export interface Overlay {
  path: string
  store: string
}

/** One mount of the step's view. A deeper layer lies on top of a shallower. */
export type Layer =
  /** The real path: read-only, or writable. */
  | { path: string; kind: 'ro-bind' | 'bind' }
  /** `store` is seen in the real path's place, or laid over it. */
  | { path: string; kind: 'own' | 'overlay'; store: string; partOf?: Overlay }
  | { path: string; kind: `hide-${HiddenPath['kind']}` }

export function storeOf(storage: string, path: string): string {
  // A name holds 255 bytes, so a long path takes several.
  const names = encodeURIComponent(path).match(/.{1,200}/g) ?? []
  return `${join(storage, ...names)}=`
}

export class Layers {
  private readonly byPath = new Map<string, Layer>()

  /**
   * The view's root is the job's folder `root`, which holds HOME and the
   * temporary folders at their usual paths. rename(2) works only within a mount.
   */
  constructor(readonly root: string) {}

  /** Whether a layer is a plain folder of the root, and needs no mount. */
  isInRoot(layer: Layer): boolean {
    const below = this.over(dirname(layer.path))
    return (
      layer.kind === 'own' &&
      layer.store === this.root + layer.path &&
      (below === undefined || below === layer || this.isInRoot(below))
    )
  }

  /** Replaces any layer at the same path. */
  add(layer: Layer): void {
    this.byPath.set(layer.path, layer)
  }

  remove(path: string): void {
    this.byPath.delete(path)
  }

  /** The layer through which the step sees `path`. */
  over(path: string): Layer | undefined {
    const layer = this.byPath.get(path)
    return layer ?? (path === '/' ? undefined : this.over(dirname(path)))
  }

  showsReal(path: string): boolean {
    return this.is(path, 'ro-bind', 'bind', 'overlay')
  }

  is(path: string, ...kinds: Layer['kind'][]): boolean {
    const layer = this.over(path)
    return layer !== undefined && kinds.includes(layer.kind)
  }

  /** Where the step's own writes to `path` are kept, if they are not real. */
  storedAt(path: string): string | undefined {
    const layer = this.over(path)
    if (!layer || !('store' in layer)) return undefined
    return layer.store + path.slice(layer.path.length)
  }

  /** The overlays that the layers are, or are parts of. */
  overlays(): Overlay[] {
    const each = this.list().flatMap((layer) =>
      layer.kind === 'overlay' ? (layer.partOf ?? layer) : [],
    )
    return [...new Set(each)]
  }

  /** In the order of mounting. */
  list(): Layer[] {
    return shallowFirst([...this.byPath.values()])
  }
}

function shallowFirst<Place extends { path: string }>(
  places: readonly Place[],
): Place[] {
  return places.toSorted((a, b) => a.path.length - b.path.length)
}

function addOwnFolders(layers: Layers, host: HostFacts): void {
  for (const [name, path] of Object.entries(host.own)) {
    if (name === 'tmpdir' && isWithin(path, host.workspace)) continue
    // Where the real one is to be read, the step's writes still stay its own.
    const kind = host.readable.includes(path) ? 'overlay' : 'own'
    layers.add({ path, kind, store: layers.root + path })
  }
}

function addTools(layers: Layers, host: HostFacts, storage: string): void {
  // Each overlay costs a step several folders, so HOME's toolchains share one.
  const home = { path: host.own.home, store: join(storage, 'toolchains') }
  const overlayOf = (path: string): Layer => {
    if (host.homeHoldsMounts || !isWithin(path, home.path)) {
      return { path, kind: 'overlay', store: storeOf(storage, path) }
    }
    const store = home.store + path.slice(home.path.length)
    return { path, kind: 'overlay', store, partOf: home }
  }
  for (const { path, kind, isMount } of shallowFirst(host.tools)) {
    if (host.writable.some((granted) => isWithin(path, granted))) continue
    if (kind === 'file') {
      if (isMount || !layers.showsReal(path))
        layers.add({ path, kind: 'ro-bind' })
    } else if (kind !== 'toolchain' && host.fillsCaches) {
      layers.add({ path, kind: 'bind' })
    } else if (isMount || !layers.is(path, 'overlay')) {
      layers.add(overlayOf(path))
    }
  }
}

/**
 * A mount point cannot be renamed, so this keeps a step from moving what is
 * masked out from under the next step's cover.
 */
function pinFoldersAbove(layers: Layers, path: string): void {
  const parent = dirname(path)
  const below = layers.over(parent)
  if (below?.kind !== 'bind' || below.path === parent) return
  pinFoldersAbove(layers, parent)
  layers.add({ path: parent, kind: 'bind' })
}

/** The step's view of the disk, in `isolated`. */
export function layersOf(host: HostFacts, storage: string): Layers {
  const { workspace, exchange } = host
  const layers = new Layers(join(storage, 'root'))
  for (const path of host.system) layers.add({ path, kind: 'ro-bind' })
  for (const path of host.whole) layers.add({ path, kind: 'bind' })
  for (const path of host.installFolders) {
    if ([workspace, ...host.writable].some((it) => isWithin(path, it))) continue
    layers.add({ path, kind: 'overlay', store: storeOf(storage, path) })
  }
  addOwnFolders(layers, host)
  addTools(layers, host, storage)
  for (const path of host.writable) layers.add({ path, kind: 'bind' })
  layers.add({
    path: workspace,
    kind: host.workspaceIsWritable ? 'bind' : 'ro-bind',
  })
  for (const path of host.readable.toSorted()) {
    if (!layers.showsReal(path)) layers.add({ path, kind: 'ro-bind' })
  }
  for (const { path, kind } of shallowFirst(host.hidden)) {
    if (!layers.showsReal(path)) continue
    layers.add({ path, kind: `hide-${kind}` })
  }
  // A needless mount point could not be removed or renamed.
  for (const path of host.writable) {
    const isShared = [path, dirname(path)].every((it) => layers.is(it, 'bind'))
    if (isShared && path !== workspace && path !== '/') layers.remove(path)
  }
  for (const { path, kind } of layers.list()) {
    const isCover = ['hide-folder', 'hide-file', 'own'].includes(kind)
    if (isCover || path === workspace) pinFoldersAbove(layers, path)
  }
  if (exchange) layers.add({ path: exchange, kind: 'bind' })
  return layers
}
