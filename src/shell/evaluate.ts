import { runCommand } from './command.js'
import { runAndOr, runIf, runTest } from './conditions.js'
import { asMissing, forgetStatus } from './failures.js'
import { inSubshell } from './frames.js'
import { defineFunction } from './functions.js'
import { evaluateArithmetic } from './latent.js'
import { runArithmeticFor, runFor, runWhile } from './loops.js'
import { assumeFilledWord, endOnFailure, readsStatus } from './narrowing.js'
import { withRedirections } from './redirections.js'
import { deeper, derive, report, type ShellContext } from './shell.js'
import { KEY } from './store.js'
import { capture } from './streams.js'
import type {
  Case,
  CompoundList,
  ParsedScript,
  Pipeline,
  Range,
  Statement,
} from './syntax.js'
import { trapsMayFire } from './traps.js'
import { OWN_PROCESS, scalar, scalars } from './values.js'
import { UNKNOWN } from '../core/word.js'
import { visitWord } from './words.js'

export type Node = Statement['command'] | CompoundList

const MOST_SYNTAX_ERRORS = 3
const ENDS_UNDER_ERREXIT = ['Command', 'TestCommand']
/** These begin with a command of their own, which may read the last status. */
const WRAPS_COMMANDS = ['AndOr', 'BraceGroup', 'If', 'While', 'Pipeline']

function lineAt(text: string, offset: number): Range {
  const at = Math.min(offset, text.trimEnd().length - 1)
  const end = text.indexOf('\n', at)
  return {
    pos: at <= 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1,
    end: end < 0 ? text.length : end,
  }
}

/** Reports a script's syntax errors, and judges what could be parsed of it. */
export function runParsed(shell: ShellContext, script: ParsedScript): void {
  for (const { message, pos } of script.errors?.slice(0, MOST_SYNTAX_ERRORS) ??
    []) {
    const problem = /nesting|depth/.test(message) ? 'too-large' : 'syntax'
    report(shell, problem, message, lineAt(shell.origin.text, pos))
  }
  runStatements(shell, script.commands)
}

function runStatements(
  outer: ShellContext,
  statements: readonly Statement[],
): void {
  const shell = deeper(outer)
  if (!shell) return
  for (const { command, background } of statements) {
    if (shell.run.budget.isOverdrawn) return
    if (background) {
      const backgroundAt = shell.calls.length
      inSubshell(derive(shell, { backgroundAt }), (inner) =>
        runNode(inner, command),
      )
      forgetStatus(shell)
      continue
    }
    runNode(shell, command)
    if (ENDS_UNDER_ERREXIT.includes(command.type)) endOnFailure(shell, command)
  }
}

function runPipeline(
  shell: ShellContext,
  { commands, prefixes }: Pipeline,
): void {
  const [only] = commands
  if (only && commands.length === 1) {
    const isNegated = prefixes.some(({ type }) => type === 'Negation')
    runNode(derive(shell, { isTested: shell.isTested || isNegated }), only)
    if (isNegated && !shell.isTested) forgetStatus(shell)
    return
  }
  forgetStatus(shell)
  let input = shell.store.get(KEY.input)
  commands.forEach((command, index) => {
    const run = (inner: ShellContext): void => {
      const restore = inner.store.save(KEY.input)
      inner.store.set(KEY.input, input)
      runNode(inner, command)
      restore()
    }
    if (index < commands.length - 1) {
      const texts = capture(shell, () => inSubshell(shell, run))
      input = scalars(
        shell.store.mustBe(KEY.pipefail) ? texts : texts.map(asMissing),
      )
    } else if (shell.store.mayBe(KEY.lastpipe)) {
      shell.store.either([true, false], (stays) =>
        stays ? run(shell) : inSubshell(shell, run),
      )
    } else inSubshell(shell, run)
  })
}

function runCase(shell: ShellContext, { word, items }: Case): void {
  const { store } = shell
  visitWord(shell, word)
  const forEmpty = items.findIndex(({ pattern }) =>
    pattern.some(({ text }) => text === '""' || text === "''"),
  )
  // What gets past the item for the empty text has a value.
  const reach = (index: number): void => {
    if (forEmpty >= 0 && index > forEmpty) assumeFilledWord(shell, word.text)
  }
  const paths = items.map((item, index) => {
    for (const pattern of item.pattern) visitWord(shell, pattern)
    return store.attempt(() => {
      reach(index)
      for (let at = index; at < items.length; at++) {
        const { body, terminator } = items[at] ?? item
        if (at > index && shell.run.budget.isSpent) break
        if (at > index && items[at - 1]?.terminator === ';;&') {
          store.either([true, false], (runs) => runs && runNode(shell, body))
        } else runNode(shell, body)
        if (terminator !== ';&' && terminator !== ';;&') break
      }
    })
  })
  const matchesAll = items.some(({ pattern }) =>
    pattern.some(({ text }) => text === '*'),
  )
  store.merge(
    matchesAll ? paths : [...paths, store.attempt(() => reach(items.length))],
  )
}

export function runNode(outer: ShellContext, node: Node): void {
  if (outer.run.budget.isOverdrawn) return
  outer.run.budget.spend(2)
  if (node.type === 'Command') return runCommand(outer, node)
  if (node.type === 'CompoundList') return runStatements(outer, node.commands)
  const shell = derive(outer, { range: node })
  if (!WRAPS_COMMANDS.includes(node.type) && !readsStatus(shell, node))
    forgetStatus(shell)
  if (/^(Test|Arithmetic)Command|Redirected/.test(node.type))
    trapsMayFire(shell)
  switch (node.type) {
    case 'AndOr':
      return runAndOr(shell, node)
    case 'Pipeline':
      return runPipeline(shell, node)
    case 'If':
      return runIf(shell, node)
    case 'Case':
      return runCase(shell, node)
    case 'For':
    case 'Select':
      return runFor(shell, node)
    case 'While':
      return runWhile(shell, node)
    case 'ArithmeticFor':
      return runArithmeticFor(shell, node)
    case 'Function':
      return defineFunction(shell, node)
    case 'BraceGroup':
      return runNode(shell, node.body)
    case 'Subshell':
      return inSubshell(shell, (inner) => runNode(inner, node.body))
    case 'Coproc':
      shell.store.set(`${node.name?.text ?? 'COPROC'}_PID`, scalar(OWN_PROCESS))
      return inSubshell(shell, (inner) => {
        inner.store.set(KEY.input, scalar(UNKNOWN))
        if (node.name) visitWord(inner, node.name)
        runNode(inner, node.body)
      })
    case 'Redirected':
      return withRedirections(shell, node.redirects, undefined, () =>
        runNode(shell, node.command),
      )
    case 'TestCommand':
      return runTest(shell, node.expression)
    case 'ArithmeticCommand':
      return evaluateArithmetic(shell, node.body)
  }
}
