import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  remove,
  run,
  runScript,
  SOME_HOST,
  runWithVariables,
  system,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { splitWords } from '../split-words.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { launch, orShell } from './values.js'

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

export function joinedScript({ operands }: Arguments): Effect[] {
  return operands.length > 0 ? runScript(operands.join(' ')) : []
}

function setArchitecture({ operands, call }: Arguments): Effect[] {
  const named = /^(linux\d\d|i\d86|x86_64|aarch64|arm\w*|uname26|\W)$/
  const command = operands.slice(named.test(operands[0] ?? '') ? 1 : 0)
  return command.length > 0 ? run(command) : runScript(call.stdin)
}

/** The priority may be left out for the policies that have none. */
function schedule({ operands }: Arguments): Effect[] {
  const hasPriority = !/^[a-z./]/i.test(operands[0] ?? '')
  return run(operands.slice(hasPriority ? 1 : 0))
}

/** flock makes its lock file, unless it is given a descriptor. */
function lock({ operands: [file = '', ...command] }: Arguments): Effect[] {
  return [...(/^\d+$/.test(file) ? [] : write(file)), ...run(command)]
}

/** The applet's own options follow `--coreutils-prog=NAME`. */
function multiCall({ call: { argv } }: Arguments): Effect[] {
  const [, first = '', ...rest] = argv
  if (first === '--install') {
    const folder = rest.find((word) => word !== '-s')
    return folder === undefined ? [system('state')] : write(folder)
  }
  const applet = first.replace(/^--coreutils-prog(-shebang)?=/, '')
  return /^(-|$)/.test(applet) ? [] : run([applet, ...rest])
}

/** A program that starts the one named after its own options. */
export function wrapper(text = '', more: Usage = {}): Usage {
  return { text, operands: 'command', ...more }
}

/** The same, for one that reads its options with GNU getopt. */
export function gnuWrapper(text = '', more: Usage = {}): Usage {
  return wrapper(text, { abbreviates: true, ...more })
}

export const ON_PROCESS = { operands: '', does: system('process') }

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
  'nohup setsid chronic unbuffer ifne eatmydata catchsegv winpty': wrapper(),
  'busybox toybox coreutils': { does: multiCall },
  'linux32 linux64': wrapper('', { does: orShell }),
  nocache: wrapper('-n'),
  'dumb-init': gnuWrapper('-r --rewrite'),
  tini: wrapper('-p -e'),
  caffeinate: wrapper('-t -w'),
  torsocks: wrapper('-u --user -p --pass -P --port', {
    host: '-a --address',
    does: orShell,
  }),
  'proxychains proxychains4': wrapper('', { read: '-f' }),
  fakechroot: gnuWrapper('-e --environment', {
    code: '-l --lib -d --elfloader -c --config-dir -b --bindir',
    does: orShell,
  }),
  'emconfigure emmake emcmake': wrapper(),
  'scan-build intercept-build': wrapper(
    '-enable-checker -disable-checker -maxloop -constraints -store --exclude',
    {
      singleDash: true,
      write: '-o --output --cdb',
      code: '-load-plugin',
      options: { '--use-cc --use-c++ --use-analyzer': launch },
    },
  ),
  bear: wrapper('', { write: '--output', read: '--config' }),
  nice: gnuWrapper('-n --adjustment'),
  ionice: gnuWrapper('-c --class -n --classdata', {
    with: { '-p --pid -P --pgid -u --uid': ON_PROCESS },
  }),
  chrt: {
    abbreviates: true,
    verbatimFrom: 0,
    text: '-T --sched-runtime -P --sched-period -D --sched-deadline',
    does: schedule,
    with: { '-p --pid': ON_PROCESS },
  },
  taskset: gnuWrapper('', {
    operands: 'text command',
    with: { '-p --pid': ON_PROCESS },
  }),
  prlimit: gnuWrapper('-o --output', {
    attached: '-c -d -e -f -i -l -m -n -q -r -s -t -u -v -x -y',
    with: { '-p --pid': ON_PROCESS },
  }),
  numactl: gnuWrapper(
    '-N -m -C -i -p -P -c --cpunodebind --membind --physcpubind --interleave --preferred --preferred-many -L --length -o --offset -M --shmmode -I --shmid',
    { write: '-f --file -S --shm' },
  ),
  stdbuf: gnuWrapper('-i --input -o --output -e --error'),
  timeout: gnuWrapper('-s --signal -k --kill-after', {
    operands: 'text command',
  }),
  faketime: wrapper('-p', {
    operands: 'text command',
    options: { '--date-prog': launch },
  }),
  time: gnuWrapper('-f --format', { write: '-o --output' }),
  flock: gnuWrapper('-w --wait --timeout -E --conflict-exit-code', {
    script: '-c --command',
    operands: '',
    verbatimFrom: 1,
    does: lock,
  }),
  watch: {
    abbreviates: true,
    verbatimFrom: 0,
    text: '-n --interval -q --equexit',
    attached: '-d',
    write: '-s --shotsdir',
    does: joinedScript,
    with: { '-x --exec': { operands: 'command', does: [] } },
  },
  setarch: { verbatimFrom: 1, does: setArchitecture },
  arch: wrapper('-arch', { singleDash: true }),
  fakeroot: gnuWrapper('-b --fd-base', {
    code: '-l --lib',
    script: '-f --faked',
    read: '-i',
    write: '-s',
    does: orShell,
  }),
  'xvfb-run': gnuWrapper('-n --server-num -p --xauth-protocol -w --wait', {
    write: '-e --error-file -f --auth-file',
    options: { '-s --server-args': (words) => launch(`Xvfb ${words}`) },
  }),
  'dbus-run-session dbus-launch': wrapper('', {
    code: '--config-file',
    options: { '--dbus-daemon': launch },
  }),
  'ssh-agent': wrapper('-E -P -t -O', { write: '-a' }),
  sshpass: wrapper('-p -P -d', { read: '-f' }),
  retry: gnuWrapper('-t --times -d --delay -u --until -w --while -m --message'),
  entr: wrapper('', { with: { '-s': { operands: 'script' } } }),
  ccache: gnuWrapper(
    '-M --max-size -F --max-files -k --get-config -X --recompress --evict-older-than --evict-namespace --trim-max-size --trim-method',
    {
      read: '--checksum-file --hash-file --inspect --extract-result',
      write: '-d --dir --config-path',
      options: {
        '--trim-dir': remove,
        '-o --set-config': (setting) =>
          launch(
            /^(?:prefix_command\w*|compiler)=(.*)/s.exec(setting)?.[1] ?? '',
          ),
      },
    },
  ),
  sccache: wrapper('--stats-format', {
    with: {
      '--package-toolchain': { operands: 'read write' },
      '--dist-auth --dist-status': { does: SOME_HOST },
    },
  }),
  distcc: wrapper(),
  'qemu-aarch64 qemu-arm qemu-riscv64 qemu-s390x qemu-ppc64le qemu-x86_64 qemu-i386':
    wrapper('-L -cpu -E -U -g -s -d -p -r -B -R -0 -seed', {
      singleDash: true,
      flags: '-strace -singlestep',
      write: '-D',
      code: '-plugin',
    }),
  'wine wine64': { operands: 'code', verbatimFrom: 0 },
  'run-parts': {
    abbreviates: true,
    text: '-a --arg -u --umask --regex',
    operands: 'code*',
  },
  'systemd-inhibit systemd-cat': gnuWrapper(
    '--what --who --why --mode -t --identifier -p --priority --stderr-priority --level-prefix',
  ),
}))
