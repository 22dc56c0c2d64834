import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('tar', () => {
  testEffects([
    ['tar -xf a --one-top-level=/etc/x', 'read a, write /etc/x'],
    ['tar -xf a --one-t=../x', 'read a, write ../x'],
    ['tar --one-top-level -xf a', 'read a, write .'],
    [
      'tar -xf a -C /usr m -C /tmp n',
      'read a, in /usr: write ., in /tmp: write .',
    ],
    ['tar --concat -f /etc/x a', 'write /etc/x, read a'],
    ['tar -cf example.com:x a', 'network example.com:22, read a'],
    ['tar -cf b-…:x.tar a', 'write b-…:x.tar, read a'],
    ['tar -cf a --remove-files -T list', 'read list, write a, remove …'],
    [
      'tar -cMf a --new-volume-script=reboot --volno-file=/etc/x',
      'script(reboot), write /etc/x, write a',
    ],
    ['tar -tf a --rmt-command=reboot', 'script(reboot), read a'],
    ['bsdtar -xf a --cd /usr', 'read a, in /usr: write .'],
    ['bsdtar -xf a --insecure', 'read a, unknown command'],
  ])
})

describe('other archives', () => {
  testEffects([
    ['zip -qTTreboot a b', 'script(reboot), write a, read b'],
    ['zip --unzip-c=reboot a', 'script(reboot), write a'],
    ['zip -lf /etc/x a', 'write /etc/x, write a'],
    ['zip a --output-file=/etc/x', 'write /etc/x, write a'],
    ['zip -s 10m /etc/x b', 'write /etc/x, read b'],
    ['zip --password p /etc/x', 'write /etc/x'],
    ['zip -m@ a', 'write a, remove …'],
    ['unzip -: a', 'unknown command, read a'],
    ['unzip -T /etc/x', 'write ., write /etc/x'],
    ['7z x -spf a', 'unknown command'],
    ['7z a -w/etc a', 'write /etc, write a'],
    ['rar a /etc/x b', 'write /etc/x, read b'],
    ['rar m a /etc/x', 'write a, remove /etc/x'],
    ['unrar x -y a /etc/', 'read a, write /etc/'],
    ['unrar x -op/etc a', 'read a, write /etc'],
    ['unar -output-directory /etc a', 'write /etc, write ., read a'],
    ['cabextract --directory=/etc a', 'write /etc, write ., read a'],
    ['ar -r -c /etc/x a.o', 'write /etc/x'],
    ['ar rb a.o /etc/x b.o', 'write /etc/x'],
    ['ar x --output /etc a', 'read a, write /etc'],
    ['ar --plugin /opt/p t a', 'code /opt/p, read a'],
    ['ar -M', 'unknown code'],
    ['jar cmf manifest /etc/x a', 'run(jar -c -m manifest -f /etc/x a)'],
    ['jar -v -u -f /etc/x a', 'write /etc/x'],
    ['jar --extract --file a --dir /etc', 'read a, write /etc'],
    ['jar -i /etc/x', 'write /etc/x'],
    [
      'cpio -o -F example.com:x --rsh=reboot',
      'script(reboot), network example.com:22',
    ],
    ['cpio --pass /etc', 'write /etc'],
    ['mksquashfs a b /etc/x -comp xz', 'read a, read b, write /etc/x'],
    [
      "mksquashfs a b -p 'n f 644 0 0 reboot'",
      'script(reboot), read a, write b',
    ],
    ['unsquashfs -dest /etc a', 'write /etc, read a'],
    ['genisoimage -log-file /etc/x a', 'write /etc/x'],
    ['xorriso -indev a -extract / /etc', 'write /etc'],
    ['xorriso -external_filter a b reboot --', 'unknown command'],
  ])
})

describe('compressors', () => {
  testEffects([
    ['xz -Ccrc32 /etc/x', 'write /etc/x'],
    ['xz -Flzma /etc/x', 'write /etc/x'],
    ['pigz -Ctitle /etc/x', 'write /etc/x'],
    ['lz4 -l /etc/x', 'write /etc/x'],
    ['lzip --out=/etc/x a', 'write /etc/x, read a'],
    ['lzop -dp/etc a', 'write /etc, read a'],
    ['zstd --output-dir-flat=/etc a', 'write /etc, read a'],
    ['zstd --rm /etc/x -o a', 'write a, remove /etc/x'],
    ['zstd --trace=/etc/x -c a', 'write /etc/x, read a'],
    ['brotli -j -o a /etc/x', 'write a, remove /etc/x'],
  ])
})
