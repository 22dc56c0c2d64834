import { type MakeVariable, endOfReference } from './make-syntax.js'
import { MappedText, type Stretch } from './mapped-text.js'
import type { WorkBudget } from './unreadable.js'

const BUILT_IN = new Map([
  ['MAKE', 'make'],
  ['RM', 'rm -f'],
])
/** By custom, whoever calls make says where things are installed. */
const CALLERS_CHOICE =
  /^(?:destdir|(?:\w+_)?prefix|(?:s?bin|lib|include|man|data|sysconf)_?dir)$/i
const SILENT_FUNCTIONS = ['info', 'warning', 'error', 'eval']
const DEEPEST_REFERENCE = 24
const REFERENCE_COST = 8

/** What all the expansions of one makefile share. */
export interface MakeReading {
  content: string
  variables: ReadonlyMap<string, MakeVariable>
  spend: WorkBudget
  /** Filled with the commands of `$(shell …)`, by where they start. */
  shellCalls: Map<number, Stretch>
  /** Filled with the names whose values were used. */
  used: Set<string>
  /** For one known run of make: what outweighs the file, and its environment. */
  run?: {
    given: Map<string, string>
    inherited(name: string): string | undefined
  }
}

interface ExpansionFrame {
  /** The outermost reference, to which all of its value is attributed. */
  site?: Stretch
  /** The variables that are being expanded. */
  names: readonly string[]
  depth: number
  /** The arguments of `$(call …)`, with the frame that they were written in. */
  call?: { args: Stretch[]; frame: ExpansionFrame }
}

function splitArguments(content: string, { start, end }: Stretch): Stretch[] {
  const args: Stretch[] = []
  let [from, depth] = [start, 0]
  for (let offset = start; offset < end; offset++) {
    const character = content.charAt(offset)
    if ('({'.includes(character)) depth++
    else if (')}'.includes(character)) depth--
    else if (character === ',' && depth === 0) {
      args.push({ start: from, end: offset })
      from = offset + 1
    }
  }
  return [...args, { start: from, end }]
}

/** Turns make's text into what the shell would get, as far as the file says. */
export class MakeExpansion {
  readonly mapped = new MappedText()
  /** Some reference's value is known only when make runs. */
  hasUnknown = false
  private atLineStart: boolean

  constructor(
    private readonly reading: MakeReading,
    /** In a recipe, make takes `@`, `-` and `+` off the start of each line. */
    private readonly isRecipe: boolean,
  ) {
    this.atLineStart = isRecipe
  }

  addLine(line: Stretch): this {
    this.expand(line, { names: [], depth: 0 })
    this.mapped.substitute('\n', { start: line.end, end: line.end })
    this.atLineStart = this.isRecipe
    return this
  }

  private emit(text: string, start: number, { site }: ExpansionFrame): void {
    const kept = this.atLineStart ? text.replace(/^[\s@+-]+/, '') : text
    if (kept === '') return
    this.atLineStart = false
    if (site) this.mapped.substitute(kept, site)
    else this.mapped.copy(kept, start + text.length - kept.length)
  }

  private emitUnknown(
    reference: Stretch,
    { site = reference }: ExpansionFrame,
  ): void {
    const { content } = this.reading
    this.hasUnknown = true
    // As in `$(Q)rm`, where the variable is `@` or nothing.
    const isPrefix = /[a-z]/.test(content.charAt(reference.end))
    if (this.atLineStart && isPrefix) return
    this.atLineStart = false
    const written = content.slice(reference.start, reference.end)
    this.mapped.addUnknown(written, site)
  }

  private expand({ start, end }: Stretch, frame: ExpansionFrame): void {
    const { content, spend } = this.reading
    spend(end - start + REFERENCE_COST)
    let from = start
    const flush = (to: number): void =>
      this.emit(content.slice(from, to), from, frame)
    for (let offset = start; offset < end;) {
      const character = content[offset]
      if (character !== '$' && character !== '\n' && character !== '\\') {
        offset++
        continue
      }
      flush(offset)
      offset = from =
        character === '$'
          ? this.expandDollar(offset, end, frame)
          : this.expandBreak(offset, end, frame)
    }
    flush(end)
  }

  /** A backslash or a line's end. Returns the offset after it. */
  private expandBreak(
    start: number,
    end: number,
    frame: ExpansionFrame,
  ): number {
    const { content } = this.reading
    const pair = content.slice(start, Math.min(end, start + 2))
    if (pair === '\\\n') {
      const next = start + (content[start + 2] === '\t' ? 3 : 2)
      const staysBroken = this.isRecipe && frame.site === undefined
      if (!this.atLineStart) {
        this.emit(staysBroken ? pair : ' ', start, frame)
      }
      return next
    }
    const text = pair === '\\\\' ? pair : content.charAt(start)
    this.emit(text, start, frame)
    if (text === '\n') this.atLineStart = this.isRecipe
    return start + text.length
  }

  private expandDollar(
    start: number,
    limit: number,
    outer: ExpansionFrame,
  ): number {
    const { content } = this.reading
    const end = endOfReference(content, start, limit)
    const reference = { start, end }
    if (end - start === 1 || content[start + 1] === '$') {
      this.emit('$', start, outer)
      return end
    }
    const frame = {
      ...outer,
      site: outer.site ?? reference,
      depth: outer.depth + 1,
    }
    const inner =
      end - start > 2
        ? { start: start + 2, end: end - 1 }
        : { start: start + 1, end }
    if (frame.depth > DEEPEST_REFERENCE) this.reading.spend(Infinity)
    if (!this.expandReference(inner, frame)) this.emitUnknown(reference, frame)
    return end
  }

  /** Returns whether the value is known. */
  private expandReference(inner: Stretch, frame: ExpansionFrame): boolean {
    const { content, shellCalls } = this.reading
    const text = content.slice(inner.start, inner.end)
    const [head, name = ''] = /^([a-z-]+)(?:\s|\\\n)+/.exec(text) ?? []
    if (head === undefined && !text.includes('$')) {
      return this.expandVariable(text, frame)
    }
    const rest = { ...inner, start: inner.start + (head?.length ?? 0) }
    if (name === 'call' && this.expandCall(rest, frame)) return true
    if (name === 'strip') {
      this.expand(rest, frame)
      return true
    }
    if (name === 'shell') shellCalls.set(rest.start, rest)
    // The value is dropped, but a command inside is still found.
    const printsText = SILENT_FUNCTIONS.includes(name) && name !== 'eval'
    const used = printsText ? this.reading.used : new Set<string>()
    new MakeExpansion({ ...this.reading, used }, false).expand(rest, frame)
    return SILENT_FUNCTIONS.includes(name)
  }

  private expandCall(rest: Stretch, frame: ExpansionFrame): boolean {
    const { content } = this.reading
    const args = splitArguments(content, rest)
    const name = content.slice(rest.start, args[0]?.end).trim()
    return this.expandVariable(name, { ...frame, call: { args, frame } })
  }

  private expandVariable(name: string, frame: ExpansionFrame): boolean {
    const { variables, used, run } = this.reading
    const { call } = frame
    if (call && /^\d+$/.test(name)) {
      const argument = call.args[Number(name)]
      if (argument) this.expand(argument, { ...call.frame, depth: frame.depth })
      return true
    }
    const outside = variables.has(name)
      ? undefined
      : (BUILT_IN.get(name) ?? run?.inherited(name))
    const value = run?.given.get(name) ?? outside
    if (value !== undefined) {
      this.emit(value, 0, frame)
      return true
    }
    const parts = variables.get(name)
    // An empty variable is there for the caller to set.
    const hasValue = parts?.some(({ start, end }) => end > start)
    if (!parts || (!run && (!hasValue || CALLERS_CHOICE.test(name))))
      return false
    if (frame.names.includes(name)) return false
    used.add(name)
    const inside = { ...frame, names: [...frame.names, name] }
    parts.forEach((part, index) => {
      if (index > 0) this.emit(' ', part.start, inside)
      this.expand(part, inside)
    })
    return true
  }
}
