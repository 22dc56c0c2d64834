import { isOpen, reportOf } from '../../core/finding.js'
import type { StepResult } from '../../step/run.js'
import { type Format, usesColour } from '../flags.js'

interface Audience {
  format: Format
  policyFile: string
  /** A runner reads the output. */
  onRunner: boolean
  /** The person has seen the asks already, at the prompt. */
  wasPrompted: boolean
}

function tellLog({ log, warnings }: StepResult, onRunner: boolean): void {
  // The runner takes `##[` anywhere in a line for a command.
  const inert = (line: string): string =>
    line.replaceAll('##[', '## [').replaceAll('\n', ' ')
  const warn = (line: string): string =>
    onRunner
      ? `::warning title=stepfence::${inert(line).replaceAll('%', '%25')}\n`
      : `stepfence: warning: ${inert(line)}\n`
  const text = [
    ...log.map((line) => `stepfence: ${inert(line)}\n`),
    ...warnings.map(warn),
  ].join('')
  // The script's last line may lack its end, and a command must start one.
  if (text) process.stderr.write(onRunner ? `\n${text}` : text)
}

/** Says what became of a step. Allowed work adds nothing to its own output. */
export async function tell(
  result: StepResult,
  { format, policyFile, onRunner, wasPrompted }: Audience,
): Promise<void> {
  const { report } = result
  tellLog(result, onRunner)
  if (format === 'text' && report.findings.length === 0) return
  const { renderReport } = await import('../../report/render.js')
  const options = { colour: usesColour(process.stderr), policyFile }
  if (format !== 'text') {
    process.stdout.write(await renderReport(report, format, options))
    return
  }
  const open = report.findings.filter(isOpen)
  if (open.length > 0 && (report.run || !wasPrompted)) {
    process.stderr.write(await renderReport(reportOf(open), 'text', options))
  }
  if (onRunner) {
    process.stdout.write(`\n${await renderReport(report, 'github', options)}`)
  } else if (report.verdict === 'ask' && !wasPrompted) {
    const flags = open.map(({ id }) => `--approve ${id}`).join(' ')
    process.stderr.write(`stepfence: to approve, run it again with ${flags}\n`)
  }
}
