import { isKnown, type Word } from '../core/word.js'
import { eachOutcome, type Outcome } from './choices.js'
import { arithmeticValue, evaluateArithmetic } from './latent.js'
import { variableIn } from './parameter.js'
import type { Shell } from './shell.js'
import type { Assignment, WordNode } from './syntax.js'
import {
  SEVERAL,
  anyMissing,
  markMissing,
  withoutMissing,
  several,
  single,
  type List,
  type Values,
} from './values.js'
import { mayHave } from './variables.js'
import { expandFields, expandText } from './words.js'

const KEYED_ELEMENT = /^\[([^]*?)\]\+?=/

/** An array whose order is not followed: any index gives any element. */
function loosely(list: List): List {
  return list.map(several)
}

function arrayOf(outcome: Outcome, elements: readonly WordNode[]): List {
  if (!elements.some(({ text }) => KEYED_ELEMENT.test(text))) {
    return elements.flatMap((element) => expandFields(outcome, element))
  }
  return loosely(
    elements.map((element) => {
      const text = expandText(outcome, element)
      const [prefix = '', key = ''] = KEYED_ELEMENT.exec(text) ?? []
      evaluateArithmetic(outcome.shell, key)
      return text.slice(prefix.length)
    }),
  )
}

function withElement(
  list: List,
  index: Word,
  change: (old: Word) => Word,
): List {
  const at = Number(index)
  const isExact =
    isKnown(index) &&
    at >= 0 &&
    at <= list.length &&
    !list.some((element) => element.endsWith(SEVERAL))
  return isExact
    ? list.toSpliced(at, 1, change(list[at] ?? ''))
    : loosely([...new Set([...list, ''].map(single).map(change)), ...list])
}

/** Each list that an assignment may leave in its variable. */
export function assignedValues(shell: Shell, node: Assignment): Values {
  const { name, value, append, index } = node
  const position = index ? arithmeticValue(shell, index.text) : '0'
  const isArray =
    index !== undefined ||
    shell.store.get(name).some((list) => list.length > 1) ||
    mayHave(shell, name, 'A')
  const lists = eachOutcome(
    shell,
    (outcome): List => {
      const old = (): List => variableIn(outcome, name)
      if (value.type === 'ArrayValue') {
        const elements = arrayOf(outcome, value.elements)
        const kept = anyMissing(elements)
          ? markMissing(withoutMissing(elements))
          : elements
        const list = append ? old().concat(kept) : kept
        shell.run.budget.spendOnText(list.length)
        return mayHave(shell, name, 'A') ? loosely(list) : list
      }
      const text = expandText(outcome, value, true)
      const change = (before: Word): Word => (append ? before + text : text)
      if (!isArray) return [append ? change(single(old()[0] ?? '')) : text]
      shell.run.budget.spend(old().length / 4)
      return withElement(old(), position, change)
    },
    'with-missing',
  )
  return lists.length === 1
    ? lists
    : shell.store.union(lists.map((one) => [one]))
}
