import { basename, dirname } from 'node:path'
import { isWithin } from '../../core/paths.js'
import type { Mount } from '../../git/object-mounts.js'
import type { NetworkPlan } from '../../network/plan.js'
import type { Sandbox } from '../request.js'
import { INSIDE } from './inside.js'
import type { Instruction } from './instructions.js'
import type { Layer, Layers, Overlay } from './layers.js'
import { placeStubs, type Stubs } from './stubs.js'
import type { Survey } from './survey.js'

export interface View {
  survey: Survey
  layers: Layers
  /** `work` is an empty folder beside `store`, for the kernel's use. */
  overlays: readonly (Overlay & { work: string })[]
}

/** What the view's last mounts are made from. */
export interface IsolatedParts extends View {
  git: readonly Mount[]
  network: NetworkPlan
  gateFolder: string
  stubs: Stubs
}

const DEVICES = ['null', 'zero', 'full', 'random', 'urandom', 'tty']
const EMPTY = `${INSIDE.files}/empty`

/** ABI 2 is the first that lets a file move between folders. */
const LANDLOCK: Instruction = ['landlock', '2']

/** How the launcher comes by its namespaces. */
export function entryInstructions(way: Sandbox['way']): Instruction[] {
  const isolate: Instruction[] = [['isolate'], LANDLOCK]
  if (way === 'user-namespace') return [['user-namespace'], ...isolate]
  if (way !== 'sudo') return isolate
  const ids = [process.getuid?.(), process.getgid?.(), process.getgroups?.()]
  return [['become', ...ids.flat().map(String)], ...isolate]
}

/** What every view has. It is enough for a probe to try each kind of mount. */
export const KERNEL_FOLDERS: readonly Instruction[] = [
  ['proc', '/proc'],
  ['tmpfs', '/dev', '0755'],
  ...DEVICES.map((name): Instruction => ['device', `/dev/${name}`]),
  ['terminals', '/dev/pts'],
  ['tmpfs', '/dev/shm', '1777'],
  ['link', '/dev/ptmx', 'pts/ptmx'],
  ['link', '/dev/fd', '/proc/self/fd'],
  ['link', '/dev/stdin', '/proc/self/fd/0'],
  ['link', '/dev/stdout', '/proc/self/fd/1'],
  ['link', '/dev/stderr', '/proc/self/fd/2'],
]

/** Where an overlay waits while its parts are put in their places. */
function stageOf(index: number): string {
  return `${INSIDE.files}/overlay-${index}`
}

function mountOf(layer: Layer, view: View): Instruction {
  const { path } = layer
  switch (layer.kind) {
    case 'show':
    case 'share':
      return [layer.kind, path, path]
    case 'own':
      return ['share', layer.store, path]
    case 'overlay': {
      const whole = layer.partOf ?? layer
      const index = view.overlays.findIndex((it) => it.store === whole.store)
      return ['repeat', stageOf(index) + path.slice(whole.path.length), path]
    }
    case 'hide-folder':
      // It can be crossed to a layer inside it, but not listed.
      return ['tmpfs', path, '0311']
    case 'hide-file':
    case 'hide-socket':
      return ['cover', EMPTY, dirname(path), basename(path)]
  }
}

export function networkInstructions(network: NetworkPlan): Instruction[] {
  return [
    ...network.addresses.map((range): Instruction => {
      return ['address', ...range.split('/')]
    }),
    ...network.listeners.map(({ protocol, address, port }): Instruction => {
      return [protocol, address, String(port)]
    }),
  ]
}

function nameFileInstructions({ files }: NetworkPlan): Instruction[] {
  return files.flatMap(({ path, text }, index): Instruction[] => [
    ['file', `${INSIDE.files}/${index}`, text],
    ['cover', `${INSIDE.files}/${index}`, dirname(path), basename(path)],
  ])
}

function pathsOf(layers: Layers, ...kinds: Layer['kind'][]): string[] {
  return layers
    .list()
    .filter(({ kind }) => kinds.includes(kind))
    .map(({ path }) => path)
}

/** Git's mounts show real folders, so what is covered in those comes after. */
function layerMounts(view: View, afterGit: boolean): Instruction[] {
  const { layers, survey } = view
  const covers = pathsOf(
    layers,
    'own',
    'hide-folder',
    'hide-file',
    'hide-socket',
  ).filter((path) => isWithin(path, survey.workspace))
  return layers
    .list()
    .filter(({ path }) => covers.some((it) => isWithin(path, it)) === afterGit)
    .map((layer) => mountOf(layer, view))
}

/** Whether the view's last mounts may depend on the files in git's copies. */
export function mountsAfterGit(view: View): boolean {
  return layerMounts(view, true).length > 0
}

/** The mounts that need not wait for git's copies. */
export function firstMounts(view: View): Instruction[] {
  return [
    ['file', EMPTY, ''],
    ...view.overlays.map(({ path, store, work }, index): Instruction => {
      return ['overlay', path, store, work, stageOf(index)]
    }),
    ...layerMounts(view, false),
  ]
}

function gitMounts({ git, survey }: IsolatedParts): IsolatedParts['git'] {
  return git.map((mount) => ({
    ...mount,
    writable: mount.writable && survey.workspaceIsWritable,
  }))
}

/** The rest of the view. */
export function lastMounts(parts: IsolatedParts): Instruction[] {
  const { survey, layers } = parts
  const isOurs = (path: string): boolean =>
    !layers.over(path) || layers.is(path, 'own')
  return [
    ...gitMounts(parts).map(
      ({ source, target, writable, overlay }): Instruction => {
        if (writable && overlay)
          return ['overlay', source, overlay.upper, overlay.work, target]
        return [writable ? 'share' : 'show', source, target]
      },
    ),
    ...layerMounts(parts, true),
    ...parts.overlays.map((_, index): Instruction => [
      'unmount',
      stageOf(index),
    ]),
    ...survey.devices.map((path): Instruction => ['device', path]),
    ...survey.links
      .filter(({ path }) => isOurs(path))
      .map(({ path, target }): Instruction => ['link', path, target]),
    ...survey.missing
      .filter((path) => layers.storedAt(path))
      .map((path): Instruction => ['folder', dirname(path)]),
    ...nameFileInstructions(parts.network),

    ['show', parts.gateFolder, INSIDE.gate],
    ['folder', INSIDE.ungated],
    ...['/', '/dev', ...pathsOf(layers, 'hide-folder')].map(
      (path): Instruction => {
        return ['seal', path]
      },
    ),
    ...placeStubs(parts.stubs, layers, [
      ...parts.git.map(({ target }) => target),
      ...survey.devices,
    ]),
  ]
}

/** What the step may do in its view. */
export function rightsIn(parts: IsolatedParts): Instruction[] {
  return [
    ['may-read', '/'],
    ['may-connect', INSIDE.gate],
    [
      'may-write',
      '/dev',
      ...pathsOf(parts.layers, 'share', 'own', 'overlay'),
      ...gitMounts(parts).flatMap(({ target, writable }) =>
        writable ? target : [],
      ),
    ],
  ]
}
