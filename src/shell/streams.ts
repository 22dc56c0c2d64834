import { concatMap } from '../core/lists.js'
import { UNKNOWN, type Word } from '../core/word.js'
import { isOutputEmpty } from './failures.js'
import { LIMITS, PRECISION } from './limits.js'
import { joinPath } from './paths.js'
import type { ShellContext } from './shell.js'
import { KEY } from './store.js'
import {
  OWN_PROCESS,
  UNSET,
  isEmpty,
  scalar,
  scalars,
  usualWords,
  wordsOf,
} from './values.js'

const STANDARD_INPUT = ['/dev/stdin', '/dev/fd/0', '/proc/self/fd/0']

export function isCaptured({ store }: ShellContext): boolean {
  return store.mayBe(KEY.output)
}

function appended(texts: readonly Word[], added: readonly Word[]): Word[] {
  return concatMap(texts, (text) =>
    added.map((more) => {
      // Once something is printed, an earlier failure has left no gap.
      if (more !== '' && isEmpty([text])) return more
      if (more === UNKNOWN && text.endsWith(UNKNOWN)) return text
      return text.length + more.length > LIMITS.value ? UNKNOWN : text + more
    }),
  )
}

/** The command prints one of these texts. */
export function print(shell: ShellContext, texts: readonly Word[]): void {
  const { store } = shell
  if (!isCaptured(shell)) return
  // A failure is followed only where it leaves the whole output empty.
  const added = isOutputEmpty(shell) ? texts : usualWords(texts)
  const all = appended(wordsOf(store.get(KEY.output)), added)
  shell.run.budget.spend(all.length)
  store.set(
    KEY.output,
    all.length === 1 ? scalars(all) : store.union(all.map(scalar)),
  )
}

/** Runs with the output going elsewhere, and returns each text it may be. */
export function capture(shell: ShellContext, run: () => void): Word[] {
  const { store } = shell
  const restore = store.save(KEY.output)
  store.set(KEY.output, scalar(''))
  run()
  const texts = wordsOf(store.get(KEY.output))
  restore()
  return texts
}

export function discardOutput(shell: ShellContext, run: () => void): void {
  if (!isCaptured(shell)) return run()
  const restore = shell.store.save(KEY.output)
  shell.store.set(KEY.output, UNSET)
  run()
  restore()
}

/** Each text that standard input may hold. */
export function inputOf({ store }: ShellContext): Word[] {
  return store.get(KEY.input).map(([text = UNKNOWN]) => text)
}

/** Whether a path is a stream, whose text is what the script fed it. */
export function isStream(path: Word): boolean {
  return STANDARD_INPUT.includes(path) || path.startsWith('/dev/fd/')
}

/** Each text that the script has put in a file or stream. */
export function writtenTo(
  shell: ShellContext,
  folder: Word,
  path: Word,
): readonly Word[] {
  if (STANDARD_INPUT.includes(path)) return inputOf(shell)
  const { files } = shell.run
  return (files.size > 0 && files.get(joinPath(folder, path))) || []
}

/** Each text that a file may hold. Anything may have changed a plain file. */
export function contentsOf(
  shell: ShellContext,
  folder: Word,
  path: Word,
): Word[] {
  if (path === '/dev/null') return ['']
  if (shell.run.budget.isSpent) return [UNKNOWN]
  const texts = writtenTo(shell, folder, path)
  const isCertain =
    texts.length > 0 &&
    (isStream(path) || texts.every((text) => text === `${OWN_PROCESS}\n`))
  return isCertain ? [...texts] : [...texts, UNKNOWN]
}

/** Files outlive branches and subshells, so earlier texts stay possible. */
export function remember(
  { run, observer, missing }: ShellContext,
  path: Word,
  given: readonly Word[],
  appends: boolean,
): void {
  if (missing && !isStream(path)) return
  const texts = isStream(path) ? given : usualWords(given)
  observer.wrote?.(path, texts)
  const before = run.files.get(path) ?? []
  const all =
    appends && before.length > 0
      ? appended(before, texts)
      : [...before, ...texts]
  run.files.set(path, all.slice(-PRECISION.alternatives))
}
