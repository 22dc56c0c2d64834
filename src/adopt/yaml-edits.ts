import {
  isMap,
  isNode,
  isScalar,
  type Node,
  type Pair,
  stringify,
  type YAMLMap,
} from 'yaml'

type YamlValue = string | { [key: string]: YamlValue }

interface Edit {
  start: number
  end: number
  text: string
}

function pairOf(map: YAMLMap, key: string): Pair | undefined {
  return map.items.find((pair) => isScalar(pair.key) && pair.key.value === key)
}

/** Small changes to a YAML text that leave all its other bytes as they are. */
export class YamlEdits {
  private readonly edits: Edit[] = []
  private readonly lineEnd: string

  constructor(private readonly text: string) {
    this.lineEnd = text.includes('\r\n') ? '\r\n' : '\n'
  }

  private indentAt(offset: number): string {
    const lineStart = this.text.lastIndexOf('\n', offset - 1) + 1
    return ' '.repeat(offset - lineStart)
  }

  /** Adds a key just before `beside`, or else as the mapping's first. */
  private insert(
    map: YAMLMap,
    key: string,
    value: YamlValue,
    beside?: string,
  ): void {
    const next = (pairOf(map, beside ?? '') ?? map.items[0])?.key
    const start =
      (isNode(next) ? next.range?.[0] : undefined) ?? (map.range?.[0] ?? 0) + 1
    const options = { singleQuote: true, lineWidth: 0 }
    const flow = stringify(
      { [key]: value },
      { ...options, collectionStyle: 'flow' },
    )
    const text = map.flow
      ? `${flow.trim().slice(1, -1).trim()}${next ? ', ' : ''}`
      : stringify({ [key]: value }, options).replaceAll(
          '\n',
          this.lineEnd + this.indentAt(start),
        )
    this.edits.push({ start, end: start, text })
  }

  /** Gives each key of `values` its value, and adds those that are missing. */
  set(map: YAMLMap, values: Record<string, YamlValue>, beside?: string): void {
    for (const [key, value] of Object.entries(values)) {
      const node = pairOf(map, key)?.value
      if (!isNode(node)) this.insert(map, key, value, beside)
      else if (isMap(node) && typeof value !== 'string') this.set(node, value)
      else this.replace(node, value)
    }
  }

  private replace(node: Node, value: YamlValue): void {
    const [start = 0, end = 0] = node.range ?? []
    const text = stringify(value, {
      collectionStyle: 'flow',
      lineWidth: 0,
      defaultKeyType: 'PLAIN',
      defaultStringType: /^\w+$/.test(String(value)) ? 'PLAIN' : 'QUOTE_SINGLE',
    }).trim()
    this.edits.push({ start, end, text: start === end ? ` ${text}` : text })
  }

  /** Adds a first item to the block list under `key`, above any comment. */
  prepend(map: YAMLMap, key: string, item: string): void {
    const { key: keyNode, value: list } = pairOf(map, key) ?? {}
    if (!isNode(keyNode) || !isNode(list)) return
    const start = this.text.indexOf('\n', keyNode.range?.[1]) + 1
    const indent = this.indentAt(list.range?.[0] ?? 0)
    this.edits.push({
      start,
      end: start,
      text: `${indent}- ${item}${this.lineEnd}`,
    })
  }

  result(): string {
    return this.edits
      .toSorted((one, other) => one.start - other.start)
      .reduceRight(
        (text, edit) =>
          text.slice(0, edit.start) + edit.text + text.slice(edit.end),
        this.text,
      )
  }
}
