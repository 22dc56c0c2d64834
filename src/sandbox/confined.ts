import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import type { Environment } from '../core/environment.js'
import { SetupError, UserError } from '../core/errors.js'
import type { Status } from './channel/status.js'
import type { Enclosure, Ground } from './enclosure.js'
import { type GateServer, openGate } from './gate/server.js'
import { encloseIsolated } from './isolated.js'
import {
  type Launch,
  launch,
  requireLauncher,
  runnableLauncher,
} from './launcher.js'
import { type NetworkService, serveNetwork } from '../network/serve.js'
import { processInstructions } from './plan/process.js'
import { SYSTEM_PATH } from './programs.js'
import type { SandboxOutcome, SandboxRequest } from './request.js'
import { shellFor } from './shell.js'
import { removeStorage } from './storage.js'
import { Supervisor } from './supervise.js'

const KILLED = 137

function scriptEnvironment(
  env: Environment,
  enclosure: Enclosure,
): Environment {
  return {
    // Root without capabilities cannot give files away, which tar would try.
    ...(process.getuid?.() === 0 && { TAR_OPTIONS: '--no-same-owner' }),
    ...env,
    ...enclosure.env,
    XDG_RUNTIME_DIR: undefined,
    PATH: `${enclosure.gateBin}:${env.PATH ?? SYSTEM_PATH.join(':')}`,
  }
}

function warningsOf(status: Status, lastWords: string): string[] {
  const left = [...new Set(status.left)].join(', ')
  const ranOutOfFiles =
    status.exitCode !== 0 && /too many open files/i.test(lastWords)
  return [
    ...status.withoutOverlay.map(
      (path) =>
        `The toolchains and caches in ${path} were read-only: no overlay works where the step's files are kept.`,
    ),
    ...(left ? [`Ended what the step left running: ${left}.`] : []),
    ...(ranOutOfFiles
      ? ['To let the step open more files, raise `limits.open-files`.']
      : []),
  ]
}

function failureOf({ failure, hasStarted }: Status): UserError {
  const Failure = hasStarted ? UserError : SetupError
  if (!failure) {
    return new Failure(
      "The sandbox's launcher was killed, and the step with it.",
      'Check that the machine has not run out of memory.',
    )
  }
  return new Failure(
    `The sandbox failed: ${failure}.`,
    /Symbolic link loop|Not a directory/.test(failure)
      ? 'An earlier step put a link or a file in the way: do not replace that path.'
      : 'Run `stepfence doctor` to see what this machine gives.',
  )
}

/** A launcher that has been started, and what attends to it. */
interface Run {
  running: Launch
  supervisor: Supervisor
  service: NetworkService
}

async function runEnclosed(
  ground: Ground,
  enclosure: Enclosure,
  { running, supervisor, service }: Run,
): Promise<SandboxOutcome> {
  const { request, launcher } = ground
  const { survey } = enclosure
  const shell = shellFor(request, scriptEnvironment(request.env, enclosure))
  running.complete([...enclosure.plan, ...processInstructions(request, shell)])
  const stepWritable = [
    survey.workspace,
    ground.storage,
    ...survey.writable,
    ...survey.missing,
  ]

  // The rest is made ready while the launcher mounts.
  supervisor.heedSignals()
  let gate: GateServer | undefined
  let unready: unknown
  try {
    enclosure.furnish?.()
    const site = { ...enclosure.gate, request, launcher, stepWritable }
    gate = openGate(site, () => supervisor.stop())
    running.receive('gate', gate.admit)
    running.start()
    supervisor.startClock()
  } catch (error) {
    unready = error
    supervisor.stop()
  }
  const status = await running.status
  // The time that tidying takes is not the step's.
  const { limit, hasSignalled } = supervisor
  const gateWarnings = (await gate?.close()) ?? []
  const served = await service.close()
  if (!gate) throw unready

  const exitCode = status.exitCode ?? (hasSignalled ? KILLED : undefined)
  if (status.failure || exitCode === undefined) throw failureOf(status)
  return {
    exitCode,
    limit: status.limit ?? limit,
    network: { reached: served.reached, refused: served.refused },
    warnings: [
      ...survey.warnings,
      ...warningsOf(status, supervisor.lastWords()),
      ...gateWarnings,
      ...served.warnings,
    ],
  }
}

async function enclose(ground: Ground): Promise<Enclosure> {
  if (ground.request.sandbox.tier === 'isolated') return encloseIsolated(ground)
  const { encloseRestricted } = await import('./restricted.js')
  return encloseRestricted(ground)
}

async function encloseAndRun(
  ground: Ground,
  run: Run,
): Promise<SandboxOutcome> {
  const enclosure = await enclose(ground)
  const outcome = await runEnclosed(ground, enclosure, run).catch((error) => {
    enclosure.finish()
    throw error
  })
  return { ...outcome, warnings: [...outcome.warnings, ...enclosure.finish()] }
}

function begin(
  request: SandboxRequest,
  launcher: string,
  discards: string[],
): Run {
  const { sandbox, stdin, network, runnerEnv } = request
  const running = launch({ launcher, way: sandbox.way, stdin, discards })
  const supervisor = new Supervisor(request, running.signal)
  const service = serveNetwork(network, runnerEnv)
  running.receive('stdout', (source) => supervisor.carry('stdout', source))
  running.receive('stderr', (source) => supervisor.carry('stderr', source))
  running.receive('network', service.serve)
  return { running, supervisor, service }
}

/** Runs a script under the launcher: the `isolated` and `restricted` tiers. */
export async function runConfined<Result>(
  request: SandboxRequest,
  conclude: (outcome: SandboxOutcome) => Result,
): Promise<Result> {
  const installed = realpathSync.native(
    requireLauncher(request.sandbox.launcher),
  )
  mkdirSync(request.storage, { recursive: true, mode: 0o700 })
  const storage = realpathSync.native(request.storage)
  const runFolder = mkdtempSync(join(storage, 'run-'))
  let run: Run | undefined
  try {
    const launcher = runnableLauncher(installed, () => runFolder)
    const { exchange, isStorageSpent } = request
    const ownFolders = exchange ? [runFolder, exchange] : [runFolder]
    run = begin(request, launcher, isStorageSpent ? [storage] : ownFolders)
    const gateFolder = join(runFolder, 'gate')
    mkdirSync(gateFolder)
    const { send } = run.running
    const ground = { request, storage, runFolder, gateFolder, launcher, send }
    return conclude(await encloseAndRun(ground, run))
  } catch (error) {
    await run?.service.close()
    throw error
  } finally {
    const gone = run?.running.close()
    // Only now, so that no signal cuts short the keeping of the step's commits.
    run?.supervisor.close()
    await gone
    removeStorage(request.sandbox, runFolder)
  }
}
