import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  isStandardInput,
  read,
  runCode,
  runScript,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

const SCRIPTS = '-e --expression'
const SCRIPT_FILES = '-f --file'
const IN_PLACE = '-i --in-place'
const TEXT_PIECE = /\\?./sy
/** In a pattern, a delimiter between brackets ends nothing. */
const PATTERN_PIECE = /\[\^?\]?[^\]\n]{0,200}\]|\\?./sy
const RUNS_INPUT = unknown('code', 'sed runs lines of its input as commands')

/** Where the text that starts at `start` ends, just past its delimiter. */
function pastDelimiter(
  script: Word,
  start: number,
  delimiter: string | undefined,
  piece: RegExp,
): number {
  piece.lastIndex = start
  let at = start
  while (script[at] !== delimiter && piece.test(script)) at = piece.lastIndex
  return at + 1
}

/** Finds the commands that touch files or start programs. */
function scriptEffects(script: Word): Effect[] {
  const effects: Effect[] = script === UNKNOWN ? [CODE] : []
  let at = 0
  const take = (pattern: RegExp): Word => {
    pattern.lastIndex = at
    const text = pattern.exec(script)?.[0] ?? ''
    at += text.length
    return text.trim()
  }
  while (at < script.length) {
    const command = script[at++] ?? ''
    if (command === '/') at = pastDelimiter(script, at, '/', PATTERN_PIECE)
    else if (command === '\\')
      at = pastDelimiter(script, at + 1, script[at], PATTERN_PIECE)
    else if (command === 's' || command === 'y') {
      const delimiter = script[at]
      const first = command === 's' ? PATTERN_PIECE : TEXT_PIECE
      const replacement = pastDelimiter(script, at + 1, delimiter, first)
      at = pastDelimiter(script, replacement, delimiter, TEXT_PIECE)
      if (take(/[gpiImMe\d]*/y).includes('e')) effects.push(RUNS_INPUT)
    } else if (command === 'e') {
      const text = take(/.*/y)
      effects.push(...(/^[;}]|^$/.test(text) ? [RUNS_INPUT] : runScript(text)))
    } else if ('wW'.includes(command)) effects.push(...write(take(/.*/y)))
    else if ('rR'.includes(command)) effects.push(...read(take(/.*/y)))
    else if ('aic#'.includes(command)) take(/(?:[^\\\n]+|\\.)*/sy)
    else if (':btT'.includes(command)) take(/[^;\n]*/y)
  }
  return effects
}

function edit(args: Arguments): Effect[] {
  // BSD sed takes the backup suffix as a word of its own: `sed -i '' …`.
  const operands = args.operands.filter(
    (word, index) => index > 0 || !/^(\.\w+)?$/.test(word),
  )
  const scriptIsOperand = !args.has(`${SCRIPTS} ${SCRIPT_FILES}`)
  const scripts = scriptIsOperand ? operands.slice(0, 1) : args.values(SCRIPTS)
  const files = scriptIsOperand ? operands.slice(1) : args.operands
  const scriptFiles = args.values(SCRIPT_FILES)
  if (scriptFiles.some(isStandardInput))
    scripts.push(args.call.stdin ?? UNKNOWN)
  // In a backup's suffix, `*` stands for the file's name.
  const backups = args.values(IN_PLACE).filter((suffix) => suffix.includes('/'))
  return [
    ...scriptEffects(scripts.join('\n')),
    ...scriptFiles.filter((path) => !isStandardInput(path)).flatMap(runCode),
    ...backups.flatMap(write),
    ...files.flatMap(args.has(IN_PLACE) ? write : read),
  ]
}

export const SED = family(() => ({
  sed: {
    abbreviates: true,
    text: `${SCRIPTS} ${SCRIPT_FILES} -l --line-length`,
    attached: IN_PLACE,
    does: edit,
  },
}))
