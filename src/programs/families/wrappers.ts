import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  run,
  runScript,
  runTool,
  runWithVariables,
  system,
  write,
} from '../deeds.js'
import type { Effect } from '../effect.js'
import { splitWords } from '../split-words.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const SPLIT = '-S --split-string'

/** `env -S` expands `${NAME}`, and reads `\_` as a blank. */
function splitString(text: Word, { call }: Arguments): Word[] {
  return splitWords(text.replaceAll('\\_', ' ')).map((word) =>
    word.replace(/\$\{(\w+)\}/g, (_, name) => call.variable(name) ?? UNKNOWN),
  )
}

function setEnvironment(args: Arguments): Effect[] {
  const { operands } = args
  const clears = args.has('-i --ignore-environment') || operands[0] === '-'
  const words = operands.slice(operands[0] === '-' ? 1 : 0)
  if (args.has(SPLIT)) return runSplit(args)
  const unset = args.values('-u --unset').map((name) => `${name}=`)
  return runWithVariables([...unset, ...words], clears)
}

/** The string's words take its place, so what follows it is theirs. */
function runSplit(args: Arguments): Effect[] {
  const { argv } = args.call
  const text = args.values(SPLIT)[0] ?? ''
  const at = argv.findIndex((word, index) => index > 0 && word.endsWith(text))
  const clear = args.has('-i --ignore-environment') ? ['-i'] : []
  const rest = argv.slice(at + 1)
  return run(['env', ...clear, ...splitString(text, args), ...rest])
}

function joinedScript({ operands }: Arguments): Effect[] {
  return operands.length > 0 ? runScript(operands.join(' ')) : []
}

/** `script -c COMMAND FILE` on Linux, and `script FILE COMMAND…` on macOS. */
function recordSession(args: Arguments): Effect[] {
  const [file = 'typescript', ...command] = args.operands
  const typed = args.has('-c --command') || command.length > 0 ? [] : ['sh']
  return [...write(file), ...run([...command, ...typed])]
}

function setArchitecture({ operands }: Arguments): Effect[] {
  const named = /^(linux\d\d|i\d86|x86_64|aarch64|arm\w*|uname26|\W)$/
  return run(operands.slice(named.test(operands[0] ?? '') ? 1 : 0))
}

function debug(args: Arguments): Effect[] {
  const commands = args.values('-ex --eval-command -o --one-line')
  return [
    ...commands.flatMap((line) =>
      runScript(/^\s*(?:shell\s|!)(.*)/s.exec(line)?.[1]),
    ),
    ...runTool(args.operands),
  ]
}

/** Many of bubblewrap's options take two values. */
function confine({ call }: Arguments): Effect[] {
  const words = call.argv.slice(1)
  let at = 0
  for (let word = words[0]; word?.startsWith('--'); word = words[at]) {
    if (/bind|^--(symlink|setenv|file|chmod)$/.test(word)) at += 3
    else if (/^--($|(un)?share|die-|new-|clearenv|as-pid|disable-)/.test(word))
      at += 1
    else at += 2
  }
  return run(words.slice(at))
}

/** A program that starts the one named after its own options. */
function wrapper(text = '', more: Usage = {}): Usage {
  return { text, operands: 'command', ...more }
}

/** The same, for one that reads its options with GNU getopt. */
function gnuWrapper(text = '', more: Usage = {}): Usage {
  return wrapper(text, { abbreviates: true, ...more })
}

const ON_PROCESS = { operands: '', does: system('process') }

export const WRAPPERS = family(() => ({
  env: {
    abbreviates: true,
    verbatimFrom: 0,
    text: `${SPLIT} -u --unset -a --argv0 -P`,
    flags: '--ignore-environment',
    folder: '-C --chdir',
    does: setEnvironment,
  },
  'cross-env': { verbatimFrom: 0, does: (a) => runWithVariables(a.operands) },
  'cross-env-shell': { verbatimFrom: 0, does: joinedScript },
  'nohup setsid chronic unbuffer ifne eatmydata catchsegv nocache winpty':
    wrapper(),
  'busybox toybox coreutils linux32 linux64 dumb-init tini caffeinate':
    wrapper(),
  'torsocks proxychains proxychains4 fakechroot': wrapper('-f'),
  'emconfigure emmake emcmake scan-build intercept-build': wrapper('', {
    write: '-o',
  }),
  bear: wrapper('', { write: '--output' }),
  nice: gnuWrapper('-n --adjustment'),
  ionice: gnuWrapper('-c --class -n --classdata', {
    with: { '-p --pid -P --pgid -u --uid': ON_PROCESS },
  }),
  'chrt taskset': gnuWrapper('', {
    operands: 'text command',
    with: { '-p --pid': ON_PROCESS },
  }),
  prlimit: wrapper('-o --output', {
    attached: '-c -d -e -f -i -l -m -n -q -r -s -t -u -v -x -y',
    with: { '-p --pid': ON_PROCESS },
  }),
  numactl: wrapper('-N -m -C -i -p --cpunodebind --membind --physcpubind'),
  stdbuf: gnuWrapper('-i --input -o --output -e --error'),
  timeout: gnuWrapper('-s --signal -k --kill-after', {
    operands: 'text command',
  }),
  faketime: wrapper('', { operands: 'text command' }),
  time: gnuWrapper('-f --format', { write: '-o --output' }),
  flock: gnuWrapper('-w --wait --timeout -E --conflict-exit-code', {
    script: '-c --command',
    operands: 'read command',
  }),
  watch: {
    abbreviates: true,
    verbatimFrom: 0,
    text: '-n --interval -q --equexit',
    does: joinedScript,
    with: { '-x --exec': { operands: 'command', does: [] } },
  },
  script: {
    abbreviates: true,
    verbatimFrom: 1,
    text: '-E --echo -m',
    script: '-c --command',
    write: '-O --log-out -I --log-in -B --log-io -T --log-timing',
    does: recordSession,
  },
  setarch: { verbatimFrom: 1, does: setArchitecture },
  arch: wrapper('-arch', { singleDash: true }),
  fakeroot: wrapper('-l --lib -b', { read: '-i', write: '-s' }),
  'xvfb-run': gnuWrapper(
    '-n --server-num -s --server-args -p --xauth-protocol -w --wait',
    { write: '-e --error-file -f --auth-file' },
  ),
  'dbus-run-session dbus-launch': wrapper('--config-file --dbus-daemon'),
  'ssh-agent': wrapper('-a -E -P -t'),
  sshpass: wrapper('-p -P -d', { read: '-f' }),
  retry: wrapper('-t --times -d --delay -u --until'),
  entr: wrapper('', { with: { '-s': { operands: 'script' } } }),
  'strace ltrace': wrapper('-e -s -E -u -P -I -a -b -O -S -X', {
    write: '-o --output',
    with: { '-p --attach': ON_PROCESS },
  }),
  valgrind: wrapper('', {
    write: '--log-file --xml-file --callgrind-out-file --massif-out-file',
  }),
  'gdb lldb': {
    singleDash: true,
    text: '-ex --eval-command -o --one-line',
    code: '-x --command',
    verbatimFrom: 0,
    does: debug,
  },
  perf: {
    commands: {
      'stat record trace': wrapper('-e --event -F -r -c -x', { write: '-o' }),
    },
    otherwise: {},
  },
  hyperfine: {
    text: '-w --warmup -r --runs -m --min-runs -M --max-runs -n --command-name -S --shell --style -u',
    script: '-p --prepare -s --setup -c --cleanup',
    write: '--export-json --export-markdown --export-csv',
    operands: 'script*',
  },
  'ccache sccache distcc': wrapper(
    '-M --max-size -F --max-files -o --set-config -k --get-config -d --dir --evict-older-than',
  ),
  'qemu-aarch64 qemu-arm qemu-riscv64 qemu-s390x qemu-ppc64le qemu-x86_64 qemu-i386':
    wrapper('-L -cpu -E', { singleDash: true }),
  'wine wine64': { operands: 'code', verbatimFrom: 0 },
  'run-parts': { operands: 'code' },
  'systemd-inhibit systemd-cat firejail': wrapper(
    '--what --who --why --mode -t -p',
  ),
  proot: wrapper('-r -R -S -b -m -q -k -i -w'),
  bwrap: { does: confine },
  screen: wrapper('-S -c -e -h -p -t -T'),
  tmux: {
    optionsFirst: true,
    text: '-L -S -f',
    commands: {
      'new new-session new-window neww split-window splitw run run-shell': {
        verbatimFrom: 0,
        text: '-s -n -t -x -y -e -l',
        folder: '-c',
        does: joinedScript,
      },
      'send send-keys': { text: '-t', operands: 'script' },
      'ls list-sessions has-session capture-pane kill-session kill-server': {},
    },
  },
}))
