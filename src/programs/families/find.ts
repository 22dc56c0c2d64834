import {
  ANY_DESCENDANT,
  ANY_NAME,
  UNKNOWN,
  type Word,
} from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { read, remove, run, within, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { fanOut } from '../fan-out.js'
import { parse } from '../parse.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const LEADING_OPTION = /^-([HLPEXdsx]+|O\d*|-)$/
const STARTS_EXPRESSION = /^(-.|[(!,]$)/
const RUNS = /^-(exec|ok)(dir)?$/
const WRITES = /^-(fprint0?|fprintf|fls)$/
const NAME_TEST = /^-i?(name|path|wholename|regex|lname)$/
const TAKES_VALUE =
  /^-(i?(name|path|wholename|regex|lname)|x?type|m(in|ax)depth|[acm](time|min)|[ac]?newer\w*|size|perm|user|group|[ug]id|links|inum|samefile|fstype|regextype|printf|files0-from)$/

const FD_RUNS = /^(?:-[HIusigFaLpl01q]*[xX]=?|--exec(?:-batch)?(?:=|$))(.*)/s
const FD_OPTIONS: Usage = {
  text: '-e --extension -t --type -E --exclude -d --max-depth --min-depth -S --size -j --threads --search-path --base-directory -C',
}

interface FindExpression {
  /** What `{}` may stand for. */
  found: Word[]
  starts: Word[]
  /** Each test or action, with its own words. */
  terms: Word[][]
}

function termsOf(words: readonly Word[]): Word[][] {
  const terms: Word[][] = []
  for (let at = 0; at < words.length;) {
    const name = words[at] ?? ''
    let end = at + 1
    if (RUNS.test(name)) {
      while (end < words.length && !endsCommand(words, end)) end++
    } else if (name === '-fprintf') end += 2
    else if (TAKES_VALUE.test(name) || WRITES.test(name)) end++
    terms.push(words.slice(at, end))
    at = RUNS.test(name) ? end + 1 : end
  }
  return terms
}

function endsCommand(words: readonly Word[], at: number): boolean {
  return words[at] === ';' || (words[at] === '+' && words[at - 1] === '{}')
}

/** Whether a test keeps the starting folder itself out of the results. */
function skipsStart(terms: Word[][]): boolean {
  return terms.some(([name = '', value], at) => {
    if (name === '-mindepth') return value !== '0'
    if (/^(!|-not)$/.test(terms[at - 1]?.[0] ?? '')) return false
    if (name === '-type') return !value?.includes('d')
    return name === '-empty' || (NAME_TEST.test(name) && value !== '*')
  })
}

export function searchOf(argv: readonly Word[]): FindExpression {
  let first = 1
  while (LEADING_OPTION.test(argv[first] ?? '')) first++
  if (argv[first] === '-D') first += 2
  let end = first
  while (end < argv.length && !STARTS_EXPRESSION.test(argv[end] ?? '')) end++

  const terms = termsOf(argv.slice(end))
  const isListed = terms.some(([name]) => name === '-files0-from')
  const starts =
    end > first ? argv.slice(first, end) : [isListed ? UNKNOWN : '.']
  const depth = terms.find(([name]) => name === '-maxdepth')?.[1]
  const below = starts.map(
    (start) =>
      `${start.replace(/\/$/, '')}/${depth === '1' ? ANY_NAME : ANY_DESCENDANT}`,
  )
  if (depth === '0') return { found: starts, starts, terms }
  const found = skipsStart(terms) ? below : [...starts, ...below]
  return { found, starts, terms }
}

function runOn(command: Word[], path: Word): Effect[] {
  return run(command.map((word) => word.split('{}').join(path)))
}

function actionsOf({ found, starts, terms }: FindExpression): Effect[] {
  return terms.flatMap(([name = '', ...words]) => {
    if (name === '-delete') return found.flatMap(remove)
    if (WRITES.test(name)) return write(words[0])
    if (!RUNS.test(name)) return []
    if (!name.endsWith('dir')) return found.flatMap((at) => runOn(words, at))
    const results = new Set(found)
    return starts.flatMap((start) => [
      ...within(start, runOn(words, `./${ANY_DESCENDANT}`)),
      ...(results.has(start) ? runOn(words, start) : []),
    ])
  })
}

function find({ call }: Arguments): Effect[] {
  const search = searchOf(call.argv)
  const { starts, terms } = search
  const actions = fanOut(
    starts.join().length * terms.join().length,
    () => actionsOf(search),
    () => actionsOf({ terms, starts: ['.'], found: [UNKNOWN] }),
  )
  return [...starts.flatMap(read), ...actions]
}

/** Each of fd's commands reaches to a `;`, or else to the last word. */
function splitCommands(argv: readonly Word[]): {
  own: Word[]
  commands: Word[][]
} {
  const own: Word[] = []
  const commands: Word[][] = []
  let command: Word[] | undefined
  for (const word of argv) {
    const opening = command ? null : FD_RUNS.exec(word)
    if (opening) commands.push((command = opening[1] ? [opening[1]] : []))
    else if (command && word === ';') command = undefined
    else (command ?? own).push(word)
  }
  return { own, commands }
}

function runOnResults(command: Word[], starts: Word[]): Effect[] {
  const words = command.map((word) => word.replace(/\{[/.]*\}/g, '{}'))
  if (!words.some((word) => word.includes('{}'))) words.push('{}')
  return fanOut(
    starts.join().length * words.join().length,
    () => starts.flatMap((start) => runOn(words, `${start}/${ANY_DESCENDANT}`)),
    () => runOn(words, UNKNOWN),
  )
}

function findByPattern({ call }: Arguments): Effect[] {
  const { own, commands } = splitCommands(call.argv)
  const { args } = parse(FD_OPTIONS, { ...call, argv: own })
  const given = [...args.operands.slice(1), ...args.values('--search-path')]
  const starts = given.length > 0 ? given : ['.']
  return within(
    args.value('--base-directory -C'),
    commands.length === 0
      ? starts.flatMap(read)
      : commands.flatMap((command) => runOnResults(command, starts)),
  )
}

export const FINDERS = family(() => ({
  find: { does: find },
  'fd fdfind': { does: findByPattern },
}))
