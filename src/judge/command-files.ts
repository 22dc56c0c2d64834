// What a script's text writes to the runner's command files.
import { isKnown, UNKNOWN, type Word } from '../core/word.js'

/** One write, as each text that it may be. */
export type Write = readonly Word[]

export interface Variable {
  name: string
  value: Word
}

/** Unknown output may stand before the name, since it hides its own line end. */
const ASSIGNMENT = /^\uFDD0*([\w.-]+)(=|<<)(.*)$/s

interface OpenValue {
  name: string
  delimiter: Word
  lines: Word[]
}

function linesOf(text: Word): Word[] {
  if (text === '') return []
  // The next write may go on with an unfinished line.
  return (text.endsWith('\n') ? text.slice(0, -1) : text + UNKNOWN).split('\n')
}

/** Adds to `found`. Returns the `NAME<<DELIMITER` that the text leaves open. */
function readVariables(
  text: Word,
  before: OpenValue | undefined,
  found: Variable[],
): OpenValue | undefined {
  let open = before && { ...before, lines: [...before.lines] }
  for (const line of linesOf(text)) {
    if (!open) {
      const [, name, operator, rest = ''] = ASSIGNMENT.exec(line) ?? []
      if (name === undefined) continue
      if (operator === '=') found.push({ name, value: rest })
      else open = { name, delimiter: rest, lines: [] }
    } else if (
      line === open.delimiter ||
      line.endsWith(UNKNOWN + open.delimiter)
    ) {
      const value = open.lines.join('\n')
      const isWhole = isKnown(line) && isKnown(value)
      found.push({ name: open.name, value: isWhole ? value : UNKNOWN })
      open = undefined
    } else open.lines.push(line)
  }
  return open
}

/** The variables that these writes to GITHUB_ENV, in their order, set. */
export function variablesIn(writes: readonly Write[]): Variable[] {
  const found: Variable[] = []
  let open: OpenValue | undefined
  for (const texts of writes) {
    const left = texts.map((text) => readVariables(text, open, found))
    // Branches and loops repeat or skip writes, so the lines prove no value.
    const next = left.find((it) => it !== undefined)
    open = next && { ...next, lines: [UNKNOWN] }
  }
  return open ? [...found, { name: open.name, value: UNKNOWN }] : found
}

/** The folders that these writes to GITHUB_PATH add. */
export function foldersIn(writes: readonly Write[]): Word[] {
  return writes.flat().flatMap((text) => text.split('\n').filter(Boolean))
}
