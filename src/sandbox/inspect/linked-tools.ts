// A program on PATH is often only a link or a short script. What it needs lies
// elsewhere: an installer's folder, a virtual environment, an interpreter.
import {
  closeSync,
  constants,
  type Dirent,
  existsSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
} from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { attempt } from '../../core/attempt.js'
import { isWithin } from '../../core/paths.js'
import type { RealPath } from './real-path.js'
import { hasPrefixParts, installationAround, type Tool } from './toolchains.js'

export interface ToolSearch {
  home: string
  /** Undefined where a step could have had a say, or the place is hidden. */
  follow(path: string): RealPath | undefined
  /** The places that `follow` keeps out of. */
  closed: readonly string[]
  /** Every step sees it already. */
  isSystem(path: string): boolean
}

const HEAD_BYTES = 512
/** The second form is pip's and uv's, for a path that `#!` cannot hold. */
const INTERPRETER =
  /^#!\/bin\/sh\n'''exec' (?:"(\/.+?)"|'(\/.+?)'|(\/\S+))|^#! ?(\/\S+)/
/** Installers unpack into a folder of their own in these. */
const INSTALLED_IN_HOME = /^\/\.(local\/(share|lib|opt)|cache)\/[^/]+/

function interpreterOf(script: string): string | undefined {
  const fd = openSync(script, constants.O_RDONLY | constants.O_NONBLOCK)
  try {
    const head = Buffer.alloc(HEAD_BYTES)
    const text = head.toString('utf8', 0, readSync(fd, head))
    return INTERPRETER.exec(text)?.slice(1).find(Boolean)
  } finally {
    closeSync(fd)
  }
}

/** A folder that is no installation may be anyone's papers, and is not given. */
function foldersFor(program: string, home: string): string[] {
  const [packages] = /^.*?\/node_modules(?=\/)/.exec(program) ?? []
  if (packages) return [packages]
  const folder = dirname(program)
  if (/^(s?bin|libexec)$/.test(basename(folder))) {
    return installationAround(folder, home)
  }
  const isInstalled =
    (isWithin(folder, home) &&
      INSTALLED_IN_HOME.test(folder.slice(home.length))) ||
    (folder !== join(home, '.local') && hasPrefixParts(folder))
  return isInstalled ? [folder] : []
}

/** The system's folders hold thousands of programs, so only links out count. */
function programsIn(folder: string, search: ToolSearch): string[] {
  const isPackaged = search.isSystem(folder) && !isWithin(folder, '/usr/local')
  const leadsOut = (entry: Dirent): boolean => {
    if (!entry.isSymbolicLink()) return !isPackaged
    if (!isPackaged) return true
    const target = readlinkSync(`${folder}/${entry.name}`)
    return target.includes('/') && !search.isSystem(resolve(folder, target))
  }
  const read = (): Dirent[] =>
    readdirSync(folder, { withFileTypes: true }).filter(leadsOut)
  return (attempt(read) ?? []).map(({ name }) => `${folder}/${name}`)
}

function followPrograms(
  onPath: ReadonlySet<string>,
  search: ToolSearch,
): Tool[] {
  const programs = new Set([...onPath].flatMap((it) => programsIn(it, search)))
  const files: string[] = []
  const needed = new Map<string, string[]>()
  for (const program of programs) {
    const real = search.follow(program)
    if (!real?.stats?.isFile() || !(real.stats.mode & 0o111)) continue
    // A virtual environment's python is a link, and needs both of its ends.
    const places = [...real.links.map(({ path }) => path), real.path].filter(
      (path) => !search.isSystem(path) && !onPath.has(dirname(path)),
    )
    if (places.length > 0) files.push(program)
    for (const place of places) {
      if (needed.has(dirname(place))) continue
      const isProgram = place === real.path || /\/s?bin\/[^/]+$/.test(place)
      if (isProgram) needed.set(dirname(place), foldersFor(place, search.home))
    }
    const interpreter = attempt(() => interpreterOf(real.path))
    if (interpreter) programs.add(interpreter)
    const python = join(dirname(real.path), 'python')
    if (places.length > 0 && existsSync(join(python, '../../pyvenv.cfg'))) {
      programs.add(python)
    }
  }
  const toolchains = [...new Set([...needed.values()].flat())]
  return [
    ...toolchains.map((path): Tool => ({ path, kind: 'toolchain' })),
    ...files.map((path): Tool => ({ path, kind: 'file' })),
  ]
}

/**
 * What the programs in the folders of PATH lead to. There may be thousands, so the
 * answer is kept until a folder changes. It only names places: whether a step
 * may see each is decided afresh.
 */
export class LinkedTools {
  private last?: { key: string; tools: Tool[] }

  find(folders: readonly string[], search: ToolSearch): Tool[] {
    const onPath = folders.flatMap((it) => search.follow(it) ?? [])
    const versions = onPath.map(({ path, stats }) => [path, stats?.ctimeMs])
    const key = JSON.stringify([search.home, search.closed, versions])
    if (this.last?.key !== key) {
      const paths = new Set(onPath.map(({ path }) => path))
      this.last = { key, tools: followPrograms(paths, search) }
    }
    return this.last.tools
  }
}
