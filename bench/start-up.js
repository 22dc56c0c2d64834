import { cpSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { OFFLINE } from './peers.js'
import {
  atMost,
  CLEAN_ENV,
  figure,
  median,
  race,
  raceAgainst,
  run,
} from './timing.js'

const NODE = process.execPath
const PRINT_PEAK = `process.on('exit', () => console.log(process.resourceUsage().maxRSS))`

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

/** Starts a job as the runner would, and returns a step's environment. */
function startJob(dist, folder, cwd) {
  const env = { ...CLEAN_ENV, GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: cwd }
  env.RUNNER_TEMP = join(folder, 'runner-temp')
  mkdirSync(env.RUNNER_TEMP)
  for (const name of ['OUTPUT', 'ENV', 'PATH', 'STATE', 'STEP_SUMMARY']) {
    env[`GITHUB_${name}`] = join(env.RUNNER_TEMP, name)
    writeFileSync(env[`GITHUB_${name}`], '')
  }
  run([NODE, join(dist, 'action/index.js')], {
    cwd,
    env: { ...env, INPUT_TOKEN: '' },
  })
  writeFileSync(join(env.RUNNER_TEMP, 'step'), 'true\n')
  return env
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

/** A new build id finds no code cache, as on a machine's first start. */
function coldRatio(dist, folder, cwd) {
  const copy = join(folder, 'cold')
  cpSync(dist, copy, { recursive: true })
  const { bare, cold } = race(
    {
      bare: () => run([NODE, '-e', '0']),
      cold: () => {
        writeFileSync(join(copy, 'cli/build-id'), `cold${Date.now()}`)
        run([NODE, join(copy, 'cli/index.js'), 'run', '-c', 'true'], { cwd })
      },
    },
    5,
  )
  return cold / bare
}

export async function measure({ cli, dist, peers, folder }) {
  const cwd = checkout(folder)
  const env = startJob(dist, folder, cwd)
  const shim = join(env.RUNNER_TEMP, 'stepfence/bin/stepfence')
  const step = join(env.RUNNER_TEMP, 'step')
  const { stdout } = run([NODE, cli, 'run', '--format=json', '-c', 'true'], {
    cwd,
  })
  if (JSON.parse(stdout).run.sandbox !== 'isolated') {
    throw new Error(
      'The benchmark needs the isolated tier: see stepfence doctor.',
    )
  }

  const ratios = raceAgainst(
    () => run([NODE, '-e', '0']),
    {
      check: () => run([NODE, cli, 'check', '-c', 'true'], { cwd }),
      run: () => run([NODE, cli, 'run', '-c', 'true'], { cwd }),
      printing: () => run([NODE, cli, 'run', '-c', 'echo hello'], { cwd }),
      step: () => run([shim, step], { cwd, env }),
    },
    101,
  )
  const hook = join(folder, 'peak.cjs')
  writeFileSync(hook, PRINT_PEAK)
  const peak = (args, options) =>
    median(
      [1, 2, 3].map(() =>
        Number(run([NODE, '-r', hook, ...args], options).stdout),
      ),
    )
  const memory = peak([cli, step], { cwd, env }) / peak(['-e', '0'])

  return [
    figure('bare `node -e 0`', ratios.milliseconds, 'ms'),
    atMost('`check -c true`, against bare node', ratios.check, 'x', 2),
    atMost('`run -c true`, against bare node', ratios.run, 'x', 2.5),
    atMost('the same as a step in a job', ratios.step, 'x', 2.5),
    figure("`run -c 'echo hello'`, against bare node", ratios.printing, 'x'),
    figure(
      '`run -c true` with no code cache yet',
      coldRatio(dist, folder, cwd),
      'x',
    ),
    figure(
      'sandbox-runtime `-c true`, against bare node',
      peerRatio(peers, folder, cwd),
      'x',
    ),
    atMost(
      "peak memory of a step's supervisor, against bare node",
      memory,
      'x',
      2,
    ),
  ]
}
