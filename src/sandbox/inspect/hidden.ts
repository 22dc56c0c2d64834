import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { COMMAND_FILE_VARIABLES } from '../../core/command-files.js'
import {
  ALSO_HIDDEN,
  CREDENTIALS,
  matchesName,
} from '../../core/credentials.js'
import type { Environment } from '../../core/environment.js'
import { isWithin } from '../../core/paths.js'
import { namesIn } from '../programs.js'

const RUNNER_PARTS = `
  .credentials .credentials_rsaparams .runner .env .path _diag bin externals`

function words(list: string): string[] {
  return list.trim().split(/\s+/)
}

/** Each entry is a variable's name, and perhaps a path below its value. */
function pathsNamedBy(entries: readonly string[], env: Environment): string[] {
  return entries.flatMap((entry) => {
    const [variable = '', ...below] = entry.split('/')
    const value = env[variable]
    return value?.startsWith('/') ? join(value, ...below) : []
  })
}

/** The paths below `folder` that a pattern of the table names. */
function expand(folder: string, pattern: string): string[] {
  if (!pattern.includes('*')) return [join(folder, pattern)]
  const [first = '', ...rest] = pattern.split('/').filter(Boolean)
  const names = first.includes('*')
    ? namesIn(folder).filter((name) => matchesName(first, name))
    : [first]
  return names.flatMap((name) => expand(join(folder, name), rest.join('/')))
}

/** Tokens that are known by name alone are looked for at the top of `granted`. */
export function credentialPaths(
  home: string,
  env: Environment,
  granted: readonly string[] = [],
): string[] {
  const below = (folder: string, patterns: readonly string[]): string[] =>
    patterns.flatMap((pattern) => expand(folder, pattern))
  return [
    ...below(home, [...CREDENTIALS.inHome, ...ALSO_HIDDEN.inHome]),
    ...below('/', [...CREDENTIALS.absolute, ...ALSO_HIDDEN.absolute]),
    ...[home, ...granted].flatMap((it) => below(it, CREDENTIALS.names)),
    ...pathsNamedBy(ALSO_HIDDEN.byVariable, env),
  ]
}

/** What the runner keeps its own secrets in, or later acts on. */
export function runnerPaths(home: string, env: Environment): string[] {
  const commandFiles = pathsNamedBy(COMMAND_FILE_VARIABLES, env).map((file) =>
    basename(dirname(file)) === '_runner_file_commands' ? dirname(file) : file,
  )
  const [temporary] = pathsNamedBy(['RUNNER_TEMP'], env)
  if (!temporary) return commandFiles
  const work = dirname(temporary)
  // A self-hosted runner keeps its work folder beside its own files.
  const isSelfHosted = existsSync(join(dirname(work), '.runner'))
  const installations = [
    join(home, 'runners'),
    join(home, 'actions-runner'),
    ...words('/opt/actions-runner /opt/runner /opt/runner-cache /opt/hca'),
  ]
  return [
    ...commandFiles,
    ...CREDENTIALS.names.flatMap((name) => expand(temporary, name)),
    join(work, '_actions'),
    join(work, '_PipelineMapping'),
    ...installations.filter((folder) => !isWithin(temporary, folder)),
    ...(isSelfHosted ? words(RUNNER_PARTS) : []).map((name) =>
      join(dirname(work), name),
    ),
  ]
}

/**
 * Where this machine's programs listen. Neither a read-only mount nor Landlock
 * before ABI 9 stops `connect`. A relative name is tried in the workspace.
 */
export function socketPaths(workspace: string): string[] {
  const table = readFileSync('/proc/self/net/unix', 'utf8')
  const rows = table.matchAll(/^[0-9a-f]+:(?: +\w+){6} ([^@\n].*)$/gm)
  return [
    ...new Set([...rows].map(([, path = '']) => resolve(workspace, path))),
  ]
}
