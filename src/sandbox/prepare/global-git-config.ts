// The account's own git settings, for a step that may change only a copy.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt } from '../../core/attempt.js'
import type { Environment } from '../../core/environment.js'
import { messageOf } from '../../core/errors.js'
import { homeOf } from '../../core/home.js'
import { isWithin } from '../../core/paths.js'
import { readStepFile } from '../../runner/step-file.js'
import {
  formatConfig,
  parseConfig,
  type ConfigEntry,
} from '../../git/config.js'
import { withoutCredentials } from '../../git/credentials.js'
import { keepHarmless } from '../../git/settings.js'
import { pathResolver } from '../inspect/real-path.js'

const LARGEST_CONFIG = 1024 * 1024

/** Harmless in one repository, but here they would steer every other. */
const OF_ONE_REPOSITORY = /^(submodule|branch|lfs)\./

interface Request {
  workspace: string
  runnerEnv: Environment
  copyOnWrite?: readonly string[]
}

function readCopy(stored: string): ConfigEntry[] {
  if (pathResolver()(stored).links.length > 0) throw new Error('it is a link')
  return parseConfig(readStepFile(stored, LARGEST_CONFIG)?.toString() ?? '')
}

function carryBack(stored: string, real: string, shown: ConfigEntry[]): void {
  const { stats } = pathResolver()(real)
  const original = stats ? readFileSync(real, 'utf8') : ''
  const general = (settings: ConfigEntry[]): ConfigEntry[] =>
    settings.filter(({ key }) => !OF_ONE_REPOSITORY.test(key))
  const { text } = keepHarmless({
    original,
    shown: general(shown),
    written: general(readCopy(stored)),
    isSecondary: false,
  })
  if (text === original) return
  // Git's own way: the lock keeps other writers out, and a kill leaves no half.
  const lock = `${real}.lock`
  mkdirSync(dirname(real), { recursive: true })
  writeFileSync(lock, text, { flag: 'wx', mode: stats?.mode })
  renameSync(lock, real)
}

/**
 * Starts the job's copy from the real settings, less credentials. Gives what to
 * do once the step is dead: carry its harmless changes to the real file.
 */
export function shareGlobalConfig(
  { workspace, runnerEnv, copyOnWrite = [] }: Request,
  storedAt: (path: string) => string | undefined,
): () => string[] {
  if (copyOnWrite.length === 0) return () => []
  const resolve = pathResolver()
  const usual = join(homeOf(runnerEnv), '.gitconfig')
  const named = runnerEnv.GIT_CONFIG_GLOBAL || usual
  const { path: real, links } = resolve(named)
  const isGranted = [usual, named, resolve(usual).path, real].some((path) =>
    copyOnWrite.some((granted) => isWithin(path, granted)),
  )
  const isStepsOwn = [real, ...links.map(({ path }) => path)].some((path) =>
    isWithin(path, workspace),
  )
  const stored = storedAt(join(resolve(dirname(named)).path, basename(named)))
  if (!stored || !isGranted || isStepsOwn) return () => []
  if (resolve(stored).links.length === 0) {
    attempt(() => mkdirSync(dirname(stored), { recursive: true }))
    const settings = attempt(() => parseConfig(readFileSync(real, 'utf8')))
    const text = formatConfig(withoutCredentials(settings ?? []))
    attempt(() => writeFileSync(stored, text, { flag: 'wx' }))
  }
  const shown = attempt(() => readCopy(stored)) ?? []
  return () => {
    try {
      carryBack(stored, real, shown)
      return []
    } catch (error) {
      return [`No git setting was carried to ${named}: ${messageOf(error)}.`]
    }
  }
}
