// The folders under /usr into which a job installs with no sudo, as
// `npm install -g` and `corepack enable` do.
import { existsSync, type Stats } from 'node:fs'
import { outermost } from '../../core/paths.js'
import { namesIn } from '../programs.js'
import { inspectProcess } from './process.js'
import { holdsMounts, statsOf } from './real-path.js'

/** Each costs every step a mount. */
const MOST_FOLDERS = 16

/** Where npm's prefix is /usr itself. */
const GLOBAL_PACKAGES = '/usr/lib/node_modules'

/** How many levels to look below each. The packaged ones are large. */
const SEARCHED = { '/usr': 1, '/usr/local': 2, [GLOBAL_PACKAGES]: 0 }

/** Root could write all of /usr. It gets the places that installers use. */
function foldersOfRoot(): string[] {
  const ofNpm = existsSync(GLOBAL_PACKAGES) ? [GLOBAL_PACKAGES, '/usr/bin'] : []
  return ['/usr/local', '/usr/share', ...ofNpm].filter((path) =>
    statsOf(path)?.isDirectory(),
  )
}

function foldersOfAccount(uid: number, groups: readonly number[]): string[] {
  const writeBitOf = (stats: Stats): number =>
    stats.uid === uid ? 0o200 : groups.includes(stats.gid) ? 0o020 : 0o002
  const search = (path: string, depth: number): string[] => {
    const stats = statsOf(path)
    if (!stats?.isDirectory()) return []
    if (stats.mode & writeBitOf(stats)) return [path]
    const names = depth > 0 ? namesIn(path) : []
    return names.flatMap((name) => search(`${path}/${name}`, depth - 1))
  }
  return Object.entries(SEARCHED).flatMap(([path, depth]) =>
    search(path, depth),
  )
}

export function installFolders(): string[] {
  const { uid, gid, groups } = inspectProcess()
  const found =
    uid === 0 ? foldersOfRoot() : foldersOfAccount(uid, [gid, ...groups])
  // An overlay would hide the mounts below it, so it is laid beside them.
  const aroundMounts = (path: string): string[] =>
    holdsMounts(path)
      ? namesIn(path)
          .map((name) => `${path}/${name}`)
          .filter((it) => statsOf(it)?.isDirectory() && !holdsMounts(it))
      : [path]
  const isForPrograms = (path: string): number =>
    Number(/\/(bin|lib|node_modules)$/.test(path))
  return outermost(found)
    .flatMap(aroundMounts)
    .sort((a, b) => isForPrograms(b) - isForPrograms(a))
    .slice(0, MOST_FOLDERS)
}
