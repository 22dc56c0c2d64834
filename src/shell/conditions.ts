import { runNode } from './evaluate.js'
import {
  failOutput,
  forgetStatus,
  isOutputEmpty,
  moveMayFail,
} from './failures.js'
import { evaluateArithmetic } from './latent.js'
import { assume, endOnFailure, isMove, isTest } from './narrowing.js'
import { cwdsIfCdFailedIn, derive, type ShellContext } from './shell.js'
import { KEY, type StoreChanges } from './store.js'
import type { AndOr, If, TestExpression } from './syntax.js'
import { scalars, type Values } from './values.js'
import { textsOf, visitWord } from './words.js'

// Every branch is judged, whatever its condition. A condition only narrows
// what is known inside the branch.

const NUMERIC_TEST = /^-(eq|ne|lt|le|gt|ge)$/

export function runIf(shell: ShellContext, node: If): void {
  const { store } = shell
  const mark = store.mark()
  const paths: StoreChanges[] = []
  for (const { clause, then } of [node, ...node.elif]) {
    runNode(derive(shell, { isTested: true }), clause)
    const tested = store.mark()
    assume(shell, clause, true)
    runNode(shell, then)
    paths.push(store.changesSince(mark))
    store.undo(tested)
    assume(shell, clause, false)
    forgetStatus(shell)
  }
  if (node.else) runNode(shell, node.else)
  paths.push(store.changesSince(mark))
  store.undo(mark)
  store.merge(paths)
}

/**
 * After `mkdir out && cd out` the author counts on being in `out`, so the
 * folder of a path that left the chain early is only a doubt.
 */
function demoteFolder(
  shell: ShellContext,
  path: StoreChanges,
  folder: Values,
): void {
  const { store } = shell
  const own = path.get(KEY.folder) ?? store.get(KEY.folder)
  if (own === folder) return
  const cwdsIfCdFailed =
    path.get(KEY.cwdsIfCdFailed) ?? scalars(cwdsIfCdFailedIn(shell))
  path.set(KEY.cwdsIfCdFailed, store.union([cwdsIfCdFailed, own]))
  path.set(KEY.folder, folder)
}

export function runAndOr(
  shell: ShellContext,
  { commands, operators }: AndOr,
): void {
  const { store } = shell
  const mark = store.mark()
  /** The paths that have skipped the commands since the operator last changed. */
  let skipping: StoreChanges[] = []
  /** Those that follow a `cd` that cannot fail. */
  const unreached = new Set<StoreChanges>()

  const rejoin = (haveFailed: boolean): void => {
    const folder = store.get(KEY.folder)
    const output = store.get(KEY.output)
    const demotes = haveFailed && !store.mayBe(KEY.ended)
    const running = store.changesSince(mark)
    store.undo(mark)
    for (const path of demotes ? skipping : []) {
      demoteFolder(shell, path, folder)
      if (unreached.has(path)) path.set(KEY.output, output)
    }
    store.merge([...skipping, running])
  }

  commands.forEach((command, index) => {
    const [before, next] = [operators[index - 1], operators[index]]
    runNode(next ? derive(shell, { isTested: true }) : shell, command)
    if (next === undefined) {
      endOnFailure(shell, command)
      return rejoin(before === '&&')
    }
    const tested = store.mark()
    const isSureMove =
      isMove(command) && isOutputEmpty(shell) && !moveMayFail(shell)
    assume(shell, command, next === '||')
    if (next === '&&' && !isTest(command)) failOutput(shell)
    const skipped = store.changesSince(mark)
    store.undo(tested)
    assume(shell, command, next === '&&')
    if (before !== undefined && before !== next) {
      rejoin(before === '&&')
      skipping = []
    }
    skipping.push(skipped)
    if (isSureMove) unreached.add(skipped)
  })
}

/** Judges the words of `[[ … ]]`. */
export function runTest(shell: ShellContext, expression: TestExpression): void {
  const pending = [expression]
  for (let test = pending.pop(); test; test = pending.pop()) {
    if (test.type === 'TestGroup') pending.push(test.expression)
    else if (test.type === 'TestNot') pending.push(test.operand)
    else if (test.type === 'TestLogical') {
      for (const operand of test.operands) pending.push(operand)
    } else {
      const words =
        test.type === 'TestUnary' ? [test.operand] : [test.left, test.right]
      const isEvaluated =
        test.operator === '-v' || NUMERIC_TEST.test(test.operator)
      for (const word of words) {
        if (!isEvaluated) visitWord(shell, word)
        else
          for (const text of textsOf(shell, word))
            evaluateArithmetic(shell, text)
      }
    }
  }
}
