// Puts the cleaned copies of the runner's registry settings where a step looks
// for the real files.
import {
  existsSync,
  readFileSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { attempt } from '../../core/attempt.js'
import type { Environment } from '../../core/environment.js'
import { atEntry, makeFolders } from '../../core/held-path.js'
import { isWithin } from '../../core/paths.js'
import type { NameFile } from '../../network/name-files.js'
import type { SettingsCopy, Tool } from '../../network/settings/files.js'
import type { HostFacts } from '../inspect/host.js'
import { pathResolver, statsOf } from '../inspect/real-path.js'
import type { Layers } from '../plan/layers.js'
import type { SandboxRequest } from '../request.js'

/** By where it is stored: each copy as it was last written. */
type Written = Record<string, Pick<SettingsCopy, 'path' | 'text'>>

/** These tools' settings matter even with no network. */
const USED_OFFLINE: readonly Tool[] = ['npm', 'yarn', 'maven']

/**
 * A copy is written only when it differs from the last, so what a step makes of
 * it lasts until the real file changes or goes. Steps write these folders too:
 * no link is followed, and none of them sees half a file.
 */
function store(wanted: Written, storage: string): void {
  const list = join(storage, 'settings.json')
  const before = existsSync(list) ? readFileSync(list, 'utf8') : '{}'
  const written = new Map(Object.entries(JSON.parse(before) as Written))
  for (const [stored, { path }] of written) {
    if (existsSync(path)) continue
    attempt(() => atEntry(stored, (entry) => unlinkSync(entry)))
    written.delete(stored)
  }
  for (const [stored, { path, text }] of Object.entries(wanted)) {
    const last = written.get(stored)
    // What is there before the first copy is a step's own, or staged for one.
    if (last ? last.text === text : statsOf(stored)) continue
    const draft = join(storage, 'settings.new')
    writeFileSync(draft, text, { mode: 0o600 })
    attempt(() => {
      makeFolders(dirname(stored))
      atEntry(stored, (entry) => renameSync(draft, entry))
      written.set(stored, { path, text })
    })
  }
  const after = JSON.stringify(Object.fromEntries(written))
  if (after !== before) writeFileSync(list, after)
}

/** Where a path leads by the links that the step is shown. */
function throughLinks(path: string, { links }: HostFacts): string {
  return links.reduce(
    (place, link) =>
      isWithin(place, link.path)
        ? resolve(dirname(link.path), link.target) +
          place.slice(link.path.length)
        : place,
    resolve(path),
  )
}

/** What is in the step's version of a granted folder may reach the real one. */
function isWrittenBack(path: string, host: HostFacts): boolean {
  return host.writable.some((it) => it !== host.own.home && isWithin(path, it))
}

/**
 * For `isolated`. Gives the copies that lie outside the job's own folders, which
 * the plan must show.
 */
export function placeSettings(
  { settings = [], storage }: SandboxRequest,
  host: HostFacts,
  layers: Layers,
): NameFile[] {
  const own: Written = {}
  const others = new Map<string, NameFile>()
  for (const copy of settings) {
    const seen = throughLinks(copy.path, host)
    const path = layers.showsReal(seen) ? pathResolver()(seen).path : seen
    if (layers.showsReal(path)) continue
    if (!layers.is(path, 'hide-file', 'hide-folder')) {
      if (isWrittenBack(path, host)) continue
      own[layers.storedAt(path) ?? layers.root + path] = copy
    }
    if (!layers.is(path, 'own')) others.set(path, { path, text: copy.text })
  }
  store(own, storage.folder)
  return [...others.values()]
}

/** For `restricted`, whose folders lie elsewhere. Gives the variables that say where. */
export function placeSettingsInHome(
  { settings = [], storage }: SandboxRequest,
  host: HostFacts,
  folders: { HOME: string; TMPDIR: string; RUNNER_TEMP?: string },
): Environment {
  const own: Written = {}
  const env: Record<string, string> = {}
  for (const copy of settings) {
    if (!USED_OFFLINE.includes(copy.tool)) continue
    const path = throughLinks(copy.path, host)
    if (isWrittenBack(path, host)) continue
    const within = (real?: string, folder?: string): string | undefined =>
      real && folder && isWithin(path, real)
        ? folder + path.slice(real.length)
        : undefined
    const stored =
      within(host.own['runner-temp'], folders.RUNNER_TEMP) ??
      within(host.own.home, folders.HOME) ??
      join(folders.TMPDIR, basename(path))
    own[stored] = copy
    for (const name of copy.namedBy) env[name] = stored
  }
  store(own, storage.folder)
  return env
}
