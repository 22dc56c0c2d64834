import type { StandingScript } from '../core/approvals.js'
import type { Environment } from '../core/environment.js'
import { isWithin } from '../core/paths.js'
import { isKnown, knownParts, type Word } from '../core/word.js'
import type { Concern } from '../judge/context.js'
import { judgeScript } from '../judge/judge.js'
import { hasTrait } from '../judge/rules.js'
import { markExpressions, replaceExpressions } from '../scan/expressions.js'
import { sameGrant } from './approve.js'
import { contextOf, runnerPaths, shellPath } from './check.js'
import { namesSetBy } from './exported-names.js'
import type { Guard, Source } from './guard.js'

/** Whether `text` is `pattern` with something in place of each mark. */
function fits(pattern: Word, text: string): boolean {
  const [first = '', ...rest] = knownParts(pattern)
  const last = rest.pop()
  if (last === undefined) return pattern === text
  if (!text.startsWith(first)) return false
  let offset = first.length
  for (const part of rest) {
    const found = text.indexOf(part, offset)
    if (found < 0) return false
    offset = found + part.length
  }
  return text.length - last.length >= offset && text.endsWith(last)
}

/** An expression may fill an argument, but never add one or supply code. */
function sameCommand(standing: Concern, live: Concern): boolean {
  if (isKnown(standing.command) && standing.command === live.command) {
    return true
  }
  if (hasTrait(standing.rule, 'arguments-are-code')) return false
  const [program] = standing.words
  return (
    program !== undefined &&
    isKnown(program) &&
    standing.words.length === live.words.length &&
    standing.words.every((word, index) => fits(word, live.words[index] ?? ''))
  )
}

function sameAsk(standing: Concern, live: Concern): boolean {
  if (!sameGrant(standing.grant, live.grant)) return false
  if (JSON.stringify(standing.liftTerms) !== JSON.stringify(live.liftTerms)) {
    return false
  }
  // Knowing a variable can turn one unknown into another, and gives nothing.
  const sameRule =
    standing.rule === live.rule ||
    [standing, live].every(({ rule }) => hasTrait(rule, 'unclassified'))
  return sameRule && sameCommand(standing, live)
}

function ofRole(
  scripts: readonly StandingScript[],
  { roleName }: Guard,
): StandingScript[] {
  return scripts.filter(({ role }) => (role || undefined) === roleName)
}

function judgeStanding(
  guard: Guard,
  script: StandingScript,
  trustedEnv: Environment,
): Concern[] {
  const workspace = shellPath(guard.workspace)
  const { file, workingDirectory, text } = script
  const paths = new Map(Object.entries(runnerPaths(guard)))
  const mark = (value: string): Word =>
    markExpressions(
      replaceExpressions(value, ({ body }) => paths.get(body.toLowerCase())),
    )
  const declared = Object.entries(script.env).map(([name, value]) => [
    name,
    mark(value),
  ])
  // The workspace is the pull request's: its files and links are not merged.
  const files = {
    readText: () => undefined,
    readLink: (path: string) =>
      isWithin(path, workspace) ? undefined : guard.files?.readLink(path),
  }
  const source = {
    text: file === undefined ? mark(text) : text,
    cwd: workingDirectory && mark(workingDirectory),
    env: { ...trustedEnv, ...Object.fromEntries(declared) },
    scriptPath: file && `${workspace}/${file}`,
  }
  const context = contextOf({ ...guard, files }, source)
  // The run knows which variables are unset, and its grant may rest on that.
  return [false, true].flatMap((envIsComplete) =>
    judgeScript(source.text, { ...context, envIsComplete }),
  )
}

/**
 * Returns a test of whether the same ask stands in one of `scripts`.
 * `trustedEnv` holds only values that no guarded step could have chosen.
 */
export function standsIn(
  scripts: readonly StandingScript[],
  guard: Guard,
  source: Source,
  trustedEnv: Environment,
): (concern: Concern) => boolean {
  let standing: Concern[] | undefined
  return (live) => {
    standing ??= ofRole(scripts, guard)
      .filter(
        ({ file, text }) =>
          file === undefined || (file === source.file && text === source.text),
      )
      .flatMap((script) => judgeStanding(guard, script, trustedEnv))
    return standing.some((concern) => sameAsk(concern, live))
  }
}

/** The variables that this step's text, as merged, writes to GITHUB_ENV. */
export function mergedExports(guard: Guard, source: Source): string[] {
  const text = source.text.trim()
  return ofRole(guard.approvals.merged, guard)
    .filter((script) => script.text.includes('GITHUB_ENV'))
    .filter((script) => fits(markExpressions(script.text.trim()), text))
    .flatMap((script) => namesSetBy(markExpressions(script.text)))
}
