// Tells the strings that a program only prints, compares or stores in a file
// from those that it may use as a path, a module or code. In doubt, it is used.

import type { Scanned } from './literals.js'

/** Where a value goes: into text, into other use, or into a variable. */
type ValueUse = 'text' | 'used' | { variable: string }
type CodeRange = [start: number, end: number]

const PRINTS =
  /^(print[fr]?|println|pprint|puts|echo|say|warn|die|abort|len|(sys\.)?exit|\w*(Error|Exception)|(console|log|logger|logging)\.(log|info|warn|warning|error|debug)|.*\.write_text|.*std(out|err)\.(write|puts)|json\.dump)$/i
const PRINT_STATEMENT =
  /^\s*(printf?|puts|echo|say|warn|die|abort|assert)\s+(STD(OUT|ERR)\s+)?/
const ASSIGNMENT =
  /^\s*(?:(?:const|let|var|my)\s+)?\$?(?!ARGV\b)([a-z]\w*)\s*[+.]?=(?![=~>])/i
/** All but their first argument is text. */
const WRITES_TEXT =
  /(^|\.)((write|append)File(Sync)?|file_put_contents|fwrite|fputs|File\.write)$/
const TESTS = /^((starts?|ends?)_?with|includes?|indexOf|count|test|length)$/i
/** Their result is a part of their receiver, or of their last argument. */
const SEARCHES = /^(r?find|findall|search|match|fullmatch)$/
const TEST_FUNCTION =
  /^(str_contains|str_(starts|ends)_with|strpos|preg_match)$/
const REPLACES = /(\.(replace|replaceAll|g?sub|subn)|^(str|preg)_replace)$/
/** Their result is text made of their arguments. */
const TRANSFORMS =
  /^(replace|replaceAll|g?sub|subn|format|join|split|splitlines|[lr]?strip|trim|remove(pre|suf)fix|stringify|dumps|str|repr|String|toString|sprintf|dedent|encode)$/
const COMPARES_NEXT = /^\s*([=!]==?|(not\s+)?in\b|eq\b|ne\b|[+.]?=(?![=~>]))/
/** An assignment, a function, a keyword or a call without brackets. */
const NOT_PLAIN = /[=;]|[\w)\]]\s+[\w$@]|\w\s+[([]/
const CALLEE = /([\w$.:>-]*\w)[?!]?\s?$/
const MOST_CONTEXT = 2000
const MOST_STEPS = 32

/** Whether the code before a value joins it to others only by operators. */
function isPlain(before: string): boolean {
  return !NOT_PLAIN.test(`${before}"0"`.replace(/"\d+"/g, ' 0'))
}

export class Prose {
  private readonly code: string
  /** For each position, where the bracket around it opens; -1 for none. */
  private readonly openers: Int32Array
  /** For each bracket, where its other half is. */
  private readonly partners = new Map<number, number>()
  private readonly names = new Map<string, CodeRange[]>()
  private readonly flows = new Map<string, ValueUse[]>()
  /** Names that strings interpolate with no brackets, as in `"$name"`. */
  private readonly interpolated: ReadonlySet<string>
  private readonly files: ReadonlySet<string>
  /** Names that the code defines, which are then not the language's own. */
  private readonly defined: ReadonlySet<string>
  private readonly renamesOs: boolean

  /** Code that `evaluates` text can use a variable without showing its name. */
  constructor(
    { code, strings }: Scanned,
    private readonly evaluates: boolean,
  ) {
    this.code = code
    this.openers = new Int32Array(code.length)
    const open: number[] = []
    for (let at = 0; at < code.length; at++) {
      const opener = ')]}'.includes(code.charAt(at)) ? open.pop() : undefined
      if (opener !== undefined) this.partners.set(opener, at).set(at, opener)
      this.openers[at] = open.at(-1) ?? -1
      if ('([{'.includes(code.charAt(at))) open.push(at)
    }
    for (const { 0: name, index } of code.matchAll(/\b[a-z]\w*/gi)) {
      const spans = this.names.get(name) ?? []
      spans.push([index, index + name.length])
      this.names.set(name, spans)
    }
    this.interpolated = new Set(strings.join(' ').match(/(?<=[$@]\{?)\w+/g))
    this.files = new Set(
      code.match(/(?<=\bopen\([^()]{0,200}\) as )\w+|\b\w+(?= ?= ?open\()/g),
    )
    this.defined = new Set(
      code.match(/(?<=\b(?:def|function|sub|as) )\w+|\b\w+(?= ?=[^=])/g),
    )
    this.renamesOs = /\bos as\b|= ?os\b(?!\.)|__import__|import_module/.test(
      code,
    )
  }

  /** Whether the value between these positions only ever ends up as text. */
  has(start: number, end: number): boolean {
    const pending = [this.destinationOf([start, end])]
    const seen = new Set<string>()
    for (const destination of pending) {
      if (destination === 'text') continue
      if (destination === 'used' || pending.length > 8 * MOST_STEPS)
        return false
      if (seen.has(destination.variable)) continue
      seen.add(destination.variable)
      pending.push(...this.usesOf(destination.variable))
    }
    return true
  }

  private usesOf(name: string): ValueUse[] {
    const spans = this.names.get(name) ?? []
    const isHidden = this.evaluates || this.interpolated.has(name)
    if (isHidden || spans.length > 8 * MOST_STEPS) return ['used']
    const uses =
      this.flows.get(name) ?? spans.map((it) => this.destinationOf(it))
    this.flows.set(name, uses)
    return uses
  }

  private destinationOf(value: CodeRange): ValueUse {
    let next: CodeRange | ValueUse = value
    for (let step = 0; step < MOST_STEPS && Array.isArray(next); step++) {
      next = this.asReceiver(next) ?? this.asPart(next)
    }
    return Array.isArray(next) ? 'used' : next
  }

  /** What the code that follows a value does with it, if anything. */
  private asReceiver([start, end]: CodeRange):
    CodeRange | ValueUse | undefined {
    const after = this.code.slice(end, end + 80)
    if (COMPARES_NEXT.test(after)) return 'text'
    if (after.startsWith('[')) return [start, this.pastBrackets(end)]
    const [call, method = ''] = /^\s*(?:[?&]?\.|->)(\w+)[?!]?/.exec(after) ?? []
    if (call === undefined) return after.startsWith('(') ? 'used' : undefined
    if (TESTS.test(method)) return 'text'
    const past = this.pastBrackets(end + call.length)
    const takesFunction = /=>|lambda|function/.test(this.code.slice(end, past))
    const passesOn = TRANSFORMS.test(method) || SEARCHES.test(method)
    return passesOn && !takesFunction ? [start, past] : 'used'
  }

  /** What the statement, list or call that holds a value does with it. */
  private asPart([start]: CodeRange): CodeRange | ValueUse {
    const opener = this.openers[start] ?? -1
    const bracket = this.code[opener] ?? '{'
    // The span of a method's call starts at its dot.
    const before = this.flatten(
      opener + 1,
      this.code[start] === '.' ? start + 1 : start,
    )
    if (/[=!]=\s*$/.test(before)) return 'text'
    if (bracket === '{') {
      const statement = before.split(/[;\n]/).at(-1) ?? ''
      const [lead, variable] =
        ASSIGNMENT.exec(statement) ?? PRINT_STATEMENT.exec(statement) ?? []
      if (lead !== undefined) {
        if (!isPlain(statement.slice(lead.length))) return 'used'
        return variable && lead.endsWith('=') ? { variable } : 'text'
      }
    }
    if (opener < 0 || !isPlain(before)) return 'used'
    const whole: CodeRange = [opener, this.pastBrackets(opener)]
    const ahead = this.code.slice(Math.max(0, opener - 80), opener)
    if (/[-=(,:[{+]\s*$|\b(puts|echo) $/.test(ahead)) return whole
    const [call = '', callee = ''] = CALLEE.exec(ahead) ?? []
    if (bracket !== '(') return 'used'
    return this.asArgument(callee, before, [opener - call.length, whole[1]])
  }

  private asArgument(
    callee: string,
    before: string,
    call: CodeRange,
  ): CodeRange | ValueUse {
    const [method = '', receiver] = callee.split('.').reverse()
    const isFirst = !before.includes(',')
    if (this.defined.has(callee)) return 'used'
    if (PRINTS.test(callee) || TEST_FUNCTION.test(callee)) return 'text'
    if (WRITES_TEXT.test(callee)) return isFirst ? 'used' : 'text'
    if (/^write(lines)?$/.test(method)) {
      const opened = this.code.slice(Math.max(0, call[0] - 200), call[0])
      const isFile = receiver
        ? this.files.has(receiver)
        : /\bopen\([^()]*\)$/.test(opened)
      return isFile ? 'text' : 'used'
    }
    if (REPLACES.test(callee)) {
      // `os.replace(a, b)` and `Path(a).replace(b)` move a file.
      const opener = this.code.indexOf('(', call[0])
      const moves =
        /^(os|posix|nt|\w*Path)$/.test(receiver ?? '') ||
        this.renamesOs ||
        !/,\s*\S/.test(this.flatten(opener + 1, call[1] - 1))
      if (moves) return 'used'
      return isFirst ? 'text' : call
    }
    if (receiver !== undefined && TESTS.test(method)) return 'text'
    if (
      receiver !== undefined &&
      receiver !== 'Find' &&
      SEARCHES.test(method)
    ) {
      const isSought = receiver === 're' ? isFirst : method.endsWith('find')
      return isSought ? 'text' : call
    }
    const isCompiled = callee === 're.compile'
    const transforms = TRANSFORMS.test(method) && method !== 'replace'
    return transforms || isCompiled ? call : 'used'
  }

  private pastBrackets(at: number): number {
    if (!'([{'.includes(this.code[at] ?? ' ')) return at
    return (this.partners.get(at) ?? this.code.length) + 1
  }

  /** The code up to `end` with its brackets emptied; cut short, it is not plain. */
  private flatten(start: number, end: number): string {
    let text = ''
    for (let at = end - 1; at >= start; at--) {
      if (text.length > MOST_CONTEXT) return `= ${text}`
      const character = this.code.charAt(at)
      text = character + text
      // Only the last statement of the program's top level matters.
      if (start === 0 && ';\n'.includes(character)) break
      const partner = this.partners.get(at) ?? at
      if (partner < at) at = partner + 1
    }
    return text
  }
}
