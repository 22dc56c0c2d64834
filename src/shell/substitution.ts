import { UNKNOWN, type Word } from '../core/word.js'
import { runParsed } from './evaluate.js'
import { asMissing } from './failures.js'
import { inSubshell } from './frames.js'
import {
  derive,
  mayParse,
  originWithin,
  report,
  type ShellContext,
} from './shell.js'
import { KEY } from './store.js'
import { capture, remember } from './streams.js'
import type { ParsedScript, Range } from './syntax.js'
import { UNSET, scalar } from './values.js'

interface Substitution extends Range {
  text: string
  script: ParsedScript | undefined
}

function runSubstitution(shell: ShellContext, part: Substitution): void {
  const { script } = part
  if (!script) return report(shell, 'too-large', 'it nests too deeply', part)
  if (!mayParse(shell, part.text)) return
  // Inside escaped backticks, offsets index the unescaped text.
  const inner = script.source
    ? derive(shell, {
        origin: originWithin(shell, script.source),
        range: { pos: 0, end: script.source.length },
      })
    : shell
  runParsed(
    derive(inner, { isSubstitution: true, isAssignment: false }),
    script,
  )
}

function withoutFinalNewlines(text: Word): Word {
  let end = text.length
  while (text[end - 1] === '\n') end--
  return text.slice(0, end).replaceAll('\0', '')
}

/** Each text that `$(…)` may give. */
export function substituteCommand(
  shell: ShellContext,
  part: Substitution,
): Word[] {
  const texts = capture(shell, () => {
    // `${ …; }` runs in the shell itself.
    if (part.text.startsWith('${')) return runSubstitution(shell, part)
    inSubshell(shell, (inner) => {
      if (!inner.store.mustBe(KEY.inheritErrexit))
        inner.store.set(KEY.errexit, UNSET)
      runSubstitution(inner, part)
    })
  })
  const after =
    shell.isAssignment && shell.origin.text.slice(part.end, shell.range.end)
  const givesStatus = typeof after === 'string' && !/\$\((?!\()|`/.test(after)
  return (givesStatus ? texts : texts.map(asMissing)).map(withoutFinalNewlines)
}

/** The path that `<(…)` or `>(…)` gives. */
export function substituteProcess(
  shell: ShellContext,
  part: Substitution & { operator: '<' | '>' },
): Word {
  const texts = capture(shell, () =>
    inSubshell(shell, (inner) => {
      if (part.operator === '>') inner.store.set(KEY.input, scalar(UNKNOWN))
      runSubstitution(inner, part)
    }),
  )
  const path = `/dev/fd/${63 + shell.run.files.size}`
  remember(shell, path, texts.map(asMissing), false)
  return path
}
