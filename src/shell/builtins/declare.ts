import { UNKNOWN, type Word } from '../../core/word.js'
import { assignedValues } from '../assignment.js'
import { eachExpansion } from '../choices.js'
import { evaluateArithmetic } from '../latent.js'
import { runText } from '../scripts.js'
import type { ShellContext } from '../shell.js'
import { KEY, ON } from '../store.js'
import { print } from '../streams.js'
import type { CommandArgument } from '../syntax.js'
import {
  UNSET,
  hasMissing,
  scalar,
  several,
  single,
  type List,
  type Values,
} from '../values.js'
import {
  assign,
  attributesKey,
  functionKey,
  isName,
  localise,
  mayHave,
  setAttributes,
  valuesOf,
} from '../variables.js'
import { expandFields } from '../words.js'
import { readOptions } from './options.js'

export const DECLARERS = ['declare', 'export', 'local', 'readonly', 'typeset']

const IMPLIED: Readonly<Record<string, string>> = { export: 'x', readonly: 'r' }

/** One call of `declare` or its kin, as its arguments are read. */
class Declaration {
  private added: string
  private removed = ''

  constructor(
    private readonly shell: ShellContext,
    private readonly builtin: string,
  ) {
    this.added = IMPLIED[builtin] ?? ''
  }

  declare(name: string, values?: Values): void {
    const { shell, builtin, added, removed } = this
    const isLocal = !(builtin in IMPLIED) && !added.includes('g')
    if (isLocal && shell.locals && !shell.locals.has(name)) {
      localise(shell, name)
      shell.store.set(name, UNSET)
      setAttributes(shell, name, '', 'Ailnru')
    }
    setAttributes(shell, name, added.replace(/[^Ailux]/g, ''), removed)
    if (added.includes('n')) setAttributes(shell, name, '', 'n')
    if (values) assign(shell, name, values)
    if (added.includes('n')) {
      for (const [target = ''] of values ?? [])
        evaluateArithmetic(shell, target)
    }
    setAttributes(shell, name, added.replace(/[^nr]/g, ''))
  }

  /** An argument that was not an assignment until it was expanded. */
  read(word: Word): void {
    const { shell, builtin, added } = this
    if (word.startsWith('+')) this.removed += word.slice(1)
    else if (word === '-n' && builtin === 'export') this.removed += 'x'
    else if (word.startsWith('-')) this.added += word.slice(1)
    else if (/[fF]/.test(added)) {
      setAttributes(shell, functionKey(word), added.replace(/[^x]/g, ''))
    } else if (added.includes('p')) print(shell, [UNKNOWN])
    else this.readAssignment(word)
  }

  private readAssignment(word: Word): void {
    const { shell } = this
    const [, name, index, append, value] =
      /^([A-Za-z_]\w*)(\[[^]*?\])?(?:(\+)?=([^]*))?$/.exec(word) ?? []
    if (name === undefined) return shell.store.set(KEY.opaque, ON)
    if (value === undefined) return this.declare(name)
    if (index !== undefined) return assign(shell, name + index, scalar(value))
    const mayBeArray =
      /[aA]/.test(this.added) || valuesOf(shell, name).some((old) => old[1])
    if (mayBeArray && /^\([^]*\)$/.test(value)) {
      this.declare(name)
      return runText(shell, word)
    }
    const before = append ? valuesOf(shell, name) : UNSET
    this.declare(
      name,
      before.map(([old = '']) => [single(old) + value]),
    )
  }
}

export function declare(
  shell: ShellContext,
  args: readonly CommandArgument[],
  builtin: string,
): void {
  const declaration = new Declaration(shell, builtin)
  // Every argument is expanded before any of them is assigned.
  const steps = args.map((arg): (() => void) => {
    if (arg.type === 'Assignment') {
      const values = assignedValues(shell, arg)
      return () => {
        declaration.declare(arg.name, values)
        for (const [text = ''] of arg.value.type === 'Word' ? values : []) {
          if (text.startsWith('(')) declaration.read(`${arg.name}=${text}`)
        }
      }
    }
    const isFollowed = (word: Word): boolean =>
      !hasMissing(word) || /^\w+=/.test(word)
    const lists = eachExpansion(
      shell,
      (expansion) => expandFields(expansion, arg),
      'with-missing',
    ).filter((words) => words.every(isFollowed))
    return () =>
      shell.store.either(lists, (words) => {
        for (const word of words) declaration.read(single(word))
      })
  })
  for (const step of steps) step()
}

/** `declare` when it is reached through `command` or a variable. */
export function declareWords(
  shell: ShellContext,
  args: List,
  builtin: string,
): void {
  const declaration = new Declaration(shell, builtin)
  for (const word of args) declaration.read(single(word))
}

export function unset(shell: ShellContext, args: List): void {
  const { store } = shell
  const { options, operands } = readOptions(args)
  for (const name of operands.map(single)) {
    if (!options.has('v') && store.has(functionKey(name))) {
      const key = functionKey(name)
      store.set(
        key,
        options.has('f') ? UNSET : store.union([store.get(key), UNSET]),
      )
    }
    if (options.has('f')) continue
    if (isName(name)) {
      if (options.has('n')) setAttributes(shell, name, '', 'n')
      assign(shell, name, UNSET)
      if (!mayHave(shell, name, 'r') && !mayHave(shell, name, 'n')) {
        store.set(attributesKey(name), UNSET)
      }
    } else {
      evaluateArithmetic(shell, name)
      const array = /^[A-Za-z_]\w*/.exec(name)?.[0]
      if (array === undefined) store.set(KEY.opaque, ON)
      else {
        const loose = valuesOf(shell, array).map((list) => list.map(several))
        assign(shell, array, [...loose, []])
      }
    }
  }
}
