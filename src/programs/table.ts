import type { Call, Effect } from './effect.js'
import { FAMILIES } from './families/index.js'
import { lookUp, namesOf } from './grammar.js'
import { interpret } from './interpret.js'
import type { Usage } from './usage.js'

/** Other spellings of a name, each tried on the result of the one before. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/\.(exe|cmd|bat|com)$/, ''],
  [/^(mkfs|fsck|mount)\..+/, '$1'],
  [/^newfs_.+/, 'newfs'],
  // A cross compiler's prefix, as in `aarch64-linux-gnu-gcc`.
  [
    /^\w+-(?:\w+-)?(?:linux|w64|none|apple|unknown|elf)-(?:(?:gnu|musl|android|mingw|eabi|elf|darwin)\w*-)?/,
    '',
  ],
  // A version, as in `python3.12` and `clang++-18`.
  [/^(python|pypy|pip|php|ruby|gem|perl|lua|tclsh|.+(?=-))-?\d[\d.]*t?$/, '$1'],
  // GNU programs as macOS names them.
  [
    /^g(?=(rm|mv|cp|ln|dd|shred|sed|tar|make|find|xargs|timeout|env|grep|date|readlink|stat|install|sort|head|tail|libtool|libtoolize|sha256sum|realpath|patch|cut|tr)$)/,
    '',
  ],
]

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
