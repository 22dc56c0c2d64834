import { dirname, resolve } from 'node:path'
import { expandHome, homeOf } from '../core/home.js'
import type { Setting } from './config.js'
import { join, realPathOf, statOf } from './files.js'
import { CONFIG_FILES, listGitDir, readSettings } from './git-dir.js'

interface ConfigFile {
  realPath: string
  settings: Setting[]
}

export function isInclude({ key }: Setting): boolean {
  return key.endsWith('.path') && /^include(if\..*)?\.path$/.test(key)
}

/** The real path of the file that a setting in `configPath` includes. */
export function includedBy(
  configPath: string,
  { value }: Setting,
): string | undefined {
  const path = expandHome(value ?? '', homeOf(process.env))
  return realPathOf(resolve(dirname(configPath), path))
}

/** A git folder's configs and all that they include, under any condition. */
export function configsOf(gitDir: string): ConfigFile[] {
  const files: ConfigFile[] = []
  const paths = new Set(CONFIG_FILES.map((name) => join(gitDir, name)))
  for (const path of paths) {
    const realPath = statOf(path) && realPathOf(path)
    if (!realPath) continue
    const settings = readSettings(realPath)
    files.push({ realPath, settings })
    for (const include of settings.filter(isInclude)) {
      paths.add(includedBy(path, include) ?? path)
    }
  }
  return files
}

/** Looks in submodules too. A config that git cannot read sets nothing. */
export function holdsSetting(
  gitDir: string,
  matches: (setting: Setting) => boolean,
): boolean {
  try {
    return (
      configsOf(gitDir).some(({ settings }) => settings.some(matches)) ||
      listGitDir(gitDir).nested.some((path) =>
        holdsSetting(join(gitDir, path), matches),
      )
    )
  } catch (error) {
    if (error instanceof SyntaxError) return false
    throw error
  }
}
