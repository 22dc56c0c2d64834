import { concatMap } from '../core/lists.js'
import { UNKNOWN, type Word } from '../core/word.js'
import { aliasKey } from './dispatch.js'
import { attemptWithMissing, hasFailed } from './failures.js'
import { printedBy } from './outputs.js'
import { joinPath } from './paths.js'
import { isAssigned, runInNewShell } from './scripts.js'
import { placesOf, type ShellContext } from './shell.js'
import { KEY } from './store.js'
import { inputOf, isCaptured, print, remember, writtenTo } from './streams.js'
import {
  FAILED,
  MISSING,
  anyMissing,
  generalise,
  isEmpty,
  usualValues,
  usualWords,
  wordsOf,
  type Values,
} from './values.js'
import { exportedValues } from './variables.js'

const COST_OF_A_PROGRAM = 6

/** Tells the observer of a program, for each folder and input it may have. */
export function runProgram(shell: ShellContext, argv: readonly Word[]): void {
  const { store, observer, run } = shell
  const places = placesOf(shell)
  const inputs = store.get(KEY.input)
  const assigned = (name: string): Word[] =>
    isAssigned(shell, name)
      ? wordsOf(usualValues(exportedValues(shell, name)))
      : []
  const variable = (name: string): Word | undefined => {
    const words = wordsOf(exportedValues(shell, name))
    const word = words.length > 0 ? generalise(words) : undefined
    return word === UNKNOWN && !isAssigned(shell, name) ? undefined : word
  }
  const mayBeDefined =
    store.mayBe(KEY.library) || store.mayBe(aliasKey(argv[0] ?? ''))

  for (const { site, folder, cwdsIfCdFailed } of places) {
    for (const [stdin] of usualValues(inputs)) {
      if (run.budget.isOverdrawn) return
      run.budget.spend(COST_OF_A_PROGRAM + argv.length)
      run.budget.spendOnText((stdin?.length ?? 0) / 4 + folder.length)
      observer.program({
        site,
        folder,
        cwdsIfCdFailed,
        argv,
        stdin,
        mayBeDefined,
        variable,
        assigned,
        written: (path) => usualWords(writtenTo(shell, folder, path)),
        runScript: (script) => runInNewShell(shell, script),
      })
    }
    if (argv[0] === 'tee') rememberTee(shell, folder, argv)
  }
  const withMissing = shell.missing ? [] : inputs.filter(anyMissing)
  for (const input of withMissing.filter((it) => !isEmpty(it))) {
    attemptWithMissing(shell, input, (inner, text) => {
      store.set(KEY.input, [text])
      runProgram(inner, argv)
    })
  }
  if (!isCaptured(shell)) return
  const listed = (): Word[] =>
    concatMap(usualValues(inputs), ([stdin]) => {
      const texts = observer.listing({ argv, stdin, variable })
      if (!texts) return [UNKNOWN]
      return shell.isSubstitution
        ? [...texts, emptyListing(argv, inputs)]
        : texts
    })
  print(
    shell,
    concatMap(
      places,
      ({ folder }) => printedBy(shell, argv, folder) ?? listed(),
    ),
  )
}

/** What a listing prints when it finds nothing, which only some call failure. */
function emptyListing(argv: readonly Word[], inputs: Values): Word {
  const [name] = argv
  const empty = inputs.filter(anyMissing)
  const fails =
    name === 'grep' ||
    (name === 'ls' && argv.some((word) => /^-\w*d/.test(word))) ||
    (empty.length > 0 && empty.every(hasFailed))
  return fails ? FAILED : MISSING
}

function rememberTee(
  shell: ShellContext,
  folder: Word,
  argv: readonly Word[],
): void {
  const appends = argv.includes('-a') || argv.includes('--append')
  for (const path of argv.slice(1).filter((word) => !word.startsWith('-'))) {
    remember(shell, joinPath(folder, path), inputOf(shell), appends)
  }
}
