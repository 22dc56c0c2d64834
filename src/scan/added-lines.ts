import { diffArrays } from 'diff'

/** A diff costs the square of this; past it, every line in doubt is added. */
const MOST_EDITS = 1500

function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r?\n/)
  if (lines.at(-1) === '') lines.pop()
  return lines
}

/** The lines of `after`, counted from 1, that are new or changed. */
export function addedLines(before: string, after: string): Set<number> {
  const [old, now] = [linesOf(before), linesOf(after)]
  const shorter = Math.min(old.length, now.length)
  let head = 0
  while (head < shorter && old[head] === now[head]) head++
  let tail = 0
  while (tail < shorter - head && old.at(-1 - tail) === now.at(-1 - tail))
    tail++
  const middle = now.slice(head, now.length - tail)
  const changes = diffArrays(old.slice(head, old.length - tail), middle, {
    maxEditLength: MOST_EDITS,
  }) ?? [{ added: true, removed: false, count: middle.length }]

  const added = new Set<number>()
  let line = head + 1
  for (const change of changes.filter(({ removed }) => !removed)) {
    for (const end = line + change.count; line < end; line++) {
      if (change.added) added.add(line)
    }
  }
  return added
}
