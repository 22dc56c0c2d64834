import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Enclosure, Ground } from './enclosure.js'
import { Posts } from './gate/posts.js'
import { preparePrivateGit } from './git/private-git.js'
import { planNetwork } from './network/plan.js'
import { stageNewPaths } from './new-paths.js'
import {
  entryInstructions,
  INSIDE,
  isolatedInstructions,
} from './plan/isolated.js'
import { type Layers, layersOf } from './plan/layers.js'

/** Makes the layers' stores, and gives each overlay a folder to work in. */
function makeStores(layers: Layers, runFolder: string): Map<string, string> {
  const workFolders = new Map<string, string>()
  for (const layer of layers.list()) {
    if (!('store' in layer)) continue
    mkdirSync(layer.store, { recursive: true })
    if (layer.kind !== 'overlay') continue
    const folder = join(runFolder, `work-${workFolders.size}`)
    mkdirSync(folder)
    workFolders.set(layer.path, folder)
  }
  return workFolders
}

export function encloseIsolated(ground: Ground): Enclosure {
  const { request, survey, runFolder, gateFolder, launcher } = ground
  const network = planNetwork(request.network)
  const layers = layersOf(survey, ground.storage)
  const keepNewPaths = stageNewPaths(survey.missing, layers, runFolder)
  const workFolders = makeStores(layers, runFolder)
  const posts = new Posts(
    request,
    join(gateFolder, 'bin'),
    INSIDE.launcher,
    (path) => layers.showsReal(path),
  )
  const gitFolder = join(runFolder, 'git')
  mkdirSync(gitFolder)
  const git = preparePrivateGit(survey.workspace, gitFolder, [
    ...survey.readable,
    ...survey.writable,
    ...survey.whole,
  ])
  return {
    plan: [
      ...entryInstructions(request.sandbox.way),
      ...isolatedInstructions({
        survey,
        layers,
        workFolders,
        git: git.mounts,
        network,
        gate: { folder: gateFolder, launcher, covered: posts.covered },
      }),
    ],
    env: {
      HOME: request.env.HOME?.match(/^\/./)
        ? request.env.HOME
        : survey.own.home,
    },
    gateBin: `${INSIDE.gate}/bin`,
    gate: {
      posts,
      ungated: INSIDE.ungated,
      storedAt: (path) =>
        layers.is(path, 'own') ? layers.storedAt(path) : undefined,
    },
    finish: () => [...git.finish(), ...keepNewPaths()],
  }
}
