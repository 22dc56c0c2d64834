import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  isStandardInput,
  read,
  runCode,
  runScript,
  SOME_HOST,
  splitAt,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

const PROGRAM_FILES = '-f --file -E --exec'
const REPORTS = '-o --pretty-print -p --profile -d --dump-variables'
const LITERAL =
  /"((?:[^"\\\n]+|\\.)*)"?|#.*|(?<=(?:^|[(,~!{};&|=\n])[ \t]{0,16})\/(?:[^/\\\n]+|\\.)*\/?/g
/** After `hideLiterals`, a string reads `"N"`, where N is its index. */
const LAUNCH =
  /\bsystem\s*\((?:\s*"(\d+)"\s*\))?|(?<=(?:^|[({;\n])\s{0,16})"(\d+)"\s*\|&?\s*getline|(?<!\|)\|(?!\|)&?(?:\s*"(\d+)"(?=\s*(?:[;}\n]|$)))?/g
const PRINT = /\bprintf?\b[^;}\n]*/g
const ASSIGNMENT = /\b(\w+)\s*=\s*"(\d+)"(\s*[^\s;}])?/g
const INPUT = /\bgetline\b[^;}\n<]{0,80}<[\s(]*"(\d+)"/g
const TO_VARIABLE = /^(.*)>[\s(]*([a-z_]\w*)[\s)]*(\S)?/i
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

function programEffects(program: Word, given: Map<Word, Word>): Effect[] {
  if (program === UNKNOWN)
    return [unknown('code', 'the awk program is computed')]
  const { code, strings } = hideLiterals(program)
  const textOf = (index?: string, more?: string): Word =>
    `${strings[Number(index)]}${more ? UNKNOWN : ''}`
  const variables = new Map(given)
  for (const [, name = '', index, more] of code.matchAll(ASSIGNMENT)) {
    variables.set(name, textOf(index, more))
  }
  const connects = [...strings, ...given.values()].some((text) =>
    text.startsWith('/inet'),
  )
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
      const [, before = '', name = '', rest] = TO_VARIABLE.exec(statement) ?? []
      // Between brackets, `>` compares.
      if (before.split('(').length > before.split(')').length) return []
      const path = variables.get(name)
      return write(path && rest ? path + UNKNOWN : path)
    }
    return write(textOf(index, more))
  })
  // gawk's `@name(…)` calls the function that a variable names.
  if (
    /@\w+\(/.test(code) &&
    [...strings, ...given.values()].some((text) =>
      /^(awk::)?system$/.test(text),
    )
  ) {
    launches.push(unknown('code', 'the awk program starts a computed command'))
  }
  const reads = [...code.matchAll(INPUT)].flatMap(([, index]) =>
    read(textOf(index)),
  )
  return [...launches, ...reads, ...writes, ...(connects ? [SOME_HOST] : [])]
}

function isAssignment(word: Word): boolean {
  return /^\w+=/.test(word)
}

function runProgram(args: Arguments): Effect[] {
  const programIsOperand = !args.has(`${PROGRAM_FILES} -e --source`)
  const programs = programIsOperand
    ? args.operands.slice(0, 1)
    : args.values('-e --source')
  const programFiles = args.values(PROGRAM_FILES)
  if (programFiles.some(isStandardInput))
    programs.push(args.call.stdin ?? UNKNOWN)
  const files = args.operands
    .slice(programIsOperand ? 1 : 0)
    .filter((word) => !isAssignment(word))
  const variables = new Map(
    [...args.values('-v --assign'), ...args.operands.filter(isAssignment)].map(
      (word) => splitAt(word, '='),
    ),
  )
  const inPlace =
    args
      .values('-i --include')
      .some((name) => /^inplace(\.awk)?$/.test(name)) ||
    programs.some((program) => /@include\s*"inplace/.test(program))
  return [
    ...programs.flatMap((program) => programEffects(program, variables)),
    ...programFiles.filter((path) => !isStandardInput(path)).flatMap(runCode),
    ...files.flatMap(inPlace ? write : read),
  ]
}

export const AWK = family(() => ({
  'awk gawk mawk nawk original-awk': {
    abbreviates: true,
    verbatimFrom: 0,
    text: `${PROGRAM_FILES} -e --source -F --field-separator -v --assign -W`,
    attached: `${REPORTS} -D -L`,
    write: REPORTS,
    options: {
      '-i --include -l --load': (name) =>
        name.includes('/') ? runCode(name) : [],
    },
    does: runProgram,
  },
}))
