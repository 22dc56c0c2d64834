import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('reports with an option that does more', () => {
  testEffects([
    ['logger -n example.com hi', 'network example.com:514'],
    ['logger --serv=example.com -P 1 hi', 'network example.com:1'],
    ['logger -snexample.com hi', 'network example.com:514'],
    ['logger -u /run/x hi', 'system service'],
    ['logger -t -n hi', ''],
    ['journalctl --vacuum-t=1s', 'system state'],
    ['journalctl --rotate', 'system state'],
    ['journalctl --cursor-file=/etc/x', 'write /etc/x'],
    ['journalctl -xeu nginx --cursor a', ''],
    ['ss -tK', 'system state'],
    ['ss -D /etc/x', 'write /etc/x'],
    ['ss -ltnp', ''],
    ['date 01010000', 'system state'],
    ['date --se=now', 'system state'],
    ['date -u -d 1day +%s', ''],
    ['date -j -f %Y 2020', 'read %Y'],
    ['nvidia-smi -pl 100', 'system state'],
    ['nvidia-smi --query-gpu=name --format=csv -f /etc/x', 'write /etc/x'],
    ['rocm-smi --setfan 1', 'system state'],
    ['iptables-save -f /etc/x -M reboot', 'write /etc/x, run(reboot)'],
    ['capsh -- -c reboot', 'system privilege, run(bash -c reboot)'],
    ['capsh --print', ''],
    ['sysctl --sys', 'system state'],
    ['sysctl -p/etc/x', 'system state'],
    ['ip --bat x', 'system state'],
    ['ip -l 1 l set lo down', 'system state'],
    ['ip -all netns exec reboot', 'system state, run(reboot)'],
    ['ip -br -f inet addr', ''],
    ['ifconfig eth0 -arp', 'system state'],
    ['nft -f rules', 'system state'],
    ['nft list ruleset ; flush ruleset', 'system state'],
    ['nft list ruleset', ''],
    ['ldconfig -N', 'system state'],
    ['ldconfig -NXv', ''],
    ['ldconfig -n lib', 'write lib'],
    ['systemctl -H me@a.example status', 'network a.example:22'],
    ['systemctl --mach=box status', 'system container'],
    ['loginctl -Ha.example list-users', 'network a.example:22'],
    ['hostnamectl --host=a.example', 'network a.example:22'],
    ['coredumpctl -o /etc/x info', 'write /etc/x'],
    ['service ../../tmp/x status', 'system service'],
  ])
})

describe('what a system program starts', () => {
  testEffects([
    [
      'start-stop-daemon -S -x /sbin/reboot',
      'system service, run(/sbin/reboot)',
    ],
    ['systemd-run --on-boot 1 reboot', 'system service, run(reboot)'],
    ['tcpdump -z reboot', 'run(reboot), system state'],
    ['bpftrace -c reboot', 'run(reboot), system state'],
    ['sshfs -o ssh_command=reboot a: b', 'run(reboot), system state'],
    ['openvpn --up reboot', 'run(reboot), system state'],
    ['iptables -L --modprobe=reboot', 'run(reboot), system state'],
    ['iptables-restore -M reboot', 'run(reboot), system state'],
    ['su -s /sbin/reboot -c x', 'system privilege, run(/sbin/reboot -c x)'],
    ['sg - staff reboot', 'system privilege, script(reboot)'],
    ['setpriv --selinux-label x reboot', 'system privilege, run(reboot)'],
    ['unshare --boottime 1 reboot', 'system privilege, run(reboot)'],
    ['nsenter -t 1 -W /', 'system privilege, script(reboot)', 'reboot'],
    ['chroot --user a /mnt reboot', 'system privilege, in /mnt: run(reboot)'],
  ])
})

describe('packages', () => {
  testEffects([
    ['apt list -o Dir::Cache::pkgcache=/etc/x', 'write /etc/x'],
    ['apt-config -o Dir::Bin::dpkg=reboot dump', 'run(reboot)'],
    ['apt-cache -p /etc/x policy', 'write /etc/x'],
    ['apt-cache gencaches', 'system package'],
    ['aptitude -u', 'system package'],
    ['dpkg --pre-invoke=reboot -i a', 'script(reboot), system package, read a'],
    ['dpkg-deb -Z xz -b a /etc/x', 'read a, write /etc/x'],
    ['dpkg-deb -b /opt/a/', 'read /opt/a/, write /opt/a.deb'],
    ['dpkg-architecture -a arm64 -c rm x', 'run(rm x)'],
    ['dpkg-source -x a.dsc /etc/x', 'write ., read a.dsc, write /etc/x'],
    ['apt-ftparchive -d /etc/x packages .', 'write /etc/x, write .'],
    ['createrepo_c /srv', 'write /srv'],
    [
      'reprepro -b /srv --endhook reboot update',
      'write /srv, run(reboot), write ., network …',
    ],
    ['rpm -qa --pipe reboot', 'script(reboot)'],
    ["rpm -E '%(reboot)'", 'script(reboot)'],
    ['rpm -E %fedora', ''],
    ['rpm -E a -i b', 'system package'],
    ['rpm -qp https://a.example/a.rpm', 'network a.example'],
    ['dnf list --repofrompath a,https://a.example', 'network a.example'],
    ['apk search -U a', 'network …'],
    ['pacman -Q --logfile /etc/x', 'write /etc/x'],
    ['brew install --env=std a', 'system package'],
  ])
})

describe('desktop', () => {
  testEffects([
    ['Xvfb :99 -screen 0 1x1x24 -ac', ''],
    ['Xvfb -fbdir /etc -query a.example', 'write /etc, network a.example'],
    ['xset -display a.example:1 q', 'network a.example:6001'],
    ['xdpyinfo -display :99', ''],
    ['xdotool sleep 1 exec --sync reboot', 'run(reboot)'],
    ['xauth -f /etc/x add :0 . 00', 'write /etc/x'],
    ['xauth list', ''],
    ['fluxbox -log /etc/x', 'write /etc/x'],
    ['openbox --startup reboot', 'script(reboot)'],
    ['vulkaninfo -o /etc/x', 'write /etc/x'],
    ['dbus-daemon --system', 'system service'],
    ['pulseaudio --log-target=file:/etc/x', 'write /etc/x'],
    ['gnome-keyring-daemon -C /etc', 'write /etc'],
    ['glib-compile-schemas /usr/share/x', 'write /usr/share/x'],
    ['appstreamcli install a', 'system package'],
    ['appstreamcli validate a.xml', ''],
  ])
})
