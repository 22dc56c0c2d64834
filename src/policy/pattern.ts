import { parse, type ParseEntry } from 'shell-quote'

function hasOpenQuote(match: string): boolean {
  return /['"]/.test(match.replace(/\\[^]|'[^']*'|"(?:[^"\\]|\\[^])*"/g, ''))
}

function entriesOf(match: string): ParseEntry[] | undefined {
  try {
    return parse(match, (name) => `$${name}`)
  } catch {
    return undefined
  }
}

/** A rule's `match` as words, or else why it cannot be one command's. */
export function splitPattern(
  match: string,
): { words: string[] } | { problem: string } {
  if (hasOpenQuote(match)) return { problem: 'has a quote that is not closed' }
  if (match.trim().includes('\n')) return { problem: 'must be one line' }
  const entries = entriesOf(match)
  if (!entries) return { problem: 'has a `${` that is not complete' }
  const words: string[] = []
  for (const entry of entries) {
    if (typeof entry === 'string') words.push(entry)
    else if ('pattern' in entry) words.push(entry.pattern)
    else {
      const mark = 'comment' in entry ? '#' : entry.op
      return {
        problem: `must be the words of one command: quote the \`${mark}\`, or write a rule for each command`,
      }
    }
  }
  return words[0] ? { words } : { problem: 'must name a command' }
}
