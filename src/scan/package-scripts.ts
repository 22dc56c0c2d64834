import { posix } from 'node:path'
import { messageOf } from '../core/errors.js'
import type { Concern } from '../judge/context.js'
import type { FileScript } from './script.js'
import { openBudget, SCRIPT_COST, UnreadableError } from './unreadable.js'
import { scalarOrigins } from './yaml-tree.js'

/** An editor extension's manifest is the largest real one, at about 1 MiB. */
const LARGEST_MANIFEST = 2 * 1024 * 1024
const INSTALLS_TOOLS = /^(?:workspaces|(?:dev|peer|optional)?dependencies)$/i

function parse(content: string, file: string): object {
  let manifest: unknown
  try {
    manifest = content.trim() === '' ? {} : JSON.parse(content)
  } catch (error) {
    // The parser's message quotes the file, so only its position is used.
    const offset = Number(/at position (\d+)/.exec(messageOf(error))?.[1] ?? 0)
    const problem = 'is not valid JSON'
    throw new UnreadableError('unknown/syntax', problem, file, offset)
  }
  if (manifest && typeof manifest === 'object' && !Array.isArray(manifest)) {
    return manifest
  }
  throw new UnreadableError('unknown/syntax', 'is not a JSON object', file)
}

function endOfString(content: string, start: number): number {
  let offset = start + 1
  while (content[offset] !== '"') offset += content[offset] === '\\' ? 2 : 1
  return offset + 1
}

/**
 * Where each string directly under `scripts` stands, in JSON that is valid.
 * Of a repeated key the last one counts, as it does for npm.
 */
function scriptSpans(content: string): [start: number, end: number][] {
  const spans = new Map<string, [number, number]>()
  const keys: string[] = []
  const token = /["{}[\]:,]/g
  let [depth, isValue] = [0, false]
  for (let found; (found = token.exec(content));) {
    const [mark] = found
    if (mark === '"') {
      token.lastIndex = endOfString(content, found.index)
      if (!isValue && depth <= 2) {
        keys[depth] = JSON.parse(content.slice(found.index, token.lastIndex))
        if (depth === 1 && keys[1] === 'scripts') spans.clear()
      } else if (depth === 2 && keys[1] === 'scripts') {
        spans.set(keys[2] ?? '', [found.index, token.lastIndex])
      }
    } else if ('{['.includes(mark)) depth++
    else if ('}]'.includes(mark)) depth--
    isValue = mark === ':'
  }
  return [...spans.values()]
}

/** Such a name is looked for in node_modules/.bin first. */
function isInstalledTool({ rule, words: [program = ''] }: Concern): boolean {
  return rule === 'unknown/program' && !program.includes('/')
}

/** The `scripts` of a package.json. */
export function packageScripts(content: string, file: string): FileScript[] {
  const spend = openBudget(content, file, LARGEST_MANIFEST)
  const keys = Object.keys(parse(content, file))
  // A nested package also finds the tools of the packages above it.
  const isNested = !posix.isAbsolute(file) && file.includes('/')
  const hasTools = isNested || keys.some((key) => INSTALLS_TOOLS.test(key))
  return scriptSpans(content).map(([start, end]) => {
    const text: string = JSON.parse(content.slice(start, end))
    spend(text.length + SCRIPT_COST)
    let origins: Uint32Array | undefined
    const originOf = (offset: number): number => {
      // A JSON string is also a double-quoted YAML scalar.
      origins ??= scalarOrigins(
        content,
        { type: 'QUOTE_DOUBLE', range: [start, end, end] },
        text,
      )
      return origins[offset] ?? end
    }
    const isProjectCode = hasTools ? isInstalledTool : undefined
    return { text, written: text, originOf, isProjectCode }
  })
}
