import { unknown } from './effect-specs.js'
import type { Effect } from './effect.js'

/** Characters of command line, over all the calls that one program makes. */
const MOST_TEXT = 4_000_000

/**
 * The effects of the calls that `xargs` and its kin make, which can be far
 * longer than the script. Past the limit it asks, and judges only `template`.
 */
export function fanOut(
  size: number,
  calls: () => Effect[],
  template: () => Effect[],
): Effect[] {
  if (size <= MOST_TEXT) return calls()
  return [
    unknown('command', 'it makes too many calls to follow'),
    ...template(),
  ]
}
