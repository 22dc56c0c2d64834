import { posix } from 'node:path'
import type { Environment } from '../core/environment.js'
import { UserError } from '../core/errors.js'
import type { Leg } from '../scan/expressions.js'
import { callsStepfence } from '../scan/shells.js'
import {
  readWorkflow,
  type Workflow,
  type WorkflowJob,
  type WorkflowStep,
} from '../scan/workflow.js'
import { decodeScript } from '../step/check.js'
import type { GitHub } from './github.js'

const WORKFLOWS = '.github/workflows'
/** GitHub's own limit on workflows, or composite actions, within each other. */
const DEEPEST = 10
const MOST_STEPS = 2000

/** A step of the running job, or of a local composite action that it uses. */
export interface JobStep {
  step: WorkflowStep
  file: string
  legs: Leg[]
  isStepfence: boolean
}

interface Reading {
  github: GitHub
  env: Environment
  /** Undefined for the default branch. */
  commit: string | undefined
  stepsLeft: number
}

interface Loaded {
  file: string
  workflow: Workflow
}

async function load(
  { github, commit }: Reading,
  file: string,
): Promise<Loaded | undefined> {
  const content = await github.readFile(file, commit)
  try {
    return (
      content && { file, workflow: readWorkflow(decodeScript(content), file) }
    )
  } catch (error) {
    // A broken file runs nothing, so nothing stands in it.
    if (error instanceof UserError) return undefined
    throw error
  }
}

function localPath(uses: string | undefined): string | undefined {
  if (!uses?.startsWith('./')) return undefined
  const path = posix.normalize(uses)
  return path.startsWith('..') ? undefined : path
}

/** Runners such as act give only the workflow's name. */
async function loadByName(reading: Reading): Promise<Loaded | undefined> {
  const name = reading.env.GITHUB_WORKFLOW ?? ''
  const all = await reading.github.listFolder(WORKFLOWS, reading.commit)
  const isLikely = (file: string): number =>
    Number(posix.parse(file).name === posix.parse(name.toLowerCase()).name)
  const files = all
    .filter((file) => /\.ya?ml$/.test(file))
    .sort((one, other) => isLikely(other) - isLikely(one))
  for (const file of files) {
    const loaded = await load(reading, file)
    const given = loaded?.workflow.name
    const names = given ? [given] : [file, posix.basename(file)]
    if (names.includes(name)) return loaded
  }
  return undefined
}

function loadRunning(reading: Reading): Promise<Loaded | undefined> {
  const { GITHUB_WORKFLOW_REF: ref, GITHUB_REPOSITORY: here } = reading.env
  if (!ref) return loadByName(reading)
  const [, repository, file] = /^([^/]+\/[^/]+)\/(.+?\.ya?ml)@/.exec(ref) ?? []
  // A ruleset can run another repository's workflow.
  const isLocal = repository?.toLowerCase() === here?.toLowerCase()
  return isLocal && file ? load(reading, file) : Promise.resolve(undefined)
}

/** In a called workflow the runner names the caller's file and the callee's job. */
async function findJobs(
  reading: Reading,
  { file, workflow }: Loaded,
  seen: Set<string>,
): Promise<{ file: string; job: WorkflowJob }[]> {
  const found = []
  for (const job of workflow.jobs) {
    if (!job.uses && job.id === reading.env.GITHUB_JOB)
      found.push({ file, job })
    const called = localPath(job.uses)
    if (called === undefined || seen.has(called)) continue
    const loaded = await load(reading, called)
    if (loaded)
      found.push(...(await findJobs(reading, loaded, seen.add(called))))
  }
  return found
}

async function loadAction(
  reading: Reading,
  folder: string,
): Promise<Loaded | undefined> {
  return (
    (await load(reading, posix.join(folder, 'action.yml'))) ??
    load(reading, posix.join(folder, 'action.yaml'))
  )
}

function usesThisAction(step: WorkflowStep, { env }: Reading): boolean {
  const own = env.GITHUB_ACTION_REPOSITORY?.toLowerCase()
  const isFork = own && step.uses?.toLowerCase().startsWith(`${own}@`)
  return callsStepfence(step) || Boolean(isFork)
}

async function stepsOf(
  reading: Reading,
  place: Pick<JobStep, 'file' | 'legs'>,
  steps: readonly WorkflowStep[],
  depth: number,
): Promise<JobStep[]> {
  const found: JobStep[] = []
  for (const step of steps) {
    if (reading.stepsLeft-- <= 0) break
    const folder = depth < DEEPEST ? localPath(step.uses) : undefined
    const action = folder ? await loadAction(reading, folder) : undefined
    const isStepfence =
      action?.workflow.name === 'stepfence' || usesThisAction(step, reading)
    found.push({ ...place, step, isStepfence })
    if (!action) continue
    const inner = action.workflow.jobs
      .flatMap((job) => job.steps)
      .map((it) => ({ ...it, env: { ...step.env, ...it.env } }))
    const within = { ...place, file: action.file }
    found.push(...(await stepsOf(reading, within, inner, depth + 1)))
  }
  return found
}

/** The running job's steps as `commit`, or the default branch, has them. */
export async function readJobSteps(
  github: GitHub,
  env: Environment,
  commit: string | undefined,
): Promise<JobStep[]> {
  const reading = { github, env, commit, stepsLeft: MOST_STEPS }
  const running = await loadRunning(reading)
  const jobs = running ? await findJobs(reading, running, new Set()) : []
  const steps: JobStep[] = []
  for (const { file, job } of jobs) {
    steps.push(
      ...(await stepsOf(reading, { file, legs: job.legs }, job.steps, 0)),
    )
  }
  return steps
}
