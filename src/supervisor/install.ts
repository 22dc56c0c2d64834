// Makes and removes a job's folder.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { quote } from 'shell-quote'
import { ASIDE_PREFIX, LOADER_VARIABLES } from '../core/environment.js'
import { launcherPath, requireLauncher } from '../sandbox/launcher.js'
import { removeTree } from '../sandbox/remove-tree.js'
import type { PrivilegeMethod } from '../sandbox/request.js'
import type { JobPaths } from './job.js'

// Not `cp`: it would keep the modes of a read-only or bit-stripped source.
function copyFile(from: string, to: string, mode: number): void {
  mkdirSync(dirname(to), { recursive: true })
  copyFileSync(from, to)
  chmodSync(to, mode)
}

/**
 * Where there is no launcher, `stepfence` is a script that starts Node. It sets
 * RUNNER_TEMP, or a caller that clears the environment would lose the policy.
 */
export function writeShellShim({ folder, bin, cli }: JobPaths): void {
  const lines = [
    // -p keeps bash from reading BASH_ENV. dash drops variables with odd names.
    existsSync('/bin/bash') ? '#!/bin/bash -p' : '#!/bin/sh',
    ...LOADER_VARIABLES.map(
      (name) =>
        `[ -z "\${${name}+set}" ] || { export ${ASIDE_PREFIX}${name}="$${name}"; unset ${name}; }`,
    ),
    `export RUNNER_TEMP=${quote([dirname(folder)])}`,
    `exec ${quote([process.execPath, cli])} "$@"`,
  ]
  mkdirSync(bin, { recursive: true })
  writeFileSync(join(bin, 'stepfence'), `${lines.join('\n')}\n`, {
    mode: 0o755,
  })
  if (process.platform === 'win32') {
    const start = `@"${process.execPath}" "${cli}" %*\r\n`
    writeFileSync(join(bin, 'stepfence.cmd'), start)
  }
}

/** Makes the folder afresh, with a copy of the product in `dist` and its `stepfence`. */
export function installJob(paths: JobPaths, dist: string): void {
  const launcher = launcherPath(dist)
  if (launcher) requireLauncher(launcher)
  removeTree(paths.folder, undefined)
  mkdirSync(paths.reports, { recursive: true })
  mkdirSync(paths.storage, 0o700)
  mkdirSync(dirname(paths.socket), 0o700)
  writeFileSync(paths.events, '')
  for (const name of readdirSync(join(dist, 'cli'))) {
    copyFile(join(dist, 'cli', name), join(paths.dist, 'cli', name), 0o644)
  }
  const copy = launcherPath(paths.dist)
  if (!launcher || !copy) return writeShellShim(paths)
  copyFile(launcher, copy, 0o755)
  // Under this name the launcher is the client.
  copyFile(launcher, join(paths.bin, 'stepfence'), 0o755)
}

/** Removes all but the reports. */
export function uninstallJob(
  paths: JobPaths,
  method: PrivilegeMethod | undefined,
): void {
  for (const name of readdirSync(paths.folder)) {
    const path = join(paths.folder, name)
    if (path === paths.state || path === paths.events) rmSync(path)
    else if (path !== paths.reports) removeTree(path, method)
  }
}
