import type { Stage } from './stage.js'

const MASK = '***'
/** Shorter fragments, such as a lone brace, would mask ordinary output. */
const MIN_FRAGMENT_LENGTH = 6
const BASE64_LINE = /.{1,76}/g
const XML_ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&apos;',
}

export function maskSecrets(text: string, secrets: readonly string[]): string {
  if (secrets.length === 0) return text
  const masked = maskingStage(secrets)(bytesOf(text), true)
  return Buffer.from(masked, 'latin1').toString()
}

/** Keeps back only an ending that could still grow into a secret. */
export function maskingStage(secrets: readonly string[]): Stage {
  const forms = [...new Set(secrets.flatMap(formsOf))].map(bytesOf)
  let held = ''
  /** How much of `held` lies under a mask that is already out. */
  let covered = 0
  return (next, last) => {
    const text = held + next
    const cut = last ? text.length : undecidedFrom(text, forms)
    let output = ''
    let cursor = covered
    for (const [start, end] of occurrences(text, forms)) {
      if (start >= cut) break
      if (start >= cursor) output += text.slice(cursor, start) + MASK
      cursor = Math.max(cursor, end)
    }
    held = text.slice(cut)
    covered = Math.max(0, cursor - cut)
    return output + text.slice(cursor, cut)
  }
}

function bytesOf(text: string): string {
  return Buffer.from(text).toString('latin1')
}

/** A secret, and the encodings of it that are masked. */
export function formsOf(secret: string): string[] {
  const core = secret.trim()
  if (core === '') return []
  const bytes = Buffer.from(core)
  const hex = bytes.toString('hex')
  const fragments = [
    ...core.split(/[\r\n]/).map((line) => line.trim()),
    JSON.stringify(core).slice(1, -1),
    encodeURIComponent(bytes.toString()),
    new URLSearchParams({ '': core }).toString().slice(1),
    core.replace(/[&<>"']/g, (mark) => XML_ENTITIES[mark] ?? mark),
    core.replaceAll("'", "'\\''"),
    hex,
    hex.toUpperCase(),
    ...(bytes.toString('base64').match(BASE64_LINE) ?? []),
    ...[0, 1, 2].flatMap((offset) => base64Within(bytes, offset)),
  ]
  return [core, ...fragments.filter((f) => f.length >= MIN_FRAGMENT_LENGTH)]
}

/** The digits that `bytes` alone decide, `offset` bytes into a longer text. */
function base64Within(bytes: Buffer, offset: number): string[] {
  const shifted = Buffer.concat([Buffer.alloc(offset), bytes])
  const start = Math.ceil((offset * 8) / 6)
  const end = Math.floor((shifted.length * 8) / 6)
  return (['base64', 'base64url'] as const).flatMap((encoding) => {
    const digits = shifted.toString(encoding).slice(start, end)
    return [digits, ...(offset === 0 ? (digits.match(BASE64_LINE) ?? []) : [])]
  })
}

function occurrences(text: string, forms: string[]): [number, number][] {
  const found: [number, number][] = []
  for (const form of forms) {
    let at = text.indexOf(form)
    for (; at >= 0; at = text.indexOf(form, at + 1)) {
      found.push([at, at + form.length])
    }
  }
  return found.sort(([a], [b]) => a - b)
}

function undecidedFrom(text: string, forms: string[]): number {
  let cut = text.length
  for (const form of forms) {
    const first = form.charAt(0)
    let at = text.indexOf(first, text.length - form.length + 1)
    for (; at >= 0 && at < cut; at = text.indexOf(first, at + 1)) {
      if (form.startsWith(text.slice(at))) cut = at
    }
  }
  return cut
}
