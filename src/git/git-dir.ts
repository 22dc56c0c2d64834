import { dirname, resolve } from 'node:path'
import { expandHome, homeOf } from '../core/home.js'
import { parseConfig, type ConfigEntry, valueOf } from './config.js'
import { entriesOf, join, readFile, realPathOf, statOf } from './files.js'

/** What a git folder holds, less its objects. Paths are relative to it. */
export interface GitDirListing {
  files: string[]
  /** Links, FIFOs and the like. */
  specialFiles: string[]
  /** The git folders of its submodules and linked worktrees. */
  nested: string[]
}

export const CONFIG_FILES = ['config', 'config.worktree']
export const ALTERNATES = 'objects/info/alternates'
/** With refs in tables this is a file, which keeps older versions of git out. */
export const REFTABLE_STUB = 'refs/heads'
/** What `commondir` holds in `worktrees/NAME`. */
export const COMMON_DIR = '../..\n'

const MAX_ENTRIES = 500_000
const MAX_CONFIG_BYTES = 4 * 1024 * 1024
const MAX_FILE_BYTES = 256 * 1024 * 1024

const LISTED_FOLDER =
  /^(refs|logs|reftable|hooks|info|remotes|branches|modules|worktrees|rebase-merge|rebase-apply|sequencer)(\/|$)|^objects(\/info)?$/
const CONTROL_FILE =
  /^(config|config\.worktree|commondir|info\/attributes|objects\/info\/(http-)?alternates|(hooks|remotes|branches)(\/.*)?)$/s
const DATA_FILE =
  /^([A-Z_]+|index|sharedindex\.\w+|packed-refs|shallow|gitdir|locked|info\/(exclude|sparse-checkout)|(refs|logs|reftable|rebase-merge|rebase-apply|sequencer)\/.+)$/

/** A file that can make git run a program, or read another repository. */
export function isControlFile(path: string): boolean {
  return CONTROL_FILE.test(path) && !/^hooks\/[^/]+\.sample$/.test(path)
}

/** A file that records history, or work in progress. */
export function isDataFile(path: string): boolean {
  return DATA_FILE.test(path) && !path.endsWith('.lock')
}

/** The larger half of a split index. Its name is its hash, so it never changes. */
export function isSharedIndex(path: string): boolean {
  return path.startsWith('sharedindex.')
}

export function isWorktree(nested: string): boolean {
  return nested.startsWith('worktrees/')
}

export function listGitDir(gitDir: string): GitDirListing {
  const listing: GitDirListing = { files: [], specialFiles: [], nested: [] }
  const folders = ['']
  let count = 0
  for (const folder of folders) {
    for (const entry of entriesOf(join(gitDir, folder))) {
      if (++count > MAX_ENTRIES) throw new Error('it has too many files')
      const path = folder === '' ? entry.name : `${folder}/${entry.name}`
      if (entry.isFile()) listing.files.push(path)
      else if (!entry.isDirectory()) listing.specialFiles.push(path)
      else if (isNested(gitDir, path)) listing.nested.push(path)
      else if (LISTED_FOLDER.test(path)) folders.push(path)
    }
  }
  return listing
}

export function readGitFile(gitDir: string, path: string): Buffer | undefined {
  return readFile(join(gitDir, path), maxBytesOf(path))
}

export function maxBytesOf(path: string): number {
  return CONFIG_FILES.includes(path) ? MAX_CONFIG_BYTES : MAX_FILE_BYTES
}

/** Reads a config that may be a link, as those that a person set up may be. */
export function readSettings(realPath: string | undefined): ConfigEntry[] {
  if (!realPath || !statOf(realPath)?.isFile()) return []
  return parseConfig(readFile(realPath, MAX_CONFIG_BYTES)?.toString() ?? '')
}

export function idBytesOf(settings: readonly ConfigEntry[]): number {
  return valueOf(settings, 'extensions.objectformat') === 'sha256' ? 32 : 20
}

/** A submodule's name may have slashes, so its folder lies at any depth. */
function isNested(gitDir: string, path: string): boolean {
  if (isWorktree(path)) return true
  return (
    path.startsWith('modules/') &&
    entriesOf(join(gitDir, path)).some(({ name }) => name === 'HEAD')
  )
}

interface ConfigFile {
  realPath: string
  settings: ConfigEntry[]
}

export function isInclude({ key }: ConfigEntry): boolean {
  return key.endsWith('.path') && /^include(if\..*)?\.path$/.test(key)
}

/** The real path of the file that a setting in `configPath` includes. */
export function includedBy(
  configPath: string,
  { value }: ConfigEntry,
): string | undefined {
  const path = expandHome(value ?? '', homeOf(process.env))
  return realPathOf(resolve(dirname(configPath), path))
}

/** A git folder's configs and all that they include, under any condition. */
export function configsOf(gitDir: string): ConfigFile[] {
  const files: ConfigFile[] = []
  const paths = new Set(CONFIG_FILES.map((name) => join(gitDir, name)))
  for (const path of paths) {
    const realPath = statOf(path) && realPathOf(path)
    if (!realPath) continue
    const settings = readSettings(realPath)
    files.push({ realPath, settings })
    for (const include of settings.filter(isInclude)) {
      paths.add(includedBy(path, include) ?? path)
    }
  }
  return files
}

/** Looks in submodules too. A config that git cannot read sets nothing. */
export function holdsSetting(
  gitDir: string,
  matches: (setting: ConfigEntry) => boolean,
): boolean {
  try {
    return (
      configsOf(gitDir).some(({ settings }) => settings.some(matches)) ||
      listGitDir(gitDir).nested.some((path) =>
        holdsSetting(join(gitDir, path), matches),
      )
    )
  } catch (error) {
    if (error instanceof SyntaxError) return false
    throw error
  }
}
