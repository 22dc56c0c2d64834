import { devNull } from 'node:os'
import { besideWorkspace } from '../core/credentials.js'
import type { HostSet } from '../core/hosts.js'
import {
  cargoMirror,
  fromEnvironment,
  fromXml,
  goSettings,
  npmSettings,
  pipSettings,
  type Variables,
} from './mirrors.js'
import type { RunnerSettings } from './runner-settings.js'

/** Where one ecosystem's tools download from, on this runner. */
export interface Sources {
  /** The public hosts that are still in use, with those they redirect to. */
  hosts: readonly string[]
  /** Settings, each with any number of URLs in it. */
  mirrors?: readonly (string | undefined)[]
  /** What a confined client must be told so that it uses those mirrors. */
  variables?: Variables
}

type Ecosystem = (runner: RunnerSettings) => Sources | Promise<Sources>

const GITHUB_DOWNLOADS = [
  'github.com',
  'codeload.github.com',
  'objects.githubusercontent.com',
  'release-assets.githubusercontent.com',
]
/** Where the API sends `gh run download` and `gh run view --log`. */
const ACTIONS_RESULTS = Array.from(
  { length: 20 },
  (_, index) => `productionresultssa${index}.blob.core.windows.net`,
)
const MAVEN_CENTRAL = ['repo.maven.apache.org', 'repo1.maven.org']

/** Hosts that a mirror in any of these variables replaces. */
function replaceable(hosts: string[], names: string[]): Ecosystem {
  return (runner) => {
    const variables = fromEnvironment(runner, names)
    const mirrors = Object.values(variables)
    return { hosts: mirrors.length > 0 ? [] : hosts, mirrors, variables }
  }
}

const GET_REGISTRY = ['config', 'get', 'registry']

/** Yarn has a default of its own, which its lock files record. */
async function yarnRegistry(runner: RunnerSettings): Promise<string> {
  const answer = await runner.ask('yarn', GET_REGISTRY)
  return URL.canParse(answer)
    ? answer
    : runner.ask('corepack', ['yarn', ...GET_REGISTRY])
}

/** A mirror replaces a public host only for the tools that follow it. */
async function npm(runner: RunnerSettings): Promise<Sources> {
  const variables = {
    ...npmSettings(runner),
    ...fromEnvironment(runner, [
      'YARN_REGISTRY',
      'YARN_NPM_REGISTRY_SERVER',
      'COREPACK_NPM_REGISTRY',
      'NODEJS_ORG_MIRROR',
    ]),
  }
  const askNpm = (...options: string[]): Promise<string> =>
    runner.ask('npm', [...GET_REGISTRY, '--no-update-notifier', ...options])
  const isCorepackMoved = 'COREPACK_NPM_REGISTRY' in variables
  const isYarnMoved =
    isCorepackMoved &&
    ('YARN_REGISTRY' in variables || 'YARN_NPM_REGISTRY_SERVER' in variables)
  const defaults = await Promise.all([
    variables.npm_config_registry ? undefined : askNpm(),
    // Corepack reads no `.npmrc`, and so uses npm's built-in default.
    isCorepackMoved ? undefined : askNpm(`--globalconfig=${devNull}`),
    isYarnMoved ? undefined : yarnRegistry(runner),
  ])
  return {
    hosts: [
      // Yarn 2 and later, for corepack and `yarn set version`.
      ...(isCorepackMoved ? [] : ['repo.yarnpkg.com']),
      // Node's headers, for node-gyp.
      ...(variables.NODEJS_ORG_MIRROR ? [] : ['nodejs.org']),
    ],
    mirrors: [...Object.values(variables), ...defaults],
    variables,
  }
}

function pypi(runner: RunnerSettings): Sources {
  const uv = ['UV_DEFAULT_INDEX', 'UV_INDEX_URL']
  const variables = {
    ...pipSettings(runner),
    ...fromEnvironment(runner, [...uv, 'UV_INDEX', 'UV_EXTRA_INDEX_URL']),
  }
  const isMirror = (name: string): boolean =>
    variables[name]?.includes('//pypi.org/') === false
  // Neither pip nor uv reads the other's settings.
  const isReplaced =
    isMirror('PIP_INDEX_URL') && (uv.some(isMirror) || !runner.has('uv'))
  return {
    hosts: isReplaced ? [] : ['pypi.org', 'files.pythonhosted.org'],
    mirrors: Object.values(variables),
    variables,
  }
}

function crates(runner: RunnerSettings): Sources {
  const mirror = cargoMirror(runner)
  return mirror
    ? { hosts: [], mirrors: [mirror] }
    : { hosts: ['crates.io', 'index.crates.io', 'static.crates.io'] }
}

function go(runner: RunnerSettings): Sources {
  const variables = goSettings(runner)
  const { GOPROXY = 'https://proxy.golang.org', GOSUMDB } = variables
  return {
    hosts: [
      // The public proxy redirects there for large modules and toolchains.
      ...(GOPROXY.includes('//proxy.golang.org')
        ? ['storage.googleapis.com']
        : []),
      ...(GOSUMDB === 'off' ? [] : ['sum.golang.org']),
    ],
    mirrors: [GOPROXY, GOSUMDB],
    variables,
  }
}

export const ECOSYSTEMS: Record<HostSet, Ecosystem> = {
  npm,
  pypi,
  crates,
  go,
  rustup: replaceable(
    ['static.rust-lang.org', 'sh.rustup.rs'],
    ['RUSTUP_DIST_SERVER', 'RUSTUP_UPDATE_ROOT'],
  ),
  playwright: replaceable(
    [
      'cdn.playwright.dev',
      'playwright.download.prss.microsoft.com',
      'playwright.azureedge.net',
      'storage.googleapis.com',
    ],
    ['PLAYWRIGHT_DOWNLOAD_HOST'],
  ),
  // The rest keep their public hosts, since a mirror may serve only a part.
  maven: (runner) => ({
    hosts: MAVEN_CENTRAL,
    mirrors: [
      runner.env.MVNW_REPOURL,
      ...fromXml(runner, '~/.m2/settings.xml', /<url>(.*?)<\/url>/gs),
    ],
  }),
  gradle: () => ({
    hosts: [
      'services.gradle.org',
      'downloads.gradle.org',
      'downloads.gradle-dn.com',
      'repo.gradle.org',
      'plugins.gradle.org',
      'plugins-artifacts.gradle.org',
      'maven.google.com',
      'dl.google.com',
      ...MAVEN_CENTRAL,
      ...GITHUB_DOWNLOADS,
    ],
  }),
  rubygems: (runner) => {
    const variables = fromEnvironment(
      runner,
      Object.keys(runner.env).filter((name) => /^BUNDLE_MIRROR__/.test(name)),
    )
    const hosts = ['rubygems.org', 'index.rubygems.org', 'api.rubygems.org']
    return { hosts, mirrors: Object.values(variables), variables }
  },
  nuget: (runner) => ({
    hosts: [
      'api.nuget.org',
      'www.nuget.org',
      'globalcdn.nuget.org',
      'dist.nuget.org',
      'azuresearch-usnc.nuget.org',
      'azuresearch-ussc.nuget.org',
    ],
    mirrors: [
      '~/.nuget/NuGet/NuGet.Config',
      besideWorkspace(runner.workspace),
    ].flatMap((file) => fromXml(runner, file, /value="(.*?)"/g)),
  }),
  composer: () => ({
    hosts: [
      'packagist.org',
      'repo.packagist.org',
      'getcomposer.org',
      'api.github.com',
      ...GITHUB_DOWNLOADS,
    ],
  }),
  github: ({ env }) => ({
    hosts: [
      'api.github.com',
      'uploads.github.com',
      'raw.githubusercontent.com',
      'media.githubusercontent.com',
      'github-cloud.githubusercontent.com',
      'patch-diff.githubusercontent.com',
      ...ACTIONS_RESULTS,
      ...GITHUB_DOWNLOADS,
    ],
    mirrors: [env.GITHUB_SERVER_URL, env.GITHUB_API_URL],
  }),
}
