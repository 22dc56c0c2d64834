import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('privilege', () => {
  testEffects([
    ['sudo -Eu root A=1 rm -rf x', 'system privilege, run(A=1 rm -rf x)'],
    ['sudo --us root -- ls', 'system privilege, run(ls)'],
    ['sudo -D /etc rm x', 'in /etc: system privilege, run(rm x)'],
    ['sudo -i', 'system privilege, script(reboot)', 'reboot'],
    ['sudo -l reboot', 'system privilege'],
    ["su - root -c 'rm x'", 'system privilege, script(rm x)'],
    ['runuser -u pg -- psql -l', 'system privilege, run(psql -l)'],
    ['chroot /mnt rm x', 'system privilege, in /mnt: run(rm x)'],
  ])
})

describe('plain wrappers', () => {
  testEffects([
    ['bwrap --ro-bind / / --unshare-net --chdir /x rm y', 'in /x: run(rm y)'],
    ["tmux -L a new -d -s b 'rm x'", 'script(rm x)'],
    ['screen -dmS a rm x', 'run(rm x)'],
    ['env -i A=1 rm -i x', 'run(A=1 rm -i x)'],
    ['env -C /etc rm x', 'in /etc: run(rm x)'],
    ["env -S 'A=1 rm -rf' -v x", 'run(env A=1 rm -rf -v x)'],
    ['env', ''],
    ['nice -10 make -n 5', 'run(make -n 5)'],
    ['timeout -s KILL 5 make', 'run(make)'],
    ["flock -w 5 lock -c 'rm x'", 'script(rm x), write lock'],
    ['time -o log make', 'write log, run(make)'],
    ["watch -n 1 'ls | wc'", 'script(ls | wc)'],
    ["script -qec 'rm x' /dev/null", 'script(rm x), write /dev/null'],
    ['busybox rm x', 'run(rm x)'],
    [
      "xvfb-run -a -s '-screen 0' npm test",
      'run(Xvfb -screen 0), run(npm test)',
    ],
    ['taskset -c 0 make', 'run(make)'],
    ['taskset -p 1 42', 'system process'],
  ])
})

describe('shells', () => {
  testEffects([
    ["bash -euo pipefail -c 'rm x'", 'script(rm x)'],
    ["bash -oc pipefail 'rm x'", 'script(rm x)'],
    ["bash -c -- 'rm x'", 'script(rm x)'],
    ['bash +e run.sh -c x', 'code run.sh'],
    ['bash -n run.sh', 'read run.sh'],
    ['bash -n +n run.sh', 'code run.sh'],
    ['sh -s -- -y', 'script(…)', '…'],
    ['sh /dev/stdin', 'script(rm x)', 'rm x'],
    ['sh', 'unknown code'],
  ])
})

describe('xargs and parallel', () => {
  testEffects([
    ['xargs rm -f', 'run(rm -f a b c)', "a 'b'\nc"],
    ['xargs rm', 'run(rm …)'],
    ['xargs -a list rm', 'read list, run(rm …)', 'a'],
    ['xargs -n2 mv', 'run(mv a b), run(mv c d)', 'a b c d'],
    ['xargs -I% cp % /x/%', 'run(cp a /x/a), run(cp b /x/b)', 'a\nb\n'],
    ['xargs -i rm {}', 'run(rm $&)', '$&'],
    ['xargs -d, -n1 rm', 'run(rm a), run(rm b)', 'a,b'],
    ['parallel -j2 rm {} ::: a b', "script(rm 'a'), script(rm 'b')"],
    ['parallel', 'script(rm x)', 'rm x'],
    ['parallel gzip', 'script(gzip "$1")', '…'],
    ['parallel --pipe wc', 'script(wc)', '…'],
  ])
})

describe('find', () => {
  testEffects([
    ['find a -name x -delete', 'read a, remove a/*'],
    ['find .. -exec rm -r {} +', 'read .., run(rm -r ..), run(rm -r ../*)'],
    ['find -L /etc -maxdepth 0 -exec rm {} ;', 'read /etc, run(rm /etc)'],
    ['find -name -delete', 'read .'],
    [
      'find -type f -exec echo -delete ; -fprint out',
      'read ., run(echo -delete), write out',
    ],
    ['find a -type f -execdir rm {} ;', 'read a, in a: run(rm ./*)'],
    ['fd -e o . build -x rm', 'run(rm build/*)'],
  ])
})
