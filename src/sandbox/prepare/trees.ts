// Lists and copies trees that a running step may be changing, through no link.
import {
  type BigIntStats,
  chmodSync,
  constants,
  copyFileSync,
  lstatSync,
  lutimesSync,
  readdirSync,
  readlinkSync,
  renameSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { codeOf } from '../../core/errors.js'
import { atEntry, holding } from '../../core/held-path.js'
import { CHANGE } from '../../core/modes.js'

/**
 * A tree's entries, each folder before what it holds. The top is '', and the
 * others begin with a slash. Names are latin1, which carries any bytes.
 */
export type Tree = Map<string, BigIntStats>

export const CHANGED_MEANWHILE = 'another step changed it meanwhile'

export function at(top: string, name: string): Buffer {
  return Buffer.concat([Buffer.from(top), Buffer.from(name, 'latin1')])
}

export function statAt(top: string, name: string): BigIntStats | undefined {
  try {
    return atEntry(at(top, name), (it) => lstatSync(it, { bigint: true }))
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '')) return undefined
    throw error
  }
}

export function namesAt(path: Buffer): string[] {
  return holding(path, (folder) => readdirSync(folder, 'latin1'))
}

export function setMode(path: Buffer, mode: number | bigint): void {
  holding(path, (held) => chmodSync(held, Number(mode)))
}

export function move(from: Buffer, to: Buffer): void {
  atEntry(from, (old) => atEntry(to, (entry) => renameSync(old, entry)))
}

/** Follows no link. `unlocks` opens up what it lists, so is for copies only. */
export function listTree(top: string, unlocks: boolean): Tree {
  const tree: Tree = new Map()
  const names = ['']
  for (const name of names) {
    const stats = statAt(top, name)
    // An overlay marks what was removed with a device.
    if (!stats || (unlocks && stats.isCharacterDevice())) continue
    tree.set(name, stats)
    if (!stats.isDirectory()) continue
    const mode = Number(stats.mode)
    if (unlocks && ~mode & CHANGE) setMode(at(top, name), mode | CHANGE)
    for (const inner of namesAt(at(top, name))) {
      names.push(`${name}/${inner}`)
    }
  }
  return tree
}

export function isCopyable(stats: BigIntStats): boolean {
  return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink()
}

export function isSameFile(
  a: BigIntStats,
  b: BigIntStats | undefined,
): boolean {
  return a.ino === b?.ino && a.mtimeNs === b.mtimeNs && a.size === b.size
}

export function copyEntry(from: Buffer, to: Buffer, stats: BigIntStats): void {
  if (stats.isSymbolicLink()) {
    const target = atEntry(from, (link) => readlinkSync(link, 'buffer'))
    atEntry(to, (entry) => symlinkSync(target, entry))
  } else {
    holding(from, (file) => {
      // Opening a FIFO that has taken its place would never end.
      if (!statSync(file).isFile()) throw new Error(CHANGED_MEANWHILE)
      const flags = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL
      atEntry(to, (entry) => copyFileSync(file, entry, flags))
    })
  }
  copyTimes(to, stats)
}

/** Throws if what has arrived is not the file that `stats` describes. */
export function moveIfSameDisk(
  from: Buffer,
  to: Buffer,
  stats: BigIntStats,
): boolean {
  try {
    move(from, to)
  } catch (error) {
    if (codeOf(error) === 'EXDEV') return false
    throw error
  }
  const now = atEntry(to, (entry) => lstatSync(entry, { bigint: true }))
  if (now.ino === stats.ino && now.mode === stats.mode && now.nlink === 1n)
    return true
  throw new Error(CHANGED_MEANWHILE)
}

export function copyTimes(to: Buffer, { atimeNs, mtimeNs }: BigIntStats): void {
  atEntry(to, (it) =>
    lutimesSync(it, Number(atimeNs) / 1e9, Number(mtimeNs) / 1e9),
  )
}
