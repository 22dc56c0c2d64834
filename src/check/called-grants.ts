// What merged text gives a step for the commands in the files that it calls.
import { dirname, join } from 'node:path'
import { sameAsk } from '../approval/same-ask.js'
import { homeOf } from '../core/home.js'
import { isWithin } from '../core/paths.js'
import type { Concern, JudgeContext } from '../judge/context.js'
import { hasTrait } from '../judge/rules.js'
import { runnerPaths } from '../sandbox/inspect/hidden.js'
import { pathResolver } from '../sandbox/inspect/real-path.js'
import { judgeFollowing, type ReadFile, readerOf } from './follow-calls.js'
import type { Guard, Source } from './guard.js'
import { decodeScript } from './source.js'

/** The asks with a grant, but for commands that are denied or need a person. */
export function grantable(concerns: readonly Concern[]): Concern[] {
  const barred = concerns
    .filter((it) => it.verdict === 'deny' || hasTrait(it.rule, 'needs-person'))
    .map(({ command }) => command)
  return concerns.filter((it) => it.grant && !barred.includes(it.command))
}

/** What a step's text asks for, itself and in the files that it calls. */
export function calledAsks(
  source: Source,
  context: JudgeContext,
  read: ReadFile,
): Concern[] {
  return grantable(judgeFollowing(source.text, context, read).concerns)
}

/**
 * The asks that a step's text leads to in the default branch's files, as far as
 * the workspace's still make them. So a change to a file adds nothing, and its
 * unchanged commands keep their grants.
 */
export function mergedAsks(
  { approvals, workspace, files }: Guard,
  source: Source,
  context: JudgeContext,
  own: readonly Concern[],
): Concern[] {
  if (Object.keys(approvals.mergedFiles ?? {}).length === 0) return []
  const readMerged = readerOf(approvals.mergedFiles)
  const isAmong = (ask: Concern, others: readonly Concern[]): boolean =>
    others.some((it) => it.span.start === ask.span.start && sameAsk(ask, it))
  const merged = calledAsks(source, context, readMerged).filter(
    (ask) => !isAmong(ask, own),
  )
  if (merged.length === 0) return []
  const present = calledAsks(source, context, (path) => {
    const text = readMerged(path) && files?.readText(join(workspace, path))
    return text && decodeScript(Buffer.from(text))
  })
  return merged.filter((ask) => isAmong(ask, present))
}

/** Whether the sandbox would open this path, rather than refuse the step. */
function canOpen(named: string, { env, workspace }: Guard): boolean {
  const { path, links, stats } = pathResolver()(named)
  const home = homeOf(env)
  const temp = env.RUNNER_TEMP ?? '/tmp'
  const closed = ['/proc', '/sys', '/dev', temp, ...runnerPaths(home, env)]
  const mayBePlanted = links.some((link) =>
    [workspace, home, '/tmp'].some((it) => isWithin(link.path, it)),
  )
  return (
    dirname(path) !== path &&
    !mayBePlanted &&
    !closed.some((it) => isWithin(path, it)) &&
    (!stats || stats.isFile() || stats.isDirectory())
  )
}

/**
 * A called command may stand in a branch that this run never takes, so a grant
 * that cannot be given is left out, and fails only a step that needs it.
 */
export function canBeGiven({ grant = {} }: Concern, guard: Guard): boolean {
  const { hosts = [], writable = [], lift = [] } = grant
  const { tier, role } = guard
  if (tier === 'none') return false
  if (tier !== 'isolated' && hosts.length + lift.length > 0) return false
  if (role.disk === 'whole' && hosts.length > 0) return false
  return writable.every((path) => canOpen(path, guard))
}
