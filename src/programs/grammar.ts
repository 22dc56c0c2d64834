import type { ArgumentRole, Table, Usage } from './usage.js'

const ROLES: readonly ArgumentRole[] = [
  'text',
  'read',
  'write',
  'remove',
  'code',
  'script',
  'host',
  'source',
  'folder',
]

export type OptionKind =
  ArgumentRole | 'flag' | NonNullable<Usage['options']>[string]

/** A usage in the form that the parser needs. */
export interface Grammar {
  usage: Usage
  options: ReadonlyMap<string, OptionKind>
  verbatimFrom: number
}

const lists = new Map<string, readonly string[]>()
const grammars = new WeakMap<Usage, Grammar>()

/** The names in one of the table's lists. */
export function namesIn(list = ''): readonly string[] {
  let names = lists.get(list)
  if (!names) lists.set(list, (names = list.match(/\S+/g) ?? []))
  return names
}

/** A search of the keys is far cheaper than indexing them at each start. */
export function lookUp(table: Table, name: string): Usage | undefined {
  for (const names in table) {
    if (names.includes(name) && namesIn(names).includes(name))
      return table[names]
  }
  return undefined
}

export function namesOf(table: Table): string[] {
  return Object.keys(table).flatMap(namesIn)
}

/** Compiled on first use, so that loading the table costs next to nothing. */
export function grammarOf(usage: Usage): Grammar {
  let grammar = grammars.get(usage)
  if (!grammar) grammars.set(usage, (grammar = compile(usage)))
  return grammar
}

function compile(usage: Usage): Grammar {
  const options = new Map<string, OptionKind>()
  const declare = (list: string | undefined, meaning: OptionKind): void => {
    for (const name of namesIn(list)) options.set(name, meaning)
  }
  for (const list of Object.keys(usage.with ?? {})) declare(list, 'flag')
  declare(usage.queries, 'flag')
  declare(usage.attached, 'text')
  for (const role of ROLES) declare(usage[role], role)
  for (const [list, meaning] of Object.entries(usage.options ?? {})) {
    declare(list, meaning)
  }
  declare(usage.flags, 'flag')

  const command = namesIn(usage.operands).findIndex(
    (role) => role === 'command' || role === 'tool',
  )
  const verbatimFrom = usage.verbatimFrom ?? (command < 0 ? Infinity : command)
  return { usage, options, verbatimFrom }
}
