import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('rm, mv, cp and ln', () => {
  testEffects([
    ['rm -rf a -- -b', 'remove! a, remove! -b'],
    ["rm -f ''", ''],
    ['mv a b c', 'remove! a, remove! b, write! c'],
    ['mv -vt dir a', 'remove! a, write! dir'],
    ['cp --target=/etc a', 'read a, write! /etc'],
    ['cp -S .old a b', 'read a, write! b'],
    ['cp /etc/hosts .', 'read /etc/hosts, write! .'],
    ['cp …', 'read …, write! …'],
    ['ln -sfT /etc here', 'read /etc, write! here, link here to /etc'],
    ['ln -s /etc dir/', 'read /etc, write! dir/, link dir//etc to /etc'],
    [
      'ln -s /usr/bin/env',
      'read /usr/bin/env, write! env, link ./env to /usr/bin/env',
    ],
    ['ln -srT .. up', 'read .., write! up, link up to /home/u/app/..'],
    ['ln a b', 'read a, write! b'],
  ])
})

describe('other file programs', () => {
  testEffects([
    ['unlink /etc/x', 'remove /etc/x'],
    ['install -m 755 a /usr/bin/a', 'read a, write /usr/bin/a'],
    ['install -d a b', 'write a, write b'],
    ['mkdir -m 700 -p a', 'write a'],
    ['chmod 644 a', 'write a'],
    ['chmod -x a b', 'write a, write b'],
    ['chmod -R u+w,go-w a', 'write a'],
    ['chown -R me:us a', 'write a'],
    ['touch -r a b', 'read a, write b'],
    ['mktemp -d', ''],
    ['mktemp -p /srv x.XXX', 'write /srv/x.XXX'],
    ['patch -d ../x -p1 -i fix', 'in ../x: read fix, write .'],
    ['uniq a b', 'read a, write b'],
    ['echo /home/u/.ssh/id_rsa', ''],
  ])
})

describe('options that change where a file goes', () => {
  testEffects([
    [
      'cp --parents ../../x dir',
      'read ../../x, write! dir, write! dir/../../x',
    ],
    ['cp --parents a/b dir', 'read a/b, write! dir'],
    ['mktemp --tmpd=/etc x.XXX', 'write /etc/x.XXX'],
    ['setfacl --restore=list', 'unknown command'],
    ['rename \'system("x")\' a', 'unknown code, write a'],
    ['rename -e s/a/b/ /etc/x', 'write /etc/x'],
    ['split --fil=reboot a', 'script(reboot), write ., read a'],
    ['split --line-bytes 9 a /etc/x', 'read a, write /etc/x'],
    ['csplit -f d/ -b ../../x%d a 1', 'write d/../../x%d, read a'],
    ['patch --out=/etc/x', 'write /etc/x, write .'],
    ['patch -bB /etc/', 'write /etc/, write .'],
    ['file -C -m magic', 'write ., read magic'],
    ['tree -R -L 1 /etc', 'write /etc'],
    ['find -files0-from list -delete', 'read …, remove …, remove …/*'],
    ['fd -Hx rm', 'run(rm ./*)'],
    ['fd --exec=rm a /etc', 'run(rm a /etc ./*)'],
    ['fd a /etc -xrm', 'run(rm /etc/*)'],
    [
      'fd -x echo ; -X rm ; --search-path /etc',
      'run(echo /etc/*), run(rm /etc/*)',
    ],
    ['fd --base-directory /etc -x rm', 'in /etc: run(rm ./*)'],
  ])
})
