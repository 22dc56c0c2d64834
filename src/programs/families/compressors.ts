// Compressors, and the programs that make and unpack images of file systems.

import type { Arguments } from '../arguments.js'
import { read, remove, runScript, unknown, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'

const ONLY_READS = '-c --stdout --to-stdout -t --test --list'
const OUTPUT = '-o --output'
const ZSTD_OUTPUT = `${OUTPUT} --output-dir-flat --output-dir-mirror`
/** `NAME f MODE UID GID COMMAND`; with `F`, a time comes first. */
const PSEUDO_FILE =
  /^(?:"[^"]*"|\S+) +(?:f|F +(?:"[^"]*"|\S+))(?: +\S+){3} +(.+)/s
const XORRISO_ESCAPES =
  /^--?(external.filter|launch.frontend|mount|concat|options.from.file|extract.(l|cut|boot.images)|cp(x|ax|.rx|.rax)|paste.in|named.pipe.loop)$/

/** It replaces its operands, unless an option sends the result elsewhere. */
function compressor(
  text: string,
  outputs = '',
  removes = '',
  lists = '-l',
): Usage {
  return {
    abbreviates: true,
    text: `-S --suffix ${text}`,
    write: outputs,
    flags: `${ONLY_READS} ${removes}`,
    does: (args) => {
      if (args.has(`${ONLY_READS} ${lists}`)) return args.operands.flatMap(read)
      if (!args.has(outputs)) return args.operands.flatMap(write)
      return args.operands.flatMap(args.has(removes) ? remove : read)
    },
  }
}

/** `SOURCE… IMAGE`, and only then the options. */
function makeSquashfs({ call }: Arguments): Effect[] {
  const words = call.argv.slice(1)
  const end = words.findIndex((word) => /^-./.test(word))
  const paths = end < 0 ? words : words.slice(0, end)
  return [...paths.slice(0, -1).flatMap(read), ...write(paths.at(-1))]
}

/** xorriso's words are commands, each with its own number of values. */
function xorriso({ call: { argv } }: Arguments): Effect[] {
  return argv.flatMap((word, at) => {
    if (/^--?(extract(.single)?|logfile|errfile.log)$/.test(word))
      return write(argv[at + 2])
    if (/^--?(o|output|dev|outdev|session.log|log-file)$/.test(word)) {
      return write(argv[at + 1]?.replace(/^stdio:/, ''))
    }
    return XORRISO_ESCAPES.test(word)
      ? [
          unknown(
            'command',
            `xorriso ${word} may write anywhere or start a program`,
          ),
        ]
      : []
  })
}

export const COMPRESSORS = family(() => ({
  'gzip gunzip pigz unpigz bzip2 bunzip2 pbzip2 compress uncompress zopfli':
    compressor('-p -b -C --comment -A --alias'),
  'xz unxz lzma unlzma': compressor('-T --threads -C --check -F --format -M'),
  lzip: compressor('-b -m -s', OUTPUT),
  lzop: {
    ...compressor('', `${OUTPUT} -p --path`, '-U --unlink --delete'),
    attached: '-p',
  },
  'zstd unzstd pzstd': {
    ...compressor('-D -p', ZSTD_OUTPUT, '--rm'),
    options: { '--trace': write },
  },
  brotli: compressor('-D -q -w -C', OUTPUT, '-j --rm'),
  // Its `-l` is an old format, not a listing.
  lz4: compressor('-D', '', '', ''),

  mksquashfs: {
    singleDash: true,
    flags: '-processors -progress -percentage -pf -pseudo-override',
    options: {
      '-p': (definition) => runScript(PSEUDO_FILE.exec(definition)?.[1]),
    },
    does: makeSquashfs,
  },
  unsquashfs: {
    singleDash: true,
    text: '-o -offset -p -processors -e -ef -da -data-queue',
    write: '-d -dest -pf -pseudo-file',
    operands: 'read',
  },
  'genisoimage mkisofs': {
    singleDash: true,
    flags: '-omit-period -omit-version-number',
    write: '-o -output -log-file -jigdo-jigdo -jigdo-template',
  },
  xorriso: { does: xorriso },
}))
