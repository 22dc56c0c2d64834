import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe("an option's value is not the command", () => {
  testEffects([
    ['nocache -n 2 reboot', 'run(reboot)'],
    ['dumb-init --rewrite 1:2 reboot', 'run(reboot)'],
    ['tini -p SIGTERM -- reboot', 'run(reboot)'],
    ['caffeinate -t 1 reboot', 'run(reboot)'],
    ['chrt -d -T 1 0 reboot', 'run(reboot)'],
    ['chrt -o reboot', 'run(reboot)'],
    ['numactl --interleave all reboot', 'run(reboot)'],
    ['faketime -p 1 now reboot', 'run(reboot)'],
    ['retry -m ls reboot', 'run(reboot)'],
    ['strace -U ls reboot', 'run(reboot)'],
    ['ltrace -S reboot', 'run(reboot)'],
    ['systemd-cat --identifier ls reboot', 'run(reboot)'],
    ['qemu-arm -U ls reboot', 'run(reboot)'],
    ['run-parts -a x /etc/cron.daily', 'code /etc/cron.daily'],
    ['coreutils --coreutils-prog=rm -r x', 'run(rm -r x)'],
  ])
})

describe('options that write, launch or connect', () => {
  testEffects([
    ['busybox --install -s /bin', 'write /bin'],
    ['flock /etc/x make', 'write /etc/x, run(make)'],
    ['flock -n 9', ''],
    ['prlimit --pi 1', 'system process'],
    ['torsocks -a a.example make', 'network a.example, run(make)'],
    ['fakeroot --faked reboot make', 'script(reboot), run(make)'],
    ['fakechroot -l x.so make', 'code x.so, run(make)'],
    ['scan-build --use-cc=reboot make', 'run(reboot), run(make)'],
    ['dbus-run-session --dbus-daemon=reboot make', 'run(reboot), run(make)'],
    ['ssh-agent -a /etc/x', 'write /etc/x'],
    ['ccache --trim-dir /etc', 'remove /etc'],
    ['ccache -o prefix_command=reboot', 'run(reboot)'],
    ['ccache -M 1G -s', ''],
    ['sccache --package-toolchain cc /etc/x', 'read cc, write /etc/x'],
    ['qemu-arm -D /etc/x a', 'write /etc/x, run(a)'],
    ['script -t/etc/x -c make log', 'write /etc/x, script(make), write log'],
    ['screen -Logfile /etc/x -s reboot', 'write /etc/x, run(reboot)'],
    [
      'bwrap --bind /etc /tmp/e --bind . . rm /tmp/e/x',
      'write /etc, run(rm /tmp/e/x)',
    ],
    ['bwrap --level-prefix --setenv A b reboot', 'run(A=b reboot)'],
    ['proot -b /etc:/tmp/e -q reboot a', 'write /etc, run(reboot), run(a)'],
    ["firejail --output=/etc/x -c 'a; b'", 'write /etc/x, script(a; b)'],
    ['tmux -c reboot', 'script(reboot)'],
    ['tmux ls ; run reboot', 'run(tmux ls), run(tmux run reboot)'],
    ["tmux ls -F '#(reboot)'", 'script(reboot)'],
    ['tmux send-keys -t a rm Space x Enter', 'script(rm x)'],
  ])
})

describe('a wrapper with no command starts a shell', () => {
  testEffects([
    ['fakeroot', 'script(reboot)', 'reboot'],
    ['setarch x86_64', 'script(reboot)', 'reboot'],
    ['linux32', 'script(reboot)', 'reboot'],
  ])
})

describe('tracers and debuggers', () => {
  testEffects([
    ["strace -o '|reboot' make", 'script(reboot), run(make)'],
    ["strace --out='!reboot' make", 'script(reboot), run(make)'],
    ['strace -E LD_PRELOAD=x make', 'run(LD_PRELOAD=x make)'],
    [
      'valgrind --log-socket=192.0.2.1:1 --xtree-leak-file=/etc/x a',
      'network 192.0.2.1:1, write /etc/x, run(a)',
    ],
    ["gdb a -iex 'shell reboot'", 'script(reboot), code, tool(a)'],
    ['gdb -batch -ex run -ex bt --args a -ex b', 'code, tool(a -ex b)'],
    ["gdb -ex 'pipe bt | reboot'", 'script( reboot)'],
    ["gdb -ex 'python print(1)'", 'unknown code'],
    ["gdb -ex 'target remote a.example:1'", 'network a.example:1'],
    ["gdb -ex 'set logging file /etc/x'", 'write /etc/x'],
    ['gdb -p 1', 'system process'],
    ["lldb -O 'platform shell reboot'", 'script(reboot)'],
    ['perf stat --pre reboot make', 'script(reboot), run(make)'],
    ['perf sched record reboot', 'run(reboot)'],
    ['perf report --objdump reboot', 'run(reboot)'],
    ['perf probe -a x', 'system state'],
    [
      'hyperfine -S reboot --output /etc/x make',
      'run(reboot), write /etc/x, script(make)',
    ],
    ["hyperfine -S 'bash --norc' --output null make", 'script(make)'],
  ])
})
