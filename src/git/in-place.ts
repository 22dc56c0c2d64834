import { realpathSync } from 'node:fs'
import type { Baseline } from './baseline.js'
import { isCredential, withoutUrlUsers } from './credentials.js'
import { join, statOf } from './files.js'
import { holdsSetting, readGitFile } from './git-dir.js'
import { afterStep, beforeStep, Notices } from './notices.js'
import { RepositoryWatch } from './watch.js'

/** For a sandbox with no mounts: undoes, afterwards, what would steer git. */
export function guardGitInPlace(
  workspace: string,
  baseline?: Baseline,
): { finish(): string[] } {
  const root = realpathSync(workspace)
  const notices = new Notices(root)
  const watch = beforeStep(() => {
    const watch = new RepositoryWatch(root, notices, baseline)
    watch.start([])
    return watch
  })
  return {
    finish() {
      afterStep(() => watch.finish())
      return notices.conclude()
    },
  }
}

/** Whether a repository in the workspace holds a credential, or includes one. */
export function gitHoldsToken(workspace: string): boolean {
  const root = realpathSync(workspace)
  return beforeStep(() =>
    new RepositoryWatch(root, new Notices(root)).repositories.some(
      ({ common }) => holdsSetting(common, isCredential) || logsToken(common),
    ),
  )
}

/** `git pull URL` writes the URL down as it was typed. */
function logsToken(gitDir: string): boolean {
  return ['FETCH_HEAD', 'logs/HEAD'].some((path) => {
    if (!statOf(join(gitDir, path))?.isFile()) return false
    const text = readGitFile(gitDir, path)?.toString() ?? ''
    return withoutUrlUsers(text) !== text
  })
}
