import { existsSync, symlinkSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { MULTI_CALL_PROGRAMS } from '../../programs/watched.js'
import { findProgram, namesIn, searchPath, SYSTEM_PATH } from '../programs.js'
import type { SandboxRequest } from '../request.js'

/**
 * Watched even where they are not installed. Scripts look for `docker` or
 * `apt-get` to choose a branch, so a stub for those would mislead them.
 */
const ALWAYS_THERE =
  'sudo shutdown reboot halt poweroff mkfs mkfs.ext4 fdisk parted wipefs'

export interface StubSites {
  /** Goes first on PATH, and holds a link to `stub` for what is not masked. */
  bin: string
  stub: string
  /** Real folders in which the stub is mounted over each watched program. */
  masked: readonly string[]
}

/** Where the gate's stub stands in for the watched programs. */
export class StubLinks {
  readonly watched: ReadonlySet<string>
  /** The folders in which a program's real self is looked for. */
  readonly folders: readonly string[]
  private readonly linked = new Set<string>()

  constructor(
    request: SandboxRequest,
    private readonly sites: StubSites,
  ) {
    this.watched = new Set([...request.gate.programs, ...MULTI_CALL_PROGRAMS])
    this.folders = [...new Set([...searchPath(request.env), ...SYSTEM_PATH])]
  }

  isMasked(path: string): boolean {
    return (
      this.sites.masked.includes(dirname(path)) &&
      this.watched.has(basename(path))
    )
  }

  /** Call it before the script starts. */
  create(): void {
    const { masked } = this.sites
    this.linkAllIn(
      this.folders.filter((it) => !masked.length || !SYSTEM_PATH.includes(it)),
    )
    for (const name of MULTI_CALL_PROGRAMS) {
      if (findProgram(name, this.folders)) this.link(name)
    }
    for (const name of ALWAYS_THERE.split(' ')) {
      if (!masked.some((it) => existsSync(`${it}/${name}`))) this.link(name)
    }
  }

  /** Watches what a lifted command has installed or replaced. */
  refresh(): void {
    this.linkAllIn(this.folders)
  }

  private linkAllIn(folders: readonly string[]): void {
    for (const folder of folders) {
      for (const name of namesIn(folder)) this.link(name)
    }
  }

  private link(name: string): void {
    if (!this.watched.has(name) || this.linked.has(name)) return
    symlinkSync(this.sites.stub, `${this.sites.bin}/${name}`)
    this.linked.add(name)
  }
}
