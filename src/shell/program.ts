import { concatMap } from '../core/lists.js'
import { UNKNOWN, type Word } from '../core/word.js'
import { aliasKey } from './command.js'
import { printedBy } from './outputs.js'
import { joinPath } from './paths.js'
import { isAssigned, runInNewShell } from './scripts.js'
import { placesOf, type Shell } from './shell.js'
import { KEY } from './store.js'
import { inputOf, isCaptured, print, remember, writtenTo } from './streams.js'
import { generalise, wordsOf } from './values.js'
import { exportedValues } from './variables.js'

const COST_OF_A_PROGRAM = 6

/** Tells the observer of a program, for each folder and input it may have. */
export function runProgram(shell: Shell, argv: readonly Word[]): void {
  const { store, observer, run } = shell
  const places = placesOf(shell)
  const assigned = (name: string): Word[] =>
    isAssigned(shell, name) ? wordsOf(exportedValues(shell, name)) : []
  const variable = (name: string): Word | undefined => {
    const words = wordsOf(exportedValues(shell, name))
    const word = words.length > 0 ? generalise(words) : undefined
    return word === UNKNOWN && !isAssigned(shell, name) ? undefined : word
  }
  const mayBeDefined =
    store.mayBe(KEY.library) || store.mayBe(aliasKey(argv[0] ?? ''))

  for (const { site, folder, doubts } of places) {
    for (const [stdin] of store.get(KEY.input)) {
      if (run.budget.isOverdrawn) return
      run.budget.spend(COST_OF_A_PROGRAM + argv.length)
      run.budget.spendOnText((stdin?.length ?? 0) / 4 + folder.length)
      observer.program({
        site,
        folder,
        doubts,
        argv,
        stdin,
        mayBeDefined,
        variable,
        assigned,
        written: (path) => writtenTo(shell, folder, path),
        runScript: (script) => runInNewShell(shell, script),
      })
    }
    if (argv[0] === 'tee') rememberTee(shell, folder, argv)
  }
  if (!isCaptured(shell)) return
  const listed = (): Word[] =>
    store
      .get(KEY.input)
      .map(([stdin]) => observer.listing({ argv, stdin, variable }) ?? UNKNOWN)
  print(
    shell,
    concatMap(
      places,
      ({ folder }) => printedBy(shell, argv, folder) ?? listed(),
    ),
  )
}

function rememberTee(shell: Shell, folder: Word, argv: readonly Word[]): void {
  const appends = argv.includes('-a') || argv.includes('--append')
  for (const path of argv.slice(1).filter((word) => !word.startsWith('-'))) {
    remember(shell, joinPath(folder, path), inputOf(shell), appends)
  }
}
