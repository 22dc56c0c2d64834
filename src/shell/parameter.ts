import { UNKNOWN, isKnown, type Word } from '../core/word.js'
import type { Expansion } from './choices.js'
import { assumeFilled } from './narrowing.js'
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

export function variableIn(expansion: Expansion, name: string): List {
  return expansion.choose(name, () => valuesOf(expansion.shell, name))
}

function stateIn(expansion: Expansion, key: string): List {
  return expansion.choose(key, () => expansion.shell.store.get(key))
}

function countOf(list: List): Word {
  return list.some((word) => word.endsWith(SEVERAL))
    ? SOME_NAME
    : String(list.length)
}

function select(expansion: Expansion, name: string, index?: Word): Selection {
  const element = (list: List, at: number | undefined): Selection => ({
    list: expansion.among(elementsAt(list, at)),
  })
  if (isName(name)) {
    const list = variableIn(expansion, name)
    if (index === '@' || index === '*') return { list, all: index }
    if (index === undefined) return element(list, 0)
    // A variable that nothing is known of may be an array.
    if (list[0] === UNKNOWN && list.length === 1) return { list }
    return element(list, isKnown(index) ? Number(index) : undefined)
  }
  if (name === '0') return { list: stateIn(expansion, KEY.name) }
  if (name === '$' || name === '!') return { list: [OWN_PROCESS] }
  if (name === '?' || name === '-') return { list: [SOME_NAME] }
  const list = stateIn(expansion, KEY.arguments)
  if (name === '@' || name === '*') return { list, all: name }
  if (name === '#') return { list: [countOf(list)] }
  return element(list, Number(name) - 1)
}

function piecesOf(
  expansion: Expansion,
  { list: whole, all }: Selection,
  quoting: Quoting,
): Piece[] {
  const kind = isQuoted(quoting) ? 'quoted' : 'expanded'
  if (all === undefined) return [{ text: single(whole[0] ?? ''), kind }]
  const { budget } = expansion.shell.run
  const isCut = budget.isSpent && whole.length > KEPT_ELEMENTS
  const list = isCut ? [...whole.slice(0, KEPT_ELEMENTS), ...ANY_LIST] : whole
  budget.spend(list.length)
  const separator = separatorsIn(expansion).charAt(0)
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
  expansion: Expansion,
  name: string,
  quoting: Quoting,
  selection = select(expansion, name),
): Piece[] {
  const pieces = piecesOf(expansion, selection, quoting)
  return isEmpty(selection.list) && !selection.all && expansion.hadOptions(name)
    ? [ABSENT, ...pieces]
    : pieces
}

function numberIn(expansion: Expansion, word: WordNode): Word {
  const find = (): Word => arithmeticValue(expansion.shell, word.text)
  return expansion.choose(word, () => scalar(find()))[0] ?? SOME_NAME
}

/** `${!name}`: the parameter that a value names. */
function indirect(expansion: Expansion, { list }: Selection): Selection {
  const [target = ''] = list
  if (PARAMETER.test(target)) return select(expansion, target)
  evaluateArithmetic(expansion.shell, target)
  const [, name, index = ''] = /^(\w+)\[([@*]|\d+)\]$/.exec(target) ?? []
  return name ? select(expansion, name, index) : { list: [UNKNOWN] }
}

function selectPart(
  expansion: Expansion,
  part: ParameterExpansionPart,
): Selection {
  const { parameter, prefix, index, operation } = part
  const subscript =
    index &&
    (/^[@*]$/.test(index.text) ? index.text : numberIn(expansion, index))
  const selection = select(expansion, parameter, subscript)
  const { list, all } = selection
  if (prefix === '#') {
    const [word = ''] = list
    if (all) return { list: [countOf(list)] }
    return { list: [isKnown(word) ? String([...word].length) : SOME_NAME] }
  }
  if (prefix !== '!') return selection
  return all || operation?.type === 'Names'
    ? { list: ANY_LIST, all: '@' }
    : indirect(expansion, selection)
}

function withDefault(
  expansion: Expansion,
  name: string,
  selection: Selection,
  { operator, operand }: Default,
  quoting: Quoting,
): Piece[] {
  const { list } = selection
  const inner = isQuoted(quoting) ? quoting : 'operand'
  const other = wordPieces(expansion, operand, inner)
  const value = (chosen: List): Piece[] =>
    piecesOf(expansion, { ...selection, list: chosen }, quoting)
  let isMissing = operator.startsWith(':') ? isEmpty(list) : list.length === 0
  if (operator === ':?' && expansion.nesting === 1 && quoting !== 'document')
    assumeFilled(expansion.shell, name)
  if (operator.endsWith('?')) return value(isMissing ? [UNREACHED] : list)
  // A missing value may be an empty one, or none.
  if (!isMissing && isEmpty(list) && anyMissing(list)) {
    isMissing = expansion.among([list, []]).length === 0
  }
  if (/^[\uFDD0\uFDD5]+$/.test(list.join(''))) {
    isMissing = isEmpty(expansion.among([list, []]))
  }
  const nothing = piecesOf(expansion, { list: [] }, quoting)
  // A default that is itself empty leaves the value missing.
  const gives = operator.endsWith('+') ? '' : joinPieces(other)
  if (isMissing && anyMissing(list) && gives === '') return value([MISSING])
  if (operator.endsWith('+'))
    return isMissing ? nothing : [...nothing, ...other]
  if (!isMissing) return value(list)
  if (operator.endsWith('=')) expansion.setDefault(name, [joinPieces(other)])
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

function transformed(expansion: Expansion, word: Word, letter: string): Word {
  if (letter === 'P') {
    return expansion.among(scalars(expandAgain(expansion.shell, word)))[0] ?? ''
  }
  if (letter === 'Q') return quote(word)
  if (letter === 'U') return word.toUpperCase()
  if (letter === 'L') return word.toLowerCase()
  return letter === 'u' ? changeCase(word, '^') : UNKNOWN
}

/** What an operation does to each element. */
function changeOf(
  expansion: Expansion,
  operation: ParameterOperation,
): (word: Word) => Word {
  const { budget } = expansion.shell.run
  const pattern = (word: WordNode): Word =>
    patternOf(wordPieces(expansion, word, 'none'))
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
      return (word) => transformed(expansion, word, operation.operand.text)
    default:
      return (word) => word
  }
}

function expandOperation(
  expansion: Expansion,
  part: ParameterExpansionPart,
  quoting: Quoting,
): Piece[] {
  const { parameter, operation } = part
  const selection = selectPart(expansion, part)
  if (!operation)
    return expandVariable(expansion, parameter, quoting, selection)
  if (operation.type === 'Default') {
    return withDefault(expansion, parameter, selection, operation, quoting)
  }
  const usual = { ...selection, list: selection.list.map(withoutMarks) }
  let list: List
  if (operation.type === 'Slice') {
    const offset = numberIn(expansion, operation.offset)
    const length = operation.length && numberIn(expansion, operation.length)
    list = sliced(usual, !isName(parameter), offset, length)
  } else {
    const change = changeOf(expansion, operation)
    list = usual.list.map((word) =>
      word.endsWith(SEVERAL) ? several(change(single(word))) : change(word),
    )
  }
  if (anyMissing(selection.list)) list = markMissing(list)
  return piecesOf(expansion, { ...selection, list }, quoting)
}

export function expandParameter(
  expansion: Expansion,
  part: ParameterExpansionPart,
  quoting: Quoting,
): Piece[] {
  const { shell } = expansion
  const unknown = piecesOf(expansion, { list: [UNKNOWN] }, quoting)
  if (!PARAMETER.test(part.parameter) || part.operation?.type === 'Unknown') {
    if (isKnown(part.text)) report(shell, 'syntax', 'bad substitution', part)
    expansion.choose(part, () =>
      scalars(expandAgain(shell, part.text.slice(2))),
    )
    return unknown
  }
  const depth = shell.depth + expansion.nesting
  const isInner = expansion.nesting > 0
  if (
    isInner &&
    !(deeper(derive(shell, { depth })) && mayParse(shell, part.text))
  ) {
    return unknown
  }
  expansion.nesting++
  const pieces = expandOperation(expansion, part, quoting)
  expansion.nesting--
  return pieces
}
