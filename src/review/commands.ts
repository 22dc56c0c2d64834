/** What a comment says to stepfence. */
export type ApprovalCommand =
  | { kind: 'thread' }
  | { kind: 'ids'; ids: string[] }
  | { kind: 'all'; commit: string }
  | { kind: 'malformed' }

const ID = /^[0-9a-f]{32}$/
const COMMAND = /^ {0,3}\/stepfence[ \t]+approve(?:[ \t](.*))?$/
/** From here on a line may be quoted, shown as code or hidden. */
const NOT_PLAIN = /```|~~~|<[!a-z]/i

function commandOf(rest: string): ApprovalCommand {
  const words = rest
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean)
  const [first, commit] = words
  if (first === undefined) return { kind: 'thread' }
  if (first === 'all' && commit && words.length === 2) {
    return { kind: 'all', commit }
  }
  return words.every((word) => ID.test(word))
    ? { kind: 'ids', ids: words }
    : { kind: 'malformed' }
}

/** A command is a line of its own, in the comment's own voice. */
export function commandsIn(body: string): ApprovalCommand[] {
  const lines = body.split(/\r?\n/)
  const end = lines.findIndex((line) => NOT_PLAIN.test(line))
  return lines.slice(0, end < 0 ? undefined : end).flatMap((line) => {
    const match = COMMAND.exec(line)
    return match ? [commandOf(match[1] ?? '')] : []
  })
}

export function approvalLine(ids: readonly string[]): string {
  return ['/stepfence approve', ...ids].join(' ')
}
