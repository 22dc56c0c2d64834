import { isKnown } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  destroy,
  read,
  runScript,
  splitAt,
  system,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { changesBut } from './system.js'

export const WIPES_DISK: Usage = { about: '-V -h', does: destroy('disk') }
export const POWERS_OFF: Usage = { does: destroy('power') }
const CHANGES_STATE: Usage = { does: system('state') }

const PARTED_QUERY =
  /^(p|print|unit|free|all|list|devices|help|version|s|[kmgt]?i?b|%|cyl|chs|compact)$/i

function copyBlocks({ operands }: Arguments): Effect[] {
  return operands.flatMap((operand) => {
    const [key, value] = splitAt(operand, '=')
    // All but `of` and `if` are dcfldd's or dc3dd's.
    if (/^(h?ofs?|[fp]hod|h?wipe)$/.test(key)) return [destroy('dd')]
    if (key.endsWith(':')) return runScript(value)
    if (/log$/.test(key)) return write(value)
    if (key === 'if') return read(value)
    return isKnown(key)
      ? []
      : [unknown('command', 'a computed operand of dd may be of=')]
  })
}

function partition(args: Arguments): Effect[] {
  const commands = args.operands.slice(1)
  const onlyPrints =
    commands.length > 0
      ? commands.every((word) => PARTED_QUERY.test(word))
      : args.has('-l --list')
  return onlyPrints && !args.has('-f --fix') ? [] : [destroy('disk')]
}

/** Without one of these options, wipefs lists what it finds. */
function wipeSignatures(args: Arguments): Effect[] {
  const erases =
    args.has('-a --all -o --offset') ||
    args.operands.slice(0, -1).some((word) => !isKnown(word))
  return erases && !args.has('-n --no-act') ? [destroy('disk')] : []
}

function changeRunLevel({ operands }: Arguments): Effect[] {
  const stops = operands.some((level) => /^([016sS]|single)$/.test(level))
  return [stops ? destroy('power') : system('service')]
}

/** A program that manages storage, and destroys it under some subcommands. */
function storageTool(destroying: string, listing: string): Usage {
  return changesBut(listing, { [destroying]: WIPES_DISK })
}

export const DESTROYERS = family(() => ({
  // `effectsOf` reads any other `mkfs.TYPE` as `mkfs`.
  'mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat mkfs.fat':
    WIPES_DISK,
  'mkfs.msdos mkfs.exfat mkfs.ntfs mkfs.f2fs mkfs.minix mkfs.bfs mkfs.cramfs':
    WIPES_DISK,
  'mke2fs mkdosfs mkntfs mkexfatfs mkudffs mkreiserfs mkswap': WIPES_DISK,
  'blkdiscard nwipe cfdisk cgdisk gparted fixparts sg_format sg_sanitize':
    WIPES_DISK,
  'pvcreate pvremove vgremove lvremove delpart resizepart growpart': WIPES_DISK,
  'fdisk gdisk': {
    ...WIPES_DISK,
    about: '-V -v -h',
    text: '-b -C -H -S -o -t -w -W --sector-size --output --type --wipe',
    attached: '-c -u -L',
    with: { '-l --list -x --list-details -s --getsz': { does: [] } },
  },
  sfdisk: {
    ...WIPES_DISK,
    about: '-v -h',
    queries:
      '-l --list -d --dump -J --json -F --list-free -s --show-size -g --show-geometry -V --verify -T --list-types',
  },
  sgdisk: {
    ...WIPES_DISK,
    text: '-i --info',
    queries: '-p --print -i --info -v --verify -L --list-types -O --print-mbr',
  },
  parted: { about: '-v -h', text: '-a --align', does: partition },
  wipefs: {
    abbreviates: true,
    text: '-o --offset -t --types -O --output',
    flags: '--all --no-act',
    does: wipeSignatures,
  },
  badblocks: { ...CHANGES_STATE, with: { '-w': WIPES_DISK } },
  hdparm: {
    ...CHANGES_STATE,
    queries: '-i -I -C -g',
    with: {
      '--security-erase --security-erase-enhanced --trim-sector-ranges --trim-sector-ranges-stdin --write-sector --repair-sector --make-bad-sector --sanitize-block-erase --sanitize-crypto-scramble --sanitize-overwrite':
        WIPES_DISK,
    },
  },
  mdadm: {
    ...CHANGES_STATE,
    abbreviates: true,
    queries: '-D --detail -E --examine -Q --query',
    with: { '-C --create --zero-superblock': WIPES_DISK },
  },
  cryptsetup: {
    ...storageTool('luksFormat luksErase erase reencrypt', 'status luksDump'),
    text: '-c --cipher -h --hash -s --key-size -d --key-file -M --type',
  },
  nvme: storageTool('format sanitize delete-ns write-zeroes', 'list smart-log'),
  zpool: storageTool('create destroy labelclear', 'list status get'),
  zfs: storageTool('destroy', 'list get'),
  lvm: storageTool('pvcreate pvremove vgremove lvremove', 'pvs vgs lvs'),

  'shred srm wipe scrub sfill sswap': { does: destroy('shred') },
  'dd dcfldd dc3dd': { does: copyBlocks },

  'reboot halt poweroff': POWERS_OFF,
  'pm-suspend pm-hibernate pm-suspend-hybrid rtcwake': POWERS_OFF,
  shutdown: { ...POWERS_OFF, queries: '--show' },
  kexec: { ...POWERS_OFF, queries: '-S --status' },
  'init telinit': { text: '-t -e', does: changeRunLevel },
}))
