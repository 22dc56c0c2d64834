import { UNKNOWN, type Word } from '../core/word.js'
import { evaluateArithmetic, expandAgain } from './latent.js'
import { LIMITS } from './limits.js'
import { report, type ShellContext } from './shell.js'
import { KEY, ON } from './store.js'
import {
  SOME_NAME,
  UNSET,
  generalise,
  scalar,
  scalars,
  sizeOf,
  wordsOf,
  type List,
  type Values,
} from './values.js'

const LONGEST_REFERENCE_CHAIN = 8
const KEPT_OF_A_LONG_VALUE = 256

export function isName(word: Word): boolean {
  return /^[A-Za-z_]\w*$/.test(word)
}

/** A guess from the text alone, once for each assignment. It only saves work. */
export function assignedNames(text: string): string[] {
  const found = text.matchAll(
    /(?<![^\s;(])([A-Za-z_]\w*)\+?=|\b(?:for|local|read(?: -r)?) ([A-Za-z_]\w*)/g,
  )
  return [...found]
    .map(([, name, other]) => name ?? other ?? '')
    .filter((name) => !/^(IFS|HOME)$/.test(name))
}

export function attributesKey(name: string): string {
  return `:attributes:${name}`
}

export function functionKey(name: string): string {
  return `:function:${name}`
}

/** Whether `declare` may have given it this option's letter. */
export function mayHave(
  shell: ShellContext,
  name: string,
  letter: string,
): boolean {
  // Only `x` can come from the environment, and most names have no others.
  if (letter !== 'x' && !shell.run.hasAttributes) return false
  return shell.store
    .get(attributesKey(name))
    .some((list) => list[0]?.includes(letter))
}

export function setAttributes(
  { store, run }: ShellContext,
  name: string,
  added: string,
  removed = '',
): void {
  if (added === '' && removed === '') return
  run.hasAttributes ||= /[^x]/.test(added)
  const key = attributesKey(name)
  const changed = store
    .get(key)
    .map(([letters = '']) =>
      [...new Set(letters + added)]
        .filter((letter) => !removed.includes(letter))
        .join(''),
    )
  store.set(key, scalars(changed))
}

/** The variable that a name stands for, through `declare -n`. */
function referent(shell: ShellContext, name: string): Word {
  let target = name
  for (let hops = 0; mayHave(shell, target, 'n'); hops++) {
    const next = generalise(wordsOf(shell.store.get(target)))
    if (next === '') break
    if (hops === LONGEST_REFERENCE_CHAIN || !isName(next)) return UNKNOWN
    target = next
  }
  return target
}

export function valuesOf(shell: ShellContext, name: string): Values {
  const { store } = shell
  const target = referent(shell, name)
  if (target === UNKNOWN) return scalar(UNKNOWN)
  const values = store.get(target)
  if (target === 'IFS' || !store.mayBe(KEY.opaque)) return values
  return values.map((list) => (list.length === 0 ? [UNKNOWN] : list))
}

function bounded(shell: ShellContext, list: List): List {
  if (list.length <= LIMITS.elements && sizeOf([list]) <= LIMITS.value)
    return list
  report(shell, 'too-large', 'a variable grows too large')
  return list
    .slice(0, 8)
    .map((word) => word.slice(0, KEPT_OF_A_LONG_VALUE) + UNKNOWN)
}

function converted(shell: ShellContext, name: string, values: Values): Values {
  const each = (change: (word: Word) => Word): Values =>
    values.map((list) => list.map(change))
  if (mayHave(shell, name, 'i')) {
    for (const word of values.flat()) evaluateArithmetic(shell, word)
    return each(() => SOME_NAME)
  }
  if (mayHave(shell, name, 'l')) return each((word) => word.toLowerCase())
  if (mayHave(shell, name, 'u')) return each((word) => word.toUpperCase())
  return values
}

/** `name` may be a computed word, or an element such as `a[1]`. */
export function assign(shell: ShellContext, name: Word, given: Values): void {
  const { store } = shell
  const target = isName(name) ? referent(shell, name) : name
  if (!isName(target)) return assignComputed(shell, target, given)
  const values = converted(
    shell,
    target,
    given.map((list) => bounded(shell, list)),
  )
  if (target === 'PS4') {
    for (const prompt of wordsOf(values)) expandAgain(shell, prompt)
  }
  if (target === 'BASH_CMDS' || target === 'BASH_ALIASES') {
    report(shell, 'command', `${target} changes what command names mean`)
  }
  if (store.mayBe(KEY.allexport)) setAttributes(shell, target, 'x')
  if (values.some(([word]) => word === UNKNOWN))
    shell.run.setToUnknown.add(target)
  const isFixed = mayHave(shell, target, 'r')
  store.set(target, isFixed ? store.union([store.get(target), values]) : values)
}

function assignComputed(shell: ShellContext, name: Word, values: Values): void {
  evaluateArithmetic(shell, name)
  const array = /^([A-Za-z_]\w*)(?:\[|\uFDD2$)/.exec(name)?.[1]
  if (array === undefined) return shell.store.set(KEY.opaque, ON)
  assign(shell, array, shell.store.union([valuesOf(shell, array), values]))
}

/** What a program that the shell starts finds in a variable. */
export function exportedValues(shell: ShellContext, name: string): Values {
  const flags = shell.store.get(attributesKey(name))
  const exported = flags.filter(([letters]) => letters?.includes('x'))
  if (exported.length === 0) return UNSET
  const values = shell.store.get(name)
  return exported.length === flags.length ? values : [...values, []]
}

/** Makes a variable local to the running function, if there is one. */
export function localise({ store, locals }: ShellContext, name: string): void {
  if (!locals || locals.has(name)) return
  const restore = [name, attributesKey(name)].map((key) =>
    store.save(key, true),
  )
  locals.set(name, () => restore.forEach((put) => put()))
}
