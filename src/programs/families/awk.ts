import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  read,
  runCode,
  runScript,
  SOME_HOST,
  splitAt,
  unknown,
  write,
} from '../deeds.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

const PROGRAM_FILES = '-f --file -E --exec'
const LITERAL =
  /"((?:[^"\\\n]+|\\.)*)"?|#.*|(?<=(?:^|[(,~!{};&|=\n])[ \t]{0,16})\/(?:[^/\\\n]+|\\.)*\/?/g
/** After `hideLiterals`, a string reads `"N"`, where N is its index. */
const LAUNCH =
  /\bsystem\s*\((?:\s*"(\d+)"\s*\))?|(?<=(?:^|[({;\n])\s{0,16})"(\d+)"\s*\|&?\s*getline|(?<!\|)\|(?!\|)&?(?:\s*"(\d+)"(?=\s*(?:[;}\n]|$)))?/g
const PRINT = /\bprintf?\b[^;}\n]*/g
const REDIRECTION = />[\s(]*"(\d+)"(\s*\S)?/

function hideLiterals(program: Word): { code: Word; strings: Word[] } {
  const strings: Word[] = []
  const code = program.replace(LITERAL, (_, text?: Word) =>
    text === undefined
      ? ''
      : `"${strings.push(text.replace(/\\(")/g, '$1')) - 1}"`,
  )
  return { code, strings }
}

function programEffects(program: Word, variables: Map<Word, Word>): Effect[] {
  if (program === UNKNOWN)
    return [unknown('code', 'the awk program is computed')]
  const { code, strings } = hideLiterals(program)
  const connects = strings.some((text) => text.startsWith('/inet'))
  const launches = [...code.matchAll(LAUNCH)].flatMap((match) => {
    const index = match[1] ?? match[2] ?? match[3]
    const text = index === undefined ? undefined : strings[Number(index)]
    // A shell on the far end of a pipe runs what awk prints.
    return text === undefined || /^\S*sh$/.test(text)
      ? [unknown('code', 'the awk program starts a computed command')]
      : runScript(text)
  })
  const writes = (code.match(PRINT) ?? []).flatMap((statement) => {
    const [, index, more] = REDIRECTION.exec(statement) ?? []
    if (index === undefined) {
      const [, name = ''] = />\s*(\w+)$/.exec(statement.trimEnd()) ?? []
      return write(variables.get(name))
    }
    return write(`${strings[Number(index)]}${more ? UNKNOWN : ''}`)
  })
  return [...launches, ...writes, ...(connects ? [SOME_HOST] : [])]
}

function runProgram(args: Arguments): Effect[] {
  const programIsOperand = !args.has(`${PROGRAM_FILES} -e --source`)
  const programs = programIsOperand
    ? args.operands.slice(0, 1)
    : args.values('-e --source')
  const files = args.operands
    .slice(programIsOperand ? 1 : 0)
    .filter((word) => !/^\w+=/.test(word))
  const variables = new Map(
    args.values('-v --assign').map((word) => splitAt(word, '=')),
  )
  const inPlace = args.values('-i --include').includes('inplace')
  return [
    ...programs.flatMap((program) => programEffects(program, variables)),
    ...args.values(PROGRAM_FILES).flatMap(runCode),
    ...files.flatMap(inPlace ? write : read),
  ]
}

export const AWK = family(() => ({
  'awk gawk mawk nawk': {
    verbatimFrom: 0,
    text: `${PROGRAM_FILES} -e --source -F --field-separator -v --assign -i --include -l -W`,
    does: runProgram,
  },
}))
