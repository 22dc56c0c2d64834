// Programs that convert pictures, sound, video and documents.

import type { Word } from '../../core/word.js'
import { isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  reach,
  read,
  readOrReach,
  runScript,
  source,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { inlineEffects } from '../inline-code.js'
import { PERL } from '../inline/languages.js'
import { family } from './family.js'

/** A path that may lead out of the folder, unlike the values of most options. */
const LEAVES_FOLDER = /^(\/|\.\.\/|file:)/

/** A name may be a URL, a pipe as in `|command`, or have a format as in `png:a`. */
function stream(word: Word, use: typeof read): Effect[] {
  if (isUrl(word)) return reach(word)
  const path = word.replace(/^\w{2,}:/, '')
  return path.startsWith('|') ? runScript(path.slice(1)) : use(path)
}

function convert(inputs: Word[], output?: Word): Effect[] {
  return [
    ...inputs.flatMap((word) => stream(word, (path) => source(path ?? ''))),
    ...stream(output ?? '', write),
  ]
}

/** ffmpeg has any number of outputs, among the values of its many options. */
function ffmpeg({ operands }: Arguments): Effect[] {
  return operands
    .filter(
      (word, at) =>
        at === operands.length - 1 || isUrl(word) || LEAVES_FOLDER.test(word),
    )
    .flatMap((word) => stream(word, write))
}

/** Effects follow sox's files, and their values look like no file. */
function sox({ operands }: Arguments): Effect[] {
  const last = operands.findLastIndex((word) => /\/|\.[a-z]\w*$/i.test(word))
  return convert(operands.slice(0, Math.max(last, 0)), operands[last])
}

/** It changes its files when a tag is assigned, as in `-Title=x`. */
function exiftool(args: Arguments): Effect[] {
  const changes = args.call.argv.some((word) =>
    /^-([\w:-]+[#+^-]*[=<]|tagsFromFile$|geotag$|(delete|restore)_original)/i.test(
      word,
    ),
  )
  return args.operands.flatMap(changes ? write : read)
}

export const MEDIA = family(() => ({
  'convert magick': {
    singleDash: true,
    options: { '-write': (word) => stream(word, write) },
    does: ({ operands }) => convert(operands.slice(0, -1), operands.at(-1)),
  },
  mogrify: { singleDash: true, write: '-path -write', operands: 'write*' },
  identify: {
    singleDash: true,
    does: ({ operands }) => operands.flatMap((word) => stream(word, read)),
  },
  ffmpeg: { singleDash: true, source: '-i', does: ffmpeg },
  ffprobe: {
    singleDash: true,
    text: '-of -output_format',
    source: '-i',
    write: '-o',
    does: ({ operands }) => operands.flatMap(readOrReach),
  },
  sox: { write: '--temp -o', does: sox },
  exiftool: {
    singleDash: true,
    write: '-o -out -w -w! -w+ -W -W! -W+ -textOut -tagOut -efile',
    code: '-config',
    options: { '-if': (code, args) => inlineEffects(PERL, code, args) },
    does: exiftool,
  },
  pdfinfo: { operands: 'read*' },
  pdftotext: {
    singleDash: true,
    text: '-f -l -r -x -y -W -H -fixed -enc -eol -opw -upw -colspacing',
    flags: '-layout -raw -listenc',
    operands: 'read write*',
  },
  'rsvg-convert inkscape': {
    write: '-o --output --export-filename',
    operands: 'read*',
  },
  cwebp: { singleDash: true, write: '-o -d', operands: 'read*' },
  optipng: { singleDash: true, write: '-out -dir -log', operands: 'write*' },
  'oxipng pngquant jpegoptim': {
    abbreviates: true,
    write: '--out --output --dir -d --dest',
    operands: 'write*',
    options: { '-o': (word) => (word.includes('/') ? write(word) : []) },
    attached: '-o',
  },
}))
