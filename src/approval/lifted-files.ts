// A lifted command runs in the workspace, and the table of programs does not
// know each argument that is a file. This finds the likely ones.
import { isAbsolute, resolve } from 'node:path'
import type { Concern, LiftedPath } from '../judge/context.js'
import { statsOf } from '../sandbox/inspect/real-path.js'
import { namesSensitivePlace } from './exports.js'

/** By name too, since a step could make the file only once it runs. */
const FILE_NAME =
  /^\w[\w./-]*\.(cfg|conf|flatpakref|gz|img|ini|iso|json|ko|nft|rules|sql|tar|tgz|toml|v[46]|xz|ya?ml|zip)$/

/** What follows one of these is read inside a container. */
const ENTERS_CONTAINER = ['run', 'exec']

/** Bare names of folders are left out: `nginx` is as often a package's. */
function isLikelyFile(word: string, folder: string): boolean {
  const stats = statsOf(resolve(folder, word))
  const exists = stats && (word.includes('/') || !stats.isDirectory())
  return exists || FILE_NAME.test(word)
}

function relativePathsIn(word: string, folder: string): string[] {
  const [name = '', value] = word.split('=')
  const paths =
    value && /^[A-Z_]+$/.test(name) && namesSensitivePlace(name)
      ? value.split(':')
      : word.split(/[\s=:,]/).filter((it) => it && isLikelyFile(it, folder))
  return paths.filter((path) => !isAbsolute(path))
}

/** Reads the disk. Empty for a concern that lifts nothing. */
export function relativeFilesOf({ grant, liftTerms }: Concern): LiftedPath[] {
  if (!liftTerms) return []
  const { folder } = liftTerms
  return (grant?.lift ?? [])
    .flatMap((argv) => {
      const end = argv.findIndex((word) => ENTERS_CONTAINER.includes(word))
      return argv.slice(1, end < 0 ? undefined : end)
    })
    .flatMap((word) => relativePathsIn(word, folder))
    .map((path) => ({ path: resolve(folder, path), use: 'name' }))
}
