import { printable } from '../core/redact.js'

/** The runner obeys `##[name]` anywhere in a line. */
export function withoutLegacyCommands(text: string): string {
  return text.replaceAll('##[', '##\\[')
}

/** Untrusted text on one line, with every character visible. */
export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', '\\n')
}

/** Untrusted text as one line that neither a terminal nor the runner obeys. */
export function logLine(text: string): string {
  return withoutLegacyCommands(oneLine(text)).replace(/^(\s*:):/, '$1\\:')
}

/** At most `length` characters, the last of which then shows the cut. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`
}
