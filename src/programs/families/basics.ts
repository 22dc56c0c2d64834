import { signalsOwnProcesses } from '../../shell/processes.js'
import { isKnown } from '../../core/word.js'
import { hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import { network, read, runScript, SOME_HOST, system } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const NOTHING: Usage = {}
const READS: Usage = { operands: 'read*' }
const SIGNALS: Usage = { does: system('process') }

/** Signal 0 only tests whether a process exists, if no other is named. */
function signal({ call }: Arguments): Effect[] {
  if (signalsOwnProcesses(call.argv)) return []
  const words = call.argv.slice(1).join(' ')
  return /^(-0|-[sn] ?0|-[lL]|--list|--table)( [^-]*)?$/.test(words)
    ? []
    : [system('process')]
}

/** In dc, `!` runs the rest of its line, unless a comparison follows. */
function calculate(args: Arguments): Effect[] {
  const text = [...args.values('-e --expression'), args.call.stdin].join('\n')
  return [...text.matchAll(/!(?![<=>])([^\n\]]+)/g)].flatMap(([, command]) =>
    runScript(command),
  )
}

/** A pager's `+COMMAND` is typed at its start, and `!` there runs a shell. */
function page({ operands }: Arguments): Effect[] {
  return operands.flatMap((word) =>
    word.startsWith('+')
      ? runScript(/^\++\w*(?:!|\|.)(.*)/s.exec(word)?.[1])
      : read(word),
  )
}

function lookUpEntry({
  operands: [database = '', ...keys],
}: Arguments): Effect[] {
  if (/^g?shadow$/.test(database)) return read(`/etc/${database}`)
  // A computed name with no dot is most often the machine's own.
  const names = keys.filter((key) => isKnown(key) || key.includes('.'))
  const asksServer = /^a?hosts/.test(database) && names.length > 0
  return asksServer ? [network(...names.map((name) => hostOf(name)))] : []
}

export const BASICS = family(() => ({
  'echo printf true false : test [ sleep usleep yes seq expr factor pwd':
    NOTHING,
  'basename dirname pathchk printenv tr bc cal numfmt getopt uuidgen': NOTHING,
  'which whereis whatis type hash help locate tty tput clear reset': NOTHING,
  'uname whoami id groups logname users who w last uptime nproc getconf locale':
    NOTHING,
  'ps pgrep pidof pstree top htop free vmstat iostat mpstat lsof ipcs': NOTHING,
  'lscpu lsmem lsblk lsmod lsusb lsns findmnt mountpoint': NOTHING,
  'lsb_release hostid netstat systemd-detect-virt': NOTHING,
  'sync mcookie fc-list fc-match fc-cache ts envsubst gettext pwgen': NOTHING,
  'kvm-ok fincore numastat cpuid clinfo': NOTHING,
  dc: {
    abbreviates: true,
    text: '-e --expression',
    code: '-f --file',
    does: calculate,
  },
  man: {
    abbreviates: true,
    script: '-P --pager -H --html',
    attached: '-H --html -T -X',
    text: '-M -L -S -s -r -e -E',
    code: '-C --config-file',
  },
  info: { abbreviates: true, write: '-o --output --dribble' },
  stty: { write: '-F --file' },
  sar: { write: '-o' },
  lspci: { with: { '-q -Q': { does: SOME_HOST } } },
  lshw: { singleDash: true, write: '-dump' },
  blkid: {
    abbreviates: true,
    text: '-s -o -t -L -U',
    write: '-c --cache-file -w',
  },
  getent: { text: '-s --service', does: lookUpEntry },
  vmtouch: { write: '-P' },
  lstopo: {
    text: '-i --input --of --output-format --if --input-format --only --filter --restrict',
    operands: 'write*',
  },
  dmidecode: { abbreviates: true, flags: '--dump', write: '--dump-bin' },
  'neofetch fastfetch': { code: '--config', host: '--ip_host' },

  'kill pkill killall': { does: signal },
  'killall5 renice skill': SIGNALS,
  fuser: { with: { '-k --kill': SIGNALS } },

  'cat tac rev nl wc more most zcat bzcat xzcat bsdcat': READS,
  zstdcat: { ...READS, write: '-o' },
  'less zless': {
    abbreviates: true,
    text: '-p --pattern -P --prompt -t --tag -x -b -h -j -y -z',
    write: '-o -O --log-file --LOG-FILE --Log-file',
    code: '-k --lesskey-file --lesskey-src',
    does: page,
  },
  'bat batcat delta': { ...READS, script: '--pager' },
  'head tail': { text: '-n --lines -c --bytes -s --pid', operands: 'read*' },
  'cut paste join comm column fold fmt pr expand unexpand col colrm tsort': {
    text: '-d --delimiter -f --fields -c -b -w --width',
    operands: 'read*',
  },
  'od hexdump hd strings look base32 basenc': READS,
  pv: {
    ...READS,
    abbreviates: true,
    text: '-N -F',
    write: '-P --pidfile -o --output',
  },
  'md5sum sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum b3sum':
    READS,
  'cksum sum md5 sha256 crc32 xxhsum': READS,
  'diff cmp colordiff zdiff difft': {
    text: '-x --exclude -I --label -L',
    read: '--from-file --to-file',
    operands: 'read*',
  },
  'diff3 sdiff': {
    ...READS,
    abbreviates: true,
    text: '-I --label -L -w',
    write: '-o --output',
    script: '--diff-program',
  },
  diffstat: { ...READS, write: '-o -e' },
  diffoscope: {
    ...READS,
    abbreviates: true,
    text: '--exclude',
    write:
      '--text --html --html-dir --json --markdown --restructured-text --profile',
    script: '--difftool',
  },
  base64: { text: '-w --wrap -b', write: '-o --output', operands: 'read*' },
  sort: {
    abbreviates: true,
    text: '-k --key -t --field-separator -S --buffer-size --parallel',
    read: '--files0-from --random-source',
    write: '-o --output -T --temporary-directory',
    script: '--compress-program',
    operands: 'read*',
  },
  shuf: {
    abbreviates: true,
    text: '-n -i',
    write: '-o --output',
    operands: 'read*',
  },
  uniq: {
    abbreviates: true,
    text: '-f -s -w --skip-fields --skip-chars --check-chars',
    operands: 'read write*',
  },
  xxd: {
    text: '-c -cols -g -groupsize -l -len -s -seek -o -offset -n -name -R',
    flags: '-capitalize',
    singleDash: true,
    operands: 'read write*',
  },
  iconv: {
    abbreviates: true,
    text: '-f -t',
    write: '-o --output',
    operands: 'read*',
  },
}))
