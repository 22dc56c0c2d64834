import type { Call, Effect } from './effect.js'
import { FAMILIES } from './families/index.js'
import { lookUp, namesOf } from './grammar.js'
import { interpret } from './interpret.js'
import { SPELLINGS } from './spellings.js'
import type { Usage } from './usage.js'

/** A miss searches every key. After this many, listing the names pays off. */
const MOST_MISSES = 64

const entries = new Map<string, Usage>()
let misses = 0
let allNames: Set<string> | undefined

function entryOf(name: string): Usage | undefined {
  if (entries.has(name)) return entries.get(name)
  if (allNames && !allNames.has(name)) return undefined
  for (const family of FAMILIES) {
    const usage = lookUp(family(), name)
    if (!usage) continue
    entries.set(name, usage)
    return usage
  }
  if (++misses === MOST_MISSES) allNames = new Set(programNames())
  return undefined
}

function usageOf(program: string): Usage | undefined {
  // macOS and Windows find `RM` as they find `rm`.
  let name = program.toLowerCase()
  let usage = entryOf(name)
  for (const [pattern, replacement] of SPELLINGS) {
    if (usage) break
    if (!pattern.test(name)) continue
    name = name.replace(pattern, replacement)
    usage = entryOf(name)
  }
  return usage
}

/** What a call does; undefined when its program is not in the table. */
export function effectsOf(call: Call): Effect[] | undefined {
  const usage = usageOf(call.argv[0] ?? '')
  return usage && interpret(usage, call)
}

export function programNames(): string[] {
  return FAMILIES.flatMap((family) => namesOf(family()))
}
