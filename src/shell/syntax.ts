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
