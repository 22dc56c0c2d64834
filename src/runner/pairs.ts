import { randomUUID } from 'node:crypto'
import { UserError } from '../core/errors.js'

export type Pair = [name: string, value: string]

/**
 * The runner would read such a name back as another: it drops a byte order
 * mark, and a final `<` joins the `<<` that follows.
 */
function isAmbiguous(name: string): boolean {
  return /^$|[\p{Cc}\p{Cf}]|<$/u.test(name)
}

/** Reads `name=value` and `name<<DELIMITER` as the runner does. */
export function parsePairs(text: string, file: string): Pair[] {
  const lines = text.split(process.platform === 'win32' ? /\r?\n/ : '\n')
  const pairs: Pair[] = []
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]
    if (!line) continue
    const separator = /=|<</.exec(line)
    if (!separator) throw malformed(file, index, 'it has no "=" and no "<<"')
    const name = line.slice(0, separator.index)
    const rest = line.slice(separator.index + separator[0].length)
    if (isAmbiguous(name)) {
      throw malformed(file, index, 'it has no usable name')
    }
    if (separator[0] === '=') {
      pairs.push([name, rest])
      continue
    }
    const end = rest === '' ? -1 : lines.indexOf(rest, index + 1)
    if (end < 0) throw malformed(file, index, 'no line closes its delimiter')
    pairs.push([name, lines.slice(index + 1, end).join('\n')])
    index = end
  }
  return pairs
}

/** No value can end early, since its writer never saw the delimiter. */
export function formatPairs(pairs: readonly Readonly<Pair>[]): string {
  return pairs
    .map(([name, value]) => {
      if (!/[\r\n]/.test(value)) return `${name}=${value}\n`
      const delimiter = `stepfence-${randomUUID()}`
      return `${name}<<${delimiter}\n${value}\n${delimiter}\n`
    })
    .join('')
}

// The line itself is not shown: it may be part of a secret.
function malformed(file: string, index: number, why: string): UserError {
  return new UserError(
    `Line ${index + 1} of ${file} is malformed: ${why}.`,
    'Write NAME=VALUE, or NAME<<DELIMITER, the value, and the delimiter on a line of its own.',
  )
}
