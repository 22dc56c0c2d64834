import { mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isWithin, outermost } from '../core/paths.js'
import type { Baseline } from './baseline.js'
import { formatConfig, valueOf } from './config.js'
import { copyBack } from './copy-back.js'
import { backLinkOf, copyIn, fillCopy, type PrivateCopy } from './copy-in.js'
import { isCredential, withoutCredentials } from './credentials.js'
import { enclosingTree, type Repository, repositoryAt } from './discover.js'
import { realPathOf, statOf, pathsDownTo } from './files.js'
import { configsOf, holdsSetting, readSettings } from './git-dir.js'
import { whileUnlocked, SEARCH } from '../core/modes.js'
import { exclusively } from './locks.js'
import { afterStep, beforeStep, Notices } from './notices.js'
import { type Mount } from './object-mounts.js'
import { RepositoryWatch } from './watch.js'

interface PrivateGit {
  /** In order, after the workspace's. Each source is a path of the host. */
  mounts: Mount[]
  /** Call it before the script starts. The mounts need not wait for it. */
  fill(): void
  /**
   * Call it once the step's last process is gone. Returns warnings, and throws
   * a UserError if the step's commits could not be kept.
   */
  finish(): string[]
}

/**
 * Gives a step copies of the checkouts' git folders, without their credentials,
 * and keeps the history that it makes in them. The copies go in `folder`.
 * `writable` and `readable` are what the step has besides the workspace.
 */
export function preparePrivateGit(
  workspace: string,
  folder: string,
  writable: readonly string[] = [],
  readable: readonly string[] = [],
  baseline?: Baseline,
): PrivateGit {
  const root = realpathSync(workspace)
  const notices = new Notices(root)
  return beforeStep(() => {
    const watch = new RepositoryWatch(root, notices, baseline)
    const shown = [root, ...writable, ...readable]
    const checkouts = checkoutsOf(root, watch.repositories, shown)
    const gitDirs = outermost(checkouts.map(({ common }) => common))
    watch.start(gitDirs)
    const newFolder = (): string => mkdtempSync(join(folder, 'git-'))
    const copies = gitDirs.map((real, index) => {
      const ownsTree = checkouts.some(({ gitDir }) => gitDir === real)
      return copyIn(
        real,
        join(folder, `git-${index}`),
        root,
        ownsTree,
        newFolder,
      )
    })
    const mayChange = (gitDir: string): boolean =>
      [root, ...writable].some((it) => isWithin(gitDir, it)) ||
      checkouts.some(
        (it) => it.common === gitDir && belongsToWorkspace(root, it),
      )
    const mounts = [
      ...copies.flatMap((own) =>
        [
          { source: own.copy, target: own.real },
          ...withNested(own).flatMap(({ mounts }) => mounts),
        ].map((mount) => ({ ...mount, writable: mayChange(own.real) })),
      ),
      ...controlsInWorkspace(root, checkouts, copies, folder),
    ]
    const pinned = foldersToPin(root, gitDirs, mounts)
    const pins = pinned.map((it) => ({
      source: it,
      target: it,
      writable: true,
    }))
    let isFilled = false
    return {
      mounts: [...pins, ...mounts],
      fill() {
        if (isFilled) return
        beforeStep(() => {
          for (const top of copies) {
            exclusively(top.real, () => {
              for (const own of withNested(top)) fillCopy(own, root)
            })
          }
        })
        isFilled = true
      },
      finish() {
        afterStep(() => {
          try {
            for (const own of isFilled ? copies : []) {
              exclusively(own.real, () =>
                whileUnlocked(own.real, SEARCH, () => copyBack(own, notices)),
              )
            }
          } finally {
            watch.finish()
          }
        })
        return notices.conclude()
      },
    }
  })
}

/**
 * The repositories that get a copy. Others, such as a build's own clones, are
 * guarded in place, since a folder with a mount in it cannot be removed.
 */
function checkoutsOf(
  workspace: string,
  repositories: readonly Repository[],
  shown: readonly string[],
): Repository[] {
  const isShown = ({ common }: Repository): boolean =>
    shown.some((folder) => isWithin(common, folder))
  const enclosing = enclosingTree(workspace)
  const outer = enclosing === undefined ? undefined : repositoryAt(enclosing)
  const checkouts: Repository[] = outer && isShown(outer) ? [outer] : []
  for (const repository of repositories) {
    const isCheckout =
      repository.tree === workspace
        ? isShown(repository) || belongsToWorkspace(workspace, repository)
        : isShown(repository) &&
          !checkouts.some(({ common }) =>
            isWithin(repository.common, common),
          ) &&
          isFromCheckoutAction(repository)
    if (isCheckout) checkouts.push(repository)
  }
  return checkouts
}

/** Anyone can write a `.git` file, so the repository that it names must agree. */
function belongsToWorkspace(
  workspace: string,
  { tree, gitDir, common }: Repository,
): boolean {
  if (tree !== workspace) return false
  if (gitDir !== common) return backLinkOf(gitDir) === join(tree, '.git')
  const settings = readSettings(realPathOf(join(gitDir, 'config')))
  const worktree = valueOf(settings, 'core.worktree')
  return worktree !== undefined && resolve(gitDir, worktree) === tree
}

/** actions/checkout turns off `gc.auto`, even when it keeps no token. */
function isFromCheckoutAction({ common }: Repository): boolean {
  return holdsSetting(
    common,
    (it) => (it.key === 'gc.auto' && it.value === '0') || isCredential(it),
  )
}

function withNested(own: PrivateCopy): PrivateCopy[] {
  return [own, ...[...own.nested.values()].flatMap(withNested)]
}

/** A `.git` file, linked hooks and included configs are shown read-only. */
function controlsInWorkspace(
  workspace: string,
  checkouts: readonly Repository[],
  copies: readonly PrivateCopy[],
  folder: string,
): Mount[] {
  const all = copies.flatMap(withNested)
  const configs = all.flatMap(({ real }) => configsOf(real))
  const paths = [
    ...checkouts
      .map(({ tree }) => join(tree, '.git'))
      .filter((marker) => statOf(marker)?.isFile()),
    ...all.flatMap(({ linked }) => linked),
    ...configs.map(({ realPath }) => realPath),
  ].filter(
    (path) =>
      isWithin(path, workspace) &&
      !copies.some(({ real }) => isWithin(path, real) || isWithin(real, path)),
  )
  return [...new Set(paths)].sort().map((target, index) => {
    const settings = configs.find((file) => file.realPath === target)?.settings
    if (!settings?.some(isCredential)) {
      return { source: target, target, writable: false }
    }
    const source = join(folder, `config-${index}`)
    writeFileSync(source, formatConfig(withoutCredentials(settings)))
    return { source, target, writable: false }
  })
}

/**
 * A mount point cannot be renamed. Without that, a step could move the real
 * folder away, with its mount, to where the next step finds it uncovered.
 */
function foldersToPin(
  workspace: string,
  gitDirs: readonly string[],
  mounts: readonly Mount[],
): string[] {
  const folders = mounts
    .map(({ target }) => dirname(target))
    .filter((parent) => isWithin(parent, workspace))
    .filter((parent) => !gitDirs.some((gitDir) => isWithin(parent, gitDir)))
    .flatMap((parent) => pathsDownTo(workspace, parent))
  return [...new Set(folders)].sort()
}
