import type { Arguments } from '../arguments.js'
import { system } from '../deeds.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const NOTHING: Usage = {}
const READS: Usage = { operands: 'read*' }
const SIGNALS: Usage = { does: system('process') }

/** Signal 0 only tests whether a process exists, if no other is named. */
function signal({ call }: Arguments): Effect[] {
  const words = call.argv.slice(1).join(' ')
  return /^(-0|-[sn] ?0|-[lL]|--list|--table)( [^-]*)?$/.test(words)
    ? []
    : [system('process')]
}

export const BASICS = family(() => ({
  'echo printf true false : test [ sleep usleep yes seq expr factor pwd':
    NOTHING,
  'basename dirname pathchk printenv tr bc dc cal numfmt getopt uuidgen':
    NOTHING,
  'which whereis whatis type hash man info help locate tty stty tput clear reset':
    NOTHING,
  'uname whoami id groups logname users who w last uptime nproc getconf locale':
    NOTHING,
  'ps pgrep pidof pstree top htop free vmstat iostat mpstat sar lsof ipcs':
    NOTHING,
  'lscpu lsmem lsblk lsmod lspci lsusb lshw lsns findmnt mountpoint blkid':
    NOTHING,
  'lsb_release hostid getent netstat systemd-detect-virt': NOTHING,
  'sync mcookie fc-list fc-match fc-cache ts envsubst gettext pwgen': NOTHING,
  'kvm-ok vmtouch fincore numastat lstopo cpuid dmidecode neofetch fastfetch clinfo':
    NOTHING,

  'kill pkill killall': { does: signal },
  'killall5 renice skill': SIGNALS,
  fuser: { with: { '-k --kill': SIGNALS } },

  'cat tac rev nl wc less more most bat batcat zcat bzcat xzcat zstdcat zless':
    READS,
  'head tail': { text: '-n --lines -c --bytes -s --pid', operands: 'read*' },
  'cut paste join comm column fold fmt pr expand unexpand col colrm tsort': {
    text: '-d --delimiter -f --fields -c -b -w --width',
    operands: 'read*',
  },
  'od hexdump hd strings pv look base32 basenc': READS,
  'md5sum sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum b3sum':
    READS,
  'cksum sum md5 sha256 crc32 xxhsum': READS,
  'diff diff3 cmp sdiff colordiff zdiff diffstat delta difft diffoscope': {
    text: '-x --exclude -I --label -L',
    operands: 'read*',
  },
  base64: { text: '-w --wrap -b', write: '-o --output', operands: 'read*' },
  sort: {
    abbreviates: true,
    text: '-k --key -t --field-separator -S --buffer-size --parallel',
    write: '-o --output -T --temporary-directory',
    script: '--compress-program',
    operands: 'read*',
  },
  shuf: { text: '-n -i', write: '-o --output', operands: 'read*' },
  uniq: { text: '-f -s -w', operands: 'read write' },
  xxd: { text: '-c -g -l -s -o -n', singleDash: true, operands: 'read write' },
  iconv: { text: '-f -t', write: '-o --output', operands: 'read*' },
}))
