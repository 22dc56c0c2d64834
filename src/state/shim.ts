// A job's `stepfence` sets the loaders' variables aside, then starts Node. It
// also sets RUNNER_TEMP, or a caller that clears the environment would lose the
// policy.
import { existsSync } from 'node:fs'
import { quote } from 'shell-quote'
import { ASIDE_PREFIX, LOADER_VARIABLES } from '../core/environment.js'

interface Target {
  cli: string
  runnerTemp: string
  launcher: string | undefined
}

/** The kernel cuts a `#!` line after this many bytes, and a path at a space. */
const LONGEST_FIRST_LINE = 255

function launcherLine(launcher: string | undefined): string | undefined {
  if (!launcher || /\s/.test(launcher)) return undefined
  const line = `#!${launcher} --stepfence-shim\n`
  return Buffer.byteLength(line) > LONGEST_FIRST_LINE ? undefined : line
}

function shellLines({ cli, runnerTemp }: Target): string {
  const setAside = LOADER_VARIABLES.map(
    (name) =>
      `[ -z "\${${name}+set}" ] || { export ${ASIDE_PREFIX}${name}="$${name}"; unset ${name}; }`,
  )
  const findJob = `export RUNNER_TEMP=${quote([runnerTemp])}`
  const start = `exec ${quote([process.execPath, cli])} "$@"`
  return [...setAside, findJob, start, ''].join('\n')
}

/** A shell script always, which the launcher carries out where it can. */
export function shimText(target: Target): string {
  const firstLine = launcherLine(target.launcher)
  if (!firstLine) {
    // -p keeps bash from reading BASH_ENV. dash drops variables with odd names.
    const shell = existsSync('/bin/bash') ? '/bin/bash -p' : '/bin/sh'
    return `#!${shell}\n${shellLines(target)}`
  }
  // The form that native/shim.c reads.
  const { cli, runnerTemp } = target
  const fields = [process.execPath, cli, runnerTemp, ASIDE_PREFIX]
  const script = firstLine + shellLines(target)
  return [script, ...fields, ...LOADER_VARIABLES, ''].join('\0')
}
