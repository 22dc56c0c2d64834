// The runner's registry settings often hold a credential, so the real files are
// hidden. A step gets copies that hold none, and are the same for every role.
import { statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { attempt } from '../../core/attempt.js'
import { besideWorkspace } from '../../core/credentials.js'
import type { Environment } from '../../core/environment.js'
import { homeOf } from '../../core/home.js'

export type Tool =
  'npm' | 'yarn' | 'maven' | 'nuget' | 'pip' | 'cargo' | 'bundler'

export interface SettingsFile {
  tool: Tool
  path: string
  /** The variables that name it. */
  namedBy: string[]
}

export interface SettingsCopy extends SettingsFile {
  text: string
}

export interface CleanSettings {
  copies: SettingsCopy[]
  /** What the copies refer to, and the step does not have yet. */
  env: Record<string, string>
  warnings: string[]
}

export interface SettingsRequest {
  workspace: string
  runnerEnv: Environment
  stepEnv: Environment
  /** The values that the policy calls secret. */
  secrets: readonly string[]
}

const NPM_FILE_VARIABLES = ['NPM_CONFIG_USERCONFIG', 'npm_config_userconfig']

function settingsFiles(env: Environment, workspace: string): SettingsFile[] {
  const home = homeOf(env)
  const config = env.XDG_CONFIG_HOME || join(home, '.config')
  const cargo = env.CARGO_HOME || join(home, '.cargo')
  const named = NPM_FILE_VARIABLES.flatMap((name) => env[name] ?? [])
  const places: Record<Tool, string[]> = {
    npm: [join(home, '.npmrc'), ...named],
    yarn: [join(home, '.yarnrc.yml')],
    maven: [join(home, '.m2/settings.xml')],
    nuget: [
      join(home, '.nuget/NuGet/NuGet.Config'),
      besideWorkspace(workspace),
    ],
    pip: [join(home, '.pip/pip.conf'), join(config, 'pip/pip.conf')],
    cargo: [join(cargo, 'config.toml')],
    bundler: [join(home, '.bundle/config')],
  }
  return Object.entries(places).flatMap(([tool, paths]) =>
    [...new Set(paths)].filter(isAbsolute).map((path) => ({
      tool: tool as Tool,
      path,
      namedBy: NPM_FILE_VARIABLES.filter((name) => env[name] === path),
    })),
  )
}

/** Where there is no such file, no parser is loaded. */
export async function cleanSettings(
  request: SettingsRequest,
): Promise<CleanSettings> {
  const files = settingsFiles(request.runnerEnv, request.workspace).filter(
    ({ path }) =>
      attempt(() => statSync(path, { throwIfNoEntry: false })?.isFile()),
  )
  if (files.length === 0) return { copies: [], env: {}, warnings: [] }
  const { cleanFiles } = await import('./clean.js')
  return cleanFiles(files, request)
}
