import type { Stretch } from './mapped-text.js'

/** A variable's value, in parts that spaces join; absent if it cannot be known. */
export type MakeVariable = Stretch[] | undefined

/** What a makefile holds, before any of it is expanded. */
export interface Makefile {
  /** Each rule's recipe lines, without the tab. */
  recipes: Stretch[][]
  /** Each rule's targets and prerequisites, with its recipe. */
  rules: { head: Stretch; recipe: Stretch[] }[]
  /** The `include` lines. */
  includes: Stretch[]
  /** The commands of `NAME != command`. */
  captures: Stretch[]
  /** All other lines, in which `$(shell …)` may stand. */
  statements: Stretch[]
  variables: Map<string, MakeVariable>
  /** The bodies of `define`. */
  blocks: Map<string, Stretch>
  exported: Set<string>
  oneShell: boolean
}

const MODIFIERS = String.raw`(?:(?:export|override|private)\s+)*`
const DEFINE = new RegExp(String.raw`^\s*(${MODIFIERS})define\s+([^\s=:+?]+)`)
const ENDEF = /^\s*endef\b/
const ASSIGNMENT = new RegExp(
  String.raw`^\s*${MODIFIERS}([^\s=:]+?)\s*(:{0,3}=|[+?!]=)[ \t]*`,
)
const CONDITIONAL =
  /^\s*(?:(if(?:n?eq|n?def))|(endif)|else)(?![^\s(])(?!\s*[:+?]?=)/
const DIRECTIVE = /^\s*(?:[-s]?include|(?:un)?export|vpath|undefine)(?:\s|$)/

/** The lines of a stretch, where a backslash joins one to the next. */
export function logicalLines(
  content: string,
  { start, end }: Stretch,
): Stretch[] {
  const lines: Stretch[] = []
  let from = start
  for (let offset = start; offset < end; offset++) {
    if (content[offset] === '\\') offset++
    else if (content[offset] === '\n') {
      lines.push({ start: from, end: offset })
      from = offset + 1
    }
  }
  return from < end ? [...lines, { start: from, end }] : lines
}

/** Just past the reference whose `$` is at `start`. */
export function endOfReference(
  content: string,
  start: number,
  end: number,
): number {
  const open = content[start + 1]
  if (open !== '(' && open !== '{') return Math.min(end, start + 2)
  const close = open === '(' ? ')' : '}'
  let depth = 0
  for (let offset = start + 1; offset < end; offset++) {
    if (content[offset] === open) depth++
    else if (content[offset] === close && --depth === 0) return offset + 1
  }
  return end
}

/** A line without its comment, and with each reference blanked out. */
function outline(content: string, { start, end }: Stretch): string {
  let text = ''
  for (let offset = start; offset < end && content[offset] !== '#';) {
    const character = content[offset] ?? ''
    let next = offset + 1
    if (character === '$') {
      next = endOfReference(content, offset, end)
      text += '$'.repeat(next - offset)
    } else if (character === '\\' && next < end) {
      text += content[next++] === '\n' ? '  ' : '\\\\'
    } else text += character
    offset = next
  }
  return text
}

class MakefileParser {
  readonly makefile: Makefile = {
    recipes: [],
    rules: [],
    includes: [],
    captures: [],
    statements: [],
    variables: new Map(),
    blocks: new Map(),
    exported: new Set(),
    oneShell: false,
  }
  private recipe: Stretch[] | undefined
  private prefix = '\t'
  private conditions = 0
  private block: { name: string; start: number; depth: number } | undefined

  constructor(
    private readonly content: string,
    private readonly isInherited?: (name: string) => boolean,
  ) {}

  read(line: Stretch): void {
    const hasPrefix = this.content[line.start] === this.prefix
    if (this.block) return hasPrefix ? undefined : this.readBlock(line)
    if (hasPrefix && this.recipe) return this.addCommand(line.start + 1, line)
    const text = outline(this.content, line)
    if (text.trim() === '') return
    if (this.readStatement(text, line) || this.readRule(text, line)) return
    if (text.trimStart().startsWith('$') && !hasPrefix) {
      this.makefile.statements.push(line)
    } else {
      // make would stop here, but a fragment or a lost tab hides no command.
      this.addCommand(line.start + Number(hasPrefix), line)
    }
  }

  /** A `define` that is never closed runs to the end. */
  finish(end: number): Makefile {
    if (this.block) this.closeBlock(end)
    return this.makefile
  }

  private openRecipe(): Stretch[] {
    this.recipe = []
    this.makefile.recipes.push(this.recipe)
    return this.recipe
  }

  private addCommand(start: number, { end }: Stretch): void {
    const recipe = this.recipe ?? this.openRecipe()
    recipe.push({ start, end })
  }

  private readBlock(line: Stretch): void {
    if (!this.block) return
    const text = this.content.slice(line.start, line.end)
    if (DEFINE.test(text)) this.block.depth++
    if (ENDEF.test(text) && --this.block.depth === 0) {
      this.closeBlock(line.start - 1)
    }
  }

  private closeBlock(end: number): void {
    const { name = '', start = end } = this.block ?? {}
    const body = { start, end: Math.max(start, end) }
    // Each body is judged, even one whose name is defined again.
    const isRepeat = this.makefile.blocks.has(name)
    this.makefile.blocks.set(isRepeat ? `${name} ${start}` : name, body)
    this.assign(name, isRepeat ? '?=' : '=', body)
    this.block = undefined
  }

  private assign(name: string, operator: string, value: Stretch): void {
    const { variables, captures, statements } = this.makefile
    if (operator === '!=') captures.push(value)
    else if (!this.block) statements.push(value)
    if (name === '.RECIPEPREFIX') {
      this.prefix =
        value.end > value.start ? this.content.charAt(value.start) : '\t'
    }
    const earlier = variables.get(name)
    if (
      operator === '?=' &&
      this.isInherited &&
      !this.block &&
      this.conditions === 0
    ) {
      if (!variables.has(name) && !this.isInherited(name))
        variables.set(name, [value])
      return
    }
    if (
      operator === '+=' &&
      this.isInherited?.(name) === false &&
      !variables.has(name)
    ) {
      variables.set(name, this.conditions > 0 ? undefined : [value])
      return
    }
    if (this.conditions > 0 || ['?=', '!='].includes(operator)) {
      variables.set(name, undefined)
    } else if (operator === '+=') earlier?.push(value)
    else variables.set(name, [value])
  }

  private readStatement(text: string, line: Stretch): boolean {
    const { statements, exported } = this.makefile
    const whole = { start: line.start, end: line.start + text.length }
    const conditional = CONDITIONAL.exec(text)
    if (conditional) {
      this.conditions += conditional[1] ? 1 : conditional[2] ? -1 : 0
      statements.push(whole)
      return true
    }
    const [head, name = '', operator = ''] = ASSIGNMENT.exec(text) ?? []
    const [, modifiers, defined] = DEFINE.exec(text) ?? []
    if (head !== undefined) {
      this.assign(name, operator, { ...whole, start: line.start + head.length })
      if (this.isInherited && /\bexport\s/.test(head)) exported.add(name)
    } else if (defined !== undefined) {
      this.block = { name: defined, start: line.end + 1, depth: 1 }
      if (modifiers?.includes('export')) exported.add(defined)
    } else if (DIRECTIVE.test(text)) {
      const [directive, ...names] = text.trim().split(/\s+/)
      if (directive === 'export') names.forEach((it) => exported.add(it))
      if (directive?.endsWith('include')) this.makefile.includes.push(whole)
      statements.push(whole)
    } else return false
    this.recipe = undefined
    return true
  }

  private readRule(text: string, line: Stretch): boolean {
    const colon = text.indexOf(':')
    const looksLikeCommand =
      /^\s/.test(text) &&
      /^:\/\/|['"]/.test(text.slice(colon, colon + 3) + text.slice(0, colon))
    if (colon < 0 || looksLikeCommand) return false
    const { statements, variables, captures } = this.makefile
    if (/(?:^|\s)\.ONESHELL\s*$/.test(text.slice(0, colon))) {
      this.makefile.oneShell = true
    }
    const [head, name, operator] = ASSIGNMENT.exec(text.slice(colon + 1)) ?? []
    const semicolon = text.indexOf(';', colon)
    const valueStart = colon + 1 + (head?.length ?? 0)
    const end = line.start + text.length
    if (name !== undefined && (semicolon < 0 || semicolon >= valueStart)) {
      // It has this value for one target only.
      variables.set(name, undefined)
      const value = { start: line.start + valueStart, end }
      ;(operator === '!=' ? captures : statements).push(value)
      return true
    }
    const rule = { ...line, end: semicolon < 0 ? end : line.start + semicolon }
    this.makefile.rules.push({ head: rule, recipe: this.openRecipe() })
    statements.push(rule)
    if (semicolon >= 0) this.addCommand(line.start + semicolon + 1, line)
    return true
  }
}

/** `isInherited` is for one known run of make, in which a default can be told to apply. */
export function parseMakefile(
  content: string,
  stretch: Stretch,
  isInherited?: (name: string) => boolean,
): Makefile {
  const parser = new MakefileParser(content, isInherited)
  for (const line of logicalLines(content, stretch)) parser.read(line)
  return parser.finish(stretch.end)
}
