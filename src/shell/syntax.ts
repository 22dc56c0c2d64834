import { parse, type ParsedScript, type WordPart } from 'unbash'

export type {
  AndOr,
  ArithmeticFor,
  Assignment,
  Case,
  Command,
  CommandArgument,
  CompoundList,
  For,
  Function as FunctionNode,
  HereDoc,
  If,
  ParameterExpansionPart,
  ParameterOperation,
  ParsedScript,
  Pipeline,
  Redirection,
  Select,
  Statement,
  SyntaxNode,
  TestExpression,
  While,
  Word as WordNode,
  WordPart,
} from 'unbash'

/** A stretch of the text that was parsed; `end` is exclusive. */
export interface Range {
  readonly pos: number
  readonly end: number
}

const NESTING_TOKEN = /\\[^]|[$<>]\(|\$[{[]|[()}\]"';&|$\n]/g
/** A command or an expansion takes as much memory as many characters. */
const COST_OF_A_NODE = 6
const CLOSER: Readonly<Record<string, string>> = {
  '(': ')',
  '{': '}',
  '[': ']',
}

/**
 * About how many characters the parser will visit. It reads a substitution
 * again for each one around it, and nothing can stop it once it has begun.
 */
export function parsingCost(text: string): number {
  const open: { closer: string; depth: number }[] = []
  let cost = 0
  let counted = 0
  let quotedUntil = 0
  for (const { 0: token, index } of text.matchAll(NESTING_TOKEN)) {
    if (index < quotedUntil || token.startsWith('\\')) continue
    const { closer, depth = 1 } = open.at(-1) ?? {}
    cost += (index - counted) * depth
    counted = index
    if (';&|$\n'.includes(token)) cost += COST_OF_A_NODE
    else if (token === closer) open.pop()
    else if (token.length === 2) {
      open.push({ closer: CLOSER[token.charAt(1)] ?? '', depth: depth + 1 })
    } else if (closer === '"') continue
    else if (token === '"') open.push({ closer: '"', depth })
    else if (token === '(') open.push({ closer: ')', depth })
    else if (token === "'") {
      // A lone apostrophe, as in a comment, quotes nothing.
      const rest = text.slice(index + 1, index + 256)
      quotedUntil = index + 1 + (/^[^'\n]*'/.exec(rest)?.[0].length ?? 0)
    }
  }
  return cost + (text.length - counted) * (open.at(-1)?.depth ?? 1)
}

export function parseScript(text: string): ParsedScript {
  return parse(text)
}

/**
 * Parses text in which only `$`, backticks and backslashes are special, as in
 * a here-document. The parts' offsets index `source`.
 */
export function parseExpansions(text: string): {
  source: string
  parts: readonly WordPart[] | undefined
} {
  const longest = (text.match(/^_+$/gm) ?? []).reduce(
    (length, line) => Math.max(length, line.length),
    0,
  )
  const delimiter = '_'.repeat(longest + 1)
  const source = `<<${delimiter}\n${text} \n${delimiter}`
  const command = parse(source).commands[0]?.command
  const document = command?.type === 'Command' ? command.prefix[0] : undefined
  return {
    source,
    parts: document?.type === 'HereDoc' ? document.body.parts : undefined,
  }
}
