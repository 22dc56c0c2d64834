// A copy is written anew from what a parser made of the file, so that comments
// and whatever else the parser passed over stay behind.
import type { Element } from '@xmldom/xmldom'

/** Its message says why, and quotes nothing from the file. */
export class Unreadable extends Error {}

interface Cleaner {
  clean(levels: readonly string[], value: string): string | undefined
}

export type Syntax = (text: string, cleaner: Cleaner) => Promise<string>

type Table = Record<string, unknown>

function invalid(syntax: string, line?: number): Unreadable {
  const where = line ? `, at line ${line}` : ''
  return new Unreadable(`it is not valid ${syntax}${where}`)
}

function cleanData(data: unknown, levels: string[], cleaner: Cleaner): unknown {
  if (data === null || data === undefined) return undefined
  if (Array.isArray(data)) {
    const kept = data.flatMap((it) => cleanData(it, levels, cleaner) ?? [])
    return kept.length > 0 ? kept : undefined
  }
  if (typeof data === 'object') {
    const kept = Object.entries(data)
      .map(([name, it]) => [name, cleanData(it, [...levels, name], cleaner)])
      .filter(([, it]) => it !== undefined)
    return kept.length > 0 ? Object.fromEntries(kept) : undefined
  }
  const text = `${data as string | number | boolean}`
  const value = cleaner.clean(levels, text)
  return value === text ? data : value
}

function cleanTable(data: unknown, cleaner: Cleaner): Table {
  return (cleanData(data, [], cleaner) ?? {}) as Table
}

export const ini: Syntax = async (text, cleaner) => {
  const { parse, stringify } = (await import('ini')).default
  return stringify(cleanTable(parse(text), cleaner))
}

/** Python's kind: `:` may stand for `=`, and an indented line continues a value. */
export const pipIni: Syntax = (text, cleaner) =>
  ini(
    text
      .replace(/^[ \t]*[#;].*/gm, '')
      .replace(/^([ \t]*[\w-]+)[ \t]*:(?=\s)/gm, '$1=')
      .replace(/\s*\n[ \t]+(?![\w-]+[ \t]*=|\[)(?=\S)/g, ' '),
    cleaner,
  )

export const yaml: Syntax = async (text, cleaner) => {
  const { parseDocument, stringify } = await import('yaml')
  const document = parseDocument(text, { uniqueKeys: false })
  const [error] = document.errors
  if (error) throw invalid('YAML', error.linePos?.[0].line)
  const kept = cleanData(document.toJS(), [], cleaner)
  return kept ? stringify(kept, { lineWidth: 0 }) : ''
}

export const toml: Syntax = async (text, cleaner) => {
  const { parse, stringify, TomlError } = await import('smol-toml')
  try {
    return stringify(cleanTable(parse(text), cleaner))
  } catch (error) {
    throw error instanceof TomlError ? invalid('TOML', error.line) : error
  }
}

/** Fills `copy` from `real`, and says whether it is worth keeping. */
type CopyElement = (
  real: Element,
  copy: Element,
  levels: string[],
  cleaner: Cleaner,
) => boolean

function xml(root: string, copyElement: CopyElement): Syntax {
  return async (text, cleaner) => {
    const { DOMImplementation, DOMParser, XMLSerializer } =
      await import('@xmldom/xmldom')
    const parser = new DOMParser({
      onError(level) {
        if (level !== 'warning') throw new Error(level)
      },
    })
    let real: Element | null
    try {
      real = parser.parseFromString(text.trim(), 'text/xml').documentElement
    } catch (error) {
      const { locator } = error as { locator?: { lineNumber?: number } }
      throw invalid('XML', locator?.lineNumber)
    }
    if (real?.localName !== root) {
      throw new Unreadable(`its root element is not <${root}>`)
    }
    const document = new DOMImplementation().createDocument(null, '')
    const copyOf = (from: Element, levels: string[]): Element | undefined => {
      const copy = document.createElement(from.localName ?? '')
      const children = [...from.children].flatMap(
        (it) => copyOf(it, [...levels, it.localName ?? '']) ?? [],
      )
      for (const child of children) copy.appendChild(child)
      const isKept = copyElement(from, copy, levels, cleaner)
      return isKept || levels.length === 0 ? copy : undefined
    }
    const copy = copyOf(real, []) ?? document
    return `${new XMLSerializer().serializeToString(copy)}\n`
  }
}

export const maven = xml('settings', (real, copy, levels, cleaner) => {
  if (real.children.length > 0) return copy.hasChildNodes()
  const value = cleaner.clean(levels, real.textContent?.trim() ?? '')
  if (value !== undefined) copy.textContent = value
  return value !== undefined
})

/** These have no value of their own. */
const NUGET_MARKS =
  /^((packageSources|auditSources|disabledPackageSources|packageSourceMapping)>(clear|remove)|packageSourceMapping>packageSource>package)$/

/** A setting is `<add key="…" value="…"/>`. Other attributes are named `@…`. */
export const nuget = xml('configuration', (real, copy, levels, cleaner) => {
  for (const { name, value } of [...real.attributes]) {
    const setting =
      name === 'value' && real.localName === 'add'
        ? [...levels.slice(0, -1), real.getAttribute('key') ?? '']
        : [`@${name}`]
    const kept = cleaner.clean(setting, value)
    if (kept !== undefined) copy.setAttribute(name, kept)
  }
  return (
    copy.hasChildNodes() ||
    copy.hasAttribute('value') ||
    NUGET_MARKS.test(levels.join('>'))
  )
})
