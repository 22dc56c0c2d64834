// When an approval that was given for one ask holds for another.
import type { Shown } from '../core/approvals.js'
import type { Finding, Grant } from '../core/finding.js'
import { hostsCover } from '../core/hosts.js'
import { isWithin } from '../core/paths.js'
import { isKnown, knownParts, type Word } from '../core/word.js'
import type { Concern } from '../judge/context.js'
import { hasTrait } from '../judge/rules.js'

/** Whether `text` is `pattern` with something in place of each mark. */
export function fitsPattern(pattern: Word, text: string): boolean {
  const [first = '', ...rest] = knownParts(pattern)
  const last = rest.pop()
  if (last === undefined) return pattern === text
  if (!text.startsWith(first)) return false
  let offset = first.length
  for (const part of rest) {
    const found = text.indexOf(part, offset)
    if (found < 0) return false
    offset = found + part.length
  }
  return text.length - last.length >= offset && text.endsWith(last)
}

export function sameGrant(one?: Grant, other?: Grant): boolean {
  const spell = ({
    hosts = [],
    writable = [],
    lift = [],
  }: Grant = {}): string => JSON.stringify([hosts, writable, lift])
  return spell(one) === spell(other)
}

export function showsTheSame(shown: Shown, finding: Finding): boolean {
  return (
    shown.rule === finding.rule &&
    shown.command === finding.command &&
    sameGrant(shown.grant, finding.grant)
  )
}

/** A lift is never covered: it holds for one command only. */
export function coversGrant(held?: Grant, wanted?: Grant): boolean {
  if (!held || !wanted || wanted.lift) return false
  const { hosts = [], writable = [] } = wanted
  return (
    hosts.every((host) => hostsCover(held.hosts ?? [], host)) &&
    writable.every((path) => held.writable?.some((it) => isWithin(path, it)))
  )
}

/** An expression may fill an argument, but never add one or supply code. */
function sameCommand(committed: Concern, live: Concern): boolean {
  const { command, rule, words } = committed
  if (isKnown(command) && command === live.command) return true
  if (hasTrait(rule, 'arguments-are-code')) return false
  const [program] = words
  return (
    program !== undefined &&
    isKnown(program) &&
    words.length === live.words.length &&
    words.every((word, index) => fitsPattern(word, live.words[index] ?? ''))
  )
}

/** Whether a running step asks for just what a commit's text does. */
export function sameAsk(committed: Concern, live: Concern): boolean {
  if (!sameGrant(committed.grant, live.grant)) return false
  if (JSON.stringify(committed.liftTerms) !== JSON.stringify(live.liftTerms)) {
    return false
  }
  // Knowing a variable can turn one unknown into another, and gives nothing.
  const sameRule =
    committed.rule === live.rule ||
    [committed, live].every(({ rule }) => hasTrait(rule, 'unclassified'))
  return sameRule && sameCommand(committed, live)
}
