import { relative } from 'node:path'
import { printable } from '../core/redact.js'
import { withoutUrlUsers } from './credentials.js'

const MAX_NOTICES = 10
const MAX_NAMES = 8
const MAX_NAME_LENGTH = 100

/** Collects warnings about folders. A step chose their names and their number. */
export class Notices {
  private readonly sentences = new Set<string>()

  constructor(private readonly workspace: string) {}

  add(path: string, text: string, names: readonly string[] = []): void {
    const shown = names.slice(0, MAX_NAMES).map(showName)
    if (names.length > MAX_NAMES) shown.push(`${names.length - MAX_NAMES} more`)
    const list = shown.length > 0 ? `: ${shown.join(', ')}` : ''
    const place = showName(relative(this.workspace, path))
    this.sentences.add(`${place}: ${text}${list}.`)
  }

  list(): string[] {
    const all = [...this.sentences]
    const more = all.length - MAX_NOTICES
    if (more <= 0) return all
    return [...all.slice(0, MAX_NOTICES), `And ${more} more notes about git.`]
  }
}

function showName(name: string): string {
  const line = withoutUrlUsers(name).slice(0, MAX_NAME_LENGTH)
  return printable(line).replaceAll('\n', '\\n')
}
