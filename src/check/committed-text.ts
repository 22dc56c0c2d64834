// Judges the job's scripts as a commit has them, to compare a step with them.
import { posix } from 'node:path'
import { isExported } from '../approval/exports.js'
import { fitsPattern, sameAsk } from '../approval/same-ask.js'
import type { CommittedScript, RepositoryFiles } from '../core/approvals.js'
import type { Environment } from '../core/environment.js'
import { isWithin } from '../core/paths.js'
import type { Word } from '../core/word.js'
import type { Concern } from '../judge/context.js'
import { judgeCounting, type Judgement } from '../judge/judge.js'
import { markExpressions, replaceExpressions } from '../scan/expressions.js'
import { judgeFollowing, type ReadFile, readerOf } from './follow-calls.js'
import { contextOf, runnerPaths, shellPath } from './source.js'
import type { Guard, Source } from './guard.js'

export interface JudgedScript extends Judgement {
  /** The variables that the workflow gives it. */
  declared: Record<string, Word>
}

function ofRole(
  scripts: readonly CommittedScript[],
  { roleName }: Guard,
): CommittedScript[] {
  return scripts.filter(({ role }) => (role || undefined) === roleName)
}

/** With `read`, the files that it calls are judged too. */
function judgeOnce(
  guard: Guard,
  script: CommittedScript,
  trustedEnv: Environment,
  envIsComplete: boolean,
  read?: ReadFile,
): JudgedScript {
  const workspace = shellPath(guard.workspace)
  const { file, workingDirectory, text, actionFolder } = script
  const paths = new Map(Object.entries(runnerPaths(guard)))
  const action = read && actionFolder && posix.join(workspace, actionFolder)
  if (action) paths.set('github.action_path', action)
  const mark = (value: string): Word =>
    markExpressions(
      replaceExpressions(value, ({ body }) => paths.get(body.toLowerCase())),
    )
  const declared = Object.fromEntries(
    Object.entries(script.env).map(([name, value]) => [name, mark(value)]),
  )
  // The workspace is the pull request's: its files and links are not merged.
  const files = {
    readText: () => undefined,
    readLink: (path: string) =>
      isWithin(path, workspace) ? undefined : guard.files?.readLink(path),
  }
  const source = {
    text: file === undefined ? mark(text) : text,
    cwd: workingDirectory && mark(workingDirectory),
    env: {
      ...(action && { GITHUB_ACTION_PATH: action }),
      ...(trustedEnv as Record<string, Word>),
      ...declared,
    },
    scriptPath: file && `${workspace}/${file}`,
  }
  const context = { ...contextOf({ ...guard, files }, source), envIsComplete }
  const judgement = read
    ? judgeFollowing(source.text, context, read)
    : judgeCounting(source.text, context)
  return { ...judgement, declared }
}

/** A script with all that it calls in the files that `read` gives. */
export function judgeCalls(
  guard: Guard,
  script: CommittedScript,
  trustedEnv: Environment,
  read: ReadFile,
): JudgedScript {
  return judgeOnce(guard, script, trustedEnv, false, read)
}

/**
 * `trustedEnv` holds only values that no guarded step could have chosen. The
 * script is judged alone too, since a long file can use up the judge's budget.
 */
export function judgeCommitted(
  guard: Guard,
  script: CommittedScript,
  trustedEnv: Environment,
  files: RepositoryFiles = {},
  envIsComplete = false,
): JudgedScript[] {
  const readers = Object.keys(files).length > 0 ? [readerOf(files)] : []
  return [undefined, ...readers].map((read) =>
    judgeOnce(guard, script, trustedEnv, envIsComplete, read),
  )
}

/** Returns a test of whether one of `scripts` makes the same ask. */
export function askMatcher(
  scripts: readonly CommittedScript[],
  guard: Guard,
  source: Source,
  trustedEnv: Environment,
  files?: RepositoryFiles,
): (concern: Concern) => boolean {
  let committed: Concern[] | undefined
  // The run knows which variables are unset, and its grant may rest on that.
  const concernsOf = (script: CommittedScript): Concern[] =>
    [false, true]
      .flatMap((isComplete) =>
        judgeCommitted(guard, script, trustedEnv, files, isComplete),
      )
      .flatMap(({ concerns }) => concerns)
  return (live) => {
    committed ??= ofRole(scripts, guard)
      .filter(
        ({ file, text }) =>
          file === undefined || (file === source.file && text === source.text),
      )
      .flatMap(concernsOf)
    return committed.some((concern) => sameAsk(concern, live))
  }
}

/** Returns a test of whether the runner gets a variable that this step wrote. */
export function exportFilter(
  guard: Guard,
  source: Source,
  trustedEnv: Environment,
): (variable: readonly [name: string, value: string]) => boolean {
  const { merged, mergedFiles, onPullRequest, onOtherBranch } = guard.approvals
  const text = source.text.trim()
  let shown: Judgement['exports'] | undefined
  return (variable) => {
    if (guard.role.export.includes(variable[0])) return true
    shown ??= ofRole(merged, guard)
      .filter((it) => fitsPattern(markExpressions(it.text.trim()), text))
      .flatMap((it) => judgeCommitted(guard, it, trustedEnv, mergedFiles))
      .flatMap(({ exports }) => exports)
    return isExported(variable, shown, !onPullRequest && !onOtherBranch)
  }
}
