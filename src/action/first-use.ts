import { realpathSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { addPath, setOutput } from '@actions/core'
import { type Finding, isOpen, reportOf } from '../core/finding.js'
import { VERSION } from '../core/version.js'
import { renderAnnotations } from '../report/github.js'
import { renderJson } from '../report/json.js'
import { renderText } from '../report/text.js'
import type { GitHub } from '../review/github.js'
import {
  type JobContext,
  loadJobContext,
  contextWithoutToken,
} from '../review/job-context.js'
import { findSandbox } from '../sandbox/probe.js'
import { createJob, type Job, jobKey } from '../state/job.js'
import { findWorkspace } from '../step/workspace.js'
import type { Inputs } from './inputs.js'
import { writeLedger } from './ledger.js'
import { log, notify, readTrigger } from './runner.js'
import { record } from './verdict.js'

function logSetting({ state }: Job): void {
  const { sandbox, policy, policyFile } = state
  const source = policy.digest
    ? `the policy ${policyFile}`
    : 'the default policy'
  log(`version ${VERSION}, with the ${sandbox.tier} sandbox and ${source}.`)
  if (sandbox.tier === 'isolated') return
  for (const { reason, remedy } of sandbox.obstacles) log(`${reason} ${remedy}`)
}

function tellScan(job: Job, findings: Finding[]): void {
  record(job, { title: 'scan', findings })
  const open = findings.filter(isOpen)
  if (open.length > 0) {
    const { policyFile } = job.state
    process.stdout.write(
      renderText(reportOf(open), { colour: false, policyFile }),
    )
  }
  process.stdout.write(renderAnnotations(findings))
}

/** The outputs of a use whose step, if it has one, does not start. */
export function setOutputs(job: Job, findings: Finding[]): void {
  const report = reportOf(findings)
  const path = job.newFile('report.json')
  writeFileSync(path, renderJson(report))
  setOutput('verdict', report.verdict)
  setOutput('sandbox', job.state.sandbox.tier)
  setOutput('report', path)
}

/** Settles the job's policy, approvals and sandbox, and scans the changes. */
export async function startJob(
  inputs: Inputs,
  github: GitHub | undefined,
): Promise<{ job: Job; settled: JobContext }> {
  const { env } = process
  const { policyFile, strict } = inputs
  const workspace = findWorkspace(undefined, env, process.cwd())
  const trigger = readTrigger()
  const request = { ...inputs, env, workspace, trigger }
  const settled = github
    ? await loadJobContext(github, request)
    : contextWithoutToken(request)
  const { policy, scope, approvals, findings, unguarded, notices } = settled
  const state = {
    workspace,
    policy,
    policyFile,
    strict,
    scope,
    approvals,
    fillsCaches: trigger.fillsCaches && scope.pullRequest === null,
  }
  const dist = resolve(realpathSync(process.argv[1] ?? ''), '../..')
  // Until it has its key, no later use takes this state for the job's.
  const unprobed = { tier: 'none' as const, obstacles: [] }
  const job = createJob(env, { ...state, key: '', sandbox: unprobed }, dist)
  const sandbox = await findSandbox({ dist: job.dist, workspace, env })
  writeLedger(job, {
    canApprove: github !== undefined && scope.pullRequest !== null,
    scanned: findings?.map(({ id }) => id) ?? [],
    handled: [],
    unguarded,
    notices,
  })
  job.update({ ...state, key: jobKey(env), sandbox })
  addPath(job.bin)
  logSetting(job)
  notices.forEach(notify)
  if (findings) tellScan(job, findings)
  return { job, settled }
}
