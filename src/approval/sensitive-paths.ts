// A path is sensitive if programs outside the sandbox later run what is there,
// or take settings from it. Whoever writes one is out of the sandbox.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, delimiter, dirname, isAbsolute, join } from 'node:path'
import { attempt } from '../core/attempt.js'
import type { Environment } from '../core/environment.js'
import { expandHome, homeOf } from '../core/home.js'
import { isWithin, overlaps } from '../core/paths.js'
import { parseConfig } from '../git/config.js'
import { pathResolver } from '../sandbox/inspect/real-path.js'
import { isToolchain, toolsOf } from '../sandbox/inspect/toolchains.js'
import { searchPath, SYSTEM_PATH } from '../sandbox/programs.js'
import { namesSensitivePlace } from './exports.js'

const SYSTEM = `
  /bin /boot /etc /gnu /lib /lib32 /lib64 /libx32 /nix /opt /run /sbin /snap /usr
  /var/cache /var/lib /var/spool /Applications /Library /System`
  .trim()
  .split(/\s+/)

/** Programs look in these with no variable to say so. */
const IN_HOME = ['.config', 'bin', 'go', 'perl5', 'snap', 'Library', 'R']

/** Names that hold programs or settings wherever they are. */
const SENSITIVE_NAME = /^(\..+|s?bin|shims|node_modules|(site|dist)-packages)$/

/** Where the runner's programs are found and set up. Every path is real. */
export interface SensitivePlaces {
  workspace: string
  home: string
  places: string[]
  /** Those that `restricted` shows read-only, in place of the job's own. */
  tools: string[]
}

function linksIn(folder: string): string[] {
  const entries = attempt(() => readdirSync(folder, { withFileTypes: true }))
  return (entries ?? [])
    .filter((entry) => entry.isSymbolicLink())
    .map(({ name }) => join(folder, name))
}

function placesNamedBy(env: Environment, home: string): string[] {
  const homes = [home, env.HOME ?? home]
  return [
    ...homes.flatMap((folder) => IN_HOME.map((name) => join(folder, name))),
    ...Object.entries(env).flatMap(([name, value = '']) =>
      namesSensitivePlace(name) ? value.split(delimiter) : [],
    ),
    // Actions are loaded from beside this folder.
    join(env.RUNNER_TEMP ?? '/', '../node_modules'),
  ].filter((path) => isAbsolute(path))
}

/** Its includes, hooks, templates and helpers. */
function placesInGitConfig(env: Environment, home: string): string[] {
  const file = env.GIT_CONFIG_GLOBAL || join(home, '.gitconfig')
  const settings = attempt(() => parseConfig(readFileSync(file, 'utf8'))) ?? []
  return settings
    .filter(({ key }) => key !== 'safe.directory')
    .map(({ value }) => expandHome(value ?? '', home))
    .filter((path) => isAbsolute(path))
}

/**
 * Reads the disk. `later` holds the variables that the job's other steps get
 * or set, since a folder may be written first and put on PATH afterwards.
 */
export function findSensitivePlaces(
  workspace: string,
  env: Environment,
  later: readonly Environment[],
): SensitivePlaces {
  const resolve = pathResolver()
  const real = (path: string): string => resolve(path).path
  const home = real(homeOf(env))
  const toolsIn = (each: Environment): string[] =>
    toolsOf(home, each, () => false)
      .filter(({ kind }) => kind !== 'cache')
      .map(({ path }) => path)
  const named = [env, ...later].flatMap((each) => [
    ...placesNamedBy(each, home),
    ...toolsIn(each),
  ])
  const holders = [
    ...new Set([...SYSTEM_PATH, ...searchPath(env)].map(real)),
    env.XDG_CONFIG_HOME ?? join(home, '.config'),
    '/etc',
  ]
  const links = [
    ...holders.flatMap(linksIn),
    ...linksIn(home).filter((link) => link[home.length + 1] === '.'),
  ]
  // A toolchain is guessed from a `bin`, which HOME itself may have.
  const narrow = (paths: string[]): string[] =>
    [...new Set(paths)].map(real).filter((path) => !isWithin(home, path))
  const onPath = [env, ...later].flatMap(searchPath).map(real)
  return {
    workspace,
    home,
    places: [
      ...SYSTEM.map(real).filter((path) => !isWithin(home, path)),
      ...narrow([...named, ...links, ...placesInGitConfig(env, home)]),
      ...onPath,
    ],
    tools: narrow(toolsIn(env)),
  }
}

/** Whether `named` is a sensitive path, lies in one, or holds one. */
export function isSensitive(
  named: string,
  { workspace, home, places }: SensitivePlaces,
): boolean {
  const { path } = pathResolver()(named)
  const outside = places.filter((place) => !isWithin(place, workspace))
  if (outside.some((place) => overlaps(path, place))) return true
  // What the folders above the workspace and HOME are called says nothing.
  for (let folder = path; !isWithin(home, folder); folder = dirname(folder)) {
    if (isWithin(workspace, folder) && dirname(folder) !== home) continue
    if (SENSITIVE_NAME.test(basename(folder)) || isToolchain(folder))
      return true
  }
  return false
}
