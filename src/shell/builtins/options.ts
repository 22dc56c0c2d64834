import type { Word } from '../../core/word.js'
import type { ShellContext } from '../shell.js'
import { single, type List } from '../values.js'

export type Builtin = (shell: ShellContext, args: List, name: string) => void

export interface Options {
  /** Each letter that was given, with its value or an empty one. */
  options: Map<string, Word>
  operands: List
}

/** Reads a builtin's leading options. The `valued` letters take a value. */
export function readOptions(args: List, valued = ''): Options {
  const options = new Map<string, Word>()
  let at = 0
  for (; /^-./.test(args[at] ?? ''); at++) {
    const word = single(args[at] ?? '')
    if (word === '--') return { options, operands: args.slice(at + 1) }
    for (let index = 1; index < word.length; index++) {
      const letter = word.charAt(index)
      if (!valued.includes(letter)) options.set(letter, '')
      else {
        options.set(letter, word.slice(index + 1) || single(args[++at] ?? ''))
        break
      }
    }
  }
  return { options, operands: args.slice(at) }
}
