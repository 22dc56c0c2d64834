// Programs that give a command a terminal or a root folder of its own.

import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  run,
  runCode,
  runScript,
  runWithVariables,
  splitAt,
  system,
  unknown,
  within,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { interpret } from '../interpret.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { launch, orShell } from './values.js'
import { joinedScript, wrapper } from './wrappers.js'

const BWRAP_FLAG =
  /^--((un)?share|die-|new-|clearenv|as-pid|disable-|assert-|level-|not-a-)/
const BWRAP_PAIR = /bind|^--(symlink|setenv|file|chmod)$/

/** `script -c COMMAND FILE` on Linux, and `script FILE COMMAND…` on macOS. */
function recordSession(args: Arguments): Effect[] {
  const [file = 'typescript', ...command] = args.operands
  const typed = args.has('-c --command') || command.length > 0 ? [] : ['sh']
  return [...write(file), ...run([...command, ...typed])]
}

/** A folder that is writable under another name may be written unseen. */
function renamed(source: Word = '', target: Word = ''): Effect[] {
  return target === '' || source === target ? [] : write(source)
}

/** Many of bubblewrap's options take two values, which no role describes. */
function confine({ call }: Arguments): Effect[] {
  const words = call.argv.slice(1)
  const effects: Effect[] = []
  const variables: Word[] = []
  let folder: Word | undefined
  let at = 0
  for (let word = words[0]; word?.startsWith('--'); word = words[at]) {
    const [first, second] = words.slice(at + 1, at + 3)
    at++
    if (word === '--') break
    if (/^--(dev-)?bind(-try)?$/.test(word))
      effects.push(...renamed(first, second))
    else if (word === '--overlay') effects.push(...write(first))
    else if (word === '--chdir') folder = first
    else if (word === '--setenv') variables.push(`${first}=${second ?? ''}`)
    else if (word === '--args')
      effects.push(unknown('command', 'bwrap reads its arguments from a file'))
    if (word === '--overlay') at += 3
    else if (BWRAP_PAIR.test(word)) at += 2
    else if (!BWRAP_FLAG.test(word)) at += 1
  }
  const command = runWithVariables([...variables, ...words.slice(at)])
  return [...effects, ...within(folder, command)]
}

function jail(args: Arguments): Effect[] {
  const reachesOut = args.options.some(({ name }) =>
    /^--(join.*|shutdown|put|get|bandwidth|chroot|bind)$/.test(name),
  )
  return [
    ...(reachesOut ? [system('container')] : []),
    ...(args.has('-c') ? joinedScript(args) : run(args.operands)),
  ]
}

/** tmux types its operands one after another, and knows some as keys. */
function typeKeys({ operands }: Arguments): Effect[] {
  const keys = operands.map((key) => {
    if (/^(Enter|KPEnter|C-[mj])$/i.test(key)) return '\n'
    return key === 'Space' ? ' ' : key.replace(/^[CM]-.$/, '')
  })
  return runScript(keys.join('').trimEnd())
}

/** A `;` starts another tmux command, and `#(…)` in a format runs a shell. */
function multiplex(args: Arguments): Effect[] {
  const words = args.call.argv.slice(1)
  const end = words.findIndex((word) => word.endsWith(';'))
  if (end >= 0) {
    const last = words[end]?.slice(0, -1) ?? ''
    return [
      ...run(['tmux', ...words.slice(0, end), ...(last ? [last] : [])]),
      ...run(['tmux', ...words.slice(end + 1)]),
    ]
  }
  const formats = [...words.join(' ').matchAll(/#\(([^)]*)\)/g)]
  return [
    ...formats.flatMap(([, command]) => runScript(command)),
    ...interpret(TMUX, args.call),
  ]
}

const TMUX: Usage = {
  optionsFirst: true,
  about: '-V',
  text: '-L -T',
  write: '-S',
  script: '-c',
  options: { '-f': (file) => (file === '/dev/null' ? [] : runCode(file)) },
  commands: {
    'new new-session new-window neww split-window splitw run run-shell': {
      verbatimFrom: 0,
      text: '-s -n -t -x -y -e -l -F',
      folder: '-c',
      does: joinedScript,
    },
    'send send-keys': { text: '-t -N', verbatimFrom: 0, does: typeKeys },
    'ls list-sessions has-session capture-pane kill-session kill-server': {},
  },
  // In control mode, commands come from its input.
  bare: {
    with: {
      '-C': { does: unknown('code', 'tmux runs the commands that it is fed') },
    },
  },
}

export const SESSIONS = family(() => ({
  script: {
    abbreviates: true,
    verbatimFrom: 1,
    text: '-E --echo -m --logging-format -o --output-limit',
    attached: '-t --timing',
    script: '-c --command',
    write: '-O --log-out -I --log-in -B --log-io -T --log-timing -t --timing',
    does: recordSession,
  },
  screen: wrapper('-S -e -h -p -t -T', {
    flags: '-ls -list -wipe',
    write: '-Logfile',
    code: '-c',
    options: { '-s': launch },
  }),
  tmux: { does: multiplex },
  bwrap: { does: confine },
  firejail: {
    verbatimFrom: 0,
    write:
      '--output --output-stderr --dbus-log --mkdir --mkfile --build --trace --private',
    attached: '--build --trace --private',
    does: [jail, orShell],
  },
  proot: wrapper('-k --kernel-release -i --change-id -v --verbose', {
    folder: '-w --pwd --cwd',
    options: {
      '-r --rootfs -R -S': (root) => renamed(root, '/'),
      '-b --bind -m --mount': (bind) => renamed(...splitAt(bind, ':')),
      '-q --qemu': launch,
    },
    does: orShell,
  }),
}))
