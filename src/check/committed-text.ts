// Judges the job's scripts as a commit has them, to compare a step with them.
import { isExported } from '../approval/exports.js'
import { fitsPattern, sameAsk } from '../approval/same-ask.js'
import type { CommittedScript } from '../core/approvals.js'
import type { Environment } from '../core/environment.js'
import { isWithin } from '../core/paths.js'
import type { Word } from '../core/word.js'
import type { Concern } from '../judge/context.js'
import { judgeCounting, type Judgement } from '../judge/judge.js'
import { markExpressions, replaceExpressions } from '../scan/expressions.js'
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

/** `trustedEnv` holds only values that no guarded step could have chosen. */
export function judgeCommitted(
  guard: Guard,
  script: CommittedScript,
  trustedEnv: Environment,
  envIsComplete = false,
): JudgedScript {
  const workspace = shellPath(guard.workspace)
  const { file, workingDirectory, text } = script
  const paths = new Map(Object.entries(runnerPaths(guard)))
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
    env: { ...(trustedEnv as Record<string, Word>), ...declared },
    scriptPath: file && `${workspace}/${file}`,
  }
  const context = { ...contextOf({ ...guard, files }, source), envIsComplete }
  return { ...judgeCounting(source.text, context), declared }
}

/** Returns a test of whether one of `scripts` makes the same ask. */
export function askMatcher(
  scripts: readonly CommittedScript[],
  guard: Guard,
  source: Source,
  trustedEnv: Environment,
): (concern: Concern) => boolean {
  let committed: Concern[] | undefined
  // The run knows which variables are unset, and its grant may rest on that.
  const concernsOf = (script: CommittedScript): Concern[] =>
    [false, true].flatMap(
      (isComplete) =>
        judgeCommitted(guard, script, trustedEnv, isComplete).concerns,
    )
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
  const { merged, onPullRequest, onOtherBranch } = guard.approvals
  const text = source.text.trim()
  let shown: Judgement['exports'] | undefined
  return (variable) => {
    if (guard.role.export.includes(variable[0])) return true
    shown ??= ofRole(merged, guard)
      .filter((it) => fitsPattern(markExpressions(it.text.trim()), text))
      .flatMap((it) => judgeCommitted(guard, it, trustedEnv).exports)
    return isExported(variable, shown, !onPullRequest && !onOtherBranch)
  }
}
