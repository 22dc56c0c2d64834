import { spawnSync } from 'node:child_process'
import { dirname } from 'node:path'
import { codeOf } from '../core/errors.js'

export type GitResult = { output: string } | { failure: string }

/**
 * Runs git in a repository whose configuration is not trusted. Use it only for
 * commands that never read the work tree's contents, since those run filters.
 */
export function git(folder: string, args: readonly string[]): GitResult {
  const { status, stdout, stderr, error } = spawnSync(
    'git',
    ['-C', folder, '-c', 'core.fsmonitor=', '--no-replace-objects', ...args],
    {
      // Windows looks for a program in the current folder first.
      cwd: dirname(process.execPath),
      env: {
        ...process.env,
        // A partial clone would fetch, through a command of its own choice.
        GIT_ALLOW_PROTOCOL: 'none',
        GIT_NO_LAZY_FETCH: '1',
        GIT_OPTIONAL_LOCKS: '0',
      },
      stdio: ['ignore', 'pipe', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 256 * 1024 * 1024,
    },
  )
  if (status === 0) return { output: stdout }
  if (error) return { failure: `git could not be run: ${codeOf(error)}` }
  return {
    failure: stderr
      .replace(/^fatal: /, '')
      .split('\n', 1)
      .join(''),
  }
}

/** The fields of output that was asked for with `-z`. */
export function fieldsOf(output: string): string[] {
  return output.split('\0').slice(0, -1)
}

/** Tracked files, and those that git does not ignore. */
export const LIST_FILES = [
  'ls-files',
  '-z',
  '--cached',
  '--others',
  '--exclude-standard',
]

/** `OWNER/REPO` of each remote, from its URL in any of git's forms. */
export function readRemoteNames(folder: string): string[] {
  const urls = git(folder, ['config', '--get-regexp', '^remote\\..*\\.url$'])
  return ('output' in urls ? urls.output.split('\n') : []).flatMap(
    (line) => /[/:]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(line)?.[1] ?? [],
  )
}
