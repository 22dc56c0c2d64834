import { randomUUID } from 'node:crypto'
import {
  type BigIntStats,
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  lutimesSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  statfsSync,
  symlinkSync,
  unlinkSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { codeOf } from '../../core/errors.js'
import { CHANGE, despiteModes } from '../../core/modes.js'
import { isWithin } from '../../core/paths.js'

/**
 * A tree's entries, each folder before what it holds. The top is '', and the
 * others begin with a slash. Names are latin1, which carries any bytes.
 */
type Tree = Map<string, BigIntStats>

const MODE_BITS = 0o1777n

function at(top: string, name: string): Buffer {
  return Buffer.concat([Buffer.from(top), Buffer.from(name, 'latin1')])
}

function statAt(top: string, name: string): BigIntStats | undefined {
  try {
    return lstatSync(at(top, name), { bigint: true })
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return undefined
    throw error
  }
}

/** Follows no link. `unlocks` opens up what it lists, so is for copies only. */
function listTree(top: string, unlocks: boolean): Tree {
  const tree: Tree = new Map()
  const names = ['']
  for (const name of names) {
    const stats = statAt(top, name)
    // An overlay marks what was removed with a device.
    if (!stats || (unlocks && stats.isCharacterDevice())) continue
    tree.set(name, stats)
    if (!stats.isDirectory()) continue
    const mode = Number(stats.mode)
    if (unlocks && ~mode & CHANGE) chmodSync(at(top, name), mode | CHANGE)
    for (const inner of readdirSync(at(top, name), 'latin1')) {
      names.push(`${name}/${inner}`)
    }
  }
  return tree
}

function isCopyable(stats: BigIntStats): boolean {
  return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink()
}

function isSameFile(a: BigIntStats, b: BigIntStats | undefined): boolean {
  return a.ino === b?.ino && a.mtimeNs === b.mtimeNs && a.size === b.size
}

function copyEntry(from: Buffer, to: Buffer, stats: BigIntStats): void {
  if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from, 'buffer'), to)
  else copyFileSync(from, to, constants.COPYFILE_FICLONE)
  copyTimes(to, stats)
}

function copyTimes(to: Buffer, { atimeNs, mtimeNs }: BigIntStats): void {
  lutimesSync(to, Number(atimeNs) / 1e9, Number(mtimeNs) / 1e9)
}

/**
 * The copy that a step gets of a real path, which need not exist. Only what the
 * step changes in it is written back, so others' changes to the real one stay.
 */
export class StagedCopy {
  private original: Tree = new Map()
  private given: Tree = new Map()
  private left: Tree = new Map()

  /** `sharedWith` gives the copies that steps running beside this one use. */
  constructor(
    readonly real: string,
    readonly stored: string,
    private readonly sharedWith: () => string[],
  ) {}

  /** Throws if the real path cannot be copied whole. */
  fill(): void {
    const { real, stored } = this
    const original = listTree(real, false)
    const all = [...original.values()]
    mkdirSync(dirname(stored), { recursive: true })
    const { bavail, bsize } = statfsSync(dirname(stored))
    const bytes = all.reduce((sum, { size }) => sum + Number(size), 0)
    if (2 * bytes > bavail * bsize) throw new Error('the disk has no room')
    if (!all.every(isCopyable)) throw new Error('it holds a special file')

    this.discard()
    const entries = this.unshared(original)
    for (const [name, stats] of entries) {
      if (stats.isDirectory()) mkdirSync(at(stored, name), { recursive: true })
      else copyEntry(at(real, name), at(stored, name), stats)
    }
    for (const [name, stats] of entries.reverse()) {
      if (!stats.isDirectory()) continue
      copyTimes(at(stored, name), stats)
      chmodSync(at(stored, name), Number(stats.mode & MODE_BITS))
    }
    this.original = original
    this.given = listTree(stored, false)
  }

  /** Whether the step left a link in the place of the path itself. */
  isNewLink(): boolean {
    const now = statAt(this.stored, '')
    return now !== undefined && now.isSymbolicLink() && this.isChanged('', now)
  }

  wasLink(): boolean {
    return this.original.get('')?.isSymbolicLink() ?? false
  }

  /** Writes what the step added or changed. Each file is replaced whole. */
  writeChanges(): void {
    this.left = listTree(this.stored, true)
    const changed = [...this.left].filter(
      ([name, stats]) => isCopyable(stats) && this.isChanged(name, stats),
    )
    if (changed.length > 0) mkdirSync(dirname(this.real), { recursive: true })
    const movable = new Map(this.unshared(this.left))
    for (const [name, stats] of changed) {
      const now = statAt(this.real, name)
      if (now && now.isDirectory() !== stats.isDirectory()) {
        this.removeOriginals(name)
      }
      this.inFolderOf(name, () => {
        if (!stats.isDirectory()) this.writeFile(name, stats, movable.has(name))
        else if (!now?.isDirectory()) mkdirSync(at(this.real, name))
      })
    }
    for (const [name, stats] of changed.reverse()) {
      if (!stats.isDirectory()) continue
      chmodSync(at(this.real, name), Number(stats.mode & MODE_BITS))
    }
  }

  /**
   * Removes what the step removed from `top` down; call it after `writeChanges`.
   * Returns false if something stays since it was changed from outside.
   */
  removeOriginals(top = ''): boolean {
    let isWhole = true
    for (const [name, old] of [...this.original].reverse()) {
      const isStillThere =
        this.left.get(name)?.isDirectory() === old.isDirectory()
      if (isStillThere || !this.given.has(name)) continue
      if (top !== '' && !isWithin(name, top)) continue
      const now = statAt(this.real, name)
      // What has taken its place is written already.
      if (!now || now.isDirectory() !== old.isDirectory()) continue
      const path = at(this.real, name)
      const mayGo = old.isDirectory()
        ? now.ino === old.ino && readdirSync(path).length === 0
        : isSameFile(old, now)
      const remove = old.isDirectory() ? rmdirSync : unlinkSync
      if (mayGo) this.inFolderOf(name, () => remove(path))
      else isWhole = false
    }
    return isWhole
  }

  /** Moves what is left of the copy to `target`. */
  rescue(target: string): void {
    for (const [name, stats] of listTree(this.stored, true)) {
      if (stats.isDirectory()) mkdirSync(at(target, name))
      else if (isCopyable(stats)) {
        copyEntry(at(this.stored, name), at(target, name), stats)
      }
    }
  }

  /** Removes the copy, less what another step still uses. */
  discard(): void {
    const shared = this.sharedWith()
    if (shared.some((path) => isWithin(this.stored, path))) return
    const tree = this.unshared(listTree(this.stored, true))
    if (shared.some((path) => isWithin(path, this.stored))) {
      for (const [name, stats] of tree) {
        if (!stats.isDirectory()) unlinkSync(at(this.stored, name))
      }
    } else rmSync(this.stored, { recursive: true, force: true })
  }

  private unshared(tree: Tree): [string, BigIntStats][] {
    const shared = this.sharedWith()
    return [...tree].filter(([name]) =>
      shared.every((path) => !isWithin(at(this.stored, name).toString(), path)),
    )
  }

  private isChanged(name: string, now: BigIntStats): boolean {
    const given = this.given.get(name)
    if (now.mode !== given?.mode) return true
    if (now.isDirectory()) return false
    return now.ctimeNs !== given.ctimeNs || !isSameFile(now, given)
  }

  /** The step could write there, if only after a chmod of its copy. */
  private inFolderOf(name: string, act: () => void): void {
    if (name === '') return act()
    despiteModes(dirname(at(this.real, name).toString()), CHANGE, act)
  }

  private writeFile(name: string, stats: BigIntStats, mayMove: boolean): void {
    const [from, to] = [at(this.stored, name), at(this.real, name)]
    // Through a second link, a later step could write the real file.
    if (mayMove && stats.nlink === 1n) {
      try {
        return renameSync(from, to)
      } catch (error) {
        if (codeOf(error) !== 'EXDEV') throw error
      }
    }
    const folder = to.subarray(0, to.lastIndexOf('/') + 1)
    const temporary = Buffer.concat([folder, at('stepfence-', randomUUID())])
    try {
      if (stats.isFile()) chmodSync(from, Number(stats.mode) | 0o400)
      copyEntry(from, temporary, stats)
      if (stats.isFile()) chmodSync(temporary, Number(stats.mode & MODE_BITS))
      renameSync(temporary, to)
    } finally {
      rmSync(temporary, { force: true })
    }
  }
}
