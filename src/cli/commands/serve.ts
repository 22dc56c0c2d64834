import { UserError } from '../../core/errors.js'
import { serve } from '../../mcp/serve.js'
import { openGuard } from '../../step/open-guard.js'
import { GUARD_FLAGS, guardOptions, parseFlags } from '../flags.js'
import { chooseSandbox, requireJobState } from '../setting.js'

const FLAGS = {
  ...GUARD_FLAGS,
  http: { type: 'boolean' },
  client: { type: 'string', multiple: true },
} as const

type Parsed = ReturnType<typeof parseFlags<typeof FLAGS>>

function checkFlags({ values, positionals }: Parsed): void {
  if (positionals.length > 0) {
    throw new UserError(
      `\`serve\` takes no "${positionals[0]}".`,
      'See `stepfence serve --help`.',
    )
  }
  if (values.client && !values.http) {
    throw new UserError(
      '--client needs --http, since stdio has one client and no tokens.',
      'Add --http, or use --role and --workspace.',
    )
  }
  if (values.client && values.role !== undefined) {
    throw new UserError(
      '--role does not go with --client.',
      "Name each client's role in its NAME=ROLE:DIR.",
    )
  }
}

export async function main(args: string[], dist: string): Promise<number> {
  const parsed = parseFlags('serve', args, FLAGS)
  checkFlags(parsed)
  const { values } = parsed
  const opened = await openGuard(guardOptions(values))
  requireJobState(opened)
  const { guard, job } = opened
  if (job && values.policy !== undefined) {
    throw new UserError(
      'In a job, --policy would go around the review.',
      "Use the action's `policy-file` input.",
    )
  }
  const sandbox = await chooseSandbox(opened, dist)
  await serve({
    guard: { ...guard, tier: sandbox.tier },
    job,
    sandbox,
    transport: values.http ? 'http' : 'stdio',
    clientFlags: values.client ?? [],
  })
  return 0
}
