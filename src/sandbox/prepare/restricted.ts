import { existsSync, mkdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Environment } from '../../core/environment.js'
import { UserError } from '../../core/errors.js'
import { isWithin } from '../../core/paths.js'
import type { PreparedSandbox, RunPaths } from './prepared.js'
import { StubLinks } from '../gate/stub-links.js'
import { gitHoldsToken, guardGitInPlace } from '../../git/in-place.js'
import { stageCopiesInHome } from './job-copies.js'
import { finishAll, grantedPathsOf, stageInHome } from './granted-paths.js'
import { INSIDE } from '../plan/instructions.js'
import { foldersToList, planRestricted } from '../plan/restricted.js'
import type { HostFacts } from '../inspect/host.js'
import { inspectProcess } from '../inspect/process.js'
import { gateSocketIn } from '../gate/server.js'
import { TOKEN_IN_GIT } from '../probe.js'
import { namesIn } from '../programs.js'
import type { SandboxRequest } from '../request.js'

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

/**
 * Links the real HOME's toolchains into the step's own. Only a new HOME is
 * populated, since a step could have planted links in an old one.
 */
function populateHome(home: string, host: HostFacts): void {
  if (existsSync(home)) return
  mkdirSync(home)
  const linked: string[] = []
  const paths = host.tools
    .filter((tool) => isOfUse(tool, host))
    .map(({ path }) => path)
  for (const path of [...paths, ...host.writable, ...host.missing].sort()) {
    const isNew = !linked.some((folder) => isWithin(path, folder))
    if (!isNew || !isWithin(dirname(path), host.own.home)) continue
    const link = home + path.slice(host.own.home.length)
    mkdirSync(dirname(link), { recursive: true })
    symlinkSync(path, link)
    linked.push(path)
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
  { gateFolder, launcher }: RunPaths,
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
  populateHome(own.HOME, host)
  for (const path of Object.values(own)) mkdirSync(path, { recursive: true })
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
  const git = guardGitInPlace(host.workspace)
  return {
    host,
    overlays: [],
    plan: () => plan,
    env: { ...unusableVariables(host), ...own },
    gateBin: gateFolder,
    gate: { stubs, ungated, storedAt: () => undefined },
    finish: () => finishAll([keepPaths, git.finish, keepSettings]),
  }
}
