import { preparePrivateGit } from '../../git/private-git.js'
import { wrapRemoval } from '../../git/removal.js'
import { planNetwork } from '../../network/plan.js'
import { StubLinks } from '../gate/stub-links.js'
import type { HostFacts } from '../inspect/host.js'
import { inspectProcess } from '../inspect/process.js'
import { INSIDE } from '../plan/instructions.js'
import { planIsolated } from '../plan/isolated.js'
import { layersOf } from '../plan/layers.js'
import { systemProgramFolders } from '../programs.js'
import type { SandboxRequest } from '../request.js'
import { isolatedView } from '../view.js'
import { finishAll, grantedPathsOf, stageInLayers } from './granted-paths.js'
import { stageCopies } from './job-copies.js'
import { makeStores, renewMountPoints } from './own-folders.js'
import type { PreparedSandbox, RunPaths } from './prepared.js'
import { checkWorkingFolder } from './working-folder.js'

export function prepareIsolated(
  request: SandboxRequest,
  host: HostFacts,
  { runFolder, gateFolder, launcher }: RunPaths,
): PreparedSandbox {
  const network = planNetwork(request.network)
  const layers = layersOf(host, request.storage.folder)
  renewMountPoints(host, layers)
  const keepSettings = stageCopies(
    request,
    host,
    layers,
    request.storage.folder,
  )
  checkWorkingFolder(host, layers)
  const granted = grantedPathsOf(request, host)
  const keepPaths = stageInLayers(granted, layers, runFolder)
  makeStores(layers)
  const git = preparePrivateGit(
    host.workspace,
    runFolder,
    [...host.writable, ...host.whole],
    host.readable,
  )
  git.fill()
  const masked = systemProgramFolders().filter((it) => layers.showsReal(it))
  const { programs } = request.gate
  const parts = {
    method: request.sandbox.privilegeMethod ?? 'root',
    facts: inspectProcess(),
    host,
    layers,
    git: git.mounts,
    network,
    isShared: request.background !== undefined,
    gate: { folder: gateFolder, launcher, programs, masked },
  }
  const { HOME } = request.env
  return {
    host,
    overlays: layers.overlays(),
    plan: (mounts) => planIsolated({ ...parts, ...mounts }),
    env: { HOME: HOME?.match(/^\/./) ? HOME : host.own.home },
    gateBin: INSIDE.gate,
    gate: {
      stubs: new StubLinks(request, {
        bin: gateFolder,
        stub: INSIDE.launcher,
        masked,
      }),
      view: isolatedView(host, layers),
      ungated: INSIDE.ungated,
      wrap: (call, program) =>
        wrapRemoval(call, program, git.mounts, {
          real: gateFolder,
          inside: INSIDE.gate,
        }),
      storedAt: (path) =>
        layers.is(path, 'own') ? layers.storedAt(path) : undefined,
    },
    finish: () => finishAll([keepPaths, git.finish, keepSettings]),
  }
}
