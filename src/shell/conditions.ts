import { runNode, type Node } from './evaluate.js'
import { evaluateArithmetic } from './latent.js'
import { derive, doubtsOf, type Shell } from './shell.js'
import { KEY, type Changes } from './store.js'
import type { AndOr, Command, If, TestExpression } from './syntax.js'
import {
  UNREACHED,
  UNSET,
  isEmpty,
  scalar,
  scalars,
  type Values,
} from './values.js'
import { mayHave } from './variables.js'
import { textsOf, visitWord } from './words.js'

// Every branch is judged, whatever its condition. A condition only narrows
// what is known inside the branch.

const VARIABLE = /^"?\$\{?([A-Za-z_]\w*)(?::?-)?\}?"?$/
const NUMERIC_TEST = /^-(eq|ne|lt|le|gt|ge)$/

function assumeFilled(shell: Shell, operand: string | undefined): void {
  const name = VARIABLE.exec(operand ?? '')?.[1]
  if (name === undefined || mayHave(shell, name, 'n')) return
  const { store } = shell
  const values = store.get(name)
  const filled = values.filter((list) => !isEmpty(list))
  if (filled.length === values.length || store.mayBe(KEY.opaque)) return
  store.set(name, filled.length > 0 ? filled : scalar(UNREACHED))
}

function assumeUnary(
  shell: Shell,
  operator: string | undefined,
  operand: string | undefined,
  holds: boolean,
): void {
  const needsText = holds ? /^-[ndefrswx]$/ : /^-z$/
  if (needsText.test(operator ?? '')) assumeFilled(shell, operand)
}

function assumeTest(shell: Shell, test: TestExpression, holds: boolean): void {
  if (test.type === 'TestUnary') {
    assumeUnary(shell, test.operator, test.operand.text, holds)
  } else if (test.type === 'TestNot') {
    assumeTest(shell, test.operand, holds === (test.negations.length % 2 === 0))
  } else if (test.type === 'TestLogical') {
    if (holds !== (test.operator === '&&')) return
    for (const operand of test.operands) assumeTest(shell, operand, holds)
  }
}

function isMove(node: Node): boolean {
  return node.type === 'Command' && /^(cd|pushd)$/.test(node.name?.text ?? '')
}

function isTest(node: Node): boolean {
  if (node.type !== 'Command') return node.type === 'TestCommand'
  return node.name?.text === '[' || node.name?.text === 'test'
}

function assumeCommand(shell: Shell, node: Command, holds: boolean): void {
  const { store } = shell
  if (isMove(node) && store.mayBe(KEY.left)) {
    if (!holds) store.set(KEY.folder, store.get(KEY.left))
    store.set(KEY.left, UNSET)
  }
  if (!isTest(node)) return
  const words = node.args.map(({ text }) => text).filter((text) => text !== ']')
  const isNegated = words[0] === '!'
  const [operator, operand, more] = words.slice(isNegated ? 1 : 0)
  // Unquoted and empty, the operand vanishes and `[ -n ]` holds.
  if (more === undefined && (operator === '-z' || operand?.startsWith('"'))) {
    assumeUnary(shell, operator, operand, holds !== isNegated)
  }
}

/** Narrows the state to where a command has just succeeded, or just failed. */
export function assume(shell: Shell, node: Node, holds: boolean): void {
  if (node.type === 'Command') assumeCommand(shell, node, holds)
  else if (node.type === 'TestCommand')
    assumeTest(shell, node.expression, holds)
  else if (node.type === 'CompoundList') {
    const last = node.commands.at(-1)
    if (last && !last.background) assume(shell, last.command, holds)
  } else if (node.type === 'Pipeline' && node.commands.length === 1) {
    const negations = node.prefixes.filter(({ type }) => type === 'Negation')
    const isNegated = negations.length % 2 === 1
    for (const only of node.commands) assume(shell, only, holds !== isNegated)
  } else if (node.type === 'AndOr' && node.commands.every(isTest)) {
    if (node.operators.includes(holds ? '||' : '&&')) return
    for (const test of node.commands) assume(shell, test, holds)
  }
}

export function runIf(shell: Shell, node: If): void {
  const { store } = shell
  const mark = store.mark()
  const paths: Changes[] = []
  for (const { clause, then } of [node, ...node.elif]) {
    runNode(derive(shell, { isTested: true }), clause)
    const tested = store.mark()
    assume(shell, clause, true)
    runNode(shell, then)
    paths.push(store.changesSince(mark))
    store.undo(tested)
    assume(shell, clause, false)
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
function demoteFolder(shell: Shell, path: Changes, folder: Values): void {
  const { store } = shell
  const own = path.get(KEY.folder) ?? store.get(KEY.folder)
  if (own === folder) return
  const doubts = path.get(KEY.doubts) ?? scalars(doubtsOf(shell))
  path.set(KEY.doubts, store.union([doubts, own]))
  path.set(KEY.folder, folder)
}

export function runAndOr(shell: Shell, { commands, operators }: AndOr): void {
  const { store } = shell
  const mark = store.mark()
  /** The paths that have skipped the commands since the operator last changed. */
  let skipping: Changes[] = []
  const failedMoves = new Set<Changes>()

  const rejoin = (haveFailed: boolean): void => {
    const folder = store.get(KEY.folder)
    const output = store.get(KEY.output)
    const demotes = haveFailed && !store.mayBe(KEY.ended)
    const running = store.changesSince(mark)
    store.undo(mark)
    for (const path of demotes ? skipping : []) {
      demoteFolder(shell, path, folder)
      // `$(cd "$here" && pwd)` is taken to print a folder.
      if (failedMoves.has(path)) path.set(KEY.output, output)
    }
    store.merge([...skipping, running])
  }

  commands.forEach((command, index) => {
    const [before, next] = [operators[index - 1], operators[index]]
    runNode(next ? derive(shell, { isTested: true }) : shell, command)
    if (next === undefined) {
      if (!shell.isTested && store.mustBe(KEY.errexit)) {
        assume(shell, command, true)
      }
      return rejoin(before === '&&')
    }
    const tested = store.mark()
    assume(shell, command, next === '||')
    const skipped = store.changesSince(mark)
    store.undo(tested)
    assume(shell, command, next === '&&')
    if (before !== undefined && before !== next) {
      rejoin(before === '&&')
      skipping = []
    }
    skipping.push(skipped)
    if (isMove(command)) failedMoves.add(skipped)
  })
}

/** Judges the words of `[[ … ]]`. */
export function runTest(shell: Shell, expression: TestExpression): void {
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
