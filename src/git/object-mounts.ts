import { constants, cpSync, mkdirSync, statfsSync } from 'node:fs'
import { entriesOf, isFolder, join, realPathOf, statOf } from './files.js'

export interface Mount {
  source: string
  target: string
  writable: boolean
  /** Where the step's writes go, if `source` is only an overlay's lower layer. */
  overlay?: { upper: string; work: string }
}

/** The types, as statfs(2) gives them, that can hold an overlay's upper layer. */
const UPPER_FILESYSTEMS = Object.values({
  ext4: 0xef53,
  xfs: 0x58465342,
  btrfs: 0x9123683e,
  f2fs: 0xf2f52010,
  tmpfs: 0x01021994,
})

/**
 * Shows a step the real objects in their usual place, so that whatever copies
 * `.git` gets the history. What it adds lands in `copy`. `newFolder` makes an
 * empty folder on the same filesystem.
 */
export function mountObjects(
  real: string,
  copy: string,
  newFolder: () => string,
): Mount[] {
  const stores = ['objects', 'lfs/objects'].filter(
    (path) =>
      isFolder(join(real, path)) &&
      realPathOf(join(real, path)) === join(real, path),
  )
  if (!UPPER_FILESYSTEMS.includes(statfsSync(copy).type)) {
    const options = { recursive: true, mode: constants.COPYFILE_FICLONE }
    for (const path of stores) {
      cpSync(join(real, path), join(copy, path), {
        ...options,
        verbatimSymlinks: true,
      })
    }
    return []
  }
  const overlay = (path: string): Mount => {
    const [source, upper] = [join(real, path), join(copy, path)]
    mkdirSync(upper)
    mirrorOthersFolders(source, upper)
    const layers = { upper, work: newFolder() }
    return { source, target: source, writable: true, overlay: layers }
  }
  // git-lfs renames files from lfs/tmp to lfs/objects, so one mount holds both.
  // Its logs record the environment of unguarded steps.
  const maskLogs = (): Mount[] => {
    const target = join(real, 'lfs/logs')
    return isFolder(target)
      ? [{ source: newFolder(), target, writable: true }]
      : []
  }
  return stores.flatMap((path) =>
    path === 'objects' ? [overlay(path)] : [overlay('lfs'), ...maskLogs()],
  )
}

/** In a user namespace, an overlay cannot copy up what another user or group owns. */
function mirrorOthersFolders(lower: string, upper: string): void {
  for (const entry of entriesOf(lower)) {
    const stats = entry.isDirectory() && statOf(join(lower, entry.name))
    if (!stats) continue
    if (stats.uid === process.getuid?.() && stats.gid === process.getgid?.()) {
      continue
    }
    mkdirSync(join(upper, entry.name))
    // A folder has a link from each folder in it, or always one.
    if (stats.nlink === 2) continue
    mirrorOthersFolders(join(lower, entry.name), join(upper, entry.name))
  }
}
