// What a command's success or failure tells of the shell's state.
import { builtinNamed } from './builtins/table.js'
import { aliasKey } from './dispatch.js'
import type { Node } from './evaluate.js'
import {
  dropFailed,
  isOutputEmpty,
  moveMayFail,
  outputMayHaveFailed,
} from './failures.js'
import { jumpTo } from './frames.js'
import type { ShellContext } from './shell.js'
import { KEY } from './store.js'
import type { Command, TestExpression } from './syntax.js'
import {
  FAILED,
  UNREACHED,
  UNSET,
  anyMissing,
  hasMissing,
  isEmpty,
  scalar,
  single,
  type List,
} from './values.js'
import { functionKey, isName, mayHave } from './variables.js'

const VARIABLE = /^"?\$\{?([A-Za-z_]\w*|[1-9])(?::?-)?\}?"?$/
/** `[ $? -ne 0 ]` and its kin, with the parameter and the operator. */
const STATUS_TEST =
  /^(?:\[\[?|test|\(\() *"?\$\{?(\?|\w+)\}?"? *(-eq|==?|-ne|!=|-gt|>) *"?0"?[ \])]*$/
const EMPTY_TEXT = /^(""|'')$/
const PADDED = /^"?(\w+)("?\$.*)$/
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
    // In `"x$t" = x` the same letters stand on both sides.
    const [, padding = '', rest = ''] = PADDED.exec(first) ?? []
    if (padding && third.replace(/["']/g, '') === padding) {
      if (!areEqual) operand = rest
    } else if ((areEqual ? SOME_TEXT : EMPTY_TEXT).test(third)) operand = first
  }
  assumeFilledWord(shell, operand ?? '')
}

/** Keeps the paths on which a word that is just one variable is not empty. */
export function assumeFilledWord(shell: ShellContext, text: string): void {
  const name = VARIABLE.exec(text)?.[1]
  if (name !== undefined) assumeFilled(shell, name)
}

function statusOperator(
  { origin, store }: ShellContext,
  node: Node,
): string | undefined {
  if (node.end - node.pos > 48) return undefined
  const [, name, operator] =
    STATUS_TEST.exec(origin.text.slice(node.pos, node.end)) ?? []
  const isStatus =
    name === '?' || store.peek(KEY.status)?.every(([it]) => it === name)
  return isStatus ? operator : undefined
}

/** Whether a command is `rc=$?`, after which a test of `rc` is one of the status. */
export function noteStatusCopy(
  { origin, store }: ShellContext,
  node: Command,
): boolean {
  if (node.name || !store.peek(KEY.failed)?.some(([name]) => name)) return false
  const name = /^(\w+)="?\$\?"?$/.exec(
    origin.text.slice(node.pos, node.end),
  )?.[1]
  if (name === undefined || store.mayBe(KEY.status)) return false
  store.set(KEY.status, scalar(name))
  return true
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

export function isMove(node: Node): boolean {
  return node.type === 'Command' && /^(cd|pushd)$/.test(node.name?.text ?? '')
}

export function isTest(node: Node): boolean {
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
  const isPair =
    rest[2] === (holds ? '-a' : '-o') && !isNegated && rest.length === 5
  for (const test of isPair ? [rest.slice(0, 2), rest.slice(3)] : [rest]) {
    // Unquoted and empty, the operand vanishes and `[ -n ]` holds.
    if (test.length !== 2 || test[0] === '-z' || test[1]?.startsWith('"')) {
      assumeWords(shell, test, holds !== isNegated)
    }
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
  // After `rc=$?` the status is that of the assignment.
  const isCopy =
    node.type === 'Command' && !node.name && shell.store.mayBe(KEY.status)
  if (succeeded && !isCopy) dropFailed(shell)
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
