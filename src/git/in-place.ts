import { realpathSync } from 'node:fs'
import { messageOf, UserError } from '../core/errors.js'
import { isCredential, withoutUrlUsers } from './credentials.js'
import { join, statOf } from './files.js'
import { readGitFile } from './git-dir.js'
import { holdsSetting } from './includes.js'
import { Notices } from './notices.js'
import { RepositoryWatch } from './watch.js'

/** For a sandbox with no mounts: undoes, afterwards, what would steer git. */
export function guardGitInPlace(workspace: string): { finish(): string[] } {
  const root = realpathSync(workspace)
  const notices = new Notices(root)
  const watch = beforeStep(() => {
    const watch = new RepositoryWatch(root, notices)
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

export function beforeStep<Result>(prepare: () => Result): Result {
  try {
    return prepare()
  } catch (error) {
    throw new UserError(
      `The workspace's git repository cannot be protected (${messageOf(error)}).`,
      'Check that `git status` works there and that the disk has room.',
    )
  }
}

export function afterStep(finish: () => void): void {
  try {
    finish()
  } catch (error) {
    throw new UserError(
      `The step's work on the git repository cannot be checked and kept (${messageOf(error)}).`,
      'Check that the disk has room, and run no unguarded git command in this workspace.',
    )
  }
}
