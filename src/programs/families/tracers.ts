// Programs that start another in order to trace, debug or measure it.

import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  reach,
  runScript,
  runTool,
  runWithVariables,
  system,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { launch, writeOrPipe } from './values.js'
import { gnuWrapper, ON_PROCESS, wrapper } from './wrappers.js'

const SHELL_COMMAND = /^\s*(?:(?:platform\s+)?she(?:ll?)?\s|!)(.*)/s
const PIPED_COMMAND = /^\s*(?:pipe\s|\|)[^|]*\|(.*)/s
const OWN_CODE =
  /^\s*(py|python\S*|pi|gu|guile\S*|script|eval|make|compile)\b|\b(system|_shell|popen|exec[lv]\w*)\s*\(/
const SAVES =
  /^\s*(?:set\s+logging\s+file|gcore|generate-core-file|save\s+\S+|(?:dump|append)\s+(?:\w+\s+)?(?:memory|value))\s+(\S+)/
const REMOTE_TARGET =
  /^\s*(?:tar\w*\s+(?:extended-)?rem\w*|gdb-remote)\s+(?:(?:tcp|udp)\d?:)?(.*)/s

function debuggerCommand(line: Word, { program }: Arguments): Effect[] {
  const script = (SHELL_COMMAND.exec(line) ?? PIPED_COMMAND.exec(line))?.[1]
  if (script !== undefined) return runScript(script)
  if (OWN_CODE.test(line))
    return [unknown('code', `${program} is given code of its own to run`)]
  if (/^\s*(process\s+)?attach\b/.test(line)) return [system('process')]
  const target = REMOTE_TARGET.exec(line)?.[1]
  if (target?.startsWith('|')) return runScript(target.slice(1))
  if (target?.includes(':')) return reach(target)
  return write(SAVES.exec(line)?.[1])
}

const debugs = ({ operands }: Arguments): Effect[] => runTool(operands)

function traced(args: Arguments): Effect[] {
  const variables = args.values('-E --env').filter((word) => word.includes('='))
  return runWithVariables([...variables, ...args.operands])
}

function profiles(text: string): Usage {
  return wrapper(`-e --event -C --cpu -G --cgroup -D --delay ${text}`, {
    write: '-o --output',
    script: '--pre --post',
    options: { '--clang-path --objdump': launch },
    with: { '-p --pid -t --tid': ON_PROCESS },
  })
}

const RECORDS = profiles(
  '-F --freq -r -c --count -m -j -k -u --call-graph --filter',
)

export const TRACERS = family(() => ({
  strace: {
    abbreviates: true,
    verbatimFrom: 0,
    flags: '--summary',
    text: `-e -s -E --env -u --user -P --trace-path -I -a --columns -b -O -S -U -X --trace --signal --status --inject
      --fault --string-limit --summary-sort-by --summary-columns -p --attach --detach-on
      --interruptible --abbrev --verbose --raw --read --write --kvm --decode-pids --const-print-style
      --summary-syscall-overhead`,
    options: {
      '-o --output': (target) => writeOrPipe(target.replace(/^!/, '|')),
    },
    does: traced,
    with: { '-p --attach': { does: [system('process'), traced] } },
  },
  ltrace: gnuWrapper(
    '-e -s -u -a --align -A -D --debug -F -l --library -n --indent -w --where -x -p',
    {
      write: '-o --output',
      with: { '-p': ON_PROCESS },
    },
  ),
  valgrind: wrapper('', {
    write: `--log-file --xml-file --callgrind-out-file --massif-out-file --cachegrind-out-file --dhat-out-file
      --xtree-memory-file --xtree-leak-file --bb-out-file --pc-out-file --vgdb-prefix`,
    host: '--log-socket --xml-socket --debuginfo-server',
  }),
  gdb: {
    singleDash: true,
    flags: '-args -batch -batch-silent -configuration -silent -quiet',
    lastOptions: '-args',
    text: '-pid -p',
    read: '-core -c -se -symbols -directory',
    code: '-x -command -ix -init-command -exec',
    folder: '-cd',
    write: '-tty',
    options: {
      '-ex -eval-command -iex -init-eval-command -eiex': debuggerCommand,
    },
    does: [
      debugs,
      (args) =>
        (args.call.stdin?.split('\n') ?? []).flatMap((line) =>
          debuggerCommand(line, args),
        ),
    ],
    with: { '-p -pid': { does: system('process') } },
  },
  lldb: {
    singleDash: true,
    text: '-p --attach-pid -n --attach-name',
    read: '-c --core',
    code: '-s --source -S --source-before-file -K --source-on-crash -f --file',
    options: {
      '-o --one-line -O --one-line-before-file -k --one-line-on-crash':
        debuggerCommand,
    },
    does: debugs,
    with: { '-p --attach-pid -n --attach-name': { does: system('process') } },
  },
  perf: {
    commands: {
      stat: profiles('-r --repeat -x -I -M --metrics --timeout --log-fd'),
      'record trace': RECORDS,
      'sched lock kmem kvm mem c2c timechart kwork script': {
        commands: { record: RECORDS },
        write: '-o --output',
        code: '-s --script --dlfilter',
        otherwise: {},
      },
      'report annotate diff inject data evlist list version help bench buildid-list':
        {
          write: '-o --output --to-json --to-ctf',
          options: { '--objdump --addr2line': launch },
        },
    },
    otherwise: { does: system('state') },
  },
  hyperfine: {
    abbreviates: true,
    text: '-w --warmup -r --runs -m --min-runs -M --max-runs -n --command-name --style -u --time-unit -D',
    script: '-p --prepare -s --setup -c --cleanup -C --conclude --reference',
    read: '--input',
    write:
      '--export-json --export-markdown --export-csv --export-asciidoc --export-orgmode',
    options: {
      '--output': (to) => (/^(null|pipe|inherit)$/.test(to) ? [] : write(to)),
      // A shell is given each command, and those are judged as operands.
      '-S --shell': (shell) =>
        /^(none|default|(\S*\/)?(ba|da|z)?sh( --?(?!c)[a-z]+)*)$/.test(shell)
          ? []
          : launch(shell),
    },
    operands: 'script*',
  },
}))
