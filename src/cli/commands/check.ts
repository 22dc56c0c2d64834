import { existsSync } from 'node:fs'
import { UserError } from '../../core/errors.js'
import { restoreLoaderVariables } from '../../core/environment.js'
import { EXIT } from '../../core/exit-codes.js'
import { type Finding, reportOf } from '../../core/finding.js'
import { readBounded } from '../../core/read.js'
import { FORMATS, renderReport } from '../../report/render.js'
import type { Guard } from '../../check/guard.js'
import { type OpenGuard, openGuard } from '../../supervisor/open-guard.js'
import { inWorkspace } from '../../check/workspace.js'
import { checkBatch } from '../../check/batch.js'
import { checkText } from '../../check/text.js'
import { readJobStart } from '../../supervisor/job.js'
import {
  guardOptions,
  oneOf,
  parseFlags,
  SCRIPT_FLAGS,
  usesColour,
} from '../flags.js'

const FLAGS = {
  ...SCRIPT_FLAGS,
  changed: { type: 'string' },
  batch: { type: 'boolean' },
} as const

type CheckArgs = ReturnType<typeof parseFlags<typeof FLAGS>>

const EXIT_CODES = { allow: 0, deny: 1, ask: 3 }

function requireOneInput({ values, positionals }: CheckArgs): void {
  const given = [
    values.command !== undefined && '-c',
    values.changed !== undefined && '--changed',
    values.batch && '--batch',
    positionals.length > 0 && `"${positionals[0]}"`,
  ].filter(Boolean)
  if (given.length > 1) {
    throw new UserError(
      `${given.join(' and ')} cannot be used together.`,
      "Give files, or -c 'SCRIPT' in quotes, or --changed REF, or --batch.",
    )
  }
  if (values.batch && (values.format ?? 'json') !== 'json') {
    throw new UserError('--batch writes JSON Lines.', 'Leave --format out.')
  }
}

/** Where a script would start: here, if that is in the workspace. */
function startingFolder({ workspace }: Guard): string {
  const here = process.cwd()
  return inWorkspace(workspace, here) === undefined ? workspace : here
}

async function findingsFor(
  { values, positionals }: CheckArgs,
  { guard, policyFile }: OpenGuard,
  check: (text: string) => Finding[],
): Promise<Finding[]> {
  if (values.command !== undefined) return check(values.command)
  if (values.changed !== undefined) {
    const { checkChanged } = await import('../../check/work-tree.js')
    return checkChanged(guard, values.changed, policyFile)
  }
  // A glob can give the name `-` too, so a file of that name is judged as well.
  const names = positionals.filter((name) => name !== '-' || existsSync(name))
  const readsInput = positionals.includes('-')
  const findings: Finding[][] = []
  if (readsInput) {
    findings.push(check((await readBounded(process.stdin)).toString()))
  }
  if (names.length > 0 || !readsInput) {
    const { checkPaths } = await import('../../check/paths.js')
    findings.push(await checkPaths(guard, names, startingFolder(guard)))
  }
  return findings.flat()
}

export async function main(args: string[]): Promise<number> {
  const parsed = parseFlags('check', args, FLAGS)
  const format = oneOf('format', parsed.values.format, FORMATS) ?? 'text'
  requireOneInput(parsed)
  const env = restoreLoaderVariables(process.env)
  const opened = await openGuard(
    guardOptions(parsed.values, { env, cwd: process.cwd() }),
    await readJobStart(env),
  )
  const { guard, policyFile } = opened
  const cwd = startingFolder(guard)
  const check = (text: string): Finding[] => checkText(guard, text, cwd)

  if (parsed.values.batch) {
    return (await checkBatch(check)) ? 0 : EXIT.error
  }
  const report = reportOf(await findingsFor(parsed, opened, check))
  const status = EXIT_CODES[report.verdict]
  const options = {
    colour: usesColour(process.stdout),
    policyFile,
    policyText: guard.policy.text,
  }
  const text = await renderReport(report, format, options)
  if (text !== '') process.stdout.write(text)
  else if (process.stdout.isTTY) process.stdout.write('allow\n')
  return status
}
