// What make's command line says: where it runs, on which files, and for which goals.
import type { Word } from '../core/word.js'
import type { FollowedCall } from '../judge/context.js'
import { joinPath } from '../shell/paths.js'

const VALUE_OPTION =
  /^(?:-[a-zA-Z]*?([CfIoW])(.*)|--(directory|file|makefile|include-dir)(?:=(.*))?)$/s
const RUNS_NOTHING =
  /^(?:-[Bdeikrsw]*[hnqtv][a-z]*|--(?:dry-run|just-print|recon|question|touch|version|help))$/

export interface MakeInvocation {
  folder: Word
  files: Word[]
  goals: Word[]
  /** Those of its command line, which outweigh the makefile's. */
  variables: Map<string, Word>
}

/** Undefined if it runs no recipe. */
export function invocationOf({
  argv,
  folder,
}: FollowedCall): MakeInvocation | undefined {
  const found: MakeInvocation = {
    folder,
    files: [],
    goals: [],
    variables: new Map(),
  }
  const words = argv.slice(1)
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (RUNS_NOTHING.test(word)) return undefined
    const option = VALUE_OPTION.exec(word)
    const [, name, value = ''] = /^([\w.-]+):*=(.*)$/s.exec(word) ?? []
    if (option) {
      const key = option[1] ?? option[3] ?? ''
      const given = option[2] || option[4] || (words.shift() ?? '')
      if (/^(?:C|directory)$/.test(key))
        found.folder = joinPath(found.folder, given)
      if (/^(?:f|file|makefile)$/.test(key)) found.files.push(given)
    } else if (/^(?:-[a-z]*[jl]|--jobs)$/.test(word)) {
      if (/^[\d.\uFDD0-\uFDEF]+$/.test(words[0] ?? '')) words.shift()
    } else if (word.startsWith('-')) continue
    else if (name) found.variables.set(name, value)
    else found.goals.push(word)
  }
  return found
}
