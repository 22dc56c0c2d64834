import { ANY_NAME, OPTIONAL_VALUE, UNKNOWN, type Word } from '../core/word.js'
import { expandBraces } from './braces.js'
import { eachExpansion, type Expansion } from './choices.js'
import {
  ABSENT,
  DEFAULT_IFS,
  fieldsOf,
  joinPieces,
  type Piece,
} from './fields.js'
import { arithmeticValue, expandAgain } from './latent.js'
import { LIMITS, PRECISION } from './limits.js'
import { expandParameter, expandVariable, variableIn } from './parameter.js'
import { report, type ShellContext } from './shell.js'
import { substituteCommand, substituteProcess } from './substitution.js'
import type { WordNode, WordPart } from './syntax.js'
import {
  MISSING,
  SEVERAL,
  SOME_NAME,
  scalars,
  single,
  untrusted,
} from './values.js'

/** `operand` is the unquoted word in `${name:-word}`, which is split. */
export type Quoting = 'none' | 'operand' | 'double' | 'document'

/**
 * Unquoted source text, with a numbered slot for each other part. Braces and
 * tildes act on this text before anything else is expanded.
 */
interface Template {
  text: string
  slots: WordPart[]
}

const SLOT = '\uFDE0'
const TEMPLATE_TOKEN = /\\[^]|\$[A-Za-z_]\w*|\uFDE0\d+\uFDE0|[^][^\\$\uFDE0]*/g
const TYPED_EXPRESSION = /[\uFDDA\uFDDC]/
const PLAIN = /^[\w./:=,@%+-]+$/

function addParts(template: Template, parts: readonly WordPart[]): void {
  for (const part of parts) {
    const isGroup = part.type === 'BraceExpansion' || part.type === 'Glob'
    if (isGroup && part.parts) {
      template.text += part.text.charAt(0)
      addParts(template, part.parts)
      template.text += part.text.slice(-1)
    } else if (
      isGroup ||
      part.type === 'Literal' ||
      (part.type === 'SimpleExpansion' && /^\$[A-Za-z_]/.test(part.text))
    ) {
      template.text += part.text
    } else template.text += SLOT + (template.slots.push(part) - 1) + SLOT
  }
}

function templateOf({ text, parts }: WordNode): Template {
  const template: Template = { text: parts ? '' : text, slots: [] }
  if (parts) addParts(template, parts)
  return template
}

function tilde(expansion: Expansion, user: string): Word {
  if (user === 'root') return '/root'
  if (/^[+-]?\d/.test(user)) return UNKNOWN
  const name = { '': 'HOME', '+': 'PWD', '-': 'OLDPWD' }[user]
  if (typeof name !== 'string') return `/home/${user}`
  const fallback = user === '' ? expansion.shell.run.home : UNKNOWN
  return single(variableIn(expansion, name)[0] ?? fallback)
}

function withTildes(
  expansion: Expansion,
  { text, slots }: Template,
  isAssigned: boolean,
): Template {
  if (!text.includes('~')) return { text, slots }
  let prefix = /^~([\w.+-]*)(?=\/|$)/g
  if (isAssigned) prefix = /(?<=^|:)~([\w.+-]*)(?=[/:]|$)/g
  else if (/^\w+=/.test(text)) prefix = /~(?<=^\w+=~|:~)([\w.+-]*)(?=[/:]|$)/g
  const quoted = text.replace(prefix, (_, user: string) =>
    tilde(expansion, user).replace(/[^\w/]/g, '\\$&'),
  )
  return { text: quoted, slots }
}

function templatePieces(
  expansion: Expansion,
  { text, slots }: Template,
  quoting: Quoting,
): Piece[] {
  const kind = quoting === 'operand' ? 'expanded' : 'literal'
  const pieces: Piece[] = []
  for (const token of text.match(TEMPLATE_TOKEN) ?? []) {
    if (expansion.shell.run.budget.isOverdrawn) break
    const [first, rest] = [token.charAt(0), token.slice(1)]
    const part = first === SLOT && slots[Number(rest.slice(0, -1))]
    if (part) append(pieces, partPieces(expansion, part, quoting))
    else if (first === '$' && /^[A-Za-z_]/.test(rest)) {
      append(pieces, expandVariable(expansion, rest, quoting))
    } else if (first !== '\\' || rest === '') pieces.push({ text: token, kind })
    else if (rest !== '\n') pieces.push({ text: rest, kind: 'quoted' })
  }
  return pieces
}

/** Unlike a spread, it takes any number of items. */
export function append<Item>(list: Item[], items: readonly Item[]): void {
  for (const item of items) list.push(item)
}

export function isQuoted(quoting: Quoting): boolean {
  return quoting === 'double' || quoting === 'document'
}

function partPieces(
  expansion: Expansion,
  part: WordPart,
  quoting: Quoting,
): Piece[] {
  const { shell } = expansion
  shell.run.budget.spend(1)
  const kind = isQuoted(quoting) ? 'quoted' : 'expanded'
  const once = (find: () => Word[]): Word =>
    expansion.choose(part, () => find().map((word) => [word]))[0] ?? ''
  switch (part.type) {
    case 'Literal':
      return [{ text: part.value, kind: 'quoted' }]
    case 'AnsiCQuoted':
      return [
        { text: untrusted(part.value.split('\0')[0] ?? ''), kind: 'quoted' },
      ]
    case 'SingleQuoted':
      // In a here-document's `${x:-'…'}` the quotes are ordinary characters.
      return isQuoted(quoting)
        ? [{ text: once(() => expandAgain(shell, part.text)), kind }]
        : [{ text: part.value, kind: 'quoted' }]
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.length === 0
        ? [{ text: '', kind: 'quoted' }]
        : quotedPieces(expansion, part.parts, 'double')
    case 'SimpleExpansion':
      return expandVariable(expansion, part.text.slice(1), quoting)
    case 'ParameterExpansion':
      return expandParameter(expansion, part, quoting)
    case 'CommandExpansion': {
      const text = once(() => substituteCommand(shell, part))
      return text === '' && expansion.hadOptions(part)
        ? [ABSENT, { text, kind }]
        : [{ text, kind }]
    }
    case 'ProcessSubstitution':
      return [
        { text: once(() => [substituteProcess(shell, part)]), kind: 'quoted' },
      ]
    case 'ArithmeticExpansion': {
      const body = part.text.replace(/^\$(\(\(|\[)|(\)\)|\])$/g, '')
      return [{ text: once(() => [arithmeticValue(shell, body)]), kind }]
    }
    case 'ExtendedGlob':
      quotedPieces(expansion, part.parts ?? [], 'none')
      return [{ text: ANY_NAME, kind: 'literal' }]
    case 'Glob':
    case 'BraceExpansion':
      return part.parts
        ? [
            { text: part.text.charAt(0), kind },
            ...quotedPieces(expansion, part.parts, quoting),
            { text: part.text.slice(-1), kind },
          ]
        : [{ text: part.text, kind }]
  }
}

function quotedPieces(
  expansion: Expansion,
  parts: readonly WordPart[],
  quoting: Quoting,
): Piece[] {
  const pieces: Piece[] = []
  for (const part of parts) {
    if (expansion.shell.run.budget.isOverdrawn) break
    append(pieces, partPieces(expansion, part, quoting))
  }
  return pieces
}

/** A word's pieces, with no brace expansion. */
export function wordPieces(
  expansion: Expansion,
  word: WordNode,
  quoting: Quoting,
  isAssigned = false,
): Piece[] {
  if (isQuoted(quoting)) {
    return word.parts
      ? quotedPieces(expansion, word.parts, quoting)
      : [{ text: word.text.replace(/\\([$`"\\}])/g, '$1'), kind: 'quoted' }]
  }
  const template = withTildes(expansion, templateOf(word), isAssigned)
  return templatePieces(expansion, template, quoting)
}

/** Gives each `${{ }}` of a plain type a value. */
function withExpressions(expansion: Expansion, pieces: Piece[]): Piece[] {
  if (!pieces.some(({ text }) => TYPED_EXPRESSION.test(text))) return pieces
  const optional = (): Word =>
    expansion.choose(OPTIONAL_VALUE, () => scalars([SOME_NAME, MISSING]))[0] ??
    ''
  return pieces.map(({ text, kind }) => ({
    text: text.replace(/\uFDDA+/g, SOME_NAME).replace(/\uFDDC+/g, optional),
    kind,
  }))
}

/** Charges for the pieces, and cuts them short once the budget is spent. */
function paidFor(expansion: Expansion, given: Piece[]): Piece[] {
  const { shell } = expansion
  const pieces = withExpressions(expansion, given)
  const { budget } = shell.run
  let size = 0
  const most = budget.isSpent ? PRECISION.matched : LIMITS.size
  const kept = pieces.findIndex(({ text }, index) => {
    size += text.length
    return size > most || index > 2 * LIMITS.elements
  })
  budget.spendOnText(kept >= 0 && budget.isSpent ? 0 : Math.min(size, most))
  if (kept < 0) return pieces
  if (!budget.isSpent) report(shell, 'too-large', 'a word expands too far')
  return [...pieces.slice(0, kept), { text: UNKNOWN, kind: 'quoted' }]
}

/** A word as one string, with no splitting or globbing, as in an assignment. */
export function expandText(
  expansion: Expansion,
  word: WordNode,
  isAssigned = false,
): Word {
  if (PLAIN.test(word.text)) return word.text
  const pieces = wordPieces(expansion, word, 'none', isAssigned)
  return joinPieces(paidFor(expansion, pieces))
}

export function expandDocument(
  expansion: Expansion,
  parts: readonly WordPart[],
): Word {
  return joinPieces(
    paidFor(expansion, quotedPieces(expansion, parts, 'document')),
  )
}

function braced({ shell }: Expansion, text: string): string[] {
  if (!text.includes('{') || !text.includes('}')) return [text]
  const { budget } = shell.run
  const { words, count } = expandBraces(text, (characters) => {
    budget.spendOnText(characters)
    return characters < 256 || !budget.isSpent
  })
  if (count > LIMITS.braces) {
    report(shell, 'too-large', 'its braces expand to too many words')
  }
  return words
}

export function separatorsIn(expansion: Expansion): Word {
  return variableIn(expansion, 'IFS')[0] ?? DEFAULT_IFS
}

/** The arguments that a word becomes. Some may end in `SEVERAL`. */
export function expandFields(expansion: Expansion, word: WordNode): Word[] {
  const { budget } = expansion.shell.run
  if (PLAIN.test(word.text)) {
    budget.spendOnText(word.text.length)
    return [word.text]
  }
  if (budget.isOverdrawn) return []
  const { text, slots } = templateOf(word)
  const fields: Word[] = []
  for (const variant of braced(expansion, text)) {
    const template = withTildes(expansion, { text: variant, slots }, false)
    const pieces = paidFor(
      expansion,
      templatePieces(expansion, template, 'none'),
    )
    const found = fieldsOf(pieces, () => separatorsIn(expansion))
    budget.spend(found.length)
    append(fields, found)
    if (budget.isSpent && fields.length > 16)
      return [...fields, UNKNOWN + SEVERAL]
  }
  return fields
}

/** Judges the substitutions in a word whose value does not matter. */
export function visitWord(shell: ShellContext, word: WordNode): void {
  if (/[$`(]/.test(word.text)) {
    eachExpansion(shell, (expansion) => expandText(expansion, word), 'first')
  }
}

/** Each string that a word usually may be. */
export function textsOf(shell: ShellContext, word: WordNode): Word[] {
  return eachExpansion(shell, (expansion) => expandText(expansion, word))
}
