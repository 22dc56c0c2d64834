// A job's `stepfence` sets the loaders' variables aside, then starts Node. It
// also sets RUNNER_TEMP, or a caller that clears the environment would lose the
// policy.
import { existsSync } from 'node:fs'
import { ASIDE_PREFIX, LOADER_VARIABLES } from '../core/environment.js'
import { quote } from '../shell/quote.js'

interface Target {
  cli: string
  runnerTemp: string
  launcher: string | undefined
}

/** The kernel cuts a `#!` line after this many bytes, and a path at a space. */
const LONGEST_FIRST_LINE = 255

/** The form that native/shim.c reads. */
function launcherShim({
  cli,
  runnerTemp,
  launcher,
}: Target): string | undefined {
  if (!launcher || /\s/.test(launcher)) return undefined
  const firstLine = `#!${launcher} --stepfence-shim\n`
  if (Buffer.byteLength(firstLine) > LONGEST_FIRST_LINE) return undefined
  const fields = [process.execPath, cli, runnerTemp, ASIDE_PREFIX]
  return `${firstLine}${[...fields, ...LOADER_VARIABLES].join('\0')}\0`
}

function shellShim({ cli, runnerTemp }: Target): string {
  // -p keeps bash from reading BASH_ENV. dash drops variables with odd names.
  const shell = existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh'
  const setAside = LOADER_VARIABLES.map(
    (name) =>
      `[ -z "\${${name}+set}" ] || { export ${ASIDE_PREFIX}${name}="$${name}"; unset ${name}; }`,
  )
  const findJob = `export RUNNER_TEMP=${quote(runnerTemp)}`
  const start = `exec ${quote(process.execPath)} ${quote(cli)} "$@"`
  return [`#!${shell}`, ...setAside, findJob, start, ''].join('\n')
}

export function shimText(target: Target): string {
  return launcherShim(target) ?? shellShim(target)
}
