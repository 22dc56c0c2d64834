import { chmodSync, writeFileSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { attempt } from '../core/attempt.js'
import { isWithin } from '../core/paths.js'
import { Baseline } from './baseline.js'
import { ControlFiles } from './control-files.js'
import {
  enclosingTree,
  findTrees,
  locate,
  pointerOf,
  type Repository,
  repositoryAt,
  submoduleTrees,
} from './discover.js'
import {
  isFolder,
  join,
  pathsDownTo,
  readLink,
  realPathOf,
  setAside,
  statOf,
} from './files.js'
import { listGitDir } from './git-dir.js'
import { CHANGE, despiteModes, READ, SEARCH } from '../core/modes.js'
import type { Notices } from './notices.js'

/**
 * Watches each repository that git may enter after a step: those near the top
 * of the workspace, and submodules at any depth.
 */
export class RepositoryWatch {
  /** Those that were there before the step. */
  readonly repositories: Repository[] = []
  /** As they are now. Only the first of the steps that overlap can trust them. */
  private readonly pointers = new Map<string, string>()
  private readonly withoutHead: string[] = []
  private readonly controlFiles: ControlFiles
  private privateDirs: readonly string[] = []

  constructor(
    private readonly workspace: string,
    private readonly notices: Notices,
    private readonly baseline = new Baseline(),
  ) {
    this.controlFiles = new ControlFiles(workspace, notices, baseline)
    this.visitTrees((tree) => this.note(tree))
  }

  /** `privateDirs` are git folders that the step cannot reach. */
  start(privateDirs: readonly string[]): void {
    const { baseline } = this
    this.privateDirs = privateDirs
    for (const { common } of this.repositories) {
      if (this.isPrivate(common) || !isWithin(common, this.workspace)) continue
      const isAsItWas =
        !baseline.isTaken ||
        baseline.privateDirs.some((it) => isWithin(common, it))
      if (isAsItWas) this.controlFiles.save(common)
    }
    if (baseline.isTaken) return
    for (const [path, to] of this.pointers) baseline.pointers.set(path, to)
    baseline.rootPointer = pointerOf(this.workspace)
    baseline.privateDirs = privateDirs
    baseline.isTaken = true
  }

  finish(): void {
    // No later step could even start in a workspace that cannot be entered.
    const mode = statOf(this.workspace)?.mode ?? SEARCH
    if (!(mode & SEARCH)) attempt(() => chmodSync(this.workspace, mode | READ))
    this.restoreRootPointer()
    this.visitTrees((tree) => {
      try {
        return this.check(tree)
      } catch (error) {
        this.disable(join(tree, '.git'), 'it cannot be checked')
        this.notices.fail(join(tree, '.git'), error)
        return []
      }
    })
    for (const tree of this.withoutHead) {
      // If `.git` is broken, git takes the folder itself for a repository.
      if (statOf(join(tree, 'HEAD')) && statOf(join(tree, 'refs'))) {
        this.disable(join(tree, 'HEAD'), 'it makes its folder a repository')
      }
    }
  }

  /** `visit` returns more trees to visit. */
  private visitTrees(visit: (tree: string) => string[]): void {
    const enclosing = enclosingTree(this.workspace)
    const outer = enclosing === undefined ? undefined : repositoryAt(enclosing)
    const trees = new Set([
      ...findTrees(this.workspace),
      ...(outer ? submodulesIfReadable(outer) : []),
    ])
    for (const tree of trees) {
      if (!isWithin(tree, this.workspace)) continue
      for (const next of visit(tree)) trees.add(next)
    }
  }

  private note(tree: string): string[] {
    const link = this.firstLinkTo(tree)
    if (link) {
      this.pointers.set(link, destinationOf(link, readLink(link)))
      return [realPathOf(tree) ?? tree]
    }
    const pointer = pointerOf(tree)
    if (pointer === undefined) return []
    const marker = join(tree, '.git')
    this.pointers.set(marker, destinationOf(marker, pointer))
    if (!statOf(join(tree, 'HEAD'))) this.withoutHead.push(tree)
    const repository = locate(tree, pointer)
    if (!repository) return []
    this.repositories.push(repository)
    return submodulesIfReadable(repository)
  }

  private check(tree: string): string[] {
    const link = this.firstLinkTo(tree)
    if (link) {
      if (this.isUnchanged(link, readLink(link))) {
        return [realPathOf(tree) ?? tree]
      }
      this.disable(link, 'a link stands in the place of a submodule')
      return []
    }
    const pointer = pointerOf(tree)
    if (pointer === undefined) return []
    const marker = join(tree, '.git')
    const repository = locate(tree, pointer)
    if (repository && this.secure(repository)) return submoduleTrees(repository)
    if (this.isUnchanged(marker, pointer)) {
      return repository ? submodulesIfReadable(repository) : []
    }
    this.disable(marker, 'it leads to no repository of the workspace')
    return []
  }

  /** Whether all that steers git in this repository is now known to be safe. */
  private secure({ gitDir, common }: Repository): boolean {
    if (this.isPrivate(common)) {
      return this.privateDirs.some((root) => isGitDirOf(root, gitDir))
    }
    if (!isWithin(common, this.workspace)) return false
    this.controlFiles.restore(common)
    return true
  }

  private restoreRootPointer(): void {
    const { workspace } = this
    const { rootPointer } = this.baseline
    if (rootPointer === undefined || rootPointer === '.git') return
    if (pointerOf(workspace) === rootPointer) return
    const marker = join(workspace, '.git')
    if (statOf(marker)) setAside(marker)
    despiteModes(workspace, CHANGE, () =>
      writeFileSync(marker, `gitdir: ${rootPointer}\n`, { flag: 'wx' }),
    )
    this.notices.warn(marker, 'it was changed, and has been put back')
  }

  private firstLinkTo(tree: string): string | undefined {
    const stop = pathsDownTo(this.workspace, tree).find(
      (step) => !isFolder(step),
    )
    return stop && statOf(stop)?.isSymbolicLink() ? stop : undefined
  }

  private isPrivate(gitDir: string): boolean {
    return this.privateDirs.some((root) => isWithin(gitDir, root))
  }

  private isUnchanged(path: string, pointer: string): boolean {
    return this.baseline.pointers.get(path) === destinationOf(path, pointer)
  }

  private disable(path: string, why: string): void {
    setAside(path)
    this.notices.warn(path, `set aside, since ${why}`)
  }
}

function destinationOf(path: string, pointer: string): string {
  if (pointer.includes('\0')) return pointer
  return `${pointer}\0${realPathOf(resolve(dirname(path), pointer))}`
}

function isGitDirOf(root: string, gitDir: string): boolean {
  if (gitDir === root) return true
  return (
    isWithin(gitDir, root) &&
    listGitDir(root).nested.some((path) => isGitDirOf(join(root, path), gitDir))
  )
}

/** A broken repository that no step made must not stop every step. */
function submodulesIfReadable(repository: Repository): string[] {
  try {
    return submoduleTrees(repository)
  } catch {
    return []
  }
}
