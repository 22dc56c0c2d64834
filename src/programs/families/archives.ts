import { UNKNOWN } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  read,
  remove,
  run,
  unknown,
  write,
  WRITES_HERE,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'
import { archiveFile, withDashes } from './tar.js'

function sevenZip(args: Arguments): Effect[] {
  const [verb = '', archive, ...files] = args.operands
  if (/^[ex]$/i.test(verb)) {
    if (args.has('-spf -spf2'))
      return [unknown('command', '7z -spf writes wherever the archive says')]
    return [...read(archive), ...write(args.value('-o') ?? '.')]
  }
  if (!/^(a|u|d|rn)$/i.test(verb)) return read(archive)
  return [
    ...write(archive),
    ...files.flatMap(args.has('-sdel') ? remove : read),
  ]
}

/** `ar` takes letters, with or without a dash, then the archive. */
function staticLibrary(args: Arguments): Effect[] {
  if (args.has('-M')) return [unknown('code', 'ar -M runs a script of its own')]
  const dashed = args.options
    .map(({ name }) => /^-(\w)$/.exec(name)?.[1] ?? '')
    .join('')
  const hasVerb =
    /[dmpqrtx]/.test(dashed) ||
    (dashed.includes('s') && args.operands.length < 2)
  const operands = [...args.operands]
  const letters = hasVerb ? dashed : `${dashed}${operands.shift() ?? ''}`
  // These letters each take a word before the archive.
  const archive = operands[letters.match(/[abiNl]/g)?.length ?? 0]
  if (letters.includes('x'))
    return [...read(archive), ...write(args.value('--output') ?? '.')]
  return /[pt]/.test(letters) ? read(archive) : write(archive)
}

/** Spells jar's old `cfm FILE MANIFEST` with dashes, as `tar` does. */
function javaArchive(args: Arguments): Effect[] {
  const [letters = '', ...rest] = args.call.argv.slice(1)
  if (/^-?(?=\w*[ctxui])[ctxuivfmeM0P]{2,12}$|^[ctxui]$/.test(letters)) {
    return run([
      'jar',
      ...withDashes([letters.replace('-', ''), ...rest], 'fmei'),
    ])
  }
  const archive = args.value('-f --file')
  if (args.has('-c --create -u --update')) return write(archive)
  if (!args.has('-x --extract')) return read(archive)
  return args.has('-P')
    ? [unknown('command', 'jar -P writes wherever the archive says')]
    : [...read(archive), ...write(args.value('-C --dir') ?? '.')]
}

function rar(args: Arguments): Effect[] {
  const isUnrar = args.program.toLowerCase().startsWith('unrar')
  const hasVerb = /^[a-z]{1,3}$/i.test(args.operands[0] ?? '')
  const [verb = '', archive, ...files] = hasVerb
    ? args.operands
    : ['x', ...args.operands]
  if (/^[ltvp]/i.test(verb)) return read(archive)
  const folder = args.call.argv.find((word) => word.startsWith('-op'))?.slice(3)
  if (isUnrar || /^[ex]$/i.test(verb)) {
    return [...read(archive), ...write(folder ?? files.at(-1) ?? '.')]
  }
  const moves = /^m/i.test(verb) || args.has('-df -dw')
  return [...write(archive), ...files.flatMap(moves ? remove : read)]
}

function zip(args: Arguments): Effect[] {
  // `-s` takes a size, though `-sf` and its kin take nothing.
  const isSize = args.has('-s') && /^\d+[kmgt]?$/i.test(args.operands[0] ?? '')
  const [archive, ...files] = args.operands.slice(isSize ? 1 : 0)
  if (!args.has('-m --move')) return [...write(archive), ...files.flatMap(read)]
  const listed = args.has('-@ --names-stdin') ? [UNKNOWN] : []
  return [...write(archive), ...[...files, ...listed].flatMap(remove)]
}

function cpio(args: Arguments): Effect[] {
  const creates = args.has('-o --create')
  return [
    ...args
      .values('-F --file -I -O')
      .flatMap((path) => archiveFile(path, args, creates)),
    ...(args.has('-i --extract') ? [WRITES_HERE] : []),
    ...(args.has('-p --pass-through') ? write(args.operands[0]) : []),
  ]
}

export const ARCHIVERS = family(() => ({
  zip: {
    abbreviates: true,
    text: '-x --exclude -i --include -P --password -n --suffixes -t --from-date -tt --before-date -Z --compression-method --split-size -ds --dot-size -UN --unicode',
    flags: '--move --names-stdin',
    write: '-O --out --output-file -b --temp-path -lf --logfile-path',
    script: '-TT --unzip-command',
    does: zip,
  },
  'unzip bsdunzip': {
    text: '-x -P -I -O',
    write: '-d',
    operands: 'read',
    does: WRITES_HERE,
    with: {
      '-:': {
        does: unknown('command', 'unzip -: writes wherever the archive says'),
      },
      '-T': { operands: 'write' },
      '-d -l -p -t -v -z -Z -c': { does: [] },
    },
  },
  'zipinfo lsar rpm2cpio': { operands: 'read' },
  '7z 7za 7zr 7zz': {
    singleDash: true,
    attached: '-o -w',
    write: '-w',
    does: sevenZip,
  },
  'unrar unrar-free rar': { singleDash: true, does: rar },
  'unar cabextract': {
    abbreviates: true,
    write: '-o -output-directory -d --directory',
    operands: 'read',
    does: WRITES_HERE,
  },
  'ar llvm-ar gcc-ar emar': {
    abbreviates: true,
    text: '-X --target --output --format --record-libdeps',
    code: '--plugin',
    does: staticLibrary,
  },
  jar: {
    text: '-f --file -m --manifest -e --main-class -C --dir',
    write: '-i --generate-index',
    does: javaArchive,
  },
  'cpio bsdcpio': {
    abbreviates: true,
    text: '-H --format -R --owner -C --io-size -E --pattern-file -M --message -F --file -I -O',
    flags: '--create --extract --pass-through --force-local',
    script: '--rsh-command',
    folder: '-D --directory',
    does: cpio,
  },
}))
