import {
  ANY_DESCENDANT,
  ANY_NAME,
  UNKNOWN,
  type Word,
} from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { read, remove, run, within, write } from '../deeds.js'
import type { Effect } from '../effect.js'
import { fanOut } from '../fan-out.js'
import { family } from './family.js'

const LEADING_OPTION = /^-([HLPEXdsx]+|O\d*|-)$/
const STARTS_EXPRESSION = /^(-.|[(!,]$)/
const RUNS = /^-(exec|ok)(dir)?$/
const WRITES = /^-(fprint0?|fprintf|fls)$/
const NAME_TEST = /^-i?(name|path|wholename|regex|lname)$/
const TAKES_VALUE =
  /^-(i?(name|path|wholename|regex|lname)|x?type|m(in|ax)depth|[acm](time|min)|[ac]?newer\w*|size|perm|user|group|[ug]id|links|inum|samefile|fstype|regextype|printf|files0-from)$/

interface Search {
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

export function searchOf(argv: readonly Word[]): Search {
  let first = 1
  while (LEADING_OPTION.test(argv[first] ?? '')) first++
  if (argv[first] === '-D') first += 2
  let end = first
  while (end < argv.length && !STARTS_EXPRESSION.test(argv[end] ?? '')) end++

  const starts = end > first ? argv.slice(first, end) : ['.']
  const terms = termsOf(argv.slice(end))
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

function actionsOf({ found, starts, terms }: Search): Effect[] {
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

function findByPattern({ call, operands }: Arguments): Effect[] {
  const at = call.argv.findIndex((word) =>
    /^(-[xX]|--exec(-batch)?)$/.test(word),
  )
  const given = at < 0 ? [] : call.argv.slice(at + 1)
  const command = given.filter((word) => word !== ';')
  const own =
    at < 0 ? operands : operands.slice(0, operands.indexOf(command[0] ?? ''))
  const starts = own.length > 1 ? own.slice(1) : ['.']
  if (command.length === 0) return starts.flatMap(read)
  const words = command.map((word) => word.replace(/\{[/.]*\}/g, '{}'))
  if (!words.some((word) => word.includes('{}'))) words.push('{}')
  return fanOut(
    starts.join().length * words.join().length,
    () => starts.flatMap((start) => runOn(words, `${start}/${ANY_DESCENDANT}`)),
    () => runOn(words, UNKNOWN),
  )
}

export const FINDERS = family(() => ({
  find: { does: find },
  'fd fdfind': {
    text: '-e --extension -t --type -E --exclude -d --max-depth -S --size -j',
    folder: '--base-directory',
    does: findByPattern,
  },
}))
