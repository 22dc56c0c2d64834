import { randomUUID } from 'node:crypto'
import {
  constants,
  mkdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, extname, join } from 'node:path'
import { attempt } from '../../core/attempt.js'
import { messageOf, UserError } from '../../core/errors.js'
import { atEntry, makeFolders } from '../../core/held-path.js'
import { isWithin, outermost } from '../../core/paths.js'
import { type Layer, type Layers, storeOf } from '../plan/layers.js'
import { nearestExisting, pathResolver, statsOf } from '../inspect/real-path.js'
import type { HostFacts } from '../inspect/host.js'
import { mayAccess, namesIn } from '../programs.js'
import type { Replacement, SandboxRequest } from '../request.js'
import { StagedCopy } from './staged-copy.js'

// A granted path is a mount point or a Landlock rule: it must exist, and nothing
// can remove it or rename over it. So for a path that is new, or that a command
// may replace, the step gets a copy, which is written back once it has ended.

export interface GrantedPaths {
  /** Granted paths that do not exist yet. */
  missing: readonly string[]
  replacements: readonly Replacement[]
  /** Shared by the job's steps. */
  storage: string
  /** Takes what cannot be written back: the workspace, if it is writable. */
  rescueFolder?: string
}

export function grantedPathsOf(
  { replacements = [], storage }: SandboxRequest,
  { missing, workspace, workspaceIsWritable }: HostFacts,
): GrantedPaths {
  const rescueFolder = workspaceIsWritable ? workspace : undefined
  return { missing, replacements, storage: storage.folder, rescueFolder }
}

/** Call it once the step has ended. Returns warnings, or throws a UserError. */
export type Finish = () => string[]

/** Calls each, even if one before it fails. */
export function finishAll([first, ...others]: readonly Finish[]): string[] {
  if (!first) return []
  let warnings: string[]
  try {
    warnings = first()
  } catch (error) {
    attempt(() => finishAll(others))
    throw error
  }
  return [...warnings, ...finishAll(others)]
}

/** For `isolated`. It changes `layers`, so that the step sees the copies. */
export function stageInLayers(
  granted: GrantedPaths,
  layers: Layers,
  runFolder: string,
): Finish {
  const stage = new StagedPaths(granted)
  const privateLayer = (path: string): Extract<Layer, { store: string }> => ({
    path,
    kind: layers.showsReal(path) ? 'overlay' : 'own',
    store: storeOf(runFolder, path),
  })
  for (const path of replaceable(granted.replacements)) {
    const parent = dirname(path)
    const inside = layers.list().filter((it) => isWithin(it.path, path))
    const isPlain = inside.every((it) => it.path === path && it.kind === 'bind')
    if (!isPlain || parent === '/' || layers.is(parent, 'bind')) continue
    if (inside.length === 0 && !statsOf(path)?.isSymbolicLink()) continue
    const store = layers.storedAt(parent)
    const layer = privateLayer(parent)
    if (!stage.add(path, join(store ?? layer.store, basename(path)))) continue
    if (!store) layers.add(layer)
    layers.remove(path)
  }
  const missing = granted.missing.filter(
    (it) => canBeMade(it) && !stage.has(it),
  )
  for (const path of missing) {
    if (layers.is(path, 'bind', 'own', 'overlay')) continue
    const existing = nearestExisting(path)
    const above = existing === '/' ? dirname(path) : existing
    if (above === '/') {
      mkdirSync(path)
      layers.add({ path, kind: 'bind' })
    } else layers.add(privateLayer(above))
  }
  for (const path of missing) {
    const stored = layers.storedAt(path)
    if (stored) stage.addNew(path, stored)
  }
  return () => stage.writeBack()
}

/**
 * For `restricted`, where the step's own HOME has a link to each granted path
 * in the real one. `mv` and `rm` would act on the link, so a copy replaces it.
 */
export function stageInHome(
  granted: GrantedPaths,
  realHome: string,
  ownHome: string,
): Finish {
  const stage = new StagedPaths(granted)
  const storedAt = (path: string): string =>
    ownHome + path.slice(realHome.length)
  // A copy serves only a command that spells the path with `~`, so make few.
  const replacements = granted.replacements.filter((it) => it.isRemoved)
  const destinations = replacements.length > 0 ? granted.missing : []
  const isFree = (stored: string): boolean =>
    (statsOf(stored)?.isSymbolicLink() ?? true) || stage.overlapsOthers(stored)
  const staged = [...replaceable(replacements), ...destinations].filter(
    (path) =>
      isWithin(dirname(path), realHome) &&
      isFree(storedAt(path)) &&
      stage.add(path, storedAt(path)),
  )
  const relink = (): string[] => {
    for (const path of staged) {
      const stored = storedAt(path)
      attempt(() => atEntry(stored, (entry) => symlinkSync(path, entry)))
    }
    return []
  }
  const removeUnused = makeMissing(
    granted.missing.filter((it) => !stage.has(it)),
  )
  return () => finishAll([() => stage.writeBack(), relink, removeUnused])
}

/** Makes each, as a file if its name has an extension. Empty ones go afterwards. */
function makeMissing(paths: readonly string[]): Finish {
  const made = paths.filter(canBeMade)
  for (const path of made) {
    const isFile = extname(path) !== ''
    makeFolders(isFile ? dirname(path) : path)
    if (isFile) atEntry(path, (it) => writeFileSync(it, '', { flag: 'wx' }))
  }
  return () => {
    for (const path of made) {
      const stats = statsOf(path)
      if (stats?.isFile() && stats.size === 0) atEntry(path, unlinkSync)
      if (isEmpty(path)) atEntry(path, (entry) => rmdirSync(entry))
    }
    return []
  }
}

function canBeMade(path: string): boolean {
  return mayAccess(nearestExisting(path), constants.W_OK)
}

function withRealParent(path: string): string {
  return join(pathResolver()(dirname(path)).path, basename(path))
}

function isBehindLink(path: string): boolean {
  return pathResolver()(dirname(path)).links.length > 0
}

function isEmpty(path: string): boolean {
  return statsOf(path)?.isDirectory() === true && namesIn(path).length === 0
}

/** Those of the account's own paths that a command could remove or rename over. */
function replaceable(replacements: readonly Replacement[]): string[] {
  const paths = replacements.flatMap(({ path: named, isRemoved }) => {
    const path = withRealParent(named)
    const stats = statsOf(path)
    const isOwn = stats !== undefined && stats.uid === process.getuid?.()
    const mayGo = isOwn && mayAccess(dirname(path), constants.W_OK)
    return mayGo && (isRemoved || stats.isFile() || isEmpty(path)) ? path : []
  })
  return outermost(paths)
}

/** One step's copies. A file in `storage` tells steps that run beside it of them. */
class StagedPaths {
  private readonly copies: StagedCopy[] = []
  private readonly claims: string
  private readonly id = randomUUID()

  constructor(private readonly granted: GrantedPaths) {
    this.claims = join(granted.storage, 'staged')
  }

  has(path: string): boolean {
    return this.copies.some(({ real }) => isWithin(path, real))
  }

  overlapsOthers(stored: string): boolean {
    return this.othersCopies().some(
      (other) => isWithin(stored, other) || isWithin(other, stored),
    )
  }

  /** False if it cannot be copied, and so must stay as it is. */
  add(real: string, stored: string): boolean {
    if (isBehindLink(stored)) return false
    const copy = new StagedCopy(real, stored, () => this.othersCopies())
    try {
      copy.fill()
    } catch {
      attempt(() => copy.discard())
      return false
    }
    this.claim(copy)
    return true
  }

  addNew(real: string, stored: string): void {
    this.claim(new StagedCopy(real, stored, () => this.othersCopies()))
  }

  /** No original is removed until every copy is written, since it may have moved. */
  writeBack(): string[] {
    if (this.copies.length === 0) return []
    rmSync(join(this.claims, this.id))
    const reachable = this.copies.filter(({ stored }) => !isBehindLink(stored))
    const copies = reachable.filter((copy) => !copy.isNewLink())
    const links = this.copies.filter((copy) => !copies.includes(copy))
    const warnings = links.map(
      ({ real }) => `${real} was not kept, because it is a link.`,
    )
    const failures: string[] = []
    const tryEach = (act: (copy: StagedCopy) => void): void => {
      for (const copy of copies) {
        try {
          act(copy)
        } catch (error) {
          failures.push(this.rescue(copy, error))
        }
      }
    }
    tryEach((copy) => copy.writeChanges())
    if (failures.length === 0) {
      tryEach((copy) => {
        if (links.length > 0 && copy.wasLink()) return
        if (copy.removeOriginals()) return
        warnings.push(`What changed in ${copy.real} during the step stays.`)
      })
    }
    for (const copy of reachable) attempt(() => copy.discard())
    if (failures.length === 0) return warnings
    throw new UserError(
      failures.join(' '),
      'Check that the account can write there, and that the disk has room.',
    )
  }

  /** What a step moved there from the workspace may exist nowhere else. */
  private rescue(copy: StagedCopy, error: unknown): string {
    const cause = `${copy.real} could not be changed (${messageOf(error)}).`
    const { rescueFolder } = this.granted
    if (!rescueFolder) return cause
    const target = join(rescueFolder, `stepfence-set-aside-${randomUUID()}`)
    attempt(() => copy.rescue(target))
    return statsOf(target) ? `${cause} The step's version is ${target}.` : cause
  }

  private claim(copy: StagedCopy): void {
    this.copies.push(copy)
    mkdirSync(this.claims, { recursive: true })
    const paths = this.copies.map(({ stored }) => stored)
    writeFileSync(join(this.claims, this.id), paths.join('\0'))
  }

  private othersCopies(): string[] {
    return namesIn(this.claims)
      .filter((id) => id !== this.id)
      .flatMap((id) => readFileSync(join(this.claims, id), 'utf8').split('\0'))
  }
}
