import { builtinNamed } from './builtins/table.js'
import { aliasKey } from './command.js'
import { runNode, type Node } from './evaluate.js'
import {
  dropFailed,
  failOutput,
  forgetStatus,
  isOutputEmpty,
  moveMayFail,
  outputMayHaveFailed,
} from './failures.js'
import { jumpTo } from './frames.js'
import { evaluateArithmetic } from './latent.js'
import { derive, cwdsIfCdFailedIn, type ShellContext } from './shell.js'
import { KEY, type StoreChanges } from './store.js'
import type { AndOr, Command, If, TestExpression } from './syntax.js'
import {
  FAILED,
  UNREACHED,
  anyMissing,
  hasMissing,
  single,
  type List,
  UNSET,
  isEmpty,
  scalar,
  scalars,
  type Values,
} from './values.js'
import { functionKey, isName, mayHave } from './variables.js'
import { textsOf, visitWord } from './words.js'

// Every branch is judged, whatever its condition. A condition only narrows
// what is known inside the branch.

const VARIABLE = /^"?\$\{?([A-Za-z_]\w*|[1-9])(?::?-)?\}?"?$/
const NUMERIC_TEST = /^-(eq|ne|lt|le|gt|ge)$/
/** `[ $? -ne 0 ]` and its kin, with the operator. */
const STATUS_TEST =
  /^(?:\[\[?|test|\(\() *"?\$\?"? *(-eq|==?|-ne|!=|-gt|>) *"?0"?[ \])]*$/
const EMPTY_TEXT = /^(""|'')$/
/** A pattern or a text that the empty string does not match. */
const SOME_TEXT = /^["']?[\w/]/

/** Keeps the paths on which a variable or an argument is not empty. */
export function assumeFilled(shell: ShellContext, name: string): void {
  const { store } = shell
  if (!isName(name)) {
    const all = store.get(KEY.arguments)
    const isLacking = (list: List): boolean => {
      const word = single(list[Number(name) - 1] ?? '')
      return hasMissing(word) && isEmpty([word])
    }
    if (all.some(isLacking) && !all.every(isLacking)) {
      store.set(
        KEY.arguments,
        all.filter((list) => !isLacking(list)),
      )
    }
    return
  }
  if (mayHave(shell, name, 'n')) return
  const values = store.get(name)
  // Text that could not be read may have set a variable that seems unset.
  const isOpaque = store.mayBe(KEY.opaque)
  const filled = values.filter(
    (list) => !isEmpty(list) || (isOpaque && !anyMissing(list)),
  )
  if (filled.length === values.length) return
  store.set(name, filled.length > 0 ? filled : scalar(UNREACHED))
}

/** Narrows by a test of one to three words, such as `-n "$x"`. */
function assumeWords(
  shell: ShellContext,
  words: string[],
  holds: boolean,
): void {
  const [first = '', second = '', third = ''] = words
  let operand: string | undefined
  if (words.length === 1 && holds) operand = first
  else if (words.length === 2) {
    if ((holds ? /^-[ndefrswx]$/ : /^-z$/).test(first)) operand = second
  } else if (words.length === 3 && /^(==?|!=)$/.test(second)) {
    const areEqual = holds === (second !== '!=')
    if ((areEqual ? SOME_TEXT : EMPTY_TEXT).test(third)) operand = first
  }
  const name = VARIABLE.exec(operand ?? '')?.[1]
  if (name !== undefined) assumeFilled(shell, name)
}

function statusOperator(
  { origin }: ShellContext,
  node: Node,
): string | undefined {
  if (node.end - node.pos > 24) return undefined
  return STATUS_TEST.exec(origin.text.slice(node.pos, node.end))?.[1]
}

/** Whether a command acts on the status of the one before it. */
export function readsStatus(shell: ShellContext, node: Node): boolean {
  const name = node.type === 'Command' ? node.name?.text : undefined
  return name === 'exit' || name === 'return' || !!statusOperator(shell, node)
}

function assumeTest(
  shell: ShellContext,
  test: TestExpression,
  holds: boolean,
): void {
  if (test.type === 'TestUnary') {
    assumeWords(shell, [test.operator, test.operand.text], holds)
  } else if (test.type === 'TestBinary') {
    assumeWords(shell, [test.left.text, test.operator, test.right.text], holds)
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

/** Whether a command prints nothing when it fails. One that runs others may. */
function printsOrFails(
  { store }: ShellContext,
  { name, args }: Command,
): boolean {
  const text = name?.text ?? ''
  if (store.mayBe(functionKey(text)) || store.mayBe(aliasKey(text)))
    return false
  if (text === 'command') return args[0]?.text === '-v'
  return text === 'type' || (/^[\w/-]+$/.test(text) && !builtinNamed(text))
}

function assumeCommand(
  shell: ShellContext,
  node: Command,
  holds: boolean,
): void {
  const { store } = shell
  if (isMove(node) && store.mayBe(KEY.left)) {
    if (!holds) store.set(KEY.folder, store.get(KEY.left))
    store.set(KEY.left, UNSET)
  }
  if (!holds && outputMayHaveFailed(shell) && printsOrFails(shell, node)) {
    store.set(KEY.output, scalar(FAILED))
  }
  if (!isTest(node)) return
  const words = node.args.map(({ text }) => text).filter((text) => text !== ']')
  const isNegated = words[0] === '!'
  const rest = words.slice(isNegated ? 1 : 0)
  // Unquoted and empty, the operand vanishes and `[ -n ]` holds.
  if (rest.length !== 2 || rest[0] === '-z' || rest[1]?.startsWith('"')) {
    assumeWords(shell, rest, holds !== isNegated)
  }
}

/** Narrows the state to where a command has just succeeded, or just failed. */
export function assume(shell: ShellContext, node: Node, holds: boolean): void {
  if (node.type === 'CompoundList') {
    const last = node.commands.at(-1)
    if (last && !last.background) assume(shell, last.command, holds)
    return
  }
  if (node.type === 'Pipeline' && node.commands.length === 1) {
    const negations = node.prefixes.filter(({ type }) => type === 'Negation')
    const isNegated = negations.length % 2 === 1
    for (const only of node.commands) assume(shell, only, holds !== isNegated)
    return
  }
  const operator = statusOperator(shell, node)
  const succeeded = operator ? holds === /^(-eq|=)/.test(operator) : holds
  if (succeeded) dropFailed(shell)
  if (node.type === 'Command') assumeCommand(shell, node, holds)
  else if (node.type === 'TestCommand')
    assumeTest(shell, node.expression, holds)
  else if (node.type === 'AndOr' && node.commands.every(isTest)) {
    if (node.operators.includes(holds ? '||' : '&&')) return
    for (const test of node.commands) assume(shell, test, holds)
  }
}

/** Under `set -e`, goes on only where the command has succeeded. */
export function endOnFailure(shell: ShellContext, node: Node): void {
  const { store, exitFrame } = shell
  if (shell.isTested || !store.mustBe(KEY.errexit)) return
  const isFailedMove =
    isMove(node) && isOutputEmpty(shell) && moveMayFail(shell)
  if (isFailedMove || outputMayHaveFailed(shell)) {
    store.attempt(() => {
      store.set(KEY.output, scalar(FAILED))
      jumpTo(shell, exitFrame)
    })
  }
  assume(shell, node, true)
}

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
