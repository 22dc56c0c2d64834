import { parseArgs, type ParseArgsConfig } from 'node:util'
import { messageOf, UserError } from '../core/errors.js'
import { type Tier, TIERS } from '../core/tier.js'
import type { GuardOptions } from '../step/open-guard.js'

/** The flags of every command that judges. */
export const GUARD_FLAGS = {
  policy: { type: 'string' },
  role: { type: 'string' },
  strict: { type: 'boolean' },
  workspace: { type: 'string' },
  sandbox: { type: 'string' },
} as const

/** The flags of `check` and `run`. */
export const SCRIPT_FLAGS = {
  ...GUARD_FLAGS,
  command: { type: 'string', short: 'c' },
  format: { type: 'string' },
} as const

type Flags = NonNullable<ParseArgsConfig['options']>
type Parsed<Options extends Flags> = ReturnType<
  typeof parseArgs<{ options: Options; allowPositionals: true }>
>

function hasDefaults(options: Flags): boolean {
  return Object.values(options).some((option) => 'default' in option)
}

/** The two usual forms, files alone and `-c SCRIPT`, need not load the parser. */
function parsePlain(args: string[], options: Flags): object | undefined {
  const flags = args.filter((arg) => arg.startsWith('-'))
  if (flags.length === 0) return { values: {}, positionals: args }
  const [flag, command] = args
  const isScript = flag === '-c' && args.length === 2 && flags.length === 1
  return isScript && options.command
    ? { values: { command }, positionals: [] }
    : undefined
}

export function parseFlags<Options extends Flags>(
  command: string,
  args: string[],
  options: Options,
): Parsed<Options> {
  const plain = hasDefaults(options) ? undefined : parsePlain(args, options)
  if (plain) return plain as Parsed<Options>
  try {
    return parseArgs({ args, options, allowPositionals: true })
  } catch (error) {
    const [cause = ''] = messageOf(error).split(/\.\s/)
    throw new UserError(`${cause}.`, `See \`stepfence ${command} --help\`.`)
  }
}

export function oneOf<Choice extends string>(
  flag: string,
  value: string | undefined,
  choices: readonly Choice[],
): Choice | undefined {
  const choice = choices.find((each) => each === value)
  if (value === undefined || choice) return choice
  throw new UserError(
    `--${flag} cannot be "${value}".`,
    `Use one of: ${choices.join(', ')}.`,
  )
}

export function guardOptions(
  values: Partial<Parsed<typeof GUARD_FLAGS>['values']>,
): GuardOptions {
  return {
    env: process.env,
    cwd: process.cwd(),
    workspace: values.workspace,
    policyFile: values.policy,
    role: values.role,
    strict: values.strict,
    tier: oneOf<Tier>('sandbox', values.sandbox, TIERS),
  }
}

/** Colour follows NO_COLOR, then FORCE_COLOR, then the terminal. */
export function usesColour(stream: { isTTY?: boolean }): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  if (NO_COLOR) return false
  if (FORCE_COLOR !== undefined) return !['0', 'false'].includes(FORCE_COLOR)
  return stream.isTTY === true && TERM !== 'dumb'
}
