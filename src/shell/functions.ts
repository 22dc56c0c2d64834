import { UNKNOWN } from '../core/word.js'
import { runNode } from './evaluate.js'
import { inSubshell, withFrame } from './frames.js'
import {
  derive,
  report,
  siteOf,
  type Definition,
  type Origin,
  type ShellContext,
} from './shell.js'
import { KEY, ON } from './store.js'
import { print } from './streams.js'
import { callOrRecall } from './summaries.js'
import type { FunctionNode } from './syntax.js'
import { trapsMayFire } from './traps.js'
import { ANY_LIST, UNSET, scalar, type Values } from './values.js'
import { functionKey } from './variables.js'

export function defineFunction(shell: ShellContext, node: FunctionNode): void {
  const { definitions, indexOfDefinition } = shell.run
  let index = indexOfDefinition.get(node)
  if (index === undefined) {
    const definition = {
      node,
      origin: shell.origin,
      wasCalled: false,
      summaries: [],
    }
    index = definitions.push(definition) - 1
    indexOfDefinition.set(node, index)
    shell.defined.push(definition)
  }
  shell.store.set(functionKey(node.name.value), scalar(String(index)))
}

/** Evaluates text of another origin. Project code has a budget of its own. */
export function inOrigin(
  shell: ShellContext,
  origin: Origin,
  run: (inner: ShellContext) => void,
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
export function skipProjectCode(shell: ShellContext): void {
  shell.store.set(KEY.opaque, ON)
  shell.store.set(KEY.library, ON)
  print(shell, [UNKNOWN])
}

/** Runs a function's body or a sourced file, which `return` leaves. */
export function withReturn(
  shell: ShellContext,
  args: Values | undefined,
  run: (inner: ShellContext) => void,
): void {
  const { store } = shell
  const restore = args && store.save(KEY.arguments)
  if (args) store.set(KEY.arguments, args)
  withFrame(shell, (returnFrame) => {
    const inner = derive(shell, { returnFrame })
    run(inner)
    trapsMayFire(inner)
  })
  restore?.()
}

export function callFunction(
  shell: ShellContext,
  definition: Definition,
  args: Values,
): void {
  const isFromItself = shell.calls.at(-1) === definition
  if (isFromItself && shell.backgroundAt === shell.calls.length) {
    report(shell, 'too-large', 'the function starts copies of itself')
  }
  const depth = shell.calls.filter((call) => call === definition).length
  // A function is followed into itself a last time with any arguments, either
  // here or, to save work, when the shell ends.
  const deepest = shell.run.budget.precision.recursion
  // Past the budget, each function is still read once.
  const isSkipped = shell.run.budget.isSpent && definition.wasCalled
  if (isSkipped) shell.store.set(KEY.opaque, ON)
  if (depth > deepest && deepest === 0 && !definition.coversAnyArguments) {
    definition.coversAnyArguments = true
    shell.defined.push({ ...definition, wasCalled: false })
  }
  if (isSkipped || depth > deepest) return print(shell, [UNKNOWN])
  definition.wasCalled = true
  shell.run.budget.spend(4)

  const given = depth > 0 && depth === deepest ? [ANY_LIST] : args
  const call = (values: Values): void => runFunction(shell, definition, values)
  if (!shell.run.budget.isTight) call(given)
  else callOrRecall(shell, definition, given, call)
}

function runFunction(
  shell: ShellContext,
  definition: Definition,
  args: Values,
): void {
  const { node, origin } = definition
  const locals = new Map<string, () => void>()
  const caller = derive(shell, { locals, calls: [...shell.calls, definition] })
  const at = origin.isBorrowed ? siteOf(shell).span : origin.at
  inOrigin(caller, { ...origin, at }, (inner) =>
    withReturn(derive(inner, { range: node }), args, (body) =>
      runNode(body, node.body),
    ),
  )
  for (const restore of locals.values()) restore()
}

/** Something that is not seen here may call them, with any arguments. */
export function callUncalled(shell: ShellContext): void {
  const { store, defined } = shell
  // The last is most often the one that calls the others.
  for (let next = defined.pop(); next; next = defined.pop()) {
    const definition = next
    if (definition.wasCalled || definition.origin.isBorrowed) continue
    inSubshell(shell, (inner) => {
      store.set(KEY.ended, UNSET)
      store.set(KEY.opaque, ON)
      // The text does not show that it runs, so it shows no write of it either.
      const observer = { ...inner.observer, wrote: undefined }
      callFunction(derive(inner, { observer }), definition, [ANY_LIST])
    })
  }
}
