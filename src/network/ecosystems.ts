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
const MAVEN_CENTRAL = ['repo.maven.apache.org', 'repo1.maven.org']

/** Hosts that a mirror in any of these variables replaces. */
function replaceable(hosts: string[], names: string[]): Ecosystem {
  return (runner) => {
    const variables = fromEnvironment(runner, names)
    const mirrors = Object.values(variables)
    return { hosts: mirrors.length > 0 ? [] : hosts, mirrors, variables }
  }
}

async function npm(runner: RunnerSettings): Promise<Sources> {
  const settings = npmSettings(runner)
  const others = ['YARN_REGISTRY', 'YARN_NPM_REGISTRY_SERVER']
  const variables = {
    ...settings,
    ...fromEnvironment(runner, [...others, 'COREPACK_NPM_REGISTRY']),
  }
  // Yarn has a default of its own, which its lock files record.
  const defaults = settings.npm_config_registry
    ? []
    : await Promise.all([
        runner.ask('npm', [
          'config',
          'get',
          'registry',
          '--no-update-notifier',
        ]),
        runner.ask('yarn', ['config', 'get', 'registry']),
      ])
  const mirrors = [...Object.values(variables), ...defaults]
  return { hosts: [], mirrors, variables }
}

function pypi(runner: RunnerSettings): Sources {
  const uv = ['UV_DEFAULT_INDEX', 'UV_INDEX_URL']
  const variables = {
    ...pipSettings(runner),
    ...fromEnvironment(runner, [...uv, 'UV_INDEX', 'UV_EXTRA_INDEX_URL']),
  }
  const isReplaced = ['PIP_INDEX_URL', ...uv].some(
    (name) => variables[name] && !variables[name].includes('//pypi.org/'),
  )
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
    hosts: ['api.nuget.org', 'www.nuget.org', 'globalcdn.nuget.org'],
    mirrors: fromXml(runner, '~/.nuget/NuGet/NuGet.Config', /value="(.*?)"/g),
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
      ...GITHUB_DOWNLOADS,
    ],
    mirrors: [env.GITHUB_SERVER_URL, env.GITHUB_API_URL],
  }),
}
