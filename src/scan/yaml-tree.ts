import {
  type Alias,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  type Node,
  parseDocument,
  type Scalar,
  visit,
} from 'yaml'
import { messageOf } from '../core/errors.js'
import { invisibleSpaceHint } from '../policy/yaml-hint.js'
import { type WorkBudget, UnreadableError } from './unreadable.js'

const NODE_COST = 16
const DEEPEST_MERGE = 20
/** Ten times the largest real workflow. The parser's memory grows with each. */
const MOST_TOKENS = 100_000
const DEEPEST_NESTING = 100

/** Whether parsing stays within bounds; the lexer alone is cheap. */
function isWithinLimits(text: string): boolean {
  let [tokens, brackets, dashes] = [0, 0, 0]
  for (const token of new Lexer().lex(text)) {
    if (token === '[' || token === '{') brackets++
    else if (token === ']' || token === '}') brackets--
    else if (token === '-' || token === '?') dashes++
    else if (token.endsWith('\n')) dashes = 0
    const depth = Math.abs(brackets) + dashes
    if (++tokens > MOST_TOKENS || depth > DEEPEST_NESTING) return false
  }
  return true
}

/** A YAML file's nodes, with aliases and merge keys followed on a budget. */
export class YamlTree {
  readonly root: Node | undefined
  private readonly anchored = new Map<Alias, Node>()

  constructor(
    text: string,
    private readonly file: string,
    private readonly spend: WorkBudget,
  ) {
    // GitHub ends a line at a lone CR, and the parser does not.
    const lines = text.replace(/\r(?!\n)/g, '\n')
    if (!isWithinLimits(lines)) {
      const problem = 'has too many parts, or nests too deeply'
      throw new UnreadableError('unknown/too-large', problem, file)
    }
    const document = parseDocument(lines, {
      prettyErrors: false,
      // The parser's own check is quadratic, so `entries` makes it instead.
      uniqueKeys: false,
    })
    const [error] = document.errors
    if (error) {
      const [offset] = error.pos
      throw this.invalid(
        messageOf(error) + invisibleSpaceHint(lines, offset),
        offset,
      )
    }
    const anchors = new Map<string, Node>()
    visit(document, {
      Node: (_, node) => {
        if (node.anchor) anchors.set(node.anchor, node)
        if (!isAlias(node)) return
        const target = anchors.get(node.source)
        const problem = `no anchor is named ${node.source}`
        if (!target) throw this.invalid(problem, node.range?.[0])
        this.anchored.set(node, target)
      },
    })
    this.root = this.follow(document.contents)
  }

  invalid(problem: string, offset?: number): UnreadableError {
    const phrase = `is not valid: ${problem}`
    return new UnreadableError('unknown/syntax', phrase, this.file, offset)
  }

  private follow(node: unknown): Node | undefined {
    this.spend(NODE_COST)
    if (isAlias(node)) return this.anchored.get(node)
    return isMap(node) || isSeq(node) || isScalar(node) ? node : undefined
  }

  items(node: Node | undefined): Node[] {
    if (!isSeq(node)) return []
    return node.items.flatMap((item) => this.follow(item) ?? [])
  }

  entries(node: Node | undefined, depth = 0): Map<string, Node | undefined> {
    const own = new Map<string, Node | undefined>()
    if (!isMap(node)) return own
    for (const pair of node.items) {
      const keyNode = this.follow(pair.key)
      const key = textOf(keyNode) ?? ''
      if (own.has(key)) {
        throw this.invalid(`the key ${key} is repeated`, keyNode?.range?.[0])
      }
      own.set(key, this.follow(pair.value))
    }
    const merged = own.get('<<')
    if (!merged) return own
    if (depth > DEEPEST_MERGE) {
      throw this.invalid('merge keys nest too deeply', node.range?.[0])
    }
    own.delete('<<')
    const inherited = (isSeq(merged) ? this.items(merged) : [merged])
      .reverse()
      .flatMap((base) => [...this.entries(base, depth + 1)])
    return new Map([...inherited, ...own])
  }

  at(node: Node | undefined, ...keys: string[]): Node | undefined {
    return keys.reduce((parent, key) => this.entries(parent).get(key), node)
  }

  /** A mapping's scalar values, as text. */
  texts(node: Node | undefined): Record<string, string> {
    const pairs = [...this.entries(node)]
      .filter(([, value]) => isScalar(value))
      .map(([key, value]) => [key, textOf(value) ?? ''])
    return Object.fromEntries(pairs)
  }
}

/** A scalar as GitHub turns it into text; undefined for null and collections. */
export function textOf(node: Node | undefined): string | undefined {
  if (!isScalar(node) || node.value === null) return undefined
  const isPrimitive =
    typeof node.value !== 'object' && typeof node.value !== 'symbol'
  return isPrimitive ? String(node.value) : node.source
}

type ScalarSource = Pick<Scalar, 'type' | 'range'>

const ESCAPE = /\\(?:x..|u.{4}|U.{8}|[^])/y
const BLANK = /[ \t\r\n]/
const BLANK_ESCAPE = /^\\(?:[ \t\r\nrnt]|(?:x|u00|U0{6})(?:20|0[9aAdD]))$/

/** How long the spelling of one character is, and whether it is white space. */
function unitAt(
  content: string,
  offset: number,
  style: Scalar['type'],
): { length: number; isBlank: boolean } {
  if (style === 'QUOTE_DOUBLE' && content[offset] === '\\') {
    ESCAPE.lastIndex = offset
    const escape = ESCAPE.exec(content)?.[0] ?? '\\'
    return { length: escape.length, isBlank: BLANK_ESCAPE.test(escape) }
  }
  const isQuote = style === 'QUOTE_SINGLE' && content[offset] === "'"
  return { length: isQuote ? 2 : 1, isBlank: BLANK.test(content[offset] ?? '') }
}

function bodyOffset(content: string, { type, range }: ScalarSource): number {
  const [start = 0, end = 0] = range ?? []
  if (type?.startsWith('QUOTE')) return start + 1
  if (!type?.startsWith('BLOCK')) return start
  return start + content.slice(start, end).search(/[\r\n]|$/)
}

/**
 * For each offset in a scalar's value, and for its end, the offset in the file.
 * Every style keeps all but white space in order, so that is what is matched.
 */
export function scalarOrigins(
  content: string,
  scalar: ScalarSource,
  value: string,
): Uint32Array {
  const origins = new Uint32Array(value.length + 1)
  const end = scalar.range?.[1] ?? 0
  let offset = bodyOffset(content, scalar)
  for (let index = 0; index < value.length; index++) {
    origins[index] = offset
    if (BLANK.test(value[index] ?? '')) continue
    let unit = unitAt(content, offset, scalar.type)
    while (unit.isBlank && offset < end) {
      offset += unit.length
      unit = unitAt(content, offset, scalar.type)
    }
    origins[index] = offset
    const spellsPair =
      unit.length === 10 && (value.codePointAt(index) ?? 0) > 0xffff
    if (spellsPair) origins[++index] = offset
    offset = Math.min(end, offset + unit.length)
  }
  origins[value.length] = offset
  return origins
}
