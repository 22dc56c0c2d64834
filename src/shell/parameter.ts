import { UNKNOWN, isKnown, type Word } from '../core/word.js'
import type { Outcome } from './choices.js'
import { assumeFilled } from './conditions.js'
import { ABSENT, joinPieces, patternOf, type Piece } from './fields.js'
import { arithmeticValue, evaluateArithmetic, expandAgain } from './latent.js'
import { deeper, derive, mayParse, report } from './shell.js'
import { KEY } from './store.js'
import {
  changeCase,
  removeMatch,
  replaceMatches,
  sliceOf,
} from './string-operations.js'
import type {
  ParameterExpansionPart,
  ParameterOperation,
  WordNode,
} from './syntax.js'
import { quote } from './quote.js'
import {
  ANY_LIST,
  MISSING,
  OWN_PROCESS,
  SEVERAL,
  SOME_NAME,
  UNREACHED,
  anyMissing,
  markMissing,
  withoutMarks,
  dropElements,
  elementsAt,
  isEmpty,
  scalar,
  scalars,
  several,
  single,
  type List,
} from './values.js'
import { isName, valuesOf } from './variables.js'
import { isQuoted, separatorsIn, wordPieces, type Quoting } from './words.js'

type Default = Extract<ParameterOperation, { type: 'Default' }>

/** A parameter's value. `all` is set for `@` and `*`, which give every element. */
interface Selection {
  list: List
  all?: '@' | '*'
}

/** Elements of an array that are still expanded once the budget is spent. */
const KEPT_ELEMENTS = 16
const PARAMETER = /^([A-Za-z_]\w*|\d+|[@*#?$!-])$/

export function variableIn(outcome: Outcome, name: string): List {
  return outcome.choose(name, () => valuesOf(outcome.shell, name))
}

function stateIn(outcome: Outcome, key: string): List {
  return outcome.choose(key, () => outcome.shell.store.get(key))
}

function countOf(list: List): Word {
  return list.some((word) => word.endsWith(SEVERAL))
    ? SOME_NAME
    : String(list.length)
}

function select(outcome: Outcome, name: string, index?: Word): Selection {
  const element = (list: List, at: number | undefined): Selection => ({
    list: outcome.among(elementsAt(list, at)),
  })
  if (isName(name)) {
    const list = variableIn(outcome, name)
    if (index === '@' || index === '*') return { list, all: index }
    if (index === undefined) return element(list, 0)
    // A variable that nothing is known of may be an array.
    if (list[0] === UNKNOWN && list.length === 1) return { list }
    return element(list, isKnown(index) ? Number(index) : undefined)
  }
  if (name === '0') return { list: stateIn(outcome, KEY.name) }
  if (name === '$' || name === '!') return { list: [OWN_PROCESS] }
  if (name === '?' || name === '-') return { list: [SOME_NAME] }
  const list = stateIn(outcome, KEY.arguments)
  if (name === '@' || name === '*') return { list, all: name }
  if (name === '#') return { list: [countOf(list)] }
  return element(list, Number(name) - 1)
}

function piecesOf(
  outcome: Outcome,
  { list: whole, all }: Selection,
  quoting: Quoting,
): Piece[] {
  const kind = isQuoted(quoting) ? 'quoted' : 'expanded'
  if (all === undefined) return [{ text: single(whole[0] ?? ''), kind }]
  const { budget } = outcome.shell.run
  const isCut = budget.isSpent && whole.length > KEPT_ELEMENTS
  const list = isCut ? [...whole.slice(0, KEPT_ELEMENTS), ...ANY_LIST] : whole
  budget.spend(list.length)
  const separator = separatorsIn(outcome).charAt(0)
  // Unquoted, an empty element survives only between separators that are not blank.
  const isJoined =
    kind === 'quoted' ? all === '*' : /\S/.test(separator) && list.includes('')
  if (isJoined) {
    return [{ text: list.map(single).join(separator), kind }]
  }
  const pieces: Piece[] = []
  for (const text of list)
    pieces.push({ text: '', kind: 'break' }, { text, kind })
  return pieces.slice(1)
}

export function expandVariable(
  outcome: Outcome,
  name: string,
  quoting: Quoting,
  selection = select(outcome, name),
): Piece[] {
  const pieces = piecesOf(outcome, selection, quoting)
  return isEmpty(selection.list) && !selection.all && outcome.hadOptions(name)
    ? [ABSENT, ...pieces]
    : pieces
}

function numberIn(outcome: Outcome, word: WordNode): Word {
  const find = (): Word => arithmeticValue(outcome.shell, word.text)
  return outcome.choose(word, () => scalar(find()))[0] ?? SOME_NAME
}

/** `${!name}`: the parameter that a value names. */
function indirect(outcome: Outcome, { list }: Selection): Selection {
  const [target = ''] = list
  if (PARAMETER.test(target)) return select(outcome, target)
  evaluateArithmetic(outcome.shell, target)
  const [, name, index = ''] = /^(\w+)\[([@*]|\d+)\]$/.exec(target) ?? []
  return name ? select(outcome, name, index) : { list: [UNKNOWN] }
}

function selectPart(outcome: Outcome, part: ParameterExpansionPart): Selection {
  const { parameter, prefix, index, operation } = part
  const subscript =
    index && (/^[@*]$/.test(index.text) ? index.text : numberIn(outcome, index))
  const selection = select(outcome, parameter, subscript)
  const { list, all } = selection
  if (prefix === '#') {
    const [word = ''] = list
    if (all) return { list: [countOf(list)] }
    return { list: [isKnown(word) ? String([...word].length) : SOME_NAME] }
  }
  if (prefix !== '!') return selection
  return all || operation?.type === 'Names'
    ? { list: ANY_LIST, all: '@' }
    : indirect(outcome, selection)
}

function withDefault(
  outcome: Outcome,
  name: string,
  selection: Selection,
  { operator, operand }: Default,
  quoting: Quoting,
): Piece[] {
  const { list } = selection
  const inner = isQuoted(quoting) ? quoting : 'operand'
  const other = wordPieces(outcome, operand, inner)
  const value = (chosen: List): Piece[] =>
    piecesOf(outcome, { ...selection, list: chosen }, quoting)
  let isMissing = operator.startsWith(':') ? isEmpty(list) : list.length === 0
  if (operator === ':?' && outcome.nesting === 1)
    assumeFilled(outcome.shell, name)
  if (operator.endsWith('?')) return value(isMissing ? [UNREACHED] : list)
  // A missing value may be an empty one, or none.
  if (!isMissing && isEmpty(list) && anyMissing(list)) {
    isMissing = outcome.among([list, []]).length === 0
  }
  if (/^[\uFDD0\uFDD5]+$/.test(list.join(''))) {
    isMissing = isEmpty(outcome.among([list, []]))
  }
  const nothing = piecesOf(outcome, { list: [] }, quoting)
  // A default that is itself empty leaves the value missing.
  const gives = operator.endsWith('+') ? '' : joinPieces(other)
  if (isMissing && anyMissing(list) && gives === '') return value([MISSING])
  if (operator.endsWith('+'))
    return isMissing ? nothing : [...nothing, ...other]
  if (!isMissing) return value(list)
  if (operator.endsWith('=')) outcome.setDefault(name, [joinPieces(other)])
  return [...nothing, ...other]
}

function sliced(
  { list, all }: Selection,
  isArguments: boolean,
  offset: Word,
  length: Word | undefined,
): List {
  if (!isKnown(offset + (length ?? ''))) return all ? ANY_LIST : [UNKNOWN]
  const count = length === undefined ? undefined : Number(length)
  const from = Number(offset)
  if (!all) return [sliceOf(list[0] ?? '', from, count)]
  if (countOf(list) !== SOME_NAME) {
    const elements = isArguments ? [SOME_NAME, ...list] : list
    return elements.slice(from).slice(0, count)
  }
  return dropElements(list, Math.max(0, isArguments ? from - 1 : from))
}

function transformed(outcome: Outcome, word: Word, letter: string): Word {
  if (letter === 'P') {
    return outcome.among(scalars(expandAgain(outcome.shell, word)))[0] ?? ''
  }
  if (letter === 'Q') return quote(word)
  if (letter === 'U') return word.toUpperCase()
  if (letter === 'L') return word.toLowerCase()
  return letter === 'u' ? changeCase(word, '^') : UNKNOWN
}

/** What an operation does to each element. */
function changeOf(
  outcome: Outcome,
  operation: ParameterOperation,
): (word: Word) => Word {
  const { budget } = outcome.shell.run
  const pattern = (word: WordNode): Word =>
    patternOf(wordPieces(outcome, word, 'none'))
  switch (operation.type) {
    case 'Remove': {
      const removed = pattern(operation.operand)
      return (word) => removeMatch(word, operation.operator, removed, budget)
    }
    case 'Replace': {
      const from = pattern(operation.pattern)
      const to = pattern(operation.replacement)
      return (word) =>
        replaceMatches(word, operation.operator, from, to, budget)
    }
    case 'CaseModification':
      return operation.operand && pattern(operation.operand) !== ''
        ? () => UNKNOWN
        : (word) => changeCase(word, operation.operator)
    case 'Transform':
      return (word) => transformed(outcome, word, operation.operand.text)
    default:
      return (word) => word
  }
}

function expandOperation(
  outcome: Outcome,
  part: ParameterExpansionPart,
  quoting: Quoting,
): Piece[] {
  const { parameter, operation } = part
  const selection = selectPart(outcome, part)
  if (!operation) return expandVariable(outcome, parameter, quoting, selection)
  if (operation.type === 'Default') {
    return withDefault(outcome, parameter, selection, operation, quoting)
  }
  const usual = { ...selection, list: selection.list.map(withoutMarks) }
  let list: List
  if (operation.type === 'Slice') {
    const offset = numberIn(outcome, operation.offset)
    const length = operation.length && numberIn(outcome, operation.length)
    list = sliced(usual, !isName(parameter), offset, length)
  } else {
    const change = changeOf(outcome, operation)
    list = usual.list.map((word) =>
      word.endsWith(SEVERAL) ? several(change(single(word))) : change(word),
    )
  }
  if (anyMissing(selection.list)) list = markMissing(list)
  return piecesOf(outcome, { ...selection, list }, quoting)
}

export function expandParameter(
  outcome: Outcome,
  part: ParameterExpansionPart,
  quoting: Quoting,
): Piece[] {
  const { shell } = outcome
  const unknown = piecesOf(outcome, { list: [UNKNOWN] }, quoting)
  if (!PARAMETER.test(part.parameter) || part.operation?.type === 'Unknown') {
    if (isKnown(part.text)) report(shell, 'syntax', 'bad substitution', part)
    outcome.choose(part, () => scalars(expandAgain(shell, part.text.slice(2))))
    return unknown
  }
  const depth = shell.depth + outcome.nesting
  const isInner = outcome.nesting > 0
  if (
    isInner &&
    !(deeper(derive(shell, { depth })) && mayParse(shell, part.text))
  ) {
    return unknown
  }
  outcome.nesting++
  const pieces = expandOperation(outcome, part, quoting)
  outcome.nesting--
  return pieces
}
