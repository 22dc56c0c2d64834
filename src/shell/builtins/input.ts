import { UNKNOWN, type Word } from '../../core/word.js'
import { DEFAULT_IFS } from '../fields.js'
import { runText } from '../scripts.js'
import type { ShellContext } from '../shell.js'
import { KEY } from '../store.js'
import { inputOf } from '../streams.js'
import {
  ANY_LIST,
  SOME_NAME,
  generalise,
  scalar,
  scalars,
  several,
  single,
  usualWords,
  hasMissing,
  isEmpty,
  FAILED,
  MISSING,
  withoutMarks,
  type List,
} from '../values.js'
import { assign, valuesOf } from '../variables.js'
import { readOptions, type Options } from './options.js'

/** The records of each text that the input may be. */
function recordsOf(shell: ShellContext, { options }: Options): Word[][] {
  if (['u', 'n', 'N'].some((letter) => options.has(letter))) return [[UNKNOWN]]
  const delimiter = (options.get('d') ?? '\n').charAt(0) || '\0'
  return usualWords(inputOf(shell)).map((text) => {
    shell.run.budget.spendOnText(text.length * 4)
    const records = text.split(delimiter)
    return records.length > 1 && records.at(-1) === ''
      ? records.slice(0, -1)
      : records
  })
}

/** Splits a record into at most `count` fields; the last takes the rest. */
function split(record: Word, separators: Word, count: number): Word[] {
  if (separators.includes(UNKNOWN)) return [UNKNOWN]
  const isBlank = (character = '\0'): boolean =>
    separators.includes(character) && DEFAULT_IFS.includes(character)
  const fields: Word[] = []
  let [at, end] = [0, record.length]
  while (isBlank(record[end - 1])) end--
  while (at < end && isBlank(record[at])) at++
  while (at < end && fields.length < count - 1) {
    const start = at
    while (at < end && !separators.includes(record.charAt(at))) at++
    fields.push(record.slice(start, at))
    while (at < end && isBlank(record[at])) at++
    if (at < end && separators.includes(record.charAt(at))) at++
    while (at < end && isBlank(record[at])) at++
  }
  return at < end ? [...fields, record.slice(at, end)] : fields
}

/** Which record a `read` is at is not followed, so it may get any of them. */
export function read(shell: ShellContext, args: List): void {
  const parsed = readOptions(args, 'adinNptu')
  const { options, operands } = parsed
  const separators = generalise(
    valuesOf(shell, 'IFS').map(([text = DEFAULT_IFS]) => text),
  )
  const records = [...new Set(recordsOf(shell, parsed).flat())].map((record) =>
    options.has('r') ? record : record.replace(/\\([^])/g, '$1'),
  )
  const array = options.get('a')
  if (array !== undefined) {
    const lists = records.map((record) =>
      record.includes(UNKNOWN) ? ANY_LIST : split(record, separators, Infinity),
    )
    return assign(shell, array, lists)
  }
  if (operands.length === 0) return assign(shell, 'REPLY', scalars(records))
  const rows = records.map((record) =>
    split(record, separators, operands.length),
  )
  const marked = inputOf(shell).filter(hasMissing)
  // With no input at all, `read` empties its variables and fails.
  const failed = marked.some((text) => isEmpty([text])) ? [FAILED] : []
  const missingRows = marked
    .filter((text) => !isEmpty([text]))
    .map((text) =>
      split(
        withoutMarks(text).split('\n')[0] ?? '',
        separators,
        operands.length,
      ),
    )
  operands.forEach((name, index) => {
    const fields = rows.map((row) => {
      const isBlurred = row.slice(0, index).some((one) => one.includes(UNKNOWN))
      return isBlurred ? UNKNOWN : (row[index] ?? '')
    })
    const missing = missingRows.map((row) => MISSING + (row[index] ?? ''))
    assign(
      shell,
      single(name),
      scalars([...new Set(fields), ...failed, ...missing]),
    )
  })
  if (failed.length > 0) shell.store.set(KEY.failed, [operands.map(single)])
}

export function mapfile(shell: ShellContext, args: List): void {
  const parsed = readOptions(args, 'dnOsuCc')
  const callback = parsed.options.get('C')
  if (callback !== undefined) runText(shell, `${callback} 0 "${UNKNOWN}"`)
  const lists = recordsOf(shell, parsed).map((records) => records.map(several))
  if (inputOf(shell).some(hasMissing)) lists.push([several(MISSING)])
  assign(shell, single(parsed.operands[0] ?? 'MAPFILE'), lists)
}

export function getopts(shell: ShellContext, [, name = '']: List): void {
  assign(shell, single(name), scalar(SOME_NAME))
  assign(shell, 'OPTARG', scalar(UNKNOWN))
}
