import { rmSync } from 'node:fs'
import type { Environment } from '../core/environment.js'
import { DEFAULT_POLICY } from '../core/policy.js'
import type { Tier } from '../core/tier.js'
import { makeTemporaryFolder } from '../core/temporary-folder.js'
import { gitHoldsToken } from '../git/in-place.js'
import {
  launch,
  launcherPath,
  requireLauncher,
  ensureRunnable,
} from './launcher.js'
import { THIS_PROCESS } from './spawner.js'
import { inspectProcess } from './inspect/process.js'
import { planEmptyIsolated } from './plan/isolated.js'
import { planLimits } from './plan/process.js'
import { planEmptyRestricted } from './plan/restricted.js'
import { findSudo } from './programs.js'
import type { PrivilegeMethod, Sandbox } from './request.js'

export interface Search {
  dist: string
  ceiling?: Tier
  workspace: string
  env: Environment
}

type Obstacle = Sandbox['obstacles'][number]

const METHODS: Record<PrivilegeMethod, { name: string; remedy: string }> = {
  root: {
    name: 'As root',
    remedy:
      'In a container, run the job on the runner itself, or give the container `--privileged`.',
  },
  'user-namespace': {
    name: 'Through a user namespace',
    remedy: 'Allow unprivileged user namespaces, or sudo without a password.',
  },
  sudo: {
    name: 'Through sudo',
    remedy: 'Let this account use sudo without a password.',
  },
}

const NEEDS_LANDLOCK =
  'Use Linux 6.2 or later, with Landlock among its security modules.'

export const TOKEN_IN_GIT: Obstacle = {
  reason:
    "The `restricted` sandbox cannot hide the token in the workspace's .git.",
  remedy: 'Check out with `persist-credentials: false`.',
}

/** The cheapest first. */
function methodsToTry(): [PrivilegeMethod, PrivilegeMethod] {
  return process.getuid?.() === 0
    ? ['root', 'user-namespace']
    : ['user-namespace', 'sudo']
}

function launcherIn(dist: string): string | undefined {
  const path = launcherPath(dist)
  return path && requireLauncher(path)
}

/** Goes through every layer but runs nothing. Gives the reason if one fails. */
async function failureOf(
  launcher: string,
  method: PrivilegeMethod | undefined,
): Promise<string | undefined> {
  if (method === 'sudo' && !findSudo()) return 'sudo is not installed'
  const facts = inspectProcess()
  const plan = [
    ...(method ? planEmptyIsolated(method, facts) : planEmptyRestricted(facts)),
    planLimits(DEFAULT_POLICY.defaultRole.limits, facts),
  ]
  const launched = await launch({
    launcher,
    method,
    plan,
    caller: THIS_PROCESS,
    takesInput: false,
  })
  launched.discardOutput()
  const { exitCode, failure } = await launched.status
  await launched.release()
  if (exitCode === 0) return undefined
  return failure ?? 'the launcher was stopped'
}

async function strongest(
  launcher: string,
  { ceiling = 'isolated', workspace }: Search,
): Promise<Sandbox> {
  const obstacles: Obstacle[] = []
  for (const method of ceiling === 'isolated' ? methodsToTry() : []) {
    const failure = await failureOf(launcher, method)
    if (!failure)
      return { tier: 'isolated', privilegeMethod: method, obstacles }
    obstacles.push({
      reason: `${METHODS[method].name}, \`isolated\` fails: ${failure}.`,
      remedy: failure.includes('Landlock')
        ? NEEDS_LANDLOCK
        : METHODS[method].remedy,
    })
  }
  const failure = await failureOf(launcher, undefined)
  if (failure) {
    const reason = `\`restricted\` fails: ${failure}.`
    obstacles.push({ reason, remedy: NEEDS_LANDLOCK })
  } else if (gitHoldsToken(workspace)) {
    obstacles.push(TOKEN_IN_GIT)
  } else {
    return { tier: 'restricted', obstacles }
  }
  return { tier: 'none', obstacles }
}

/** The strongest sandbox that works here, up to `ceiling`. */
export async function findSandbox(search: Search): Promise<Sandbox> {
  if (search.ceiling === 'none') return { tier: 'none', obstacles: [] }
  const launcher = launcherIn(search.dist)
  if (!launcher) {
    const reason = `There is no sandbox for ${process.platform} on ${process.arch}.`
    const remedy = 'Run guarded steps on Linux, on x86_64 or aarch64.'
    return { tier: 'none', obstacles: [{ reason, remedy }] }
  }
  let spare: string | undefined
  try {
    const runnable = ensureRunnable(launcher, () => {
      spare = makeTemporaryFolder(
        'stepfence-',
        search.env.RUNNER_TEMP || undefined,
      )
      return spare
    })
    const sandbox = await strongest(runnable, search)
    return sandbox.tier === 'none' ? sandbox : { ...sandbox, launcher }
  } finally {
    if (spare) rmSync(spare, { recursive: true, force: true })
  }
}
