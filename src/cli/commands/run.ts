import { fstatSync, statSync } from 'node:fs'
import { BY_FLAG } from '../../core/approvals.js'
import { attempt } from '../../core/attempt.js'
import { UserError } from '../../core/errors.js'
import { EXIT } from '../../core/exit-codes.js'
import type { Finding } from '../../core/finding.js'
import { renderJson } from '../../report/json.js'
import { FORMATS } from '../../report/render.js'
import { appendOutputs } from '../../runner/deliver.js'
import { openJob } from '../../state/job.js'
import type { Guard } from '../../step/guard.js'
import { type OpenGuard, openGuard } from '../../step/open-guard.js'
import type { Step } from '../../step/step.js'
import { inWorkspace } from '../../step/workspace.js'
import { guardOptions, oneOf, parseFlags, SCRIPT_FLAGS } from '../flags.js'
import { launch } from '../run/launch.js'
import { reserveReportFile } from '../run/report-file.js'
import { readScript } from '../run/script.js'
import { tell } from '../run/tell.js'
import { titleOf } from '../run/title.js'
import { requireJobState } from '../setting.js'

const FLAGS = {
  ...SCRIPT_FLAGS,
  report: { type: 'string' },
  approve: { type: 'string', multiple: true },
} as const

type Values = ReturnType<typeof parseFlags<typeof FLAGS>>['values']

function checkSetting(values: Values, { guard, job }: OpenGuard): void {
  if (job && (values.policy !== undefined || values.approve)) {
    throw new UserError(
      'In a job, --policy and --approve would go around the review.',
      "Use the action's `policy-file` input, and approve in the pull request.",
    )
  }
  const badId = values.approve?.find((id) => !/^[0-9a-f]{32}$/.test(id))
  if (badId !== undefined) {
    throw new UserError(
      `--approve cannot be "${badId}".`,
      "Give a finding's id: 32 hexadecimal digits.",
    )
  }
  if (!statSync(guard.workspace, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `The workspace ${guard.workspace} is not a folder.`,
      'Name an existing one with --workspace.',
    )
  }
}

/** One pipe for both keeps their order, where both go to one place anyway. */
function errorStream(): Step['stderr'] {
  const [out, error] = [fstatSync(1), fstatSync(2)]
  const isShared =
    out.ino !== 0 && out.ino === error.ino && out.dev === error.dev
  return isShared ? 'stdout' : () => process.stderr
}

function withApprovals(guard: Guard, ids: string[] | undefined): Guard {
  if (!ids) return guard
  const byId = ids.map((id) => ({ id, by: BY_FLAG }))
  return { ...guard, approvals: { ...guard.approvals, byId } }
}

async function run(args: string[], dist: string): Promise<number> {
  const { values, positionals } = parseFlags('run', args, FLAGS)
  const format = oneOf('format', values.format, FORMATS) ?? 'text'
  const opened = await openGuard(guardOptions(values))
  requireJobState(opened)
  checkSetting(values, opened)
  const { job, policyFile } = opened
  const { workspace, env } = opened.guard
  const named = { command: values.command, positionals }
  const { source, bytes } = await readScript(named, workspace, Boolean(job))
  const reportPath = values.report ?? job?.newFile('report.json')
  const reportFile = reportPath && reserveReportFile(reportPath)
  const guard = withApprovals(opened.guard, values.approve)
  const startsHere = job || inWorkspace(workspace, process.cwd()) !== undefined
  const onRunner = Boolean(job ?? env.GITHUB_OUTPUT ?? env.GITHUB_ENV)

  let wasPrompted = false
  const confirm = async (asks: Finding[]): Promise<boolean> => {
    if (job || !process.stderr.isTTY || !process.stdin.isTTY) return false
    const { confirmAtTerminal } = await import('../run/prompt.js')
    wasPrompted = true
    return confirmAtTerminal(asks, policyFile)
  }
  const result = await launch(
    {
      guard,
      source: { ...source, cwd: startsHere ? process.cwd() : workspace },
      bytes,
      hidden: [],
      job,
      title: titleOf(source, guard),
      commandFiles: onRunner,
      stdin: 'inherit',
      stdout: () => process.stdout,
      stderr: errorStream(),
      forwardsSignals: true,
      confirm,
    },
    dist,
  )

  await tell(result, { format, policyFile, onRunner, wasPrompted })
  if (reportFile) reportFile.write(renderJson(result.report))
  if (job && reportFile) {
    appendOutputs(env, [
      ['verdict', result.report.verdict],
      ['exit-code', String(result.exitCode)],
      ['sandbox', result.sandbox.tier],
      ['report', reportFile.path],
    ])
  }
  return result.exitCode
}

export async function main(args: string[], dist: string): Promise<number> {
  try {
    return await run(args, dist)
  } catch (error) {
    // The first failure is the one to tell, should this fail as well.
    attempt(() => {
      if (!openJob(process.env)) return
      appendOutputs(process.env, [['exit-code', String(EXIT.failure)]])
    })
    throw error
  }
}
