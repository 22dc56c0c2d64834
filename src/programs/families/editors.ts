import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { CODE, runScript, unknown, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

const EX_PREFIX = String.raw`^[+:\s]*(?:sil(?:ent)?!? )?[%$.,\d]*\s*`
const EX_RUNS = new RegExp(
  `${EX_PREFIX}(?:(?:[rwe] |r|read )? *!|term(?:inal)? )(.*)`,
  's',
)
const EX_WRITES = new RegExp(
  `${EX_PREFIX}(?:wq?|W|write|x|sav(?:eas)?|redir!? >)!? +(?:>> *)?([/~.]\\S*)$`,
)
const EDITOR_LAUNCH = /\b(system(list)?|job_?start|os\.execute|io\.popen)\s*\(/

function editorCommand(command: Word, args: Arguments): Effect[] {
  const script = EX_RUNS.exec(command)?.[1]
  if (script !== undefined) return runScript(script)
  return command.split('|').flatMap((part, index) => {
    const path = EX_WRITES.exec(part.trimEnd())?.[1]
    if (path)
      return write(path.startsWith('~/') ? args.inHome(path.slice(2)) : path)
    return index > 0
      ? runScript(/^\s*(?:sil(?:ent)?!? )?!(.*)/s.exec(part)?.[1])
      : []
  })
}

/** An editor's commands, whether given as options or typed on its input. */
function edit(args: Arguments): Effect[] {
  const given = [
    ...args.values('-c --cmd'),
    ...args.operands.filter((word) => word.startsWith('+')),
  ]
  const launches = given.some((command) => EDITOR_LAUNCH.test(command))
  return [
    ...[...given, ...(args.call.stdin?.split('\n') ?? [])].flatMap((command) =>
      editorCommand(command, args),
    ),
    ...(launches
      ? [unknown('code', `${args.program} is told to start a process`)]
      : []),
  ]
}

export const EDITORS = family(() => ({
  'ed ex vi vim view nvim nano': {
    text: '-c --cmd',
    code: '-u -S',
    write: '-w -W --startuptime --log',
    operands: 'write*',
    does: [CODE, edit],
  },
}))
