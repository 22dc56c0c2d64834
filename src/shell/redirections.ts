import { concatMap } from '../core/lists.js'
import { UNKNOWN, type Word } from '../core/word.js'
import { eachExpansion } from './choices.js'
import { withMissing } from './failures.js'
import { joinPath } from './paths.js'
import { foldersOf, placesOf, report, type ShellContext } from './shell.js'
import { KEY } from './store.js'
import { capture, contentsOf, discardOutput, remember } from './streams.js'
import type { HereDoc, Range, Redirection } from './syntax.js'
import {
  SOME_NAME,
  UNSET,
  hasMissing,
  withoutMarks,
  scalar,
  scalars,
  single,
} from './values.js'
import { assign } from './variables.js'
import { expandDocument, expandFields, expandText } from './words.js'

/** Where standard output goes: files, or `[]` for a place of no interest. */
interface OutputTarget {
  paths: Word[]
  appends: boolean
}

function documentTexts(shell: ShellContext, document: HereDoc): Word[] {
  const { body, delimiter, closing, operator } = document
  if (!closing) {
    report(shell, 'syntax', 'the here-document is never closed', document)
  }
  const { parts } = body
  const unescape = (text: string): string =>
    text.replace(/\\(?:\n|([$`\\]))/g, '$1')
  const texts = parts
    ? eachExpansion(
        shell,
        (expansion) => expandDocument(expansion, parts),
        'with-missing',
      )
    : [delimiter?.quoted ? body.text : unescape(body.text)]
  return operator === '<<-'
    ? texts.map((text) => text.replace(/^\t+/gm, ''))
    : texts
}

function isDescriptor(word: Word): boolean {
  return /^\d*-?$/.test(word) || word === SOME_NAME
}

/** Judges one redirection. Returns where it sends standard output, if it does. */
function redirect(
  shell: ShellContext,
  node: Redirection,
  site: Range,
): OutputTarget | undefined {
  const { descriptor, operator } = node
  const reads = operator.startsWith('<')
  const isNamed = descriptor?.type === 'FileDescriptorVariable'
  if (isNamed) assign(shell, descriptor.name, scalar(SOME_NAME))
  const number = isNamed ? undefined : (descriptor?.value ?? (reads ? 0 : 1))
  const feed = (texts: Word[]): undefined => {
    if (number === 0) shell.store.set(KEY.input, scalars(texts))
  }
  if (node.type === 'HereDoc') return feed(documentTexts(shell, node))
  const { target } = node
  if (!target) return undefined
  if (node.type === 'HereString') {
    return feed(
      eachExpansion(
        shell,
        (expansion) => `${expandText(expansion, target)}\n`,
        'with-missing',
      ),
    )
  }

  const words = eachExpansion(
    shell,
    (expansion) => expandFields(expansion, target),
    'with-missing',
  )
  const all = [...new Set(concatMap(words, (some) => some.map(single)))].filter(
    (path) => !(operator.endsWith('&') && isDescriptor(path)),
  )
  const paths = all.filter((path) => !hasMissing(path))
  const access = reads && operator !== '<>' ? 'read' : 'write'
  for (const place of placesOf(shell, site)) {
    for (const path of paths) shell.observer.redirection(access, path, place)
  }
  for (const path of all.filter(hasMissing)) {
    for (const place of placesOf(withMissing(shell, [path]), site)) {
      shell.observer.redirection(access, withoutMarks(path), place)
    }
  }
  const files = concatMap(foldersOf(shell), (folder) =>
    paths.map((path) => joinPath(folder, path)),
  )
  if (!reads) {
    const kept = files.filter((file) => !file.startsWith('/dev/'))
    return number === 1
      ? { paths: kept, appends: operator.endsWith('>>') }
      : undefined
  }
  if (number === 0 && files.join() === '/dev/null') {
    shell.store.set(KEY.input, UNSET)
    return undefined
  }
  const texts = files.flatMap((file) => contentsOf(shell, '/', file))
  return feed(texts.length > 0 ? texts : [UNKNOWN])
}

/**
 * Runs with the redirections in force. Findings name `command`, or else the
 * redirection itself. Under `exec`, the new input `lasts`.
 */
export function withRedirections(
  shell: ShellContext,
  redirections: readonly Redirection[],
  command: Range | undefined,
  run: () => void,
  lasts = false,
): void {
  if (redirections.length === 0) return run()
  const restoreInput = shell.store.save(KEY.input)
  let destination: OutputTarget | undefined
  for (const node of redirections) {
    destination = redirect(shell, node, command ?? node) ?? destination
  }
  if (!destination) run()
  else if (destination.paths.length === 0) discardOutput(shell, run)
  else {
    const texts = capture(shell, run)
    for (const path of destination.paths) {
      remember(shell, path, texts, destination.appends)
    }
  }
  if (!lasts) restoreInput()
}
