import {
  appendFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import type { Environment } from '../core/environment.js'
import { messageOf, UserError } from '../core/errors.js'
import { type Carried, NOTHING_CARRIED } from './carried.js'
import { installCopy } from './install.js'
import type { JobState, StepRecord } from './job-state.js'

const STATE = 'state.json'
const RECORDS = 'records.jsonl'
const CARRIED = 'carried.json'

/** The folder that a job's steps share. No guarded script can see it. */
export class Job {
  /** For PATH: holds the `stepfence` shim. */
  readonly bin: string
  /** The job's own copy of the product, which no step can change. */
  readonly dist: string
  readonly cli: string
  /** The guarded steps' HOME, temporary folders and overlays. */
  readonly storage: string

  constructor(
    readonly folder: string,
    public state: JobState,
  ) {
    this.bin = join(folder, 'bin')
    this.dist = join(folder, 'dist')
    this.cli = join(this.dist, 'cli', 'index.js')
    this.storage = join(folder, 'storage')
  }

  update(state: JobState): void {
    this.replace(STATE, state)
    this.state = state
  }

  record(record: StepRecord): void {
    appendFileSync(join(this.folder, RECORDS), `${JSON.stringify(record)}\n`)
  }

  records(): StepRecord[] {
    const path = join(this.folder, RECORDS)
    const lines = readFileSync(path, 'utf8').split('\n').filter(Boolean)
    return lines.map((line) => parseOwn<StepRecord>(line, path))
  }

  carried(): Carried {
    const path = join(this.folder, CARRIED)
    return parseOwn<Carried>(readFileSync(path, 'utf8'), path)
  }

  carry(carried: Carried): void {
    this.replace(CARRIED, carried)
  }

  /** A path with this name that nothing uses yet. */
  newFile(name: string): string {
    return join(mkdtempSync(join(this.folder, 'file-')), name)
  }

  private replace(name: string, value: unknown): void {
    const draft = join(this.folder, `${name}.${process.pid}`)
    writeFileSync(draft, JSON.stringify(value))
    renameSync(draft, join(this.folder, name))
  }
}

function parseOwn<Value>(text: string, path: string): Value {
  try {
    return JSON.parse(text) as Value
  } catch (error) {
    throw new UserError(
      `The job's state in ${path} is damaged (${messageOf(error)}).`,
      'Check that the disk is not full, and run the job again.',
    )
  }
}

function jobFolder(env: Environment): string {
  if (env.RUNNER_TEMP) return join(env.RUNNER_TEMP, 'stepfence')
  throw new UserError(
    'RUNNER_TEMP is not set, so the job has no place for its state.',
    'Use the action in a GitHub Actions job, or use the `stepfence` command.',
  )
}

export function jobKey(env: Environment): string {
  return [env.GITHUB_RUN_ID, env.GITHUB_RUN_ATTEMPT, env.GITHUB_JOB].join('/')
}

export function openJob(env: Environment): Job | undefined {
  if (!env.RUNNER_TEMP) return undefined
  const folder = jobFolder(env)
  const path = join(folder, STATE)
  if (!existsSync(path)) return undefined
  return new Job(folder, parseOwn<JobState>(readFileSync(path, 'utf8'), path))
}

/** Starts the job's state afresh, with its own copy of the product. */
export function createJob(
  env: Environment,
  state: JobState,
  dist: string,
): Job {
  const job = new Job(jobFolder(env), state)
  rmSync(job.folder, { recursive: true, force: true })
  mkdirSync(job.storage, { recursive: true, mode: 0o700 })
  installCopy(dist, job)
  writeFileSync(join(job.folder, RECORDS), '')
  job.carry(NOTHING_CARRIED)
  job.update(state)
  return job
}
