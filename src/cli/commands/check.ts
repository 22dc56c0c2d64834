import { fstatSync } from 'node:fs'
import { UserError } from '../../core/errors.js'
import { EXIT } from '../../core/exit-codes.js'
import { type Finding, reportOf } from '../../core/finding.js'
import { FORMATS, renderReport } from '../../report/render.js'
import type { Guard } from '../../step/guard.js'
import { type OpenGuard, openGuard } from '../../step/open-guard.js'
import { inWorkspace } from '../../step/workspace.js'
import { checkText } from '../../check/text.js'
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

type Parsed = ReturnType<typeof parseFlags<typeof FLAGS>>

const EXIT_CODES = { allow: 0, deny: 1, ask: 3 }

function requireOneInput({ values, positionals }: Parsed): void {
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
  { values, positionals }: Parsed,
  { guard, policyFile }: OpenGuard,
  check: (text: string) => Finding[],
): Promise<Finding[]> {
  if (values.command !== undefined) return check(values.command)
  if (values.changed !== undefined) {
    const { checkChanged } = await import('../../check/work-tree.js')
    return checkChanged(guard, values.changed, policyFile)
  }
  const names = positionals.filter((name) => name !== '-')
  const readsInput = names.length < positionals.length
  const findings: Finding[][] = []
  if (readsInput) {
    const { readBounded } = await import('../../check/read.js')
    findings.push(check(await readBounded(process.stdin)))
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
  const opened = await openGuard(guardOptions(parsed.values))
  const { guard, policyFile } = opened
  const cwd = startingFolder(guard)
  const check = (text: string): Finding[] => checkText(guard, text, cwd)

  if (parsed.values.batch) {
    const { checkBatch } = await import('../../check/batch.js')
    return (await checkBatch(check)) ? 0 : EXIT.error
  }
  const report = reportOf(await findingsFor(parsed, opened, check))
  const status = EXIT_CODES[report.verdict]
  const isSilent = format === 'text' && report.findings.length === 0
  // Opening a pipe as a stream takes longer than judging did.
  if (isSilent && !fstatSync(1).isCharacterDevice()) return status
  const options = { colour: usesColour(process.stdout), policyFile }
  const text = await renderReport(report, format, options)
  if (text !== '') process.stdout.write(text)
  else if (process.stdout.isTTY) process.stdout.write('allow\n')
  return status
}
