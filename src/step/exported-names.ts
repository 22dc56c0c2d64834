const SUBSTITUTION = /\$\([^()]*\)|`[^`\n]*`|\$\{[^{}]*\}/g
/** Up to a line's end, `;`, `&&` or `||` that no quote covers. */
const STATEMENT =
  /(?:"[^"\n]*"|'[^'\n]*'|[^\n;&|]|(?<!&)&(?!&)|(?<!\|)\|(?!\|))+/g
const BLOCK_TO_ENV = /\{\s[^{}]*\}\s*(?:>>|\|\s*tee\s+-\S+)\s*"?\$GITHUB_ENV\b/g
const PRINTED_NAME =
  /(?:\b(?:echo|printf)\s+(?:-\w+\s+)*["']?|\\n)(\w+)(?:=|<<)/g
const DOCUMENT = /^(.*<<-?\s*["']?(\w+)["']?.*)\n([^]*?)^\s*\2$/gm

/** What a substitution holds is only part of a value, whatever it looks like. */
function withoutSubstitutions(text: string): string {
  const rest = text.replace(SUBSTITUTION, '')
  return rest === text ? text : withoutSubstitutions(rest)
}

function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name)
}

/** The names that a script's own text writes to GITHUB_ENV. */
export function namesSetBy(script: string): string[] {
  const text = withoutSubstitutions(
    script.replaceAll('\\\n', '').replaceAll('${GITHUB_ENV}', '$GITHUB_ENV'),
  )
  const printing = [
    ...(text.match(STATEMENT) ?? []).filter((it) => it.includes('GITHUB_ENV')),
    ...(text.match(BLOCK_TO_ENV) ?? []),
  ]
  const documents = [...text.matchAll(DOCUMENT)]
    .filter(([, opening]) => opening?.includes('GITHUB_ENV'))
    .map(([, , , body = '']) => body)
  return [
    ...new Set([
      ...printing.flatMap((part) => namesIn(part, PRINTED_NAME)),
      ...documents.flatMap((body) => namesIn(body, /^\s*(\w+)(?:=|<<)/gm)),
    ]),
  ]
}
