import { basename, dirname, normalize, resolve } from 'node:path'
import {
  entriesOf,
  isFolder,
  join,
  readFile,
  readLink,
  realPathOf,
  statOf,
} from './files.js'
import { idBytesOf, readGitFile, readSettings } from './git-dir.js'
import { mayHoldGitlinks, readIndex } from './index-file.js'

export interface Repository {
  /** The folder that holds `.git`. */
  tree: string
  gitDir: string
  /** Where the objects, refs and config are. It differs in a linked worktree. */
  common: string
}

/** Walking the whole workspace at each step would cost too much. */
const SEARCH_DEPTH = 3
/** Below that, only folders that hold no file are followed, as in `go/src/…`. */
const CHAIN_DEPTH = 6
const MAX_POINTER_BYTES = 1024 * 1024

/** The folders near the top of the workspace that hold a `.git`. */
export function findTrees(folder: string, depth = 0): string[] {
  const entries = entriesOf(folder)
  const trees = entries.some(({ name }) => name === '.git') ? [folder] : []
  const isChain = entries.every((entry) => entry.isDirectory())
  if (depth >= SEARCH_DEPTH && !isChain) return trees
  const descends = depth + 1 < (isChain ? CHAIN_DEPTH : SEARCH_DEPTH)
  for (const entry of entries) {
    if (!entry.isDirectory()) continue
    if (entry.name === '.git' || entry.name === 'node_modules') continue
    const child = `${folder}/${entry.name}`
    if (descends) trees.push(...findTrees(child, depth + 1))
    else if (statOf(join(child, '.git'))) trees.push(child)
  }
  return trees
}

/** The work tree that the workspace is a subfolder of, if any. */
export function enclosingTree(workspace: string): string | undefined {
  for (let folder = workspace; folder !== dirname(folder);) {
    folder = dirname(folder)
    if (statOf(join(folder, '.git'))) return folder
  }
  return undefined
}

/** The path that `tree/.git` stands for, as written. */
export function pointerOf(tree: string): string | undefined {
  const marker = join(tree, '.git')
  const stats = statOf(marker)
  if (stats?.isDirectory()) return '.git'
  if (stats?.isSymbolicLink()) return readLink(marker)
  if (!stats?.isFile() || stats.size > MAX_POINTER_BYTES) return undefined
  const text = readFile(marker, MAX_POINTER_BYTES)?.toString() ?? ''
  return /^gitdir: (.*[^\r\n])/s.exec(text)?.[1]
}

/**
 * Undefined unless the pointer leads to a folder by a path with no link in it.
 * Through `/proc/self`, say, git would arrive elsewhere than this process.
 */
export function locate(tree: string, pointer: string): Repository | undefined {
  const path = pointer.replace(/^\.\//, '')
  if (path !== normalize(path) || /[\0\uFFFD]/.test(path)) return undefined
  const gitDir = resolve(tree, path)
  if (realPathOf(gitDir) !== gitDir) return undefined
  if (!statOf(gitDir)?.isDirectory()) return undefined
  const isLinked =
    basename(dirname(gitDir)) === 'worktrees' &&
    statOf(join(gitDir, 'commondir'))
  return { tree, gitDir, common: isLinked ? resolve(gitDir, '../..') : gitDir }
}

export function repositoryAt(tree: string): Repository | undefined {
  const pointer = pointerOf(tree)
  return pointer === undefined ? undefined : locate(tree, pointer)
}

/** The folders that git enters as this repository's submodules. */
export function submoduleTrees({ tree, gitDir, common }: Repository): string[] {
  if (!isFolder(gitDir) || !statOf(join(gitDir, 'index'))?.isFile()) return []
  const index = readGitFile(gitDir, 'index') ?? Buffer.alloc(0)
  if (!mayHoldGitlinks(index)) return []
  const idBytes = idBytesOf(readSettings(realPathOf(join(common, 'config'))))
  const { gitlinks, sparseFolders } = readIndex(index, idBytes, (name) =>
    readGitFile(gitDir, name),
  )
  return [
    ...gitlinks.map((path) => join(tree, path)),
    ...sparseFolders.flatMap((path) => treesAtAnyDepth(join(tree, path))),
  ]
}

/** A folder that a sparse index leaves out is seldom on the disk at all. */
function treesAtAnyDepth(top: string): string[] {
  const folders = isFolder(top) ? [top] : []
  const links = statOf(top)?.isSymbolicLink() ? [top] : []
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name)
      if (entry.isSymbolicLink()) links.push(path)
      if (!entry.isDirectory() || entry.name === '.git') continue
      if (path.includes('\uFFFD')) throw new Error('a name is not UTF-8')
      folders.push(path)
    }
  }
  return [...folders, ...links].filter((path) => statOf(join(path, '.git')))
}
