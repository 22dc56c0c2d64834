import { mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { isWithin } from '../../core/paths.js'
import { formatConfig, valueOf } from './config.js'
import { copyBack } from './copy-back.js'
import { backLinkOf, copyIn, type Mount, type PrivateCopy } from './copy-in.js'
import { isCredential, withoutCredentials } from './credentials.js'
import { enclosingTree, type Repository, repositoryAt } from './discover.js'
import { realPathOf, statOf, stepsTo } from './files.js'
import { readSettings } from './git-dir.js'
import { afterStep, beforeStep } from './in-place.js'
import { configsOf, holdsToken } from './includes.js'
import { Notices } from './notices.js'
import { RepositoryWatch } from './watch.js'

export interface PrivateGit {
  /** In order, after the workspace's. Each source is a path of the host. */
  mounts: Mount[]
  /** Call it once the step's last process is gone. Returns warnings. */
  finish(): string[]
}

/**
 * Gives a step copies of the checkouts' git folders, without their credentials,
 * and keeps the history that it makes in them. The copies go in `folder`.
 * `shown` are the other folders that the step can see.
 */
export function preparePrivateGit(
  workspace: string,
  folder: string,
  shown: readonly string[] = [],
): PrivateGit {
  const root = realpathSync(workspace)
  const notices = new Notices(root)
  return beforeStep(() => {
    const watch = new RepositoryWatch(root, notices)
    const checkouts = checkoutsOf(root, watch.repositories, shown)
    const gitDirs = outermost(checkouts.map(({ common }) => common))
    watch.start(gitDirs)
    mkdirSync(folder, { recursive: true })
    const copies = gitDirs.map((real, index) => {
      const ownsTree = checkouts.some(({ gitDir }) => gitDir === real)
      return copyIn(real, join(folder, `git-${index}`), root, ownsTree)
    })
    const mounts = [
      ...copies.flatMap((own) => [
        { source: own.copy, target: own.real, writable: true },
        ...withNested(own).flatMap(({ mounts }) => mounts),
      ]),
      ...controlsInWorkspace(root, checkouts, copies, folder),
    ]
    return {
      mounts: [...pins(root, gitDirs, mounts), ...mounts],
      finish() {
        afterStep(() => {
          try {
            for (const own of copies) copyBack(own, notices)
          } finally {
            watch.finish()
          }
        })
        return notices.list()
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
    [workspace, ...shown].some((folder) => isWithin(common, folder))
  const enclosing = enclosingTree(workspace)
  const outer = enclosing === undefined ? undefined : repositoryAt(enclosing)
  const checkouts: Repository[] = outer && isShown(outer) ? [outer] : []
  for (const repository of repositories) {
    const isCheckout =
      repository.tree === workspace
        ? isShown(repository) || pointsBack(repository)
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
function pointsBack({ tree, gitDir, common }: Repository): boolean {
  if (gitDir !== common) return backLinkOf(gitDir) === join(tree, '.git')
  const settings = readSettings(realPathOf(join(gitDir, 'config')))
  const worktree = valueOf(settings, 'core.worktree')
  return worktree !== undefined && resolve(gitDir, worktree) === tree
}

/** actions/checkout turns off `gc.auto`, even when it keeps no token. */
function isFromCheckoutAction({ common }: Repository): boolean {
  const settings = readSettings(realPathOf(join(common, 'config')))
  return valueOf(settings, 'gc.auto') === '0' || holdsToken(common)
}

function outermost(folders: readonly string[]): string[] {
  const unique = [...new Set(folders)]
  return unique.filter(
    (path) => !unique.some((other) => other !== path && isWithin(path, other)),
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
 * A mount point cannot be renamed. Without these, a step could move the real
 * folder away, with its mount, to where the next step finds it uncovered.
 */
function pins(
  workspace: string,
  gitDirs: readonly string[],
  mounts: readonly Mount[],
): Mount[] {
  const folders = mounts
    .map(({ target }) => dirname(target))
    .filter((parent) => isWithin(parent, workspace))
    .filter((parent) => !gitDirs.some((gitDir) => isWithin(parent, gitDir)))
    .flatMap((parent) => stepsTo(workspace, parent))
  return [...new Set(folders)]
    .sort()
    .map((path) => ({ source: path, target: path, writable: true }))
}
