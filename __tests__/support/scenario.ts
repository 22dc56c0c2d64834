import { stringify } from 'yaml'
import { connect } from '../../src/review/client.js'
import { loadJobContext } from '../../src/review/job-context.js'
import { triggerOf } from '../../src/review/trigger.js'
import { pullEvent } from './github/events.js'
import { NAME } from './github/repository.js'
import { TOKEN, withPull } from './github/stand-in.js'
import { runJob, WORKFLOW } from './job.js'

export const POLICY = '.github/stepfence.yml'
export const FETCH = 'curl -O https://example.com/tool.tgz'
/** A new script whose third line asks. */
export const ASKING = { 'scripts/get.sh': `#!/bin/sh\necho start\n${FETCH}\n` }

/** The workflow file of a job named `test`. */
export function workflowWith(steps, job = {}, otherJobs = {}) {
  const test = { 'runs-on': 'ubuntu-latest', ...job, steps }
  const jobs = { test, ...otherJobs }
  return {
    [WORKFLOW]: stringify({ name: 'CI', on: ['pull_request', 'push'], jobs }),
  }
}

/** A pull request, and a way to run its job's main steps. */
export function asking(changes = ASKING, files = {}) {
  const { github, pull } = withPull(files, changes)
  const event = pullEvent(github, pull)
  const run = (options = {}) =>
    runJob(github, event, { post: false, ...options })
  return { github, pull, event, run }
}

export async function clientOf(github) {
  const apiUrl = await github.listen()
  return connect({ token: TOKEN, apiUrl, repository: NAME, fetch })
}

/** What the action's first use would settle, without starting a process. */
export async function settle(github, event, { env = {}, ...inputs } = {}) {
  const runnerEnv = {
    HOME: '/home/runner',
    GITHUB_EVENT_NAME: event.name,
    GITHUB_JOB: 'test',
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: NAME,
    GITHUB_SHA: event.sha,
    GITHUB_WORKFLOW_REF: `${NAME}/${WORKFLOW}@${event.ref}`,
    ...env,
  }
  return loadJobContext(await clientOf(github), {
    env: runnerEnv,
    workspace: '/home/runner/work/app/app',
    trigger: triggerOf(runnerEnv, event.payload),
    policyFile: POLICY,
    scans: true,
    strict: false,
    ...inputs,
  })
}
