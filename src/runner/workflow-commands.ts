import type { Stage } from './stage.js'

const PASSED = ['group', 'endgroup', 'error', 'warning', 'notice', 'add-mask']

/** What may follow each opener. `::ffff:` starts an IPv6 address. */
const HARMLESS: Record<string, string[]> = {
  '::': [...PASSED.flatMap((name) => [`${name} `, `${name}::`]), 'ffff:'],
  '##[': PASSED.flatMap((name) => [`${name} `, `${name}]`]),
}
const LOOKAHEAD = 'add-mask::'.length
const NAME_START = /^[a-z\x80-\xff]/i

/** In UTF-8: all that .NET trims from a line, and the byte order mark. */
const INDENT =
  '(?:[\\t\\v\\f ]|\xc2[\x85\xa0]|\xe1\x9a\x80|\xe2\x80[\x80-\x8a\xa8\xa9\xaf]|\xe2\x81\x9f|\xe3\x80\x80|\xef\xbb\xbf)*'
const LEADING_INDENT = new RegExp(`^${INDENT}`)
/** The runner reads `::` after any indent, and `##[` anywhere in a line. */
const OPENER = new RegExp(`::(?<=[\\r\\n]${INDENT}::)|##\\[`, 'g')
/** How the byte order marks of UTF-16 and UTF-32 begin. */
const WIDE_MARKS = ['\xff\xfe', '\xfe\xff', '\0\0\xfe\xff']

/**
 * Turns each workflow command that may not pass into plain text, by putting a
 * space before its opener's last character. It decides by the name alone: the
 * runner finds a command's end even with invisible characters inside it.
 */
export function workflowCommandStage(): Stage {
  /** Stands for the part of the current line that is already out. */
  let context = '\n'
  let held = ''
  return (next, last) => {
    const text = context + held + next
    let output = ''
    let cursor = context.length
    let cut = text.length
    for (const { 0: opener, index } of openersIn(text)) {
      const end = index + opener.length
      if (end <= context.length) continue
      const verdict = judge(opener, text.slice(end, end + LOOKAHEAD), last)
      if (verdict === 'wait') {
        cut = end - 1
        break
      }
      if (verdict === 'defuse') {
        output += `${text.slice(cursor, end - 1)} `
        cursor = end - 1
      }
    }
    held = text.slice(cut)
    context = contextAfter(text.slice(0, cut))
    return output + text.slice(cursor, cut)
  }
}

/**
 * The runner decodes a stream as UTF-16 or UTF-32 if it opens with their mark,
 * and would then find commands that no filter of UTF-8 sees.
 */
export function encodingStage(): Stage {
  let opening: string | undefined = ''
  return (next, last) => {
    if (opening === undefined) return next
    const text = opening + next
    const isWide = WIDE_MARKS.some((mark) => text.startsWith(mark))
    if (!isWide && !last && WIDE_MARKS.some((mark) => mark.startsWith(text))) {
      opening = text
      return ''
    }
    opening = undefined
    return isWide ? `\n${text}` : text
  }
}

function openersIn(text: string): Iterable<RegExpExecArray> {
  // Most output has neither, and a plain search is several times quicker.
  return text.includes('::') || text.includes('##[')
    ? text.matchAll(OPENER)
    : []
}

function judge(
  opener: string,
  following: string,
  last: boolean,
): 'pass' | 'defuse' | 'wait' {
  const name = following.toLowerCase()
  const harmless = HARMLESS[opener] ?? []
  if (harmless.some((start) => name.startsWith(start))) return 'pass'
  if (!last && harmless.some((start) => start.startsWith(name))) return 'wait'
  return NAME_START.test(following) ? 'defuse' : 'pass'
}

/** The shortest text after which an opener means what it would after `text`. */
function contextAfter(text: string): string {
  const tail = text.slice(text.lastIndexOf('\n') + 1)
  const line = tail.slice(tail.lastIndexOf('\r') + 1)
  const words = line.replace(LEADING_INDENT, '')
  return words.length > 2 ? `\n.${words.slice(-2)}` : `\n${words}`
}
