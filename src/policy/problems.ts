import { closest, distance } from 'fastest-levenshtein'
import type { z } from 'zod'
import { jsonSchema } from './schema.js'

/** Something wrong at one place in a policy. */
export interface PolicyProblem {
  path: readonly PropertyKey[]
  /** One or more whole sentences. */
  message: string
  /** The key is at fault, not its value. */
  atKey?: boolean
}

type JsonSchema = z.core.JSONSchema.BaseSchema

const FLOOR_IS_FIXED = 'No key relaxes the floor.'
const TYPES: Record<string, string> = {
  array: 'a list, such as [a, b]',
  object: 'a mapping of keys to values',
  record: 'a mapping of keys to values',
  string: 'text: put it in quotes',
  boolean: 'true or false',
  number: 'a whole number',
  int: 'a whole number',
}

function nameOf(path: readonly PropertyKey[]): string {
  const parts = path.map((key) =>
    typeof key === 'number' ? `[${key}]` : `.${String(key)}`,
  )
  return parts.length > 0 ? `\`${parts.join('').slice(1)}\`` : 'The policy'
}

function keysAt(path: readonly PropertyKey[]): string[] {
  const mapping = (schema: JsonSchema): JsonSchema =>
    schema.anyOf?.find(({ properties }) => properties) ?? schema
  const schema = path.reduce<JsonSchema>((parent, key) => {
    const { properties, items, additionalProperties } = mapping(parent)
    return (properties?.[String(key)] ??
      items ??
      additionalProperties) as JsonSchema
  }, jsonSchema())
  return Object.keys(mapping(schema).properties ?? {})
}

function unknownKey(path: readonly PropertyKey[], key: string): PolicyProblem {
  const keys = keysAt(path)
  const nearest = closest(key.toLowerCase(), keys)
  const isNear = distance(key.toLowerCase(), nearest) <= 1 + nearest.length / 3
  const hint = isNear
    ? `Did you mean \`${nearest}\`?`
    : `The nearest is \`${nearest}\`, of: ${keys.join(', ')}.`
  const floor = /floor/i.test(key) ? ` ${FLOOR_IS_FIXED}` : ''
  const place = path.length > 0 ? ` in ${nameOf(path)}` : ''
  const message = `Unknown key \`${key}\`${place}.${floor} ${hint}`
  return { path: [...path, key], message, atKey: true }
}

function showValue(value: unknown): string {
  if (value === null) return 'empty'
  return typeof value === 'object'
    ? 'a collection'
    : JSON.stringify(value).slice(0, 40)
}

/** Words an issue for which the schema has no words of its own. */
export function phraseIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.input === undefined) return 'is missing'
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${TYPES[issue.expected] ?? issue.expected}`
    case 'invalid_value':
      return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.join(', ')}, not ${showValue(issue.input)}`
    case 'too_small':
      return `must be at least ${issue.minimum}`
    case 'too_big':
      return `must be at most ${issue.maximum}`
    case 'invalid_key':
      return issue.issues[0]?.message
    default:
      return undefined
  }
}

export function problemsOf(
  issues: readonly z.core.$ZodIssue[],
  parent: readonly PropertyKey[] = [],
): PolicyProblem[] {
  return issues.flatMap((issue) => {
    const path = [...parent, ...issue.path]
    if (issue.code === 'unrecognized_keys') {
      return issue.keys.map((key) => unknownKey(path, key))
    }
    // Of a union's branches, the one that got inside the value is what was meant.
    const meant =
      issue.code === 'invalid_union' &&
      issue.errors.find((branch) =>
        branch.some(
          (it) => it.path.length > 0 || it.code === 'unrecognized_keys',
        ),
      )
    if (meant) return problemsOf(meant, path)
    const message = `${nameOf(path)} ${issue.message}.`
    return [{ path, message, atKey: issue.code === 'invalid_key' }]
  })
}
