// Warns of what a step needed as it ran, and will not get once the pull request is merged.
import {
  futureMatcher,
  givesAll,
  isSettled,
  warned,
} from '../../check/after-merge.js'
import { calledAsks } from '../../check/called-grants.js'
import type { Judged } from '../../check/findings.js'
import { readerOf } from '../../check/follow-calls.js'
import type { Finding, Grant } from '../../core/finding.js'
import { hostsCover, isHostSet } from '../../core/hosts.js'
import type { StepRecord } from '../../core/record.js'
import type { JudgeContext } from '../../judge/context.js'
import type { StepEnvironment } from './environment.js'
import type { Step } from './step.js'

interface Ran {
  environment: StepEnvironment
  context: JudgeContext
  judged: readonly Judged[]
}

async function withSets(
  hosts: string[] = [],
  { guard }: Step,
): Promise<string[]> {
  if (!hosts.some(isHostSet)) return hosts
  const { expandHosts } = await import('../../network/sets.js')
  return [...hosts, ...(await expandHosts(hosts, guard.env, guard.workspace))]
}

/** The step's findings, warned, and the scanned ones on whose hosts it relied. */
export async function warnOfStep(
  step: Step,
  { environment, context, judged }: Ran,
  { findings, network }: StepRecord,
): Promise<Finding[]> {
  const { guard, source } = step
  const { afterMerge, scanned } = guard.approvals
  const mayRely = network.reached.length > 0 && scanned.length > 0
  if (!afterMerge || (findings.every(isSettled) && !mayRely)) return findings
  const willMatch = futureMatcher(guard, source, environment.trusted)
  const called = calledAsks(source, context, readerOf(afterMerge.files))
  const grants = [
    { hosts: guard.role.hosts },
    // Its own text is warned of by itself.
    ...judged.map(({ concern }) => concern.grant),
    ...called.filter(willMatch).map(({ grant }) => grant),
  ].filter((it) => it !== undefined)
  const hosts = await withSets(
    grants.flatMap((it) => it.hosts ?? []),
    step,
  )
  const held: Grant[] = [...grants, { hosts }]

  const own = findings.map((finding) => {
    if (isSettled(finding)) return finding
    const inText = judged.find((it) => it.finding === finding)
    if (inText) {
      return willMatch(inText.concern)
        ? finding
        : warned(guard, finding, 'supplied')
    }
    // Whatever grants a read-only host grants no upload to it.
    const isUpload = finding.rule === 'network/refused-upload'
    return !isUpload && finding.grant && givesAll(held, finding.grant)
      ? finding
      : warned(guard, finding, 'unshown')
  })
  const lost = network.reached.filter((host) => !hostsCover(hosts, host))
  const relied: Finding[] = []
  for (const line of scanned.filter((it) => !isSettled(it))) {
    const opened = await withSets(line.grant?.hosts, step)
    if (
      line.role === guard.roleName &&
      lost.some((it) => hostsCover(opened, it))
    ) {
      relied.push(warned(guard, line, 'unshown'))
    }
  }
  return [...own, ...relied]
}
