import type { Arguments } from '../arguments.js'
import { run, source, system } from '../deeds.js'
import type { Effect } from '../effect.js'
import { namesIn } from '../grammar.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { REPORTS } from './tool.js'

const STATE = system('state')
const CHANGES: Usage = { does: STATE }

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
function configureNetwork(args: Arguments): Effect[] {
  const [, verb = 'show', , ...command] = args.operands
  if (verb === 'exec') return [STATE, ...run(command)]
  const shows = /^(sh|sho|show|l|ls|list|get|help)$/.test(verb)
  return shows && !args.has('-b -batch') ? [] : [STATE]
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
  'vgcreate lvcreate lvextend lvresize fusermount fusermount3 sshfs debootstrap':
    CHANGES,
  'useradd userdel usermod adduser deluser addgroup groupadd groupdel groupmod':
    CHANGES,
  'passwd chpasswd gpasswd chsh chage visudo setcap setenforce apparmor_parser':
    CHANGES,
  'aa-disable aa-complain aa-teardown hwclock locale-gen update-locale localedef':
    CHANGES,
  'update-ca-certificates update-ca-trust update-grub update-initramfs grub-install':
    CHANGES,
  'update-binfmts update-java-alternatives efibootmgr cpupower tcpdump bpftrace':
    CHANGES,
  'ifup ifdown dhclient ethtool nmcli netplan brctl wg wg-quick openvpn firewall-cmd':
    CHANGES,
  'mandb updatedb wall phpenmod phpdismod': CHANGES,
  sysctl: { does: setKernelValue },
  'ip tc': {
    singleDash: true,
    verbatimFrom: 0,
    text: '-n -netns -f -family',
    does: configureNetwork,
  },
  ifconfig: { does: ({ operands }) => (operands.length > 1 ? [STATE] : []) },
  'route arp': printsOr('-n -e -v -a'),
  'iptables ip6tables iptables-restore ebtables': {
    ...CHANGES,
    queries: '-L --list -S --list-rules -n -v',
  },
  'nft ufw': changesBut('list status version'),
  'timedatectl hostnamectl localectl resolvectl coredumpctl': changesBut(
    'status show list info list-timezones list-locales',
  ),
  ldconfig: {
    queries: '-p --print-cache -V',
    does: STATE,
    with: { '-n': { operands: 'write*', does: [] }, '-N': { does: [] } },
  },
  'update-alternatives alternatives': {
    queries: '--list --display --query --get-selections',
    does: [STATE, ({ operands }) => operands.flatMap(source)],
  },
  'getcap getenforce sestatus aa-status iptables-save capsh pg_lsclusters':
    REPORTS,
  'desktop-file-validate appstreamcli appstream-util glib-compile-schemas pulseaudio dbus-daemon gnome-keyring-daemon':
    REPORTS,
  'xvfb  xdpyinfo xset xrandr xdotool xauth glxinfo vulkaninfo fluxbox openbox':
    REPORTS,
}))
