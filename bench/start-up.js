import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { OFFLINE } from './peers.js'
import { atMost, CLEAN_ENV, figure, race, raceAgainst, run } from './timing.js'

const NODE = process.execPath
const STEPS = 500

function checkout(folder) {
  const cwd = join(folder, 'workspace')
  mkdirSync(cwd)
  writeFileSync(join(cwd, 'README.md'), '# A project\n')
  const git = [
    'git',
    '-c',
    'user.name=bench',
    '-c',
    'user.email=bench@example.com',
  ]
  run([...git, 'init'], { cwd })
  run([...git, 'add', '.'], { cwd })
  run([...git, 'commit', '-m', 'Start'], { cwd })
  return cwd
}

/** A job as the runner would set it up: its first use, a step, and its post step. */
function newJob(dist, temp, cwd) {
  const env = { ...CLEAN_ENV, GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: cwd }
  env.RUNNER_TEMP = temp
  mkdirSync(temp)
  for (const name of ['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY']) {
    env[`GITHUB_${name}`] = join(temp, name)
    writeFileSync(env[`GITHUB_${name}`], '')
  }
  writeFileSync(join(temp, 'step'), 'echo hello\n')
  const action = (state) => () =>
    run([NODE, join(dist, 'action/index.js')], {
      cwd,
      env: { ...env, INPUT_TOKEN: '', ...state },
    })
  const client = join(temp, 'stepfence/bin/stepfence')
  return {
    use: action({}),
    step: () => run([client, join(temp, 'step')], { cwd, env }),
    post: action({ STATE_post: 'true', STATE_first: 'true' }),
    supervisor: () =>
      run(['pgrep', '-f', `${temp}/.*--supervise`]).stdout.trim(),
  }
}

function residentKilobytes(status) {
  return Number(/VmRSS:\s*(\d+)/.exec(status)[1])
}

function measureMemory(job) {
  const own = 'fs.readFileSync("/proc/self/status", "utf8")'
  const bare = residentKilobytes(run([NODE, '-p', own]).stdout)
  job.use()
  const status = `/proc/${job.supervisor()}/status`
  const afterSteps = (count) => {
    for (let step = 0; step < count; step++) job.step()
    run(['sleep', '1'])
    return residentKilobytes(readFileSync(status, 'utf8')) / bare
  }
  const [first, fifth, last] = [0, STEPS / 5, (4 * STEPS) / 5].map(afterSteps)
  job.post()
  return [
    atMost("the idle supervisor's memory, against bare node", first, 'x', 2),
    atMost(`the same after ${STEPS} steps`, last, 'x', 2),
    atMost(`that, against after ${STEPS / 5} steps`, last / fifth, 'x', 1.1),
  ]
}

function peerRatio(peers, folder, cwd) {
  const srt = join(
    peers,
    'node_modules/@anthropic-ai/sandbox-runtime/dist/cli.js',
  )
  const env = { ...CLEAN_ENV, HOME: folder }
  // It serves its proxies on localhost, so that must be up.
  const offline = [
    ...OFFLINE,
    'sh',
    '-c',
    'ip link set lo up && exec "$@"',
    'sh',
  ]
  const { wrapper, bare, peer } = race(
    {
      wrapper: () => run([...offline, 'true'], { env }),
      bare: () => run([...offline, NODE, '-e', '0'], { env }),
      peer: () => run([...offline, NODE, srt, '-c', 'true'], { cwd, env }),
    },
    11,
  )
  return (peer - wrapper) / (bare - wrapper)
}

export async function measure({ cli, dist, peers, folder }) {
  const cwd = checkout(folder)
  const jobIn = (name) => newJob(dist, join(folder, name), cwd)
  const { stdout } = run([NODE, cli, 'run', '--format=json', '-c', 'true'], {
    cwd,
  })
  if (JSON.parse(stdout).run.sandbox !== 'isolated') {
    throw new Error(
      'The benchmark needs the isolated tier: see stepfence doctor.',
    )
  }

  const bare = () => run([NODE, '-e', '0'])
  const job = jobIn('steps')
  job.use()
  const ratios = raceAgainst(
    bare,
    {
      step: job.step,
      run: () => run([NODE, cli, 'run', '-c', 'echo hello'], { cwd }),
      check: () => run([NODE, cli, 'check', '-c', 'true'], { cwd }),
    },
    51,
  )
  job.post()
  const { use, step, post } = jobIn('whole')
  const whole = raceAgainst(bare, { use, step, post }, 11)
  const peer = peerRatio(peers, folder, cwd)

  return [
    figure('bare `node -e 0`', ratios.milliseconds, 'ms'),
    atMost(
      "a job's step that prints, against bare node",
      ratios.step,
      'x',
      1.2,
    ),
    figure("the same as the job's first step", whole.step, 'x'),
    atMost('the action and its post step', whole.use + whole.post, 'x', 25),
    atMost('`run` outside a job', ratios.run, 'x', 5.5),
    figure('sandbox-runtime `-c true`', peer, 'x'),
    atMost('`run`, against sandbox-runtime', ratios.run / peer, 'x', 1),
    figure('`check -c true`, against bare node', ratios.check, 'x'),
    ...measureMemory(jobIn('memory')),
  ]
}
