import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathResolver, statsOf } from '../plan/real-path.js'
import { namesIn, searchPath } from '../programs.js'
import type { SandboxRequest } from '../request.js'

const SYSTEM_FOLDERS = ['/usr/local', '/usr', ''].flatMap((prefix) => [
  `${prefix}/sbin`,
  `${prefix}/bin`,
])

/**
 * Watched even where they are not installed. Scripts look for `docker` or
 * `apt-get` to choose a branch, so a stub for those would mislead them.
 */
const ALWAYS_THERE =
  'sudo shutdown reboot halt poweroff mkfs mkfs.ext4 fdisk parted wipefs'

function matcher(patterns: readonly string[]): (name: string) => boolean {
  const exact = new Set(patterns)
  const prefixes = patterns.flatMap((it) =>
    it.endsWith('*') ? it.slice(0, -1) : [],
  )
  return (name) => exact.has(name) || prefixes.some((it) => name.startsWith(it))
}

/** Where the gate's stub stands in for the watched programs. */
export class Posts {
  /** System programs that the stub is mounted over. */
  readonly covered: string[] = []
  readonly isWatched: (name: string) => boolean
  /** The folders in which a program's real self is looked for. */
  readonly folders: string[]
  private readonly systemFolders: string[]

  /**
   * `bin` goes first on PATH, with a link to `stub` for each program that is not
   * covered. `canCover` says whether a mount can be made at a path.
   */
  constructor(
    request: SandboxRequest,
    private readonly bin: string,
    private readonly stub: string,
    canCover: (path: string) => boolean,
  ) {
    const resolve = pathResolver()
    const real = (folders: string[]): string[] => [
      ...new Set(folders.map((folder) => resolve(folder).path)),
    ]
    this.isWatched = matcher(request.gate.programs)
    this.systemFolders = real(SYSTEM_FOLDERS)
    this.folders = real([...searchPath(request.env), ...SYSTEM_FOLDERS])
    const installed = this.installed()
    this.covered = installed.flatMap(({ folder, path }) =>
      this.systemFolders.includes(folder) && canCover(path) ? path : [],
    )
    this.link(installed)
    const absent = ALWAYS_THERE.split(' ').filter(
      (name) =>
        this.isWatched(name) && !installed.some((it) => it.name === name),
    )
    for (const name of absent) symlinkSync(stub, join(bin, name))
  }

  /** Watches what a lifted command has installed. */
  refresh(): void {
    this.link(this.installed())
  }

  private installed(): { folder: string; name: string; path: string }[] {
    return this.folders.flatMap((folder) =>
      namesIn(folder)
        .filter(this.isWatched)
        .map((name) => ({ folder, name, path: `${folder}/${name}` })),
    )
  }

  private link(programs: readonly { name: string; path: string }[]): void {
    for (const { name, path } of programs) {
      const post = `${this.bin}/${name}`
      if (this.covered.includes(path) || statsOf(post)) continue
      symlinkSync(this.stub, post)
    }
  }
}
