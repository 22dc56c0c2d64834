import { join } from 'node:path'
import { viewOf } from '../../src/check/workspace.js'
import { roleOf } from '../../src/core/policy.js'
import { judgeScript } from '../../src/judge/judge.js'
import { accessOf } from '../../src/supervisor/step/access.js'
import { environmentOf } from '../../src/supervisor/step/environment.js'
import { judgeCalled, runContextOf } from '../../src/supervisor/step/judge.js'
import { mainEvent, pullEvent } from '../support/github/events.js'
import { withPull } from '../support/github/stand-in.js'
import { writeFiles } from '../support/job.js'
import { temporaryFolder } from '../support/product.js'
import { settle, workflowWith } from '../support/scenario.js'
import { guardWith } from './support.js'

export const get = (name) => `curl https://${name}.example/x`
export const sh = (...lines) => `#!/bin/sh\n${lines.join('\n')}\n`
export const manifest = (scripts) => JSON.stringify({ scripts })

/** A job whose merged steps are `steps`, after its first use of the action. */
export async function settledJob(steps, files, options = {}) {
  const { changes = {}, onMain = false, tier = 'isolated', otherJobs } = options
  const listed = steps.map((it) => (typeof it === 'string' ? { run: it } : it))
  const merged = { ...workflowWith(listed, {}, otherJobs), ...files }
  const { github, pull } = withPull(merged, changes)
  const event = onMain ? mainEvent(github) : pullEvent(github, pull)
  const workspace = join(temporaryFolder(), 'app')
  writeFiles(workspace, github.commits[event.sha])
  const settled = await settle(github, event, { workspace })
  const { policy, approvals, scope } = settled

  function step(text = listed[0].run, { role, env, cwd } = {}) {
    const guard = guardWith(approvals, {
      ...{ workspace, policy, scope, tier, files: viewOf(workspace) },
      ...{ roleName: role, role: roleOf(policy, role) },
    })
    Object.assign(guard.env, env)
    const source = { text, cwd }
    const environment = environmentOf(guard)
    const context = runContextOf(guard, source, environment)
    return { guard, source, environment, context }
  }
  /** What a step gets for the files that it calls. */
  function access(...args) {
    const { guard, source, environment, context } = step(...args)
    const own = judgeScript(source.text, context)
    const called = judgeCalled(guard, source, environment, context, own)
    return accessOf(guard, called)
  }
  const hosts = (...args) =>
    access(...args)
      .hosts.map((it) => it.replace('.example', ''))
      .sort()
      .join(' ')
  const lifts = (...args) =>
    access(...args).lifts.map((it) => it.argv.join(' '))
  return { ...settled, github, workspace, step, access, hosts, lifts }
}
