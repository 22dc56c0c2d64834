/** One line of a git config file. */
export interface ConfigEntry {
  /** `section.subsection.name`, in lower case but for the subsection. */
  key: string
  /** Null for a bare name, which git reads as true. */
  value: string | null
}

interface PlacedSetting extends ConfigEntry {
  start: number
  end: number
}

const ESCAPE = String.raw`\\\r?\n|\\.`
const TOKEN = new RegExp(
  [
    String.raw`[ \t\r\n\uFEFF]+|[#;][^\n]*`,
    String.raw`\[(?<section>[a-z\d.-]+)(?:[ \t]+"(?<subsection>(?:[^"\\\n]|\\.)*)")?\]`,
    String.raw`(?<name>[a-z][a-z\d-]*)[ \t]*(?:=(?<value>(?:[^"\\\n#;]|${ESCAPE}|"(?:[^"\\\n]|${ESCAPE})*")*)|(?![^\r\n]))`,
  ].join('|'),
  'iy',
)
const ESCAPED: Record<string, string> = { n: '\n', t: '\t', b: '\b' }

/** Reads a config file's text, and follows no include. */
export function parseConfig(text: string): PlacedSetting[] {
  const settings: PlacedSetting[] = []
  let prefix = ''
  for (let start = 0; start < text.length; start = TOKEN.lastIndex) {
    TOKEN.lastIndex = start
    const token = TOKEN.exec(text)?.groups
    if (!token || (token.name && !prefix)) {
      const line = text.slice(0, start).split('\n').length
      throw new SyntaxError(`line ${line} of a git config is malformed`)
    }
    const { section, subsection, name, value } = token
    if (section) {
      prefix = `${section.toLowerCase()}.`
      if (subsection !== undefined) {
        prefix += `${subsection.replace(/\\(.)/g, '$1')}.`
      }
    } else if (name) {
      settings.push({
        key: prefix + name.toLowerCase(),
        value: value === undefined ? null : unquote(value),
        start,
        end: TOKEN.lastIndex,
      })
    }
  }
  return settings
}

export function formatConfig(settings: readonly ConfigEntry[]): string {
  let text = ''
  let current = ''
  for (const { key, value } of settings) {
    const header = headerOf(key)
    if (header !== current) text += `${header}\n`
    current = header
    const name = key.slice(key.lastIndexOf('.') + 1)
    text += value === null ? `\t${name}\n` : `\t${name} = ${quote(value)}\n`
  }
  return text
}

/** Gives `keys` the values in `settings`, and keeps every other line. */
export function editConfig(
  text: string,
  keys: ReadonlySet<string>,
  settings: readonly ConfigEntry[],
): string {
  let kept = ''
  let cursor = 0
  for (const { key, start, end } of parseConfig(text)) {
    if (!keys.has(key)) continue
    kept += text.slice(cursor, start).replace(/\n\t$/, '')
    cursor = end
  }
  kept += text.slice(cursor)
  const separator = kept === '' || kept.endsWith('\n') ? '' : '\n'
  const added = settings.filter(({ key }) => keys.has(key))
  return kept + separator + formatConfig(added)
}

export function valueOf(
  settings: readonly ConfigEntry[],
  key: string,
): string | undefined {
  return settings.findLast((setting) => setting.key === key)?.value ?? undefined
}

function headerOf(key: string): string {
  const first = key.indexOf('.')
  const last = key.lastIndexOf('.')
  const section = key.slice(0, first)
  if (first === last) return `[${section}]`
  return `[${section} "${key.slice(first + 1, last).replace(/["\\]/g, '\\$&')}"]`
}

function unquote(raw: string): string {
  if (!raw.includes('\\') && !raw.includes('"')) return raw.trim()
  return raw
    .replace(/\\\r?\n|(\\.)/g, '$1')
    .trim()
    .replace(/\\(.)|"/g, (_, mark = '') => ESCAPED[mark] ?? mark)
}

function quote(value: string): string {
  const escaped = value
    .replace(/["\\]/g, '\\$&')
    .replaceAll('\n', '\\n')
    .replaceAll('\t', '\\t')
  return /^\s|\s$|[#;\r]/.test(value) ? `"${escaped}"` : escaped
}
