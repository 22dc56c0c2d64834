import { isKnown } from '../core/word.js'
import type { Concern } from '../judge/context.js'
import { hasTrait } from '../judge/rules.js'
import { MakeExpansion, type MakeReading } from './make-expansion.js'
import { logicalLines, type Makefile, parseMakefile } from './make-syntax.js'
import type { Stretch } from './mapped-text.js'
import type { FileScript } from './script.js'
import { mayBeBash } from './shells.js'
import { openBudget, SCRIPT_COST } from './unreadable.js'

function cannotBeClassified({ rule }: Concern): boolean {
  return hasTrait(rule, 'unclassified') && !hasTrait(rule, 'unread')
}

function scriptOf(
  reading: MakeReading,
  lines: readonly Stretch[],
  isRecipe: boolean,
): FileScript {
  reading.spend(SCRIPT_COST)
  const expansion = new MakeExpansion(reading, isRecipe)
  for (const line of lines) expansion.addLine(line)
  const { mapped, hasUnknown } = expansion
  const { content } = reading
  // What one of make's variables names or holds is project code.
  const isProjectCode = (concern: Concern): boolean => {
    const {
      rule,
      span,
      command,
      words: [program = ''],
    } = concern
    if (!cannotBeClassified(concern)) return false
    if (rule !== 'unknown/program') return hasUnknown
    const start = mapped.originOf(span.start)
    const written = content.slice(start, mapped.originOf(span.end))
    const followsVariable = /[)}]/.test(content.charAt(start - 1)) && hasUnknown
    const assignments = command.slice(
      0,
      Math.max(0, command.lastIndexOf(program)),
    )
    return (
      followsVariable || !isKnown(assignments) || !written.includes(program)
    )
  }
  return {
    text: mapped.text,
    written: mapped.written,
    originOf: (offset) => mapped.originOf(offset),
    isProjectCode,
  }
}

/**
 * A `define` that no recipe here uses may be a recipe for another file, a
 * template of rules, or mere text. So only what is plain to see in it counts.
 */
function blockScripts(reading: MakeReading, body: Stretch): FileScript[] {
  const { content } = reading
  const lines = logicalLines(content, body)
  const firstTab = lines.findIndex(({ start }) => content[start] === '\t')
  const head = lines[firstTab - 1]
  const isTemplate =
    head !== undefined && /:(?:\s|$)/.test(content.slice(head.start, head.end))
  const commands = isTemplate
    ? parseMakefile(content, body).recipes.flat()
    : lines
  return commands.map((line) => ({
    ...scriptOf(reading, [line], true),
    isProjectCode: cannotBeClassified,
  }))
}

function shellOf(reading: MakeReading, { variables }: Makefile): string {
  const [value] = variables.get('SHELL') ?? []
  return value
    ? new MakeExpansion(reading, false).addLine(value).mapped.text
    : ''
}

/** The recipes of a makefile, and the commands that it runs as it is read. */
export function makeScripts(content: string, file: string): FileScript[] {
  const spend = openBudget(content, file)
  const makefile = parseMakefile(content, { start: 0, end: content.length })
  const { variables, recipes, captures, blocks, exported } = makefile
  const reading: MakeReading = {
    content,
    variables,
    spend,
    shellCalls: new Map(),
    used: new Set(),
  }
  if (!mayBeBash(shellOf(reading, makefile))) return []

  const shells = makefile.oneShell ? recipes : recipes.flat().map((it) => [it])
  const scripts = [
    ...shells.map((lines) => scriptOf(reading, lines, true)),
    ...captures.map((command) => scriptOf(reading, [command], false)),
    ...[...blocks]
      .filter(([name]) => !reading.used.has(name) && !exported.has(name))
      .flatMap(([, body]) => blockScripts(reading, body)),
  ]
  const unexpanded = { ...reading, variables: new Map() }
  for (const line of makefile.statements) {
    new MakeExpansion(unexpanded, false).addLine(line)
  }
  // Iterating a Map also visits what is added meanwhile.
  for (const command of reading.shellCalls.values()) {
    scripts.push(scriptOf(reading, [command], false))
  }
  return scripts.filter(({ text }) => text.trim() !== '')
}
