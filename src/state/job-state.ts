import type { Approvals } from '../core/approvals.js'
import type { Finding, Grant, RunResult } from '../core/finding.js'
import type { IdScope } from '../core/id.js'
import type { Policy } from '../core/policy.js'
import type { NetworkLog } from '../network/access.js'
import type { Sandbox } from '../sandbox/request.js'

/** What the action's first use settles for the whole job. */
export interface JobState {
  /** The run, attempt and job, to tell this state from a stale one. */
  key: string
  workspace: string
  policy: Policy
  policyFile: string
  /** The `strict` input of the first use. */
  strict: boolean
  scope: IdScope
  approvals: Approvals
  sandbox: Sandbox
  /** A push or schedule of the default branch fills the real caches. */
  fillsCaches: boolean
}

/** What one scan, guarded step or agent's call adds to the job. */
export interface StepRecord {
  /** For the summary: the step's id, `scan`, or a client's name. */
  title: string
  findings: Finding[]
  run?: RunResult
  /** Everything that the step was given, and on whose word. */
  granted: { grant: Grant; by: string }[]
  network: NetworkLog
  /** What the sandbox stopped in a step that passed all the same. */
  notes: string[]
  /** Why stepfence itself failed. It fails the job, as a deny does. */
  failure?: string
}
