import { statSync } from 'node:fs'
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff'
import { UserError } from '../../core/errors.js'
import { DEFAULT_POLICY_FILE } from '../../core/policy.js'
import { printable, redact } from '../../core/redact.js'
import { loadPolicy } from '../../policy/load.js'
import { withoutLegacyCommands } from '../../report/log.js'
import { findWorkspace } from '../../check/workspace.js'
import { oneOf, parseFlags } from '../flags.js'
import { askYesNo } from '../yes-no.js'
import { writeNew, writeOver } from '../../adopt/write.js'
import {
  type GuardedWorkflow,
  guardWorkflow,
} from '../../adopt/guard-workflow.js'
import { inspectRepository } from '../../adopt/inspect.js'
import {
  nextSteps,
  policyText,
  RERUN_FILE,
  rerunText,
  WHOLE_DISK_RISK,
} from '../../adopt/texts.js'

const FLAGS = {
  workspace: { type: 'string' },
  action: { type: 'string', default: 'OWNER/stepfence@v1' },
  disk: { type: 'string' },
  apply: { type: 'boolean' },
  force: { type: 'boolean' },
  yes: { type: 'boolean' },
} as const

type InitArgs = ReturnType<typeof parseFlags<typeof FLAGS>>

/** True when a flag has said yes already. */
type Consent = boolean | undefined

/** With no flag and no terminal, the answer is no. */
async function confirm(question: string, given: Consent): Promise<boolean> {
  if (given) return true
  const hasTerminal = process.stdin.isTTY && process.stdout.isTTY
  return hasTerminal ? askYesNo(question, process.stdout) : false
}

function say(text: string): void {
  process.stdout.write(`${withoutLegacyCommands(printable(redact(text)))}\n`)
}

function findInitWorkspace({ values, positionals }: InitArgs): string {
  if (positionals.length > 0) {
    throw new UserError(
      '`stepfence init` takes no argument.',
      'Name another folder with --workspace.',
    )
  }
  if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(values.action)) {
    throw new UserError(
      `--action cannot be "${values.action}".`,
      'Write it as OWNER/REPOSITORY@REF.',
    )
  }
  const workspace = findWorkspace(values.workspace, process.env, process.cwd())
  if (statSync(workspace, { throwIfNoEntry: false })?.isDirectory())
    return workspace
  throw new UserError(
    `The workspace ${workspace} is not a folder.`,
    'Name an existing one with --workspace.',
  )
}

async function agreesToWholeDisk(yes: boolean | undefined): Promise<void> {
  say(WHOLE_DISK_RISK)
  if (await confirm('Use `disk: whole`?', yes)) return
  throw new UserError(
    'Nothing was written, since `disk: whole` was not confirmed.',
    'Leave --disk out, or add --yes to accept the risk.',
  )
}

async function offerEdits(
  workspace: string,
  workflows: readonly GuardedWorkflow[],
  unguardedCalls: readonly string[],
  apply: Consent,
): Promise<boolean> {
  const edited = workflows.filter(({ before, after }) => before !== after)
  for (const { path, before, after } of edited) {
    say(`\nThis edit guards ${path}:\n`)
    const patch = createTwoFilesPatch(
      `a/${path}`,
      `b/${path}`,
      before,
      after,
      undefined,
      undefined,
      {
        context: 2,
        headerOptions: FILE_HEADERS_ONLY,
      },
    )
    say(patch.replaceAll('\r\n', '\n').trimEnd())
  }
  const notes = [...workflows.flatMap(({ notes }) => notes), ...unguardedCalls]
  const heading =
    '\nLeft unguarded, and so unprotected from the code that they run:'
  if (notes.length > 0) say([heading, ...notes].join('\n  - '))
  if (edited.length === 0) return false
  if (!(await confirm('\nMake these edits?', apply))) return true
  for (const { path, after } of edited) {
    writeOver(workspace, path, after)
    say(`Edited ${path}.`)
  }
  return false
}

export async function main(args: string[]): Promise<number> {
  const parsed = parseFlags('init', args, FLAGS)
  const { action, apply, force, yes } = parsed.values
  const disk = oneOf('disk', parsed.values.disk, ['workspace', 'whole'])
  const workspace = findInitWorkspace(parsed)
  if (disk === 'whole') await agreesToWholeDisk(yes)

  const facts = inspectRepository(workspace, process.env)
  const text = policyText(facts, action, disk === 'whole')
  const policy = loadPolicy(text, DEFAULT_POLICY_FILE)
  facts.problems.forEach(say)
  const write = (name: string, content: string): Promise<string> =>
    writeNew(workspace, name, content, () =>
      confirm(`Overwrite ${name}?`, force),
    )
  say(await write(DEFAULT_POLICY_FILE, text))
  say(await write(RERUN_FILE, rerunText(facts, action)))

  const workflows = facts.workflows.map((workflow) =>
    guardWorkflow(workflow, { workspace, policy, action }),
  )
  const editsRemain = await offerEdits(
    workspace,
    workflows,
    facts.unguardedCalls,
    apply,
  )
  const checks = workflows.flatMap(({ checks }) => checks)
  say(nextSteps({ action, checks, editsRemain }))
  return 0
}
