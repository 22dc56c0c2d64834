// Each watched program costs a mount. So read-only copies of the system's
// program folders get their stubs first, while the rest is still being planned.
import { isWithin } from '../../core/paths.js'
import { INSIDE } from './inside.js'
import type { Instruction } from './instructions.js'
import type { Layers } from './layers.js'

export interface Stubs {
  launcher: string
  programs: readonly string[]
  /** Real folders of programs. */
  folders: readonly string[]
}

function stageOf(index: number): string {
  return `${INSIDE.files}/programs-${index}`
}

function coverIn(folder: string, { programs }: Stubs): Instruction {
  return ['cover', INSIDE.launcher, folder, ...programs]
}

export function stageStubs(stubs: Stubs): Instruction[] {
  return [
    ['show', stubs.launcher, INSIDE.launcher],
    ...stubs.folders.flatMap((folder, index): Instruction[] => [
      ['show', folder, stageOf(index)],
      coverIn(stageOf(index), stubs),
    ]),
  ]
}

/**
 * Keeps the view as it is under `INSIDE.ungated`, then puts the stubs in. A copy
 * serves only where the view shows just the same. `others` are the places of the
 * mounts that are not layers.
 */
export function placeStubs(
  stubs: Stubs,
  layers: Layers,
  others: readonly string[],
): Instruction[] {
  const mounted = [...layers.list().map(({ path }) => path), ...others]
  const before: Instruction[] = []
  const after: Instruction[] = []
  for (const [index, folder] of stubs.folders.entries()) {
    const isPlain =
      layers.is(folder, 'show') &&
      !mounted.some((path) => isWithin(path, folder))
    if (isPlain) {
      after.push(['move', stageOf(index), folder])
      continue
    }
    before.push(['unmount', stageOf(index)])
    if (layers.showsReal(folder)) after.push(coverIn(folder, stubs))
  }
  return [...before, ['repeat', '/', INSIDE.ungated], ...after]
}
