import { isKnown, type Word } from '../core/word.js'
import { eachExpansion, type Expansion } from './choices.js'
import { arithmeticValue, evaluateArithmetic } from './latent.js'
import { variableIn } from './parameter.js'
import type { ShellContext } from './shell.js'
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

function arrayOf(expansion: Expansion, elements: readonly WordNode[]): List {
  if (!elements.some(({ text }) => KEYED_ELEMENT.test(text))) {
    return elements.flatMap((element) => expandFields(expansion, element))
  }
  return loosely(
    elements.map((element) => {
      const text = expandText(expansion, element)
      const [prefix = '', key = ''] = KEYED_ELEMENT.exec(text) ?? []
      evaluateArithmetic(expansion.shell, key)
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
export function assignedValues(shell: ShellContext, node: Assignment): Values {
  const { name, value, append, index } = node
  const position = index ? arithmeticValue(shell, index.text) : '0'
  const isArray =
    index !== undefined ||
    shell.store.get(name).some((list) => list.length > 1) ||
    mayHave(shell, name, 'A')
  const lists = eachExpansion(
    shell,
    (expansion): List => {
      const old = (): List => variableIn(expansion, name)
      if (value.type === 'ArrayValue') {
        const elements = arrayOf(expansion, value.elements)
        const kept = anyMissing(elements)
          ? markMissing(withoutMissing(elements))
          : elements
        const list = append ? old().concat(kept) : kept
        shell.run.budget.spendOnText(list.length)
        return mayHave(shell, name, 'A') ? loosely(list) : list
      }
      const text = expandText(expansion, value, true)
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
