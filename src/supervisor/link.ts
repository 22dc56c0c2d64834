// How the action reaches the job. Its supervisor holds the events where there
// is one, and the job's file elsewhere.
import { spawn } from 'node:child_process'
import { openSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { text } from 'node:stream/consumers'
import { attempt } from '../core/attempt.js'
import type { Environment } from '../core/environment.js'
import { messageOf, UserError } from '../core/errors.js'
import { printable, redact } from '../core/redact.js'
import { encodeMessage } from '../sandbox/message.js'
import { connectTo } from '../sandbox/unix-socket.js'
import type { JobEvent, JobState } from './job-state.js'
import { Job, type JobPaths, readJobStart, readStoredEvents } from './job.js'

/** The supervisor mostly waits. V8's spare heap and its optimiser would double its memory. */
const NODE_FLAGS = [
  '--optimize-for-size',
  '--max-semi-space-size=1',
  '--no-opt',
]
const LONGEST_CAUSE = 1000

function supervisorFailure({ log }: JobPaths, error: unknown): UserError {
  const words = attempt(() => readFileSync(log, 'utf8').trim()) ?? ''
  const cause = words
    ? `it said: ${printable(redact(words.slice(0, LONGEST_CAUSE)))}`
    : `it was killed, perhaps for lack of memory: ${messageOf(error)}`
  return new UserError(
    `The job's supervisor has died, and every guarded step with it (${cause}).`,
    'Run the job again.',
  )
}

async function request(
  paths: JobPaths,
  ...fields: ['read' | 'end'] | ['add', event: string]
): Promise<JobEvent[]> {
  try {
    const socket = await connectTo(paths.socket)
    socket.write(encodeMessage(fields))
    return JSON.parse(await text(socket)) as JobEvent[]
  } catch (error) {
    throw supervisorFailure(paths, error)
  }
}

async function startSupervisor(
  paths: JobPaths,
  { PATH, HOME, RUNNER_TRACKING_ID }: Environment,
): Promise<void> {
  const args = [...NODE_FLAGS, paths.cli, '--supervise']
  const child = spawn(process.execPath, args, {
    cwd: '/',
    // No token and no loader's variable. By the tracking id, the runner finds
    // what a job has left running.
    env: { PATH, HOME, RUNNER_TRACKING_ID, RUNNER_TEMP: dirname(paths.folder) },
    detached: true,
    stdio: ['ignore', 'pipe', openSync(paths.log, 'w')],
  })
  const isReady = await new Promise((answer) => {
    child.stdout?.once('data', () => answer(true))
    child.once('exit', () => answer(false)).once('error', () => answer(false))
  })
  if (!isReady) throw supervisorFailure(paths, 'it did not start')
  child.stdout?.destroy()
  child.unref()
}

/** Starts the job in a folder that `installJob` has made. */
export async function startJob(
  paths: JobPaths,
  state: JobState,
  env: Environment,
): Promise<Job> {
  writeFileSync(paths.state, JSON.stringify(state))
  if (state.hasSupervisor) await startSupervisor(paths, env)
  return new Job(paths, state)
}

/**
 * The job as it is now. With `end`, its steps and its supervisor are ended first.
 * A dead supervisor shows as a failure, after what it had stored.
 */
export async function readJob(
  env: Environment,
  how: 'read' | 'end' = 'read',
): Promise<Job | undefined> {
  const job = await readJobStart(env)
  if (!job) return undefined
  if (!job.state.hasSupervisor) {
    await readStoredEvents(job)
    return job
  }
  try {
    for (const event of await request(job.paths, how)) job.apply(event)
  } catch (error) {
    job.noteLoss(messageOf(error))
    await readStoredEvents(job)
  }
  if (how === 'end' || job.loss)
    job.state = { ...job.state, hasSupervisor: false }
  return job
}

export async function addToJob(job: Job, event: JobEvent): Promise<void> {
  if (!job.state.hasSupervisor) return job.add(event)
  job.apply(event)
  await request(job.paths, 'add', JSON.stringify(event))
}
