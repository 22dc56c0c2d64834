import { UNKNOWN, isKnown, type Word } from '../../core/word.js'
import { LIMITS } from '../limits.js'
import { quote } from '../quote.js'
import type { ShellContext } from '../shell.js'
import { isCaptured, print } from '../streams.js'
import { SOME_NAME, scalar, single, type List } from '../values.js'
import { assign } from '../variables.js'
import { readOptions } from './options.js'

const ESCAPES: Readonly<Record<string, string>> = {
  a: '\x07',
  b: '\b',
  e: '\x1b',
  E: '\x1b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '\\': '\\',
}

const CONVERSION = /(%(?:%|[-+ #0-9.*]*(?:\([^)]*\))?[A-Za-z]))/

/** Octal escapes start with `\0` in arguments, and need not in a format. */
function unescape(text: Word, isFormat: boolean): Word {
  const escape = isFormat
    ? /\\(?:([0-7]{1,3})|x([\da-f]{1,2})|u([\da-f]{1,4})|([^]))/gi
    : /\\(?:(0[0-7]{0,3})|x([\da-f]{1,2})|u([\da-f]{1,4})|([^]))/gi
  return text.replace(
    escape,
    (whole, octal?: string, hex?: string, wide?: string, other = '') => {
      if (whole.startsWith('\\U') || (other === 'c' && !isFormat))
        return UNKNOWN
      if (isFormat && /["'?]/.test(other)) return other
      if (other) return ESCAPES[other] ?? whole
      const code = octal
        ? parseInt(octal, 8) % 256
        : parseInt(hex ?? wide ?? '', 16)
      const character = String.fromCharCode(code)
      return isKnown(character) ? character : UNKNOWN
    },
  )
}

export function echo(shell: ShellContext, args: List): void {
  if (!isCaptured(shell)) return
  const first = args.findIndex((word) => !/^-[neE]+$/.test(word))
  const count = first < 0 ? args.length : first
  const options = args.slice(0, count).join('')
  const text = args.slice(count).map(single).join(' ')
  const ending = options.includes('n') ? '' : '\n'
  print(shell, [
    (/e[^E]*$/.test(options) ? unescape(text, false) : text) + ending,
  ])
}

function converted(conversion: string, word: Word): Word {
  if (conversion === '%s') return word
  if (conversion === '%b') return unescape(word, false)
  if (conversion === '%q') return /^[\w./-]+$/.test(word) ? word : quote(word)
  if (conversion === '%d' && /^(0|[1-9]\d*)$/.test(word)) return word
  return /^%[\d.]*[diuoxXf]$/.test(conversion) ? SOME_NAME : UNKNOWN
}

function formatted(format: Word, words: Word[]): Word {
  if (format.includes(UNKNOWN)) return UNKNOWN
  const parts = format.split(CONVERSION)
  let text = ''
  let next = 0
  do {
    if (text.length > LIMITS.value) return text + UNKNOWN
    parts.forEach((part, index) => {
      if (index % 2 === 0) text += unescape(part, true)
      else text += part === '%%' ? '%' : converted(part, words[next++] ?? '')
    })
  } while (next > 0 && next < words.length)
  return text
}

export function printf(shell: ShellContext, args: List): void {
  const { options, operands } = readOptions(args, 'v')
  const name = options.get('v')
  if (name === undefined && !isCaptured(shell)) return
  const [format = '', ...words] = operands.map(single)
  const text = formatted(format, words)
  shell.run.budget.spendOnText(text.length * 4)
  if (name === undefined) print(shell, [text])
  else assign(shell, name, scalar(text))
}
