import { UNKNOWN } from '../core/word.js'
import { runNode } from './evaluate.js'
import { inSubshell, withFrame } from './frames.js'
import {
  derive,
  report,
  siteOf,
  type Definition,
  type Origin,
  type Shell,
} from './shell.js'
import { KEY, ON } from './store.js'
import { print } from './streams.js'
import type { FunctionNode } from './syntax.js'
import { ANY_LIST, UNSET, scalar, type List } from './values.js'
import { functionKey } from './variables.js'

/** A function is followed into itself once as it is, then with any arguments. */
const DEEPEST_RECURSION = 2

export function defineFunction(shell: Shell, node: FunctionNode): void {
  const { definitions, indexOfDefinition } = shell.run
  let index = indexOfDefinition.get(node)
  if (index === undefined) {
    const definition = { node, origin: shell.origin, wasCalled: false }
    index = definitions.push(definition) - 1
    indexOfDefinition.set(node, index)
    shell.defined.push(definition)
  }
  shell.store.set(functionKey(node.name.value), scalar(String(index)))
}

/** Evaluates text of another origin. Project code has a budget of its own. */
export function inOrigin(
  shell: Shell,
  origin: Origin,
  run: (inner: Shell) => void,
): void {
  const { budget } = shell.run
  const wasBorrowing = budget.isBorrowing
  budget.isBorrowing = origin.isBorrowed
  run(derive(shell, { origin, range: { pos: 0, end: origin.text.length } }))
  const wasCut = origin.isBorrowed && budget.isSpent
  budget.isBorrowing = wasBorrowing
  if (wasCut) skipProjectCode(shell)
}

/** Project code that is not read may have set, defined or printed anything. */
export function skipProjectCode(shell: Shell): void {
  shell.store.set(KEY.opaque, ON)
  shell.store.set(KEY.library, ON)
  print(shell, [UNKNOWN])
}

/** Runs a function's body or a sourced file, which `return` leaves. */
export function withReturn(
  shell: Shell,
  args: List | undefined,
  run: (inner: Shell) => void,
): void {
  const { store } = shell
  const restore = args && store.save(KEY.arguments)
  if (args) store.set(KEY.arguments, [args])
  withFrame(shell, (returnFrame) => run(derive(shell, { returnFrame })))
  restore?.()
}

export function callFunction(
  shell: Shell,
  definition: Definition,
  args: List,
): void {
  const { node, origin } = definition
  const first = shell.calls.indexOf(definition)
  if (first >= 0 && first < shell.backgroundAt) {
    report(shell, 'too-large', 'the function starts copies of itself')
  }
  const depth = shell.calls.filter((call) => call === definition).length
  if (depth > DEEPEST_RECURSION) return print(shell, [UNKNOWN])
  // Past the budget, each function is still read once.
  if (shell.run.budget.isSpent && definition.wasCalled) return
  definition.wasCalled = true
  shell.run.budget.spend(4)

  const locals = new Map<string, () => void>()
  const caller = derive(shell, { locals, calls: [...shell.calls, definition] })
  const at = origin.isBorrowed ? siteOf(shell).span : origin.at
  const given = depth === DEEPEST_RECURSION ? ANY_LIST : args
  inOrigin(caller, { ...origin, at }, (inner) =>
    withReturn(derive(inner, { range: node }), given, (body) =>
      runNode(body, node.body),
    ),
  )
  for (const restore of locals.values()) restore()
}

/** Something that is not seen here may call them, with any arguments. */
export function callUncalled(shell: Shell): void {
  const { store, defined } = shell
  // The last is most often the one that calls the others.
  for (let next = defined.pop(); next; next = defined.pop()) {
    const definition = next
    if (definition.wasCalled || definition.origin.isBorrowed) continue
    inSubshell(shell, (inner) => {
      store.set(KEY.ended, UNSET)
      store.set(KEY.opaque, ON)
      callFunction(inner, definition, ANY_LIST)
    })
  }
}
