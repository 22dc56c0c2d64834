// QEMU's machines and disk images.

import type { Word } from '../../core/word.js'
import { hostOf, isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  network,
  reach,
  read,
  runCode,
  runScript,
  SOME_HOST,
  system,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'
import { launch } from './values.js'

/** QEMU takes a URL, or a description of a remote disk, for any image. */
function image(word: Word, use: (path: Word) => Effect[]): Effect[] {
  const path = /\b(?:of|file|filename)=([^,]*)/.exec(word)?.[1] ?? word
  if (isUrl(path)) return reach(path)
  return /^(nbd|json):/.test(path) || /\b(host|url)=/.test(word)
    ? [SOME_HOST]
    : use(path)
}

function changeImages({
  operands: [verb = '', ...words],
}: Arguments): Effect[] {
  const onlyReads = /^(info|compare|map|measure)$/.test(verb)
  return words.flatMap((word, index) => {
    const isSource = verb === 'convert' && index < words.length - 1
    return image(word, onlyReads || isSource ? read : write)
  })
}

function disk(spec: Word, args: Arguments): Effect[] {
  const isKept =
    args.has('-snapshot') ||
    /\b(read-?only|snapshot)(=on|,|$)|\bmedia=cdrom/.test(spec)
  return image(spec, isKept ? read : write)
}

/** A serial line, as in `file:PATH` or `tcp:HOST:PORT`. */
function line(spec: Word): Effect[] {
  const [, type = '', value = ''] = /^(?:mon:)?(\w+):([^,]*)/.exec(spec) ?? []
  if (/^(file|pipe|unix)$/.test(type)) return write(value)
  if (type === 'exec') return runScript(value)
  const connects = /^(tcp|udp|telnet)$/.test(type) && !/,server/.test(spec)
  return connects ? [network(hostOf(value))] : []
}

/** A back end's `KEY=VALUE,…`. */
function backEnd(spec: Word): Effect[] {
  const pairs = [...spec.matchAll(/(?:^|,)([\w-]+)=([^,]*)/g)]
  return [
    ...(/^(tap|bridge)\b/.test(spec) ? [system('state')] : []),
    ...pairs.flatMap(([, key = '', value = '']) => {
      if (/^(script|downscript|helper)$/.test(key))
        return value === 'no' ? [] : launch(value)
      if (key === 'guestfwd') return runScript(/-cmd:(.*)/s.exec(value)?.[1])
      if (/^(connect|host|dst)$/.test(key))
        return /^user|,server/.test(spec) ? [] : [network(hostOf(value))]
      return /^(path|logfile|file|mem-path)$/.test(key) ? write(value) : []
    }),
  ]
}

export const EMULATORS = family(() => ({
  'qemu-system-x86_64 qemu-system-i386 qemu-system-aarch64 qemu-system-arm qemu-system-riscv64':
    {
      singleDash: true,
      text: '-append',
      write: '-D -pidfile -dump-vmstate -mem-path',
      options: {
        '-drive -blockdev -hda -hdb -hdc -hdd -fda -fdb -sd -mtdblock -pflash':
          disk,
        '-cdrom': (spec) => image(spec, read),
        '-serial -parallel -monitor -qmp -debugcon -incoming': line,
        '-chardev -netdev -nic -net -fsdev -virtfs -object -trace': backEnd,
        '-plugin': (spec) => runCode(spec.replace(/^file=|,.*/gs, '')),
      },
      does: CODE,
    },
  'qemu-img': { text: '-f -O -o -b -F -t -T -S -m', does: changeImages },
}))
