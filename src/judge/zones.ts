import { COMMAND_FILE_VARIABLES } from '../core/command-files.js'
import { isWithin } from '../core/paths.js'
import { ANY_DESCENDANT, type Word } from '../core/word.js'

import type { JudgeContext } from './context.js'
import { mayName, type Location } from './locations.js'

export type Zone =
  'workspace' | 'scratch' | 'home' | 'system' | 'outside' | 'unknown'

/** Why `rm`, `mv`, `cp` and `ln` may never change a path. */
export interface Protection {
  place: 'system' | 'root' | 'home' | 'above-home' | 'above-workspace'
  /** The path is not that place, but all that is in it. */
  isContents?: boolean
}

const SCRATCH = ['/tmp', '/var/tmp', '/dev/shm']
const MACOS_SCRATCH = [
  '/private/tmp',
  '/private/var/tmp',
  '/var/folders',
  '/private/var/folders',
]
/** These change only the process that writes them. */
const OWN_SETTING =
  /^\/proc\/(self|thread-self)\/(oom_(score_)?adj|comm|coredump_filter|clear_refs)$/
const STREAM =
  /^\/(dev\/(null|zero|full|tty|std(in|out|err))|(dev|proc\/self)\/fd\/[\d\uFDD7]+)$/

const SYSTEM_FOLDERS = `
  bin boot dev etc lib lib32 lib64 libx32 opt proc root run sbin snap srv sys
  usr var System Library Applications Volumes private cores`
  .trim()
  .split(/\s+/)
const WINDOWS_SYSTEM =
  /^\/[a-z](\/?$|\/(windows|program files[^/]*|programdata)(\/|$))/i
const EVERYTHING = /^[\uFDD1\uFDD3]+$/

export function scratchFolders({ runnerTemp, system }: JudgeContext): string[] {
  return [
    ...SCRATCH,
    ...(system === 'macos' ? MACOS_SCRATCH : []),
    ...(runnerTemp ? [runnerTemp] : []),
  ]
}

/** Whether a pattern's components may name `path`, or a folder above it. */
function mayHold(pattern: Word[], path: string): boolean {
  const components = path.split('/').filter(Boolean)
  return (
    pattern.length <= components.length &&
    pattern.every((part, index) => mayName(part, components[index] ?? ''))
  )
}

/** Says whose a path is. */
export class Zones {
  /** Longest first, so that the innermost folder decides. */
  private readonly folders: [string, Zone][]

  constructor(private readonly context: JudgeContext) {
    const { workspace, home, env } = context
    const commandFiles = COMMAND_FILE_VARIABLES.map(
      (name) => env[name] ?? '',
    ).filter(Boolean)
    const folders: [string, Zone][] = [
      [workspace, 'workspace'],
      ...[...scratchFolders(context), ...commandFiles].map(
        (folder): [string, Zone] => [folder, 'scratch'],
      ),
    ]
    if (home !== '/') folders.push([home, 'home'])
    this.folders = folders
      .map(([folder, zone]): [string, Zone] => [this.fold(folder), zone])
      .sort(([one], [other]) => other.length - one.length)
  }

  zoneOf({ path, known, rest }: Location): Zone {
    if (known === '') return 'unknown'
    if (STREAM.test(path) || OWN_SETTING.test(path)) return 'scratch'
    const folded = this.fold(known)
    const own = this.folders.find(([folder]) => isWithin(folded, folder))
    if (own) return own[1]
    const top = this.fold(known.split('/')[1] || (rest[0] ?? ''))
    const isSystem =
      top.startsWith('lib') ||
      WINDOWS_SYSTEM.test(known) ||
      SYSTEM_FOLDERS.some((name) => mayName(top, this.fold(name)))
    return isSystem ? 'system' : 'outside'
  }

  /** What makes a path one that `rm`, `mv`, `cp` and `ln` may never change. */
  protectionOf(location: Location, removes: boolean): Protection | undefined {
    const zone = this.zoneOf(location)
    if (zone === 'system') return { place: 'system' }
    if (
      removes &&
      location.path.startsWith('/dev/') &&
      STREAM.test(location.path)
    ) {
      return { place: 'system' }
    }
    if (location.mayEscape || (zone === 'scratch' && !removes)) return undefined
    if (zone === 'workspace' && !removes) return undefined
    const pattern = this.fold(location.path).split('/').filter(Boolean)
    if (pattern.length === 0) return { place: 'root' }
    const whole = this.holderNamedBy(pattern, zone)
    if (whole || !removes || zone === 'workspace') return whole
    // Emptying a folder is as bad as removing it.
    while (EVERYTHING.test(pattern.at(-1) ?? '')) pattern.pop()
    const emptied = this.holderNamedBy(pattern, zone)
    return emptied && { ...emptied, isContents: true }
  }

  private holderNamedBy(pattern: Word[], zone: Zone): Protection | undefined {
    const home = this.fold(this.context.home)
    const workspace = this.fold(this.context.workspace)
    const depthOf = (path: string): number => path.split('/').length - 1
    if (pattern.some((part) => part.includes(ANY_DESCENDANT))) return undefined
    if (mayHold(pattern, home)) {
      if (pattern.length === depthOf(home)) return { place: 'home' }
      if (zone !== 'workspace') return { place: 'above-home' }
    }
    return pattern.length < depthOf(workspace) && mayHold(pattern, workspace)
      ? { place: 'above-workspace' }
      : undefined
  }

  /** macOS and Windows ignore case. */
  private fold(path: Word): Word {
    return this.context.system === 'linux' ? path : path.toLowerCase()
  }
}
