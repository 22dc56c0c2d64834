import { isWithin } from '../../core/paths.js'
import { UNKNOWN, type Word } from '../../core/word.js'
import { moveMayFail } from '../failures.js'
import { LONGEST_PATH, absolutePath, climbs, joinPath } from '../paths.js'
import { cwdsIfCdFailedIn, foldersOf, type ShellContext } from '../shell.js'
import { KEY } from '../store.js'
import { print } from '../streams.js'
import {
  MISSING,
  UNSET,
  scalar,
  scalars,
  single,
  usualValues,
  hasMissing,
  markMissing,
  withoutMarks,
  wordsOf,
  type List,
  type Values,
} from '../values.js'
import { valuesOf } from '../variables.js'
import { readOptions } from './options.js'

const MOST_CWDS_IF_CD_FAILED = 8
const DEEPEST_STACK = 16

function moveTo(shell: ShellContext, folders: Values): void {
  const { store } = shell
  store.set('OLDPWD', store.get(KEY.folder))
  store.set(KEY.folder, folders)
  store.set('PWD', folders)
}

/** Goes back to a folder that the shell has been in, which cannot fail. */
function returnTo(shell: ShellContext, folders: Word[]): void {
  moveTo(shell, scalars(folders.length > 0 ? folders : [UNKNOWN]))
  shell.store.set(KEY.left, UNSET)
  shell.store.set(KEY.cwdsIfCdFailed, UNSET)
}

function searched(shell: ShellContext, target: Word): Word[] {
  if (/^(\/|\.\.?(\/|$))/.test(target) || !shell.store.has('CDPATH')) {
    return [target]
  }
  const roots = wordsOf(usualValues(valuesOf(shell, 'CDPATH'))).flatMap(
    (path) => path.split(':').filter(Boolean),
  )
  return [target, ...roots.map((root) => `${root}/${target}`)]
}

function enter(
  shell: ShellContext,
  targets: Word[],
  isPhysical: boolean,
): void {
  const { store, run } = shell
  const from = (folders: Word[]): Word[] =>
    folders.flatMap((folder) =>
      targets
        .flatMap((target) => searched(shell, target))
        .map((target) =>
          isPhysical && climbs(target)
            ? absolutePath(folder, target)
            : joinPath(folder, target),
        ),
    )
  const entered = store.union(
    from(foldersOf(shell)).map((folder) => {
      run.budget.spendOnText(folder.length * 16)
      return scalar(folder.length > LONGEST_PATH ? UNKNOWN : folder)
    }),
  )
  // `cd ..` undoes a `cd` whose failure was in doubt, and the doubt with it.
  const earlier = cwdsIfCdFailedIn(shell).filter(
    (folder) => !targets.some(climbs) || !isWithin(folder, run.workspace),
  )
  const moved = earlier.flatMap((folder) => {
    const next = from([withoutMarks(folder)])
    return hasMissing(folder) ? markMissing(next) : next
  })
  const cwdsIfCdFailed = [...new Set(moved)].slice(0, MOST_CWDS_IF_CD_FAILED)
  store.set(KEY.cwdsIfCdFailed, scalars(cwdsIfCdFailed))
  store.set(KEY.left, store.get(KEY.folder))
  moveTo(shell, entered)
}

export function cd(shell: ShellContext, args: List): void {
  const { options, operands } = readOptions(args)
  const [target] = operands.map(single)
  if (target === '-') {
    const folders = wordsOf(usualValues(valuesOf(shell, 'OLDPWD')))
    print(shell, [UNKNOWN])
    return returnTo(shell, folders)
  }
  const targets =
    target === undefined
      ? wordsOf(usualValues(valuesOf(shell, 'HOME')))
      : [target]
  enter(shell, targets.length > 0 ? targets : ['.'], options.has('P'))
}

export function pushd(shell: ShellContext, args: List): void {
  const { store } = shell
  const { options, operands } = readOptions(args)
  const [target] = operands.map(single)
  print(shell, [UNKNOWN])
  if (target === undefined || options.size > 0 || /^[+-]/.test(target)) {
    store.set(KEY.stack, scalar(UNKNOWN))
    return returnTo(shell, [...foldersOf(shell), UNKNOWN])
  }
  const stacks = store
    .get(KEY.stack)
    .flatMap((stack) =>
      foldersOf(shell).map((folder) => [
        [folder, ...(stack.length < DEEPEST_STACK ? stack : [UNKNOWN])],
      ]),
    )
  store.set(KEY.stack, store.union(stacks))
  enter(shell, [target], false)
}

export function popd(shell: ShellContext, args: List): void {
  const { store } = shell
  const stacks = args.length > 0 ? scalar(UNKNOWN) : store.get(KEY.stack)
  const folders = stacks.flatMap(([top]) => top ?? foldersOf(shell))
  store.set(
    KEY.stack,
    stacks.map((stack) => (stack[0] === UNKNOWN ? stack : stack.slice(1))),
  )
  print(shell, [UNKNOWN])
  returnTo(shell, [...new Set(folders)])
}

export function pwd(shell: ShellContext): void {
  const { store } = shell
  const left = moveMayFail(shell) ? wordsOf(store.get(KEY.left)) : []
  const folders = [
    ...foldersOf(shell),
    ...left.map((folder) => MISSING + folder),
    ...wordsOf(store.get(KEY.cwdsIfCdFailed)).filter(hasMissing),
  ]
  print(
    shell,
    folders.map((folder) => `${folder}\n`),
  )
}
