import { createHash } from 'node:crypto'
import { applyPatch, parsePatch, reversePatch } from 'diff'
import type { ChangedFile } from './github.js'

const HUNK = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm

/** GitHub takes a comment only on a line that the diff shows. */
export function showsLine({ patch = '' }: ChangedFile, line: number): boolean {
  return [...patch.matchAll(HUNK)].some(([, first, count = '1']) => {
    const offset = line - Number(first)
    return offset >= 0 && offset < Number(count)
  })
}

function patched(
  text: string,
  patch: string | undefined,
  direction: 'forward' | 'back',
): Buffer | undefined {
  try {
    const [hunks] = parsePatch(patch ?? '')
    if (!hunks?.hunks.length) return undefined
    const steps = direction === 'back' ? reversePatch(hunks) : hunks
    const result = applyPatch(text, steps, { autoConvertLineEndings: false })
    return result === false ? undefined : Buffer.from(result)
  } catch {
    // A patch only saves a request: the caller fetches the file instead.
    return undefined
  }
}

/** A new file's content, if its patch gives the very bytes that git hashed. */
export function addedContent(file: ChangedFile): Buffer | undefined {
  const content = patched('', file.patch, 'forward')
  if (!content) return undefined
  const hash = createHash('sha1').update(`blob ${content.length}\0`)
  return hash.update(content).digest('hex') === file.blob ? content : undefined
}

export function contentBefore(
  file: ChangedFile,
  after: Buffer,
): Buffer | undefined {
  return patched(after.toString(), file.patch, 'back')
}
