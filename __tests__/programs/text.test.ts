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
