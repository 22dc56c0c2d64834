import { statSync } from 'node:fs'
import { codeOf, messageOf, UserError } from '../core/errors.js'
import { runConfined } from './confined.js'
import type { SandboxOutcome, SandboxRequest } from './request.js'

const NEVER_STARTED: SandboxOutcome = {
  exitCode: 137,
  limit: null,
  network: { reached: [], refused: [] },
  warnings: [],
}

type Conclusion<Result> = (outcome: SandboxOutcome) => Result

async function runInTier<Result>(
  request: SandboxRequest,
  conclude: Conclusion<Result>,
): Promise<Result> {
  if (request.sandbox.tier !== 'none') return runConfined(request, conclude)
  const { runUnconfined } = await import('./unconfined.js')
  return conclude(await runUnconfined(request))
}

/**
 * Runs a script to its end. `conclude` is called once the tree is dead, and is
 * the last that can read `exchange`. Throws a UserError if it cannot be started.
 */
export async function runSandboxed<Result>(
  request: SandboxRequest,
  conclude: Conclusion<Result>,
): Promise<Result> {
  if (request.abort?.aborted) return conclude(NEVER_STARTED)
  if (!statSync(request.cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `The working directory ${request.cwd} does not exist.`,
      'Make it in an earlier step, or name another.',
    )
  }
  try {
    return await runInTier(request, conclude)
  } catch (error) {
    if (!['ENOSPC', 'EDQUOT'].includes(codeOf(error) ?? '')) throw error
    throw new UserError(
      `The disk is full (${messageOf(error)}).`,
      'Free some space, and run the step again.',
    )
  }
}
