import { existsSync, mkdirSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from '../../core/attempt.js'
import type { Environment } from '../../core/environment.js'
import { UserError } from '../../core/errors.js'
import type { PreparedSandbox, RunPaths } from './prepared.js'
import { StubLinks } from '../gate/stub-links.js'
import { gitHoldsToken, guardGitInPlace } from '../../git/in-place.js'
import { stageCopiesInHome } from './job-copies.js'
import { finishAll, grantedPathsOf, stageInHome } from './granted-paths.js'
import { linkInto } from './own-folders.js'
import { placeSettingsInHome } from './settings-copies.js'
import { warnOfWorkingFolder } from './working-folder.js'
import { INSIDE } from '../plan/instructions.js'
import { foldersToList, planRestricted } from '../plan/restricted.js'
import type { HostFacts } from '../inspect/host.js'
import { inspectProcess } from '../inspect/process.js'
import { gateSocketIn } from '../gate/server.js'
import { TOKEN_IN_GIT } from '../probe.js'
import { namesIn } from '../programs.js'
import type { SandboxRequest } from '../request.js'
import { restrictedView } from '../view.js'

const XDG_FOLDERS = ['CONFIG', 'CACHE', 'DATA', 'STATE']

function checkGrants({ network, workspace }: SandboxRequest): void {
  const wanted = [...network.hosts, ...network.ports.map((it) => `port ${it}`)]
  if (wanted.length > 0) {
    throw new UserError(
      `The \`restricted\` sandbox has no network, so it cannot open ${wanted[0]}.`,
      'Fetch what is needed in an unguarded step, or see `stepfence doctor` for how to get `isolated`.',
    )
  }
  // The checkout may have come after the probe.
  if (gitHoldsToken(workspace)) {
    throw new UserError(TOKEN_IN_GIT.reason, TOKEN_IN_GIT.remedy)
  }
}

/** A cache that cannot be written is worse than an empty one. */
function isOfUse(
  { kind }: HostFacts['tools'][number],
  host: HostFacts,
): boolean {
  return kind !== 'cache' || host.fillsCaches
}

/** Lets `~/…` and `$RUNNER_TEMP/…` lead to the real toolchains and granted paths. */
function linkRealPaths(
  host: HostFacts,
  own: { HOME: string; RUNNER_TEMP?: string },
): void {
  const tools = host.tools.filter((tool) => isOfUse(tool, host))
  const granted = [...host.readable, ...host.writable, ...host.missing]
  const { home, 'runner-temp': runnerTemp } = host.own
  if (host.writable.includes(join(home, '.gitconfig'))) {
    // The job's own file, which stepfence made, would stand in the link's way.
    attempt(() => unlinkSync(join(own.HOME, '.gitconfig')))
  }
  linkInto(own.HOME, home, [...tools.map(({ path }) => path), ...granted])
  if (own.RUNNER_TEMP && runnerTemp) {
    linkInto(own.RUNNER_TEMP, runnerTemp, granted)
  }
}

/** Removing these lets each program fall back on the step's own HOME. */
function unusableVariables(host: HostFacts): Environment {
  const names = [
    ...XDG_FOLDERS.map((folder) => `XDG_${folder}_HOME`),
    ...host.tools.flatMap((tool) =>
      isOfUse(tool, host) ? [] : (tool.variable ?? []),
    ),
  ]
  return Object.fromEntries(names.map((name) => [name, undefined]))
}

export function prepareRestricted(
  request: SandboxRequest,
  host: HostFacts,
  { runFolder, gateFolder, launcher }: RunPaths,
): PreparedSandbox {
  const storage = request.storage.folder
  checkGrants(request)
  const own = {
    // Not `isolated`'s, which has mount points where this one has links.
    HOME: join(storage, 'linked-home'),
    TMPDIR: join(storage, 'tmp'),
    ...(request.env.RUNNER_TEMP && {
      RUNNER_TEMP: join(storage, 'runner-temp'),
    }),
  }
  for (const path of Object.values(own)) mkdirSync(path, { recursive: true })
  linkRealPaths(host, own)
  const settingsEnv = placeSettingsInHome(request, host, own)
  const keepSettings = stageCopiesInHome(request, host, own.HOME)
  const plan = planRestricted({
    facts: inspectProcess(),
    host,
    own: Object.values(own),
    launcher,
    gateSocket: gateSocketIn(gateFolder),
    listings: new Map(foldersToList(host).map((it) => [it, namesIn(it)])),
  })
  const stubs = new StubLinks(request, {
    bin: gateFolder,
    stub: launcher,
    masked: [],
  })
  // Inside another step, the programs are that step's stubs, and would call back.
  const ungated = existsSync(INSIDE.ungated) ? INSIDE.ungated : ''
  const granted = grantedPathsOf(request, host)
  const keepPaths = stageInHome(granted, host.own.home, own.HOME)
  const git = guardGitInPlace(
    host.workspace,
    request.gitBaselines?.join(runFolder, host.workspace),
  )
  return {
    host,
    overlays: [],
    plan: () => plan,
    env: { ...unusableVariables(host), ...settingsEnv, ...own },
    gateBin: gateFolder,
    gate: {
      stubs,
      view: restrictedView(host, own, plan),
      ungated,
      storedAt: () => undefined,
    },
    finish: () =>
      finishAll([
        keepPaths,
        git.finish,
        keepSettings,
        () => warnOfWorkingFolder(host),
      ]),
  }
}
