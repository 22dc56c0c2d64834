import { NO_APPROVALS } from '../../src/core/approvals.js'
import { DEFAULT_POLICY } from '../../src/core/policy.js'

export const WORKSPACE = '/home/runner/work/app/app'

/** The terms of a pull request's job. */
export function guardWith(approvals = {}, overrides = {}) {
  return {
    workspace: WORKSPACE,
    env: {
      HOME: '/home/runner',
      RUNNER_TEMP: '/home/runner/work/_temp',
      PATH: '/usr/bin:/bin',
    },
    policy: DEFAULT_POLICY,
    role: DEFAULT_POLICY.defaultRole,
    strict: false,
    tier: 'isolated',
    scope: { repository: 'o/r', pullRequest: 1, commit: 'c'.repeat(40) },
    approvals: { ...NO_APPROVALS, onPullRequest: true, ...approvals },
    ...overrides,
  }
}
