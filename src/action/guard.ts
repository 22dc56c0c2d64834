import { saveState, setFailed, setOutput } from '@actions/core'
import { UserError } from '../core/errors.js'
import { EXIT } from '../core/exit-codes.js'
import { isOpen } from '../core/finding.js'
import { DEFAULT_POLICY_FILE, roleOf } from '../core/policy.js'
import type { GitHub } from '../review/github.js'
import { type Job, jobKey, openJob } from '../state/job.js'
import { postFindings } from './comments.js'
import { setOutputs, startJob } from './first-use.js'
import { runGuardedStep } from './guarded-step.js'
import { hasStep, type Inputs } from './inputs.js'
import { refusalOf } from './verdict.js'

export function currentJob(): Job | undefined {
  const job = openJob(process.env)
  return job?.state.key === jobKey(process.env) ? job : undefined
}

function checkAgreement({ state }: Job, inputs: Inputs): void {
  const { policyFile, pullRequest = state.scope.pullRequest } = inputs
  const differing = [
    ![DEFAULT_POLICY_FILE, state.policyFile].includes(policyFile) &&
      'policy-file',
    pullRequest !== state.scope.pullRequest && 'pull-request',
  ].find(Boolean)
  if (!differing) return
  throw new UserError(
    `The job's first use of stepfence has settled \`${differing}\` otherwise.`,
    'Set that input on the first use.',
  )
}

async function guardStep(
  job: Job,
  inputs: Inputs,
  github: GitHub | undefined,
): Promise<void> {
  roleOf(job.state.policy, inputs.role)
  const earlier = job.records().length
  const status = await runGuardedStep(job, inputs, github)
  if (status === 0) return
  const records = job.records().slice(earlier)
  const failure = records.find((record) => record.failure)?.failure
  if (failure ?? records.length === 0) {
    throw new Error(failure ?? 'The step ended with no result. See its log.')
  }
  const wasRefused = records.some(({ findings }) => findings.some(isOpen))
  await postFindings(job, github)
  setFailed(
    (wasRefused && refusalOf(job)) || `The step exited with status ${status}.`,
  )
}

/** One use of the action in `guard` mode. */
export async function guard(
  inputs: Inputs,
  github: GitHub | undefined,
): Promise<void> {
  const known = currentJob()
  if (known) checkAgreement(known, inputs)
  const { job, settled } = known
    ? { job: known, settled: undefined }
    : await startJob(inputs, github)
  if (settled) saveState('first', 'true')
  const scanned = settled?.findings ?? []
  if (hasStep(inputs) && !scanned.some(isOpen)) {
    return guardStep(job, inputs, github)
  }
  setOutputs(job, scanned)
  if (!scanned.some(isOpen)) return
  setOutput('exit-code', EXIT.refused)
  await postFindings(job, github, settled?.currentFiles)
  setFailed(refusalOf(job) ?? '')
}
