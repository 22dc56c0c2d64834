import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('sed', () => {
  testEffects([
    ["sed 's/[/]/e/' a", 'read a'],
    ["sed 'y/[/]/;e'", 'unknown code'],
    ["sed -n 's/e/w/p;/we/d' a", 'read a'],
    ['sed -i.bak -e s/a/b/ a b', 'write a, write b'],
    ["sed -i '' s/a/b/ a", 'write a'],
    ["sed 's/a/b/w out'", 'write out'],
    ["sed '1e rm x'", 'script(rm x)'],
    ['sed s/a/b/ge', 'unknown code'],
    ["sed '$a echo we' a", 'read a'],
    ["sed 's|a\\|e|b|'", ''],
  ])
})

describe('awk', () => {
  testEffects([
    [
      'awk \'BEGIN { x = "/inet/tcp"; system("reboot") }\'',
      'script(reboot), network …',
    ],
    ["awk -v f=/etc/x '{ print > f }'", 'write /etc/x'],
    ['awk -F: \'$3 > 5 || /a|b/ { print $1 "|" $2 }\' a', 'read a'],
    ['awk \'/system("x")/\'', ''],
    ['awk \'BEGIN { system("rm x") }\'', 'script(rm x)'],
    ['awk \'{ system("rm " $1) }\'', 'unknown code'],
    ['awk \'{ print | "sort -u" }\'', 'script(sort -u)'],
    ['awk \'{ print | "sh" }\'', 'unknown code'],
    ['awk \'BEGIN { "date" | getline now }\'', 'script(date)'],
    ['awk \'{ print > "/etc/x" }\'', 'write /etc/x'],
    ['awk -i inplace 1 a', 'write a'],
  ])
})

describe('searches and queries', () => {
  testEffects([
    ['grep -A 2 .env a', 'read a'],
    ['grep -e x a', 'read a'],
    ["rg --pre 'rm x' y", 'script(rm x)'],
    ['yq -i .a=1 a.yml', 'write a.yml'],
    ["vim -c '!rm x'", 'code, script(rm x)'],
  ])
})

describe('archives', () => {
  testEffects([
    ['tar czf out.tgz a', 'run(tar -c -z -f out.tgz a)'],
    ['tar -czf out.tgz -C dist .', 'write out.tgz, in dist: read .'],
    ['tar -xf a.tar -C /usr', 'read a.tar, in /usr: write .'],
    ['tar -tf a.tar -C /usr', 'read a.tar'],
    ['tar -xPf a.tar', 'read a.tar, unknown command'],
    [
      'tar -cf a --checkpoint-action=exec=reboot b',
      'script(reboot), write a, read b',
    ],
    ['unzip -o a.zip -d out', 'write out, read a.zip'],
    ['unzip -l a.zip', 'read a.zip'],
    ['zip -r out.zip a -x b', 'write out.zip, read a'],
    ['gzip -dc a.gz', 'read a.gz'],
    ['gzip a', 'write a'],
    ['7z x a.7z -o/opt', 'read a.7z, write /opt'],
    ['ar rcs lib.a a.o', 'write lib.a'],
  ])
})

describe('scripts, and options that write or launch', () => {
  testEffects([
    ['sed -f - a', 'write /etc/x, read a', 'w /etc/x'],
    ["sed '-i/etc/*' p a", 'write /etc/*, write a'],
    ['awk -f /dev/stdin', 'script(reboot)', 'BEGIN { system("reboot") }'],
    ['gawk -o/etc/x 1', 'write /etc/x'],
    ['gawk --prof=/etc/x 1', 'write /etc/x'],
    ["awk '{ print ($2 > most) }' most=/usr", ''],
    ['gawk -p 1 a', 'read a'],
    ['gawk -l /opt/x 1', 'code /opt/x'],
    ['gawk \'@include "inplace"; 1\' /etc/x', 'write /etc/x'],
    ['gawk \'BEGIN { f = "system"; @f("x") }\'', 'unknown code'],
    ['awk \'BEGIN { f = "/etc/x"; print > f }\'', 'write /etc/x'],
    ['awk \'{ print > (d "/x") }\' d=/etc', 'write /etc…'],
    ['awk \'BEGIN { getline a < "/etc/shadow" }\'', 'read /etc/shadow'],
    [
      "awk -v s=/inet/tcp/0/a/80 '{ print > s }'",
      'write /inet/tcp/0/a/80, network …',
    ],
    ['ag --pager reboot a', 'script(reboot)'],
    ['rg --hostname-bin=reboot a', 'script(reboot)'],
    ['pcre2grep \'(?C"reboot")\'', 'unknown code'],
    ['jaq -i . /etc/x', 'write /etc/x'],
    ['yq -i --expression .a=1 /etc/x b', 'write /etc/x, write b'],
    ['jo -o /etc/x', 'write /etc/x'],
    ['gron https://example.com', 'network example.com'],
    ['dasel put -f /etc/x .a', 'write /etc/x'],
    ['mlr -I cat /etc/x', 'write cat, write /etc/x'],
    ['mlr --prepipe reboot cat', 'script(reboot), read cat'],
    ['mlr put \'system("x")\'', 'unknown code, read put, read system("x")'],
    ['mlr tee /etc/x', 'write /etc/x, read tee, read /etc/x'],
    ['xmlstarlet ed -L -u /a -v 1 /etc/x', 'write /etc/x'],
    ['xmllint -output /etc/x a', 'write /etc/x, read a'],
    ['xmllint --schema https://example.com/s a', 'network example.com, read a'],
    ['xsltproc https://example.com/s', 'network example.com'],
    ['xsltproc --stringparam u https://example.com s', 'read u, read s'],
    ['tidy -qm /etc/x', 'write /etc/x'],
    ['tidy -file /etc/x', 'write /etc/x'],
    ['msgfmt --java -d /etc a', 'write /etc, read a'],
    ['msgmerge -U /etc/x a', 'write /etc/x, read a'],
    ['xgettext -p /etc a', 'write /etc, read a'],
    ['groff -U a', 'unknown code, read a'],
    ['groff -l a', 'system service, read a'],
    ['cloc --out=/etc/x .', 'write /etc/x'],
    ['cloc --vcs=reboot', 'script(reboot)'],
    ['cloc --vcs=git --diff a b', ''],
    ['scc -o /etc/x', 'write /etc/x'],
    ['cowsay -f /opt/x.cow', 'code /opt/x.cow'],
    ['aspell create master /etc/x', 'write /etc/x'],
    ['hunspell -p /etc/x', 'write /etc/x'],
    ["vim -c 'w! /etc/x'", 'code, write /etc/x'],
    ["vim -c 'set nu | !reboot'", 'code, script(reboot)'],
    ["vim -c '1,2!reboot'", 'code, script(reboot)'],
    ['vim -c \'call system("x")\'', 'code, unknown code'],
    ['vim --startuptime /etc/x', 'write /etc/x, code'],
    ['ed', 'code, write /etc/x', 'a\ntext\n.\nw /etc/x'],
  ])
})
