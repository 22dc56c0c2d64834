import { isKnown, UNKNOWN, type Word } from '../../core/word.js'
import { quote } from '../../shell/quote.js'
import type { Arguments } from '../arguments.js'
import { run, runScript } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { fanOut } from '../fan-out.js'
import { splitWords } from '../split-words.js'
import { family } from './family.js'

const REPLACE = '-I -J -i --replace'
const ARGUMENT_FILE = '-a --arg-file'
const PLACEHOLDER = /\{\d*[/.#%]*\}/g
const ESCAPES = new Map([
  ['\\n', '\n'],
  ['\\t', '\t'],
  ['\\0', '\0'],
])

function inputOf(args: Arguments): Word {
  return args.has(ARGUMENT_FILE) ? UNKNOWN : (args.call.stdin ?? UNKNOWN)
}

function piecesOf(text: Word, separator: string | RegExp): Word[] {
  return text.split(separator).filter((piece) => piece !== '')
}

function itemsOf(args: Arguments): Word[] {
  const input = inputOf(args)
  const delimiter = args.value('-d --delimiter')
  if (delimiter) return piecesOf(input, ESCAPES.get(delimiter) ?? delimiter)
  // Listings such as `find -print0` are modelled as lines.
  if (args.has('-0 --null')) return piecesOf(input, /[\0\n]/)
  if (!args.has(REPLACE)) return splitWords(input)
  return piecesOf(input, '\n').map((line) => splitWords(line).join(' '))
}

function batchesOf(args: Arguments): Word[][] {
  if (args.has('-L -l --max-lines')) {
    return piecesOf(inputOf(args), '\n').map(splitWords)
  }
  const items = itemsOf(args)
  const size = Math.max(1, Number(args.value('-n --max-args')) || items.length)
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  )
}

function buildCommands(args: Arguments): Effect[] {
  const command = args.operands.length > 0 ? args.operands : ['echo']
  const mark = args.has(REPLACE) ? args.value(REPLACE) || '{}' : undefined
  const batches =
    mark === undefined ? batchesOf(args) : itemsOf(args).map((item) => [item])
  const text = command.join(' ')
  const copies = mark === undefined ? 1 : text.split(mark).length
  const fill = (batch: Word[]): Word[] =>
    mark === undefined
      ? [...command, ...batch]
      : command.map((word) => word.split(mark).join(batch[0]))
  if (batches.length === 0) return run(command)
  return fanOut(
    text.length * batches.length + copies * inputOf(args).length,
    () => batches.flatMap((batch) => run(fill(batch))),
    () => run(command),
  )
}

/** GNU parallel joins its command into shell text, and quotes each item. */
function buildScripts(args: Arguments): Effect[] {
  const { operands } = args
  const split = operands.findIndex((word) => /^::::?\+?$/.test(word))
  const words = split < 0 ? operands : operands.slice(0, split)
  const command = (args.has('-q --quote') ? words.map(quote) : words)
    .join(' ')
    .replaceAll(args.value('-I') || '{}', '{}')
  const items =
    split < 0
      ? piecesOf(inputOf(args), /[\0\n]/)
      : operands
          .slice(split)
          .filter((word) => !/^:::\+?$/.test(word))
          .map((word) => (word.startsWith('::::') ? UNKNOWN : word))
  if (args.has('--pipe --pipepart')) return runScript(command)
  if (command === '') return items.flatMap(runScript)

  const parts = command.split(PLACEHOLDER)
  const template = parts.length > 1 ? parts : [`${command} `, '']
  // As an argument, an item that is not known leaves the text itself known.
  const fill = (item: Word): Effect[] =>
    isKnown(item) || /['"]/.test(command)
      ? runScript(template.join(quote(item)))
      : [{ kind: 'script', text: template.join('"$1"'), args: ['sh', item] }]
  return fanOut(
    command.length * items.length + parts.length * items.join().length,
    () => items.flatMap(fill),
    () => runScript(command),
  )
}

export const ARGUMENT_BUILDERS = family(() => ({
  xargs: {
    abbreviates: true,
    verbatimFrom: 0,
    text: '-I -J -n --max-args -L -P --max-procs -s --max-chars -d --delimiter -E -R -S --process-slot-var',
    attached: '-i --replace -l --max-lines -e --eof',
    flags: '--null',
    read: ARGUMENT_FILE,
    does: buildCommands,
  },
  parallel: {
    verbatimFrom: 0,
    text: '-j --jobs -P -n -N -L -I -d --delimiter -C --colsep --halt --timeout --retries --delay --tagstring --env --memfree --load',
    read: ARGUMENT_FILE,
    write: '--joblog --results --tmpdir',
    host: '-S --sshlogin',
    folder: '--workdir --wd',
    does: buildScripts,
  },
}))
