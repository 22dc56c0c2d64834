import type { Word } from '../../core/word.js'
import { remoteOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  lastFolder,
  network,
  read,
  remove,
  run,
  runScript,
  unknown,
  within,
  write,
  WRITES_HERE,
} from '../deeds.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

const TAR_VALUE_LETTERS = 'bCfFgHIKLNTVX'
const CREATES = '-c --create -r --append -u --update -A --delete'

/** Spells tar's old `czf FILE` as `-c -z -f FILE`. */
function withDashes([letters = '', ...rest]: readonly Word[]): Word[] {
  const options = [...letters].flatMap((letter) => [
    `-${letter}`,
    ...(TAR_VALUE_LETTERS.includes(letter) ? rest.splice(0, 1) : []),
  ])
  return [...options, ...rest]
}

function archiveFile(path: Word, args: Arguments): Effect[] {
  const isLocal = args.has('--force-local') || !path.includes('@')
  const host = isLocal ? undefined : remoteOf(path)
  if (host) return [network(host)]
  return args.has(CREATES) ? write(path) : read(path)
}

function members(args: Arguments): Effect[] {
  if (args.has(CREATES)) {
    return args.operands.flatMap(args.has('--remove-files') ? remove : read)
  }
  if (!args.has('-x --extract --get') || args.has('-O --to-stdout')) return []
  return args.has('-P --absolute-names')
    ? [unknown('command', 'tar -P writes wherever the archive says')]
    : [WRITES_HERE]
}

function tar(args: Arguments): Effect[] {
  const words = args.call.argv.slice(1)
  if (/^[a-z]{1,20}$/i.test(words[0] ?? '')) {
    return run(['tar', ...withDashes(words)])
  }
  return [
    ...args.values('-f --file').flatMap((path) => archiveFile(path, args)),
    ...within(lastFolder(args.values('-C --directory')), members(args)),
  ]
}

function sevenZip(args: Arguments): Effect[] {
  const [verb = '', archive, ...files] = args.operands
  if (/^[ex]$/.test(verb)) {
    return [...read(archive), ...write(args.value('-o') ?? '.')]
  }
  if (!/^(a|u|d|rn)$/.test(verb)) return read(archive)
  return [
    ...write(archive),
    ...files.flatMap(args.has('-sdel') ? remove : read),
  ]
}

/** `ar` and `jar` take letters, with or without a dash, then the archive. */
function letterArchiver(args: Arguments): Effect[] {
  const [letters = '', ...rest] = args.call.argv.slice(1)
  const [first] = rest.filter((word) => !word.startsWith('-'))
  const archive = args.value('--file') ?? first
  const verb = letters.replace(/^--(\w).*/, '$1')
  if (/[xe]/.test(verb) && !/c/.test(verb))
    return [...read(archive), WRITES_HERE]
  return /[cdmqrsu]/.test(verb) ? write(archive) : read(archive)
}

const TO_STANDARD_OUTPUT = '-c --stdout --to-stdout -t --test -l --list'

export const ARCHIVERS = family(() => ({
  'tar bsdtar': {
    abbreviates: true,
    text: '-f --file -C --directory -b -H --format -K -L -N -V --exclude --transform --strip-components --owner --group --mode --mtime --sort',
    flags:
      '--create --append --update --delete --extract --get --list --to-stdout --absolute-names --remove-files --checkpoint',
    read: '-T --files-from -X --exclude-from',
    write: '-g --listed-incremental --index-file',
    script:
      '-I --use-compress-program --to-command -F --info-script --rsh-command',
    options: {
      '--checkpoint-action': (action) =>
        runScript(/^exec=(.*)/s.exec(action)?.[1]),
    },
    does: tar,
  },
  'gzip gunzip pigz unpigz bzip2 bunzip2 pbzip2 xz unxz lzma unlzma lzip lzop compress uncompress zopfli':
    {
      text: '-S --suffix -T --threads -p',
      operands: 'write*',
      with: { [TO_STANDARD_OUTPUT]: { operands: 'read*' } },
    },
  'zstd unzstd pzstd brotli lz4': {
    write: '-o --output',
    operands: 'write*',
    with: { [`${TO_STANDARD_OUTPUT} -o --output`]: { operands: 'read*' } },
  },
  zip: {
    text: '-x -i -P -n -t -Z',
    write: '-O --out -b',
    script: '-TT --unzip-command',
    operands: 'write read*',
    with: { '-m --move': { operands: 'write remove*' } },
  },
  unzip: {
    text: '-x -P',
    write: '-d',
    operands: 'read',
    does: WRITES_HERE,
    with: { '-d -l -p -t -v -z -Z -c': { does: [] } },
  },
  'zipinfo lsar rpm2cpio unsquashfs': { write: '-d', operands: 'read' },
  '7z 7za 7zr 7zz': { singleDash: true, attached: '-o', does: sevenZip },
  'unrar rar': { operands: 'text read write' },
  'unar cabextract': { write: '-o -d', operands: 'read', does: WRITES_HERE },
  'ar llvm-ar gcc-ar emar jar': { does: letterArchiver },
  cpio: {
    text: '-H --format -R --owner',
    read: '-I',
    write: '-O',
    folder: '-D --directory',
    with: {
      '-i --extract': { does: WRITES_HERE },
      '-p --pass-through': { operands: 'write' },
      '-o --create': { does: (args) => write(args.value('-F --file')) },
    },
    options: { '-F --file': read },
  },
  mksquashfs: { singleDash: true, operands: 'read write' },
  'genisoimage mkisofs xorriso': { singleDash: true, write: '-o -outdev' },
}))
