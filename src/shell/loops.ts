import { UNKNOWN, type Word } from '../core/word.js'
import { eachOutcome } from './choices.js'
import { assume } from './conditions.js'
import { runNode } from './evaluate.js'
import { withFrame } from './frames.js'
import { evaluateArithmetic } from './latent.js'
import { PRECISION } from './limits.js'
import type { Frame, Shell } from './shell.js'
import { KEY } from './store.js'
import type {
  ArithmeticFor,
  CompoundList,
  For,
  Select,
  While,
} from './syntax.js'
import {
  ANY_LIST,
  SEVERAL,
  UNREACHED,
  includesAll,
  scalar,
  scalars,
  several,
  single,
  widen,
  type List,
  type Values,
} from './values.js'
import { assign } from './variables.js'
import { expandFields } from './words.js'

/** Passes after which the values that still change are given up on. */
const EXACT_PASSES = 2
const MOST_PASSES = 5

function runBody(shell: Shell, exit: Frame, body: CompoundList): void {
  withFrame(shell, (next) => {
    const loops = [{ break: exit, continue: next }, ...shell.loops]
    runNode({ ...shell, loops }, body)
  })
}

/** A value that stands for all that further passes may make of a key. */
function givenUp(key: string, before: Values, after: Values): Values {
  const all = [...before, ...after]
  if (key === KEY.arguments) return [[...new Set(all.flat().map(several))]]
  if (key === KEY.doubts || key === KEY.left || key === KEY.stack) return before
  if (key.startsWith(':') && key !== KEY.folder) return after
  if (all.some((list) => list.length > 1)) return [...before, widen(all)]
  return [...before, [UNKNOWN]]
}

function isCovered(before: Values, after: Values): boolean {
  const standsForAll = ([first, ...rest]: List): boolean =>
    (first === UNKNOWN && rest.length === 0) || rest.at(-1) === ANY_LIST[0]
  const isOpen = (list: List): boolean =>
    list.some((word) => word.includes(UNKNOWN))
  const fresh = before.some(standsForAll)
    ? after.filter((list) => !isOpen(list))
    : after
  return includesAll(before, fresh)
}

/** Runs a pass until more of them would teach nothing new. */
function repeat(outer: Shell, pass: (shell: Shell) => void): void {
  const { store, run } = outer
  const shell = { ...outer, repeats: outer.repeats * EXACT_PASSES }
  const exact = shell.repeats > PRECISION.repeats ? 0 : EXACT_PASSES
  for (let count = 1; count <= MOST_PASSES; count++) {
    const changes = store.attempt(() => pass(shell))
    if (changes.get(KEY.ended)?.[0]?.length) return
    let isSettled = true
    for (const [key, after] of changes) {
      const before = store.get(key)
      if (isCovered(before, after)) continue
      if (key === KEY.output) {
        store.set(key, repeatedOutput(shell, before, after))
        continue
      }
      const merged = store.union([before, after])
      const values = count < exact ? merged : givenUp(key, merged, after)
      store.set(key, store.union([merged, values]))
      isSettled &&= key.startsWith(':') && count > 1
    }
    if (isSettled || run.budget.isSpent) return
  }
}

/** One pass's lines stand for those of every pass. */
function repeatedOutput(shell: Shell, before: Values, after: Values): Values {
  const areLines = after.every(([text = '']) => text.endsWith('\n') || !text)
  return shell.store.union([before, areLines ? after : scalar(UNKNOWN)])
}

function itemsOf(shell: Shell, { wordlist }: For | Select): Values {
  if (!wordlist) return shell.store.get(KEY.arguments)
  return eachOutcome(shell, (outcome) =>
    wordlist.flatMap((word) => expandFields(outcome, word)),
  )
}

export function runFor(shell: Shell, node: For | Select): void {
  const lists = itemsOf(shell, node)
  const [items = []] = lists
  const name = node.name.text
  const repeats = shell.repeats * items.length
  const isCounted =
    node.type === 'For' &&
    lists.length === 1 &&
    items.length > 0 &&
    repeats <= PRECISION.repeats &&
    !items.some((item) => item.endsWith(SEVERAL))

  withFrame(shell, (exit) => {
    const pass = (inner: Shell, words: Word[]): void => {
      assign(inner, name, scalars(words))
      runBody(inner, exit, node.body)
    }
    if (isCounted && !shell.run.budget.isSpent) {
      for (const item of items) pass({ ...shell, repeats }, [item])
    } else {
      const all = [...new Set(lists.flat().map(single))]
      repeat(shell, (inner) => pass(inner, all.length > 0 ? all : [UNREACHED]))
    }
  })
}

export function runWhile(shell: Shell, { kind, clause, body }: While): void {
  withFrame(shell, (exit) => {
    const test = (inner: Shell): void =>
      runBody({ ...inner, isTested: true }, exit, clause)
    test(shell)
    repeat(shell, (inner) => {
      assume(inner, clause, kind === 'while')
      runBody(inner, exit, body)
      if (!inner.run.budget.isSpent) test(inner)
    })
  })
}

export function runArithmeticFor(shell: Shell, node: ArithmeticFor): void {
  const { initialize, test, update } = node
  const evaluate = (part: typeof test): void =>
    part &&
    evaluateArithmetic(shell, shell.origin.text.slice(part.pos, part.end))
  withFrame(shell, (exit) => {
    for (const part of [initialize, test, update]) evaluate(part)
    repeat(shell, (inner) => {
      runBody(inner, exit, node.body)
      for (const part of [update, test]) evaluate(part)
    })
  })
}
