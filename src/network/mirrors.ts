import { join } from 'node:path'
import ini from 'ini'
import { parse as parseToml, TomlError } from 'smol-toml'
import type { RunnerSettings } from './runner-settings.js'

/**
 * A tool's settings, under the names of the variables that would set them. A
 * step has its own HOME, so variables are how it learns what a file there says.
 */
export type Variables = Record<string, string>

function textOnly(entries: [string, unknown][]): Variables {
  return Object.fromEntries(
    entries.flatMap(([name, value]) =>
      typeof value === 'string' && value !== '' ? [[name, value]] : [],
    ),
  )
}

function configFolder({ env }: RunnerSettings): string {
  return env.XDG_CONFIG_HOME || '~/.config'
}

export function fromEnvironment(
  { env }: RunnerSettings,
  names: readonly string[],
): Variables {
  return textOnly(names.map((name) => [name, env[name]]))
}

export function npmSettings(runner: RunnerSettings): Variables {
  const inEnvironment = textOnly(
    Object.entries(runner.env)
      .map(([name, value]): [string, unknown] => [name.toLowerCase(), value])
      .filter(([name]) => name.startsWith('npm_config_')),
  )
  const files = [
    inEnvironment.npm_config_globalconfig ?? '',
    inEnvironment.npm_config_userconfig ?? '~/.npmrc',
  ]
  const inFiles = files
    .map((file) => runner.read(file))
    .map((text) =>
      text.replace(/\$\{(\w+)\??\}/g, (_, name) => runner.env[name] ?? ''),
    )
    .flatMap((text) => Object.entries(ini.parse(text)))
    .map(([key, value]): [string, unknown] => [`npm_config_${key}`, value])
  return textOnly(
    [...inFiles, ...Object.entries(inEnvironment)].filter(([name]) =>
      /^npm_config_((@[\w.-]+:)?registry|cafile)$/.test(name),
    ),
  )
}

const PIP_KEYS = ['index-url', 'extra-index-url', 'trusted-host', 'cert']

export function pipSettings(runner: RunnerSettings): Variables {
  const files = [
    '/etc/xdg/pip/pip.conf',
    '/etc/pip.conf',
    '~/.pip/pip.conf',
    join(configFolder(runner), 'pip/pip.conf'),
    runner.env.PIP_CONFIG_FILE ?? '',
  ]
  const sections = files.flatMap((file) => {
    // An indented line continues the one before it.
    const parsed = ini.parse(runner.read(file).replace(/\n[ \t]+(?=\S)/g, ' '))
    return [parsed.global ?? {}, parsed.install ?? {}]
  })
  const variableOf = (key: string): string =>
    `PIP_${key.toUpperCase().replaceAll('-', '_')}`
  const names = PIP_KEYS.map(variableOf)
  const inFiles = sections
    .flatMap((section) => Object.entries(section))
    .map(([key, value]): [string, unknown] => [variableOf(key), value])
    .filter(([name]) => names.includes(name))
  return { ...textOnly(inFiles), ...fromEnvironment(runner, names) }
}

export function goSettings(runner: RunnerSettings): Variables {
  const file = runner.env.GOENV || join(configFolder(runner), 'go/env')
  const names = ['GOPROXY', 'GOSUMDB']
  const inFile = ini.parse(runner.read(file))
  return {
    ...textOnly(names.map((name) => [name, inFile[name]])),
    ...fromEnvironment(runner, names),
  }
}

interface CargoConfig {
  source?: Record<string, { 'replace-with'?: unknown; registry?: unknown }>
  registries?: Record<string, { index?: unknown }>
}

/** The index that stands in for crates.io, if one does. */
export function cargoMirror(runner: RunnerSettings): string | undefined {
  const file = join(runner.env.CARGO_HOME || '~/.cargo', 'config')
  let config: CargoConfig
  try {
    config = parseToml(runner.read(file) || runner.read(`${file}.toml`))
  } catch (error) {
    // Cargo itself will say what is wrong with the file.
    if (error instanceof TomlError) return undefined
    throw error
  }
  const name = String(config.source?.['crates-io']?.['replace-with'])
  const url =
    config.source?.[name]?.registry ?? config.registries?.[name]?.index
  return typeof url === 'string' ? url : undefined
}

/** The first group of each match in an XML file, outside its comments. */
export function fromXml(
  runner: RunnerSettings,
  file: string,
  pattern: RegExp,
): string[] {
  const text = runner.read(file).replace(/<!--.*?-->/gs, '')
  return [...text.matchAll(pattern)].map(([, value = '']) => value)
}
