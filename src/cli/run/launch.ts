import { SetupError } from '../../core/errors.js'
import { makeTemporaryFolder } from '../../core/temporary-folder.js'
import { likeliestSandbox } from '../../sandbox/probe.js'
import type { Sandbox } from '../../sandbox/request.js'
import { removeStorage } from '../../sandbox/storage.js'
import { takeTurn } from '../../state/lock.js'
import { runStep, type Step, type StepResult } from '../../step/run.js'
import { chooseSandbox } from '../setting.js'

type Unplaced = Omit<Step, 'sandbox' | 'storage'>

export interface Launched extends StepResult {
  sandbox: Sandbox
}

async function runIn(sandbox: Sandbox, step: Unplaced): Promise<Launched> {
  const { job } = step
  const storage = job?.storage ?? makeTemporaryFolder('stepfence-')
  const release = job
    ? takeTurn(job.folder)
    : (): void => removeStorage(sandbox, storage)
  const guard = { ...step.guard, tier: sandbox.tier }
  try {
    const placed = { ...step, guard, sandbox, storage, isStorageSpent: !job }
    return { ...(await runStep(placed)), sandbox }
  } finally {
    release()
  }
}

/** Undefined if the script did not start, for whatever reason a probe can tell. */
async function tryUnprobed(
  step: Unplaced,
  dist: string,
): Promise<Launched | undefined> {
  const { tier: ceiling, workspace, env } = step.guard
  const sandbox = likeliestSandbox({ dist, ceiling, workspace, env })
  if (!sandbox) return undefined
  try {
    const launched = await runIn(sandbox, { ...step, confirm: undefined })
    return launched.report.run && launched
  } catch (error) {
    if (error instanceof SetupError) return undefined
    throw error
  }
}

/**
 * Runs a step in the strongest sandbox up to its guard's tier. A job has probed
 * already. Elsewhere a probe costs as much as the run, so the run goes first.
 */
export async function launch(step: Unplaced, dist: string): Promise<Launched> {
  const launched = step.job ? undefined : await tryUnprobed(step, dist)
  return launched ?? runIn(await chooseSandbox(step, dist), step)
}
