import { printable } from '../core/redact.js'
import { oneLine } from './log.js'

/** Markers are HTML comments, which are looked for in the raw body. */
function withoutMarkers(text: string): string {
  return text.replaceAll('<!--', '<\\!--')
}

function fenceFor(text: string, shortest: number): string {
  let length = shortest
  for (const [run] of text.matchAll(/`+/g)) {
    length = Math.max(length, run.length + 1)
  }
  return '`'.repeat(length)
}

/** A fenced block that nothing in `text` can close. Start it on a new line. */
export function codeBlock(text: string, language = 'sh'): string {
  const body = withoutMarkers(printable(text))
  // GitHub's parser counts a fence's length only up to 255.
  const safe = body.replace(/`{80}(?=`)/g, '$&\\')
  const fence = fenceFor(safe, 3)
  return `${fence}${language}\n${safe}\n${fence}`
}

export function inlineCode(text: string): string {
  // GitHub's parser takes no longer run for a delimiter.
  const body =
    withoutMarkers(oneLine(text)).replace(/`{40}(?=`)/g, '$&\\') || ' '
  const fence = fenceFor(body, 1)
  const padding = /^`|`$/.test(body) ? ' ' : ''
  return `${fence}${padding}${body}${padding}${fence}`
}

/** What GitHub makes a mention, link, reference or emoji, even if escaped. */
const ACTIVE = /@|:\/\/|www\.|#\d|\bGH-\d|:[\w+-]+:/i
const MARKUP = /[\\`*_[\]<>&|~$#]/g
const ENTITIES: Record<string, string> = {
  '<': '&lt;',
  '>': '&gt;',
  '&': '&amp;',
  '|': '&#124;',
  '`': '&#96;',
}

/** One line of prose that shows as it is: no markup, mention or link. */
export function plainText(text: string): string {
  return oneLine(text)
    .trim()
    .replace(/\S+/g, (word) =>
      ACTIVE.test(word)
        ? inlineCode(word)
        : word.replace(MARKUP, (mark) => ENTITIES[mark] ?? `\\${mark}`),
    )
    .replace(/^(\d+(?=[.)](?:\s|$))|(?=[-+=]))/, '$1\\')
}

/** A row of a table, from cells that are Markdown already. */
export function tableRow(cells: readonly string[]): string {
  const escaped = cells.map((cell) => cell.replaceAll('|', '\\|'))
  return `| ${escaped.join(' | ')} |`
}

export function tableHead(titles: readonly string[]): string[] {
  return [tableRow(titles), tableRow(titles.map(() => '---'))]
}
