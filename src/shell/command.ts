import type { Word } from '../core/word.js'
import { assignedValues } from './assignment.js'
import { DECLARERS, declare } from './builtins/declare.js'
import { eachExpansion, type Expansion } from './choices.js'
import { aliasKey, announce, dispatch, runByName } from './dispatch.js'
import { forgetStatus, hasFailed } from './failures.js'
import { noteStatusCopy, readsStatus } from './narrowing.js'
import { commandLine } from './quote.js'
import { withRedirections } from './redirections.js'
import { derive, type ShellContext } from './shell.js'
import { KEY } from './store.js'
import { inputOf, isCaptured, print } from './streams.js'
import type { Assignment, Command, CommandArgument, Range } from './syntax.js'
import { trapsMayFire } from './traps.js'
import { UNREACHED, single, type List, type Values } from './values.js'
import {
  assign,
  attributesKey,
  functionKey,
  setAttributes,
} from './variables.js'
import { append, expandFields, expandText } from './words.js'

const INSTANT = [':', 'set', 'trap', 'true']

/** Whether the values of its words do not matter, so that one expansion will do. */
function ignoresValues(shell: ShellContext, { name, args }: Command): boolean {
  const text = name?.text ?? ''
  const isInert =
    text === 'echo' ||
    (text === 'printf' && /^(['"]?%|['"][\w\\ ])/.test(args[0]?.text ?? ''))
      ? !isCaptured(shell)
      : (text === '[' || text === 'test') &&
        !args.some((arg) => arg.text === '-v')
  return (
    isInert &&
    (!shell.run.readsLastWord || shell.run.budget.isSkimming) &&
    !shell.store.mayBe(functionKey(text)) &&
    !shell.store.mayBe(aliasKey(text))
  )
}

function argumentFields(expansion: Expansion, node: CommandArgument): Word[] {
  if (node.type === 'Word') return expandFields(expansion, node)
  const { value, text } = node
  if (value.type === 'ArrayValue') {
    const words = value.elements.flatMap((word) =>
      expandFields(expansion, word),
    )
    return [`${node.name}=(${commandLine(words.map(single))})`]
  }
  const target = text.slice(0, text.length - value.text.length)
  return [target + expandText(expansion, value, true)]
}

/** Runs with variables that are set, and exported, for one command only. */
function withAssignments(
  shell: ShellContext,
  assignments: readonly Assignment[],
  run: () => void,
): void {
  if (assignments.length === 0) return run()
  const restores = assignments.flatMap((node) => {
    const { name } = node
    const saved = [name, attributesKey(name)].map((key) =>
      shell.store.save(key),
    )
    assign(shell, name, assignedValues(shell, node))
    setAttributes(shell, name, 'x')
    return saved
  })
  run()
  for (const restore of restores.reverse()) restore()
}

/** A command's own range stops before the bodies of its here-documents. */
function rangeWithDocuments(node: Command): Range {
  let { end } = node
  for (const redirection of node.redirects) {
    if (redirection.type !== 'HereDoc') continue
    end = Math.max(end, (redirection.closing ?? redirection.body).end)
  }
  return end === node.end ? node : { pos: node.pos, end }
}

/** Whether nothing can end the shell while a command runs. */
function isInstant(
  { origin }: ShellContext,
  { name, pos, end }: Command,
): boolean {
  const text = name?.text ?? ':'
  return (
    (INSTANT.includes(text) || DECLARERS.includes(text)) &&
    (text === 'trap' || !/[?<>]/.test(origin.text.slice(pos, end)))
  )
}

export function runCommand(outer: ShellContext, node: Command): void {
  const { name, args, prefix, redirects } = node
  const shell = derive(outer, {
    range: rangeWithDocuments(node),
    isAssignment: !name,
  })
  const { store } = shell
  if (store.has(KEY.traps) && !isInstant(shell, node)) trapsMayFire(shell)
  if (!readsStatus(shell, node) && !noteStatusCopy(shell, node))
    forgetStatus(shell)
  const assignments = prefix.filter((item) => item.type === 'Assignment')
  const redirected = (run: () => void, lasts?: boolean): void =>
    withRedirections(shell, redirects, shell.range, run, lasts)
  const assignAll = (): void => {
    for (const item of assignments) {
      assign(shell, item.name, assignedValues(shell, item))
    }
  }

  if (!name) {
    assignAll()
    const failed = assignments
      .map((item) => item.name)
      .filter((variable) => store.peek(variable)?.some(hasFailed))
    if (failed.length > 0) {
      store.set(KEY.failed, [failed])
      trapsMayFire(shell)
    }
    const printsFile = shell.isSubstitution && redirects[0]?.operator === '<'
    return redirected(() => printsFile && print(shell, inputOf(shell)))
  }
  if (
    DECLARERS.includes(name.text) &&
    !shell.store.has(functionKey(name.text))
  ) {
    announce(shell, [name.text, ...args.map(({ text }) => text)])
    assignAll()
    return redirected(() => declare(shell, args, name.text))
  }

  const expand = (expansion: Expansion): List => {
    const argv = expandFields(expansion, name)
    for (const arg of args) append(argv, argumentFields(expansion, arg))
    return argv
  }
  const takesOne = redirects.length === 0 && ignoresValues(shell, node)
  const commands = eachExpansion(
    shell,
    expand,
    takesOne ? 'first' : 'with-missing',
  )
  const run = (
    inner: ShellContext,
    first: Word | undefined,
    lists: Values,
  ): void => {
    if (first === undefined) return assignAll()
    if (first.includes(UNREACHED)) return
    withAssignments(inner, assignments, () => dispatch(inner, first, lists))
  }
  redirected(
    () => runByName(shell, commands, run),
    name.text === 'exec' && args.length === 0,
  )
}
