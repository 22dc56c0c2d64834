import { basename, dirname, join } from 'node:path'
import type { Environment } from '../../core/environment.js'
import { isWithin } from '../../core/paths.js'
import { namesIn, searchPath } from '../programs.js'
import { mountPoints, statsOf } from './real-path.js'

export interface Tool {
  path: string
  /**
   * `packages` are downloads, which serve even when read-only. A `cache` is of
   * no use unless it can be written. A `file` is only ever read.
   */
  kind: 'toolchain' | 'packages' | 'cache' | 'file'
  /** The variable that named it. */
  variable?: string
  /** The program whose cache it is. */
  program?: string
  /** It is mounted inside another tool, whose overlay does not reach into it. */
  isMount?: boolean
}

/**
 * A program, what it keeps, and where: the first place whose variable is set.
 * Only these folders are shown, never the settings and tokens beside them.
 */
const CACHES: readonly [string, Tool['kind'], string][] = [
  ['npm', 'cache', '$npm_config_cache $NPM_CONFIG_CACHE ~/.npm'],
  ['yarn', 'cache', '$YARN_CACHE_FOLDER %/yarn'],
  ['yarn', 'cache', '~/.yarn/berry/cache'],
  ['pnpm', 'cache', '$PNPM_HOME/store ~/.local/share/pnpm/store'],
  ['pnpm', 'cache', '%/pnpm'],
  ['bun', 'cache', '~/.bun/install/cache'],
  ['deno', 'cache', '$DENO_DIR %/deno'],
  ['corepack', 'packages', '$COREPACK_HOME %/node/corepack'],
  ['npm', 'packages', '%/node-gyp'],
  ['npm', 'packages', '$PLAYWRIGHT_BROWSERS_PATH %/ms-playwright'],
  ['npm', 'packages', '$PUPPETEER_CACHE_DIR %/puppeteer'],
  ['npm', 'packages', '$CYPRESS_CACHE_FOLDER %/Cypress'],
  ['pip', 'cache', '$PIP_CACHE_DIR %/pip'],
  ['uv', 'cache', '$UV_CACHE_DIR %/uv'],
  ['poetry', 'cache', '$POETRY_CACHE_DIR %/pypoetry'],
  ['pipenv', 'cache', '%/pipenv'],
  ['pipenv', 'packages', '~/.local/share/virtualenvs'],
  ['pre-commit', 'cache', '$PRE_COMMIT_HOME %/pre-commit'],
  ['go', 'packages', '$GOMODCACHE $GOPATH/pkg/mod ~/go/pkg/mod'],
  ['go', 'cache', '$GOCACHE %/go-build'],
  ['cargo', 'packages', '$CARGO_HOME/registry ~/.cargo/registry'],
  ['cargo', 'packages', '$CARGO_HOME/git ~/.cargo/git'],
  ['sccache', 'cache', '$SCCACHE_DIR %/sccache'],
  ['ccache', 'cache', '$CCACHE_DIR %/ccache'],
  ['java', 'packages', '~/.m2/repository'],
  ['java', 'packages', '~/.m2/wrapper'],
  ['java', 'cache', '$GRADLE_USER_HOME/caches ~/.gradle/caches'],
  ['java', 'cache', '$GRADLE_USER_HOME/wrapper ~/.gradle/wrapper'],
  ['sbt', 'cache', '~/.ivy2/cache'],
  ['sbt', 'cache', '%/coursier'],
  ['dotnet', 'packages', '$NUGET_PACKAGES ~/.nuget/packages'],
  ['composer', 'cache', '$COMPOSER_CACHE_DIR %/composer'],
  ['bundle', 'cache', '~/.bundle/cache'],
  ['dart', 'packages', '$PUB_CACHE ~/.pub-cache'],
  ['zig', 'cache', '$ZIG_GLOBAL_CACHE_DIR %/zig'],
]

const TOOLCHAINS = `
  $RUNNER_TOOL_CACHE $AGENT_TOOLSDIRECTORY $JAVA_HOME $GOROOT $GOPATH $GOBIN
  $CARGO_HOME $RUSTUP_HOME $NVM_DIR $VOLTA_HOME $PNPM_HOME $BUN_INSTALL
  $PYENV_ROOT $VIRTUAL_ENV $CONDA $CONDA_PREFIX $PIPX_HOME $UV_TOOL_DIR
  $UV_PYTHON_INSTALL_DIR $RBENV_ROOT $GEM_HOME $DOTNET_ROOT $ANDROID_HOME
  $GRADLE_HOME $GRADLE_USER_HOME $M2_HOME $SDKMAN_DIR $ASDF_DATA_DIR
  $MISE_DATA_DIR $FLUTTER_ROOT $VCPKG_ROOT $HOMEBREW_PREFIX
  ~/.rustup ~/.local/lib ~/.local/pipx ~/.local/share/pipx ~/.local/share/uv
  ~/.local/share/mise ~/.local/share/fnm ~/.local/share/gem ~/.gem`

const FILES = `
  $GITHUB_EVENT_PATH $SSL_CERT_FILE $SSL_CERT_DIR $NODE_EXTRA_CA_CERTS
  $REQUESTS_CA_BUNDLE $CURL_CA_BUNDLE $GIT_SSL_CAINFO $PIP_CERT
  ~/.m2/toolchains.xml`

/** Beside a `bin`, any of these shows that the folder above is a toolchain. */
const PREFIX_PARTS = ['lib', 'lib64', 'libexec', 'pkg', 'versions', 'installs']

/** In `share`, these belong to no one program. */
const COMMON_DATA = ['aclocal', 'cmake', 'man', 'pkgconfig']

type ToolPlace = Pick<Tool, 'path' | 'variable'>

/** `$NAME` is a variable, `~` the home folder and `%` its cache folder. */
function placesOf(list: string, home: string, env: Environment): ToolPlace[] {
  const caches = env.XDG_CACHE_HOME || join(home, '.cache')
  return list
    .trim()
    .split(/\s+/)
    .flatMap((place) => {
      const [start = '', ...rest] = place.split('/')
      const variable = start.startsWith('$') ? start.slice(1) : undefined
      const base = variable ? env[variable] : start === '~' ? home : caches
      if (!base?.startsWith('/')) return []
      return { path: [base, ...rest].join('/'), variable }
    })
}

export function hasPrefixParts(folder: string): boolean {
  return namesIn(folder).some((name) => PREFIX_PARTS.includes(name))
}

/** Whether a folder looks like a toolchain, on PATH or not. */
export function isToolchain(folder: string): boolean {
  return namesIn(folder).includes('bin') && hasPrefixParts(folder)
}

function isOpenToAll(folder: string): boolean {
  return [folder, ...namesIn(folder).map((name) => join(folder, name))].every(
    (path) => (statsOf(path)?.mode ?? 0) & 0o004,
  )
}

/**
 * Programs keep their users' data and tokens in ~/.local/share too. So only what
 * is named after one in `bin`, and installed for all to read, counts as a tool's.
 */
function sharedData(bin: string): string[] {
  const share = join(dirname(bin), 'share')
  const programs = namesIn(bin)
  const isTools = (name: string): boolean =>
    COMMON_DATA.includes(name) ||
    programs.includes(name.replace(/-[\d.]+$/, '')) ||
    programs.includes(name)
  return namesIn(share)
    .filter(isTools)
    .map((name) => join(share, name))
    .filter(isOpenToAll)
}

/** A folder of programs, with what they were installed with. */
export function installationAround(bin: string, home: string): string[] {
  const above = dirname(bin)
  const beside = (names: string[]): string[] =>
    names.map((name) => join(above, name))
  if (above === home || above === join(home, '.local')) {
    const parts = beside(['lib', 'lib64', 'libexec', 'include'])
    return [bin, ...parts, ...sharedData(bin)]
  }
  // `bin` itself is kept in case the folder above is too wide to show.
  return [
    bin,
    ...beside(['share', 'include']),
    ...(hasPrefixParts(above) ? [above] : []),
  ]
}

/** The folders that a PATH entry's programs need. */
function foldersOf(entry: string, home: string): string[] {
  const [top = ''] = entry.slice(home.length + 1).split('/')
  const isShared = ['.local', '.config', '.cache'].includes(top)
  if (isWithin(entry, home) && top.startsWith('.') && !isShared) {
    return [join(home, top), entry]
  }
  if (entry.endsWith('/node_modules/.bin')) return [dirname(entry), entry]
  return ['bin', 'sbin', 'shims'].includes(basename(entry))
    ? installationAround(entry, home)
    : [entry]
}

/** What the runner's PATH and usual variables point to. Some may not exist. */
export function toolsOf(
  home: string,
  env: Environment,
  isSystem: (path: string) => boolean,
): Tool[] {
  const entries = searchPath(env).filter((entry) => !isSystem(entry))
  const toolchains: ToolPlace[] = [
    ...entries.flatMap((it) => foldersOf(it, home)).map((path) => ({ path })),
    ...placesOf(TOOLCHAINS, home, env),
  ]
  return [
    ...toolchains.map((place): Tool => ({ ...place, kind: 'toolchain' })),
    ...placesOf(FILES, home, env).map((it): Tool => ({ ...it, kind: 'file' })),
    ...CACHES.flatMap(([program, kind, places]) =>
      placesOf(places, home, env)
        .slice(0, 1)
        .map((place) => ({ ...place, kind, program })),
    ),
  ]
}

/** The disks and files that are mounted inside these tools, as cache volumes are. */
export function mountsIn(tools: readonly Tool[]): Tool[] {
  const deepFirst = tools.toSorted((a, b) => b.path.length - a.path.length)
  return [...new Set(mountPoints())].flatMap((path): Tool[] => {
    if (!tools.some((tool) => path.startsWith(`${tool.path}/`))) return []
    const around = deepFirst.find((tool) => isWithin(path, tool.path))
    const stats = statsOf(path)
    if (stats?.isFile()) return [{ path, kind: 'file', isMount: true }]
    return around ? [{ path, kind: around.kind, isMount: true }] : []
  })
}
