import { isKnown, UNKNOWN, type Word } from '../../core/word.js'
import { remoteOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  lastFolder,
  network,
  read,
  remove,
  run,
  runScript,
  splitAt,
  unknown,
  within,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

const TAR_VALUE_LETTERS = 'bCfFgHIKLNTVX'
const CREATES =
  '-c --create -r --append -u --update -A --catenate --concatenate --delete'
const MOST_FOLDERS = 16
const FOLDERS = '-C --directory --cd'

/** Spells tar's old `czf FILE` as `-c -z -f FILE`. */
export function withDashes(
  [letters = '', ...rest]: readonly Word[],
  valueLetters: string,
): Word[] {
  const options = [...letters].flatMap((letter) => [
    `-${letter}`,
    ...(valueLetters.includes(letter) ? rest.splice(0, 1) : []),
  ])
  return [...options, ...rest]
}

/** GNU tar and cpio take `host:path` to be on that host. */
export function archiveFile(
  path: Word,
  args: Arguments,
  writes: boolean,
): Effect[] {
  const mayBeRemote = path.includes('@') || isKnown(splitAt(path, ':')[0])
  const host =
    mayBeRemote && !args.has('--force-local') ? remoteOf(path) : undefined
  if (host) return [network(host)]
  return writes ? write(path) : read(path)
}

function members(args: Arguments): Effect[] {
  if (args.has(CREATES)) {
    const named = [...args.operands, ...args.values('--add-file')]
    if (!args.has('--remove-files')) return named.flatMap(read)
    return [
      ...named,
      ...(args.has('-T --files-from') ? [UNKNOWN] : []),
    ].flatMap(remove)
  }
  if (!args.has('-x --extract --get') || args.has('-O --to-stdout')) return []
  return args.has('-P --absolute-names --absolute-paths --insecure')
    ? [unknown('command', 'tar -P writes wherever the archive says')]
    : write(args.value('--one-top-level') || '.')
}

/** Each `-C` holds for the members after it, so a change may land in any. */
function foldersOf(args: Arguments): Word[] {
  const folders = args.values(FOLDERS)
  const changes = !args.has(CREATES) || args.has('--remove-files')
  const earlier = changes ? folders.slice(0, -1).slice(0, MOST_FOLDERS) : []
  return [
    ...earlier.map((_, at) => lastFolder(folders.slice(0, at + 1))),
    lastFolder(folders),
  ]
}

function tar(args: Arguments): Effect[] {
  const words = args.call.argv.slice(1)
  if (/^[a-z]{1,20}$/i.test(words[0] ?? '')) {
    return run(['tar', ...withDashes(words, TAR_VALUE_LETTERS)])
  }
  return [
    ...args
      .values('-f --file')
      .flatMap((path) => archiveFile(path, args, args.has(CREATES))),
    ...foldersOf(args).flatMap((folder) => within(folder, members(args))),
  ]
}

export const TAR = family(() => ({
  'tar bsdtar': {
    abbreviates: true,
    text: '-f --file -C --directory --cd --add-file -b -H --format -K -L -N -V --exclude --transform --strip-components --owner --group --mode --mtime --sort',
    flags:
      '--create --append --update --catenate --concatenate --delete --force-local --insecure --extract --get --list --to-stdout --absolute-names --remove-files --checkpoint',
    attached: '--one-top-level',
    read: '-T --files-from -X --exclude-from',
    write: '-g --listed-incremental --index-file --volno-file',
    script:
      '-I --use-compress-program --to-command -F --info-script --new-volume-script --rsh-command --rmt-command',
    options: {
      '--checkpoint-action': (action) =>
        runScript(/^exec=(.*)/s.exec(action)?.[1]),
    },
    does: tar,
  },
}))
