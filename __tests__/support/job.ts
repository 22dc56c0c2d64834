import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { parse } from 'yaml'
import type { Event } from './github/events.js'
import { NAME } from './github/repository.js'
import { type StandIn, TOKEN } from './github/stand-in.js'
import { execute, PRODUCT, temporaryFolder } from './product.js'

export const WORKFLOW = '.github/workflows/ci.yml'
const COMMAND_FILES = ['OUTPUT', 'STATE', 'PATH', 'ENV', 'STEP_SUMMARY']

/** A use of the action, or with `run` a step under `shell: stepfence {0}`. */
interface Step {
  with?: Record<string, string>
  run?: string
  env?: Record<string, string>
  continueOnError?: boolean
}

interface Options {
  steps?: Step[]
  env?: Record<string, string | undefined>
  product?: string
  /** False saves a process where only the main steps matter. */
  post?: boolean
}

export function writeFiles(folder, files: Record<string, string>) {
  mkdirSync(folder, { recursive: true })
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    const mode = text.startsWith('#!') ? 0o755 : 0o644
    writeFileSync(join(folder, path), text, { mode })
  }
}

function pairsIn(text) {
  const entries = text.matchAll(/^([\w-]+)(?:=(.*)|<<(.+)\n([^]*?)\n?\3)$/gm)
  return Object.fromEntries([...entries].map((it) => [it[1], it[2] ?? it[4]]))
}

function prefixed(prefix, values, spell = (name) => name) {
  const entries = Object.entries(values)
  return Object.fromEntries(entries.map(([k, v]) => [prefix + spell(k), v]))
}

/** Sets up what a runner does for one job, with the commit checked out. */
export async function openRunner(
  github: StandIn,
  event: Event,
  { env, product = PRODUCT }: Options = {},
) {
  const root = temporaryFolder()
  const [workspace, temp, home] = ['work/app', 'work/_temp', 'home'].map((it) =>
    join(root, it),
  )
  writeFiles(workspace, github.commits[event.sha])
  writeFiles(temp, { 'event.json': JSON.stringify(event.payload) })
  mkdirSync(home)
  const action = parse(readFileSync(join(product, 'action.yml'), 'utf8'))
  const inputs = Object.entries<{ default?: string }>(action.inputs)
  const defaults = inputs.map(([name, input]) => [name, input.default ?? ''])
  const jobEnv = {
    HOME: home,
    RUNNER_TEMP: temp,
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: await github.listen(),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_JOB: 'test',
    GITHUB_REF: event.ref,
    GITHUB_REPOSITORY: NAME,
    GITHUB_RUN_ATTEMPT: '1',
    GITHUB_RUN_ID: '9000',
    GITHUB_SHA: event.sha,
    GITHUB_WORKFLOW: 'CI',
    GITHUB_WORKFLOW_REF: `${NAME}/${WORKFLOW}@${event.ref}`,
    GITHUB_WORKSPACE: workspace,
    ...env,
  }
  const path = [process.env.PATH]
  let count = 0

  /** How to start a step, and how to read what it left in its command files. */
  function prepare(step: Step, state = {}) {
    const id = `step-${++count}`
    const folder = join(temp, '_runner_file_commands')
    const names = COMMAND_FILES.map((name) => [name, `${id}-${name}`])
    writeFiles(folder, Object.fromEntries(names.map(([, it]) => [it, ''])))
    const files = names.map(([name, it]) => [name, join(folder, it)])
    const given = {
      ...Object.fromEntries(defaults),
      token: TOKEN,
      ...step.with,
    }
    const isUse = step.run === undefined
    if (!isUse) writeFiles(temp, { [id]: step.run })
    const read = (name) => readFileSync(join(folder, `${id}-${name}`), 'utf8')
    return {
      program: isUse ? process.execPath : 'stepfence',
      args: [isUse ? join(product, action.runs.main) : join(temp, id)],
      cwd: workspace,
      env: {
        ...jobEnv,
        PATH: path.join(delimiter),
        GITHUB_ACTION: id,
        ...prefixed('GITHUB_', Object.fromEntries(files)),
        ...(isUse && prefixed('INPUT_', given, (name) => name.toUpperCase())),
        ...prefixed('STATE_', state),
        ...step.env,
      },
      collect() {
        path.unshift(...read('PATH').split('\n').filter(Boolean))
        const [outputs, state] = ['OUTPUT', 'STATE'].map((it) =>
          pairsIn(read(it)),
        )
        return { outputs, state, summary: read('STEP_SUMMARY') }
      },
    }
  }

  async function start(step: Step, state = {}) {
    const { program, args, collect, ...options } = prepare(step, state)
    const { status, stdout, stderr } = await execute(program, args, options)
    return { status, log: stdout + stderr, ...collect() }
  }

  return { workspace, temp, prepare, start }
}

/** Runs a job's steps and then its post steps, as the runner would. */
export async function runJob(
  github: StandIn,
  event: Event,
  options: Options = {},
) {
  const { start, workspace, temp } = await openRunner(github, event, options)
  const firstRequest = github.requests.length
  const steps = []
  const posts = []
  let passed = true
  for (const step of options.steps ?? [{}]) {
    if (!passed) break
    steps.push({ step, ...(await start(step)) })
    passed = steps.at(-1).status === 0 || Boolean(step.continueOnError)
  }
  for (const { step, state } of steps.toReversed()) {
    if (step.run !== undefined || options.post === false) continue
    posts.push(await start(step, state))
    passed &&= posts.at(-1).status === 0 || Boolean(step.continueOnError)
  }
  const all = [...steps, ...posts]
  return {
    passed,
    steps,
    posts,
    workspace,
    temp,
    log: all.map(({ log }) => log).join(''),
    summary: all.map(({ summary }) => summary).join(''),
    requests: github.requests.slice(firstRequest),
  }
}

/** The findings in the report of a job's step. */
export function findingsOf(job, step = 0) {
  const { report } = job.steps[step].outputs
  return JSON.parse(readFileSync(report, 'utf8')).findings
}
