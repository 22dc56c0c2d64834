import { isOpen, reportOf } from '../../core/finding.js'
import { logLine } from '../../report/log.js'
import { type Format, renderReport } from '../../report/render.js'
import type { StepResult } from '../../supervisor/step/run.js'
import type { Caller } from '../../supervisor/caller.js'
import { usesColour } from '../flags.js'

interface Audience {
  caller: Caller
  format: Format
  policyFile: string
  policyText: string | undefined
  /** A runner reads the output. */
  onRunner: boolean
  /** The person has seen the asks already, at the prompt. */
  wasPrompted: boolean
}

function tellLog(
  { log, warnings }: StepResult,
  { caller, onRunner }: Audience,
): void {
  const warn = (line: string): string =>
    onRunner
      ? `::warning title=stepfence::${logLine(line).replaceAll('%', '%25')}\n`
      : `stepfence: warning: ${logLine(line)}\n`
  const text = [
    ...log.map((line) => `stepfence: ${logLine(line)}\n`),
    ...warnings.map(warn),
  ].join('')
  // The script's last line may lack its end, and a command must start one.
  if (text) caller.stderr.write(onRunner ? `\n${text}` : text)
}

/** Says what became of a step. Allowed work adds nothing to its own output. */
export async function tell(
  result: StepResult,
  audience: Audience,
): Promise<void> {
  const { caller, format, policyFile, onRunner, wasPrompted } = audience
  const { report } = result
  // The step's last output may still be queued on the other stream.
  await Promise.allSettled([caller.flush()])
  tellLog(result, audience)
  if (format === 'text' && report.findings.length === 0) return
  const options = {
    colour: usesColour(caller.stderr, caller.env),
    policyFile,
    policyText: audience.policyText,
    approveWith:
      onRunner || wasPrompted ? undefined : 'run it again with --approve',
  }
  if (format !== 'text') {
    caller.stdout.write(await renderReport(report, format, options))
    return
  }
  const open = report.findings.filter(isOpen)
  if (open.length > 0 && (report.run || !wasPrompted)) {
    caller.stderr.write(await renderReport(reportOf(open), 'text', options))
  }
  if (onRunner) {
    caller.stdout.write(`\n${await renderReport(report, 'github', options)}`)
  }
}
