import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Enclosure, Ground } from './enclosure.js'
import { Posts } from './gate/posts.js'
import { preparePrivateGit } from '../git/private-git.js'
import { wrapRemoval } from '../git/removal.js'
import { planNetwork } from '../network/plan.js'
import { finishAll, grantedPathsOf, stageInLayers } from './granted-paths.js'
import { stageCopies } from './job-copies.js'
import { INSIDE } from './plan/inside.js'
import {
  entryInstructions,
  firstMounts,
  KERNEL_FOLDERS,
  lastMounts,
  mountsAfterGit,
  networkInstructions,
  rightsIn,
  type View,
} from './plan/isolated.js'
import { type Layers, layersOf } from './plan/layers.js'
import { stageStubs } from './plan/stubs.js'
import { surveyOf } from './plan/survey.js'
import { systemProgramFolders } from './programs.js'

/** Makes the layers' stores, and gives each overlay a folder to work in. */
function makeStores(layers: Layers, runFolder: string): View['overlays'] {
  for (const layer of layers.list()) {
    if (layer.kind === 'own') mkdirSync(layer.store, { recursive: true })
  }
  return layers.overlays().map(({ path, store }, index) => {
    const work = join(runFolder, `work-${index}`)
    mkdirSync(store, { recursive: true })
    mkdirSync(work)
    return { path, store, work }
  })
}

/** Each part of the plan is sent once it is known, so the two sides work at once. */
export function encloseIsolated(ground: Ground): Enclosure {
  const { request, runFolder, gateFolder, launcher, send } = ground
  const network = planNetwork(request.network)
  const { programs } = request.gate
  const stubs = { launcher, programs, folders: systemProgramFolders() }
  send([
    ...entryInstructions(request.sandbox.way),
    ['gate', gateFolder],
    ...networkInstructions(network),
    ...KERNEL_FOLDERS,
    ...stageStubs(stubs),
  ])

  const survey = surveyOf(request)
  const layers = layersOf(survey, ground.storage)
  const keepSettings = stageCopies(request, survey, layers, ground.storage)
  const granted = grantedPathsOf(request, survey)
  const keepPaths = stageInLayers(granted, layers, runFolder)
  const view = { survey, layers, overlays: makeStores(layers, runFolder) }
  send(firstMounts(view))

  const covered = stubs.folders.filter((it) => layers.showsReal(it))
  const sites = { bin: gateFolder, stub: INSIDE.launcher, covered }
  const git = preparePrivateGit(
    survey.workspace,
    runFolder,
    [...survey.writable, ...survey.whole],
    survey.readable,
  )
  if (mountsAfterGit(view)) git.fill()
  const parts = { ...view, git: git.mounts, network, gateFolder, stubs }
  send(lastMounts(parts))
  return {
    survey,
    furnish: git.fill,
    plan: rightsIn(parts),
    env: {
      HOME: request.env.HOME?.match(/^\/./)
        ? request.env.HOME
        : survey.own.home,
    },
    gateBin: INSIDE.gate,
    gate: {
      posts: new Posts(request, sites),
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
