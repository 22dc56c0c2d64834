import { z } from 'zod'

const BYTES: Record<string, number> = {
  KiB: 2 ** 10,
  MiB: 2 ** 20,
  GiB: 2 ** 30,
}
const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600 }
/** Node's timers reach only a little further. */
const LONGEST_HOURS = 500

function valueOf(text: string, units: Record<string, number>): number {
  const unit = text.replace(/^[\d. ]+/, '')
  return Math.ceil(Number.parseFloat(text) * (units[unit] ?? 1))
}

function quantity(units: readonly string[], error: string): z.ZodString {
  const pattern = `^(?=[0-9.]*[1-9])\\d{1,9}(\\.\\d+)? ?(${units.join('|')})$`
  return z.string({ error }).regex(new RegExp(pattern), { error, abort: true })
}

export const size = quantity(
  Object.keys(BYTES),
  'must be a size above zero in KiB, MiB or GiB, such as 64MiB',
).transform((text) => valueOf(text, BYTES))

export const memory = quantity(
  [...Object.keys(BYTES), '%'],
  'must be a size above zero in KiB, MiB or GiB, or a share such as 75%',
)
  .refine(
    (text) => !text.endsWith('%') || Number.parseFloat(text) <= 100,
    'cannot be above 100%',
  )
  .transform((text) =>
    text.endsWith('%')
      ? { percent: Number.parseFloat(text) }
      : { bytes: valueOf(text, BYTES) },
  )

export const duration = quantity(
  Object.keys(SECONDS),
  'must be a time above zero in s, m or h, such as 30m',
)
  .refine(
    (text) => valueOf(text, SECONDS) <= LONGEST_HOURS * 3600,
    `cannot be above ${LONGEST_HOURS}h`,
  )
  .transform((text) => valueOf(text, SECONDS))

function show(value: number, units: Record<string, number>): string {
  const [unit, factor] = Object.entries(units).findLast(
    ([, each], index) => value % each === 0 || index === 0,
  ) ?? ['', 1]
  return `${value / factor}${unit}`
}

export function showSize(bytes: number): string {
  return show(bytes, BYTES)
}

export function showDuration(seconds: number): string {
  return show(seconds, SECONDS)
}
