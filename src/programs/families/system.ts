import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { run, source, system, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { namesIn } from '../grammar.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { REPORTS } from './tool.js'
import { launch, SYSTEMD_TARGETS } from './values.js'

const STATE = system('state')
const CHANGES: Usage = { does: STATE }
const IP_VALUES = ['-loops', '-family', '-netns']

/** With no operand and no option but these, it prints the current state. */
function printsOr(queries: string): Usage {
  return {
    does: ({ operands, options }) =>
      operands.length === 0 &&
      options.every(({ name }) => namesIn(queries).includes(name))
        ? []
        : [STATE],
  }
}

/** Changes the machine's state, but for the subcommands that are listed. */
export function changesBut(reports: string, more: Table = {}): Usage {
  return { commands: { [reports]: REPORTS, ...more }, otherwise: CHANGES }
}

function setKernelValue(args: Arguments): Effect[] {
  const sets =
    args.has('-w --write -p -f --load --system') ||
    args.operands.some((word) => !/^[\w./-]+$/.test(word))
  return sets ? [STATE] : []
}

/** `ip OBJECT [VERB]` and `tc OBJECT [VERB]` show, unless a verb says more. */
function configureNetwork({ call }: Arguments): Effect[] {
  // Each option may be cut short, and may have two dashes.
  const words = call.argv.slice(1).map((word) => word.replace(/^--(?=.)/, '-'))
  const isShort = (word: Word, name: string): boolean =>
    word.length > 1 && name.startsWith(word)
  let at = 0
  for (let word = words[0]; word?.startsWith('-'); word = words[at]) {
    const option = word
    if (isShort(option, '-batch')) return [STATE]
    const takesValue =
      IP_VALUES.some((name) => isShort(option, name)) ||
      /^-(rc\w*|cf|conf)$/.test(option)
    at += takesValue ? 2 : 1
  }
  const [, verb = 'show', ...rest] = call.argv.slice(at + 1)
  if (/^e(x|xe|xec)?$/.test(verb)) {
    const inEach = words.slice(0, at).some((word) => isShort(word, '-all'))
    return [STATE, ...run(rest.slice(inEach ? 0 : 1))]
  }
  return /^(sh|sho|show|l|ls|list|get|help)$/.test(verb) ? [] : [STATE]
}

/** nft joins its words, and a `;` or a new line starts another command. */
function filterPackets(args: Arguments): Effect[] {
  const commands = args.operands.join(' ').split(/[;\n]/)
  const lists = commands.every((text) => /^\s*((list|describe)\b|$)/.test(text))
  return lists && !args.has('-f --file -i --interactive') ? [] : [STATE]
}

/** `-N` leaves the cache alone and `-X` the links; `-n` links in its operands. */
function linkLibraries(args: Arguments): Effect[] {
  if (args.has('-r')) return [STATE]
  if (args.has('-n')) return args.operands.flatMap(write)
  return args.has('-N') && args.has('-X') ? [] : [STATE]
}

export const SYSTEM_TOOLS = family(() => ({
  mount: { ...printsOr('-l -v -t'), text: '-t --types -o --options' },
  swapon: printsOr('-s --summary --show'),
  losetup: printsOr('-a --all -l --list -f --find'),
  hostname: printsOr('-f --fqdn -s --short -i -I -d -A -a'),
  dmesg: printsOr('-T -H -k -x -t -w -e --ctime --human --level --color'),
  'umount swapoff modprobe insmod rmmod depmod mdev udevadm partprobe partx kpartx':
    CHANGES,
  'fsck e2fsck resize2fs tune2fs xfs_repair xfs_growfs btrfs fstrim blockdev dmsetup':
    CHANGES,
  'vgcreate lvcreate lvextend lvresize fusermount fusermount3 debootstrap':
    CHANGES,
  'useradd userdel usermod adduser deluser addgroup groupadd groupdel groupmod':
    CHANGES,
  'passwd chpasswd gpasswd chsh chage visudo setcap setenforce apparmor_parser':
    CHANGES,
  'aa-disable aa-complain aa-teardown hwclock locale-gen update-locale localedef':
    CHANGES,
  'update-ca-certificates update-ca-trust update-grub update-initramfs grub-install':
    CHANGES,
  'update-binfmts update-java-alternatives efibootmgr cpupower': CHANGES,
  'ifup ifdown dhclient ethtool nmcli netplan brctl wg wg-quick firewall-cmd':
    CHANGES,
  'mandb updatedb wall phpenmod phpdismod': CHANGES,
  tcpdump: { ...CHANGES, options: { '-z': launch } },
  bpftrace: { ...CHANGES, text: '-e', options: { '-c': launch } },
  sshfs: {
    ...CHANGES,
    options: {
      '-o': (list) => launch(/ssh_command=([^,]*)/.exec(list)?.[1] ?? ''),
    },
  },
  openvpn: {
    ...CHANGES,
    options: {
      '--up --down --route-up --route-pre-down --ipchange --iproute --tls-verify --client-connect --client-disconnect --learn-address':
        launch,
    },
  },
  sysctl: {
    abbreviates: true,
    flags: '--write --load --system',
    text: '-r --pattern',
    does: setKernelValue,
  },
  'ip tc': { does: configureNetwork },
  ifconfig: {
    // After the interface, `-arp` is a setting like any other.
    verbatimFrom: 0,
    does: ({ operands }) => (operands.length > 1 ? [STATE] : []),
  },
  'route arp': printsOr('-n -e -v -a'),
  'iptables-restore': { ...CHANGES, options: { '--modprobe -M': launch } },
  'iptables ip6tables ebtables': {
    ...CHANGES,
    queries: '-L --list -S --list-rules -n -v',
    options: { '--modprobe -M': launch },
  },
  nft: {
    abbreviates: true,
    flags: '--file --interactive',
    does: filterPackets,
  },
  ufw: changesBut('status version'),
  'timedatectl hostnamectl localectl resolvectl': {
    ...changesBut('status show list-timezones list-locales'),
    abbreviates: true,
    text: '-p --property',
    options: SYSTEMD_TARGETS,
  },
  coredumpctl: {
    ...changesBut('list info'),
    abbreviates: true,
    write: '-o --output',
    options: { '--debugger': launch },
  },
  ldconfig: {
    queries: '-p --print-cache -V',
    text: '-r -f -C',
    does: linkLibraries,
  },
  'update-alternatives alternatives': {
    queries: '--list --display --query --get-selections',
    does: [STATE, ({ operands }) => operands.flatMap(source)],
  },
}))
