import { posix } from 'node:path'
import { isKnown, UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { read, unknown, write, WRITES_HERE } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { inlineEffects } from '../inline-code.js'
import { PERL } from '../inline/languages.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const TARGET = '-t --target-directory'
const MODE = /^([0-7]+|[ugoa]*[-+=][rwxXstugo]*)(,|$)/

function floor(kind: 'write' | 'remove', path?: Word): Effect[] {
  return path ? [{ kind, path, floor: true }] : []
}

/** Splits `SOURCE… TARGET`, or `-t TARGET SOURCE…`. */
export function transferOf(args: Arguments): {
  sources: Word[]
  targets: Word[]
} {
  const { operands } = args
  const targets = args.values(TARGET)
  if (targets.length > 0) return { sources: operands, targets }
  // One word that is not known may turn out to be several.
  if (operands.length === 1 && operands[0]?.includes(UNKNOWN)) {
    return { sources: operands, targets: operands }
  }
  return operands.length < 2
    ? { sources: operands, targets: [] }
    : { sources: operands.slice(0, -1), targets: operands.slice(-1) }
}

function copy(args: Arguments): Effect[] {
  const { sources, targets } = transferOf(args)
  // `--parents` repeats a source's whole path below the target.
  const climbing = args.has('--parents')
    ? sources.filter((path) => path.split('/').includes('..'))
    : []
  const beyond = climbing.map((path) => `${targets.at(-1) ?? '.'}/${path}`)
  return [
    ...sources.flatMap(read),
    ...[...targets, ...beyond].flatMap((target) => floor('write', target)),
    ...targets.slice(-1).flatMap((at) => symbolicLinks(args, sources, at)),
  ]
}

function move(args: Arguments): Effect[] {
  const { sources, targets } = transferOf(args)
  return [
    ...sources.flatMap((path) => floor('remove', path)),
    ...targets.flatMap((target) => floor('write', target)),
  ]
}

function link(args: Arguments): Effect[] {
  const { sources, targets } = transferOf(args)
  const [only] = sources
  if (targets.length > 0 || only === undefined) return copy(args)
  return [
    ...read(only),
    ...floor('write', posix.basename(only)),
    ...symbolicLinks(args, sources, '.'),
  ]
}

function symbolicLinks(args: Arguments, sources: Word[], at: Word): Effect[] {
  if (!args.has('-s --symbolic --symbolic-link')) return []
  const isFolder =
    args.has(TARGET) || sources.length > 1 || /(^|\/)\.{0,2}$/.test(at)
  const mayBeFolder = !args.has('-T --no-target-directory')
  return sources.flatMap((given) => {
    const target =
      args.has('-r --relative') && !given.startsWith('/')
        ? `${args.call.variable('PWD') ?? UNKNOWN}/${given}`
        : given
    const paths = [
      ...(mayBeFolder ? [`${at}/${posix.basename(given)}`] : []),
      ...(isFolder ? [] : [at]),
    ]
    return paths.map((path): Effect => ({ kind: 'link', path, target }))
  })
}

function install(args: Arguments): Effect[] {
  const { sources, targets } = transferOf(args)
  return [...sources.flatMap(read), ...targets.flatMap(write)]
}

/** A mode such as `-x` reads as an option, so the first operand may be a file. */
function changeMode({ operands, options }: Arguments): Effect[] {
  const [first = ''] = operands
  const modeIsOption = options.some(({ name }) => /^-[rwxXst]$/.test(name))
  const isMode = MODE.test(first) || (!isKnown(first) && !modeIsOption)
  return operands.slice(isMode && operands.length > 1 ? 1 : 0).flatMap(write)
}

function makeTemporary(args: Arguments): Effect[] {
  const [template] = args.operands
  const folder = args.value('-p --tmpdir')
  if (folder) return write(`${folder}/${template ?? 'tmp.XXXXXXXXXX'}`)
  return args.has('-t --tmpdir') ? [] : write(template)
}

/** Perl's `rename` runs its expression. util-linux's takes plain text there. */
function rename(args: Arguments): Effect[] {
  const given = args.values('-e -E')
  const code = given.length > 0 ? given : args.operands.slice(0, 1)
  const files = args.operands.slice(given.length > 0 ? 0 : 1)
  return [
    ...inlineEffects(PERL, code.join('\n'), args),
    ...files.flatMap(write),
  ]
}

function splitByContext(args: Arguments): Effect[] {
  const prefix = args.value('-f --prefix') ?? 'xx'
  return write(prefix + (args.value('-b --suffix-format') ?? ''))
}

const TRANSFER: Usage = {
  abbreviates: true,
  text: `${TARGET} -S --suffix`,
  flags:
    '--no-target-directory --symbolic --symbolic-link --relative --parents',
}

/** The four whose operands the floor looks at. */
export const FLOOR_FILES = family(() => ({
  rm: {
    does: ({ operands }) => operands.flatMap((path) => floor('remove', path)),
  },
  mv: { ...TRANSFER, does: move },
  cp: {
    ...TRANSFER,
    text: `${TRANSFER.text} --sparse --no-preserve`,
    does: copy,
  },
  ln: { ...TRANSFER, does: link },
}))

export const FILES = family(() => ({
  'rmdir unlink trash trash-put': { operands: 'remove*' },
  link: { operands: 'read write' },
  install: {
    abbreviates: true,
    text: `${TARGET} -m --mode -o --owner -g --group -S --suffix`,
    script: '--strip-program',
    flags: '--strip',
    does: install,
    with: { '-d --directory': { operands: 'write*', does: [] } },
  },
  'mkdir mkfifo': { text: '-m --mode', operands: 'write*' },
  mknod: { text: '-m --mode', operands: 'write' },
  mktemp: {
    abbreviates: true,
    text: '-p --suffix',
    attached: '--tmpdir',
    does: makeTemporary,
    with: { '-u --dry-run': { does: [] } },
  },
  touch: { text: '-d --date -t', read: '-r --reference', operands: 'write*' },
  truncate: { text: '-s --size', read: '-r --reference', operands: 'write*' },
  fallocate: { text: '-l --length -o --offset', operands: 'write*' },
  'tee sponge dos2unix unix2dos mac2unix': { operands: 'write*' },
  chmod: {
    read: '--reference',
    does: changeMode,
    with: { '--reference': { operands: 'write*', does: [] } },
  },
  'chown chgrp chcon': {
    text: '--from',
    read: '--reference',
    operands: 'text write*',
    with: { '--reference': { operands: 'write*' } },
  },
  chattr: { text: '-v -p', operands: 'write*' },
  'setfacl setfattr': {
    abbreviates: true,
    text: '-m -x -n -v --set',
    options: {
      '--restore': () => [
        unknown('command', '--restore changes the files that its list names'),
      ],
    },
    operands: 'write*',
  },
  'rename prename file-rename': { text: '-e -E', does: rename },
  split: {
    abbreviates: true,
    text: '-a -b -C -l -n -t --bytes --lines --line-bytes --number --suffix-length --additional-suffix --separator',
    script: '--filter',
    operands: 'read write',
    does: (args) => (args.operands.length < 2 ? [WRITES_HERE] : []),
  },
  csplit: {
    abbreviates: true,
    text: '-b --suffix-format -n --digits -f --prefix',
    operands: 'read',
    does: splitByContext,
  },
  patch: {
    abbreviates: true,
    text: '-p --strip -F --fuzz -z --suffix -D --ifdef -V --version-control -g --get',
    flags: '--version',
    read: '-i --input',
    write: '-o --output -r --reject-file -B --prefix -Y --basename-prefix',
    folder: '-d --directory',
    operands: 'write read',
    does: WRITES_HERE,
    with: { '--dry-run': { operands: 'read*', does: [] } },
  },
  'ls dir vdir stat du df readlink realpath namei lsattr getfacl getfattr': {
    operands: 'read*',
  },
  file: { operands: 'read*', with: { '-C --compile': { does: WRITES_HERE } } },
  tree: {
    text: '-L -P -I -H -T',
    write: '-o',
    operands: 'read*',
    with: { '-R': { operands: 'write*' } },
  },
}))
