import { isMap, isSeq, parseDocument, visit, type YAMLMap } from 'yaml'
import type { Policy } from '../core/policy.js'
import { isSkipped, possibleTexts } from '../scan/evaluate.js'
import { findExpressions } from '../scan/expressions.js'
import { callsStepfence, systemOfLeg, systemsOfLeg } from '../scan/shells.js'
import type { WorkflowJob, WorkflowStep } from '../scan/workflow.js'
import type { Guard } from '../check/guard.js'
import { guardFor, findStepObstacle } from './obstacles.js'
import type { WorkflowFile } from './inspect.js'
import { YamlEdits } from './yaml-edits.js'

const SHELL = 'stepfence {0}'
const PLAIN_SHELLS = [undefined, 'bash', 'sh']

export interface GuardedWorkflow {
  path: string
  before: string
  after: string
  /** The names of the jobs that are guarded afterwards. */
  checks: string[]
  /** What stays unguarded, and why. */
  notes: string[]
}

interface AdoptOptions {
  workspace: string
  policy: Policy
  action: string
}

interface Editing {
  guard: Guard
  action: string
  edits: YamlEdits
  /** The workflow's top level. */
  root: YAMLMap
  workflow: WorkflowFile
  notes: string[]
}

function defaultShell(node: YAMLMap): unknown {
  return node.getIn(['defaults', 'run', 'shell'])
}

function picksWindowsLegs(job: WorkflowJob, test: string): boolean {
  return job.legs.every((leg) => {
    const system = systemOfLeg(job, leg)
    const results = possibleTexts(`\${{ ${test} }}`, { leg })
    return !system || results.every((it) => it === String(system === 'windows'))
  })
}

/** The job's new default shell. Windows legs that use PowerShell keep it. */
function shellFor(job: WorkflowJob, current: unknown): string | undefined {
  if (current !== undefined) {
    return PLAIN_SHELLS.includes(String(current)) ? SHELL : undefined
  }
  const systems = job.legs.flatMap((leg) => systemsOfLeg(job, leg))
  if (!systems.includes('windows')) return SHELL
  if (systems.every((system) => system === 'windows')) return undefined
  const test = findExpressions(job.runsOn.join(' '))
    .map(({ body }) => `contains(${body}, 'windows')`)
    .find((each) => picksWindowsLegs(job, each))
  return test && `\${{ ${test} && 'pwsh' || '${SHELL}' }}`
}

function sharesNodes(node: YAMLMap): boolean {
  let shares = false
  visit(node, {
    Alias: () => void (shares = true),
    Node: (_, { anchor }) => void (shares ||= anchor !== undefined),
  })
  return shares
}

function jobObstacle(
  job: WorkflowJob,
  node: YAMLMap,
  shell: string | undefined,
): string | undefined {
  const steps = node.get('steps')
  if (job.inContainer || job.runsOn.includes('ubuntu-slim')) {
    return 'it runs in a container, where the sandbox can open no host'
  }
  if (shell === undefined) return 'its default shell is not plain bash'
  if (!isSeq(steps) || steps.flow || sharesNodes(node)) {
    return 'it uses YAML anchors or a flow list, so edit it by hand'
  }
  return undefined
}

/** A called workflow cannot ask for more than its caller has. */
function addPermissions(
  { edits, root, workflow }: Editing,
  node: YAMLMap,
): void {
  const current = node.get('permissions') ?? root.get('permissions')
  if (workflow.triggers.includes('workflow_call')) return
  if (current !== undefined && !isMap(current)) return
  const held: Record<string, string> = current?.toJSON() ?? {}
  const missing = ['contents', 'pull-requests'].filter(
    (scope) => !['read', 'write'].includes(held[scope] ?? ''),
  )
  if (missing.length === 0) return
  const needed = Object.fromEntries(missing.map((scope) => [scope, 'read']))
  edits.set(node, { permissions: { ...held, ...needed } }, 'steps')
}

function runsOnWindows(job: WorkflowJob, step: WorkflowStep): boolean {
  return job.legs.some(
    (leg) =>
      systemsOfLeg(job, leg).includes('windows') &&
      !isSkipped(step.condition, { leg, system: 'windows' }),
  )
}

/** Returns whether the job is guarded afterwards. */
function guardJob(editing: Editing, job: WorkflowJob): boolean {
  const { guard, action, edits, root, workflow, notes } = editing
  if (job.steps.some(callsStepfence)) return true
  const node = root.getIn(['jobs', job.id])
  if (!isMap(node) || !job.steps.some(({ run }) => run !== undefined))
    return false
  const shell = shellFor(job, defaultShell(node) ?? defaultShell(root))
  const problem = jobObstacle(job, node, shell)
  if (problem !== undefined || shell === undefined) {
    notes.push(`${workflow.path}, job ${job.id}: ${problem}.`)
    return false
  }
  const steps = job.steps
    .map((step) => ({ step, map: node.getIn(step.keyPath) }))
    .filter(
      ({ step }) => step.run !== undefined && PLAIN_SHELLS.includes(step.shell),
    )
    .map((each) => ({
      ...each,
      obstacle: findStepObstacle(guard, job, each.step),
    }))
  for (const { step, obstacle } of steps) {
    if (obstacle) notes.push(`${workflow.path}:${step.line}: ${obstacle}.`)
  }
  if (steps.every(({ obstacle }) => obstacle)) return false

  addPermissions(editing, node)
  edits.set(node, { defaults: { run: { shell } } }, 'steps')
  edits.prepend(node, 'steps', `uses: ${action}`)
  for (const { step, map, obstacle } of steps) {
    if (!isMap(map)) continue
    const keepsPowerShell = step.shell === undefined && runsOnWindows(job, step)
    if (map.has('shell') && !obstacle) edits.set(map, { shell: SHELL })
    else if (obstacle && keepsPowerShell) {
      notes.push(
        `${workflow.path}:${step.line}: give this step a \`shell\` yourself, since it also runs on Windows.`,
      )
    } else if (obstacle && !map.has('shell'))
      edits.set(map, { shell: 'bash' }, 'run')
  }
  return true
}

/** The workflow with each job guarded that can be, and nothing else touched. */
export function guardWorkflow(
  workflow: WorkflowFile,
  { workspace, policy, action }: AdoptOptions,
): GuardedWorkflow {
  const { path, text, jobs } = workflow
  const root = parseDocument(text).contents
  const edits = new YamlEdits(text)
  const notes: string[] = []
  const guard = guardFor(workspace, policy)
  const guarded = isMap(root)
    ? jobs.filter((job) =>
        guardJob({ guard, action, edits, root, workflow, notes }, job),
      )
    : []
  const checks = guarded.map(({ id, name }) =>
    name && !name.includes('${{') ? name : id,
  )
  return { path, before: text, after: edits.result(), checks, notes }
}
