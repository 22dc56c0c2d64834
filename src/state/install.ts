import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { ASIDE_PREFIX, LOADER_VARIABLES } from '../core/environment.js'
import { quote } from '../shell/quote.js'

interface Places {
  folder: string
  bin: string
  dist: string
  cli: string
}

// Not `cp`: it would keep the modes of a read-only or bit-stripped source.
function copyFiles(from: string, to: string, mode: number): void {
  mkdirSync(to, { recursive: true })
  if (!existsSync(from)) return
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) continue
    copyFileSync(join(from, entry.name), join(to, entry.name))
    chmodSync(join(to, entry.name), mode)
  }
}

function shellShim({ folder, cli }: Places): string {
  // -p keeps bash from reading BASH_ENV. dash drops variables with odd names.
  const shell = existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh'
  const setAside = LOADER_VARIABLES.map(
    (name) =>
      `[ -z "\${${name}+set}" ] || { export ${ASIDE_PREFIX}${name}="$${name}"; unset ${name}; }`,
  )
  // Without this, a caller that clears the environment would lose the policy.
  const findJob = `export RUNNER_TEMP=${quote(dirname(folder))}`
  const start = `exec ${quote(process.execPath)} ${quote(cli)} "$@"`
  return [`#!${shell}`, ...setAside, findJob, start, ''].join('\n')
}

/** Copies the command-line tool, and writes the `stepfence` that starts it. */
export function installCopy(source: string, places: Places): void {
  const { bin, dist, cli } = places
  copyFiles(join(source, 'cli'), join(dist, 'cli'), 0o644)
  copyFiles(join(source, 'native'), join(dist, 'native'), 0o755)
  mkdirSync(bin)
  writeFileSync(join(bin, 'stepfence'), shellShim(places), { mode: 0o755 })
  if (process.platform === 'win32') {
    const start = `@"${process.execPath}" "${cli}" %*\r\n`
    writeFileSync(join(bin, 'stepfence.cmd'), start)
  }
}
