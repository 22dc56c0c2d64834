import { posix } from 'node:path'
import { isWithin } from '../core/paths.js'
import { ANY_DESCENDANT, UNKNOWN, type Word } from '../core/word.js'
import { surelyExists } from './failures.js'
import { absolutePath, climbs, joinPath, lastComponent } from './paths.js'
import { listsOwnProcesses, matchesOwnProcesses } from './processes.js'
import type { ShellContext } from './shell.js'
import { contentsOf, inputOf } from './streams.js'
import { nameOf } from './string-operations.js'
import {
  FAILED,
  UNLIKELY,
  OWN_PROCESS,
  SOME_NAME,
  generalise,
  wordsOf,
} from './values.js'
import { exportedValues } from './variables.js'

interface PrinterCall {
  shell: ShellContext
  folder: Word
  args: readonly Word[]
  options: readonly Word[]
  operands: readonly Word[]
}

/** A line with marks stands for any number of such lines. */
type Printer = (call: PrinterCall) => readonly Word[] | undefined

/** Printers that may instead fail, and print nothing. */
function orFails(
  printer: Printer,
  isUnlikely?: (call: PrinterCall) => boolean,
): Printer {
  return (call) => {
    const texts = printer(call)
    return texts && [...texts, isUnlikely?.(call) ? FAILED + UNLIKELY : FAILED]
  }
}

const INSTALLED =
  /^(\/usr|\/usr\/local|\/opt\/homebrew|.*\/\.linuxbrew)?\/bin\/[^/]+$/

function lines(words: readonly Word[]): Word[] {
  return [words.map((word) => `${word}\n`).join('')]
}

/** Where a program on PATH is. The judge takes this shape as the program. */
export function locationOf(program: Word): Word {
  return program.includes('/') ? program : `${UNKNOWN}/bin/${program}`
}

function dirname(path: Word): Word {
  const name = posix.basename(path)
  if (name.includes(UNKNOWN)) return UNKNOWN
  // What `find` prints lies below its start, so its folder is the start or in it.
  return name.includes(ANY_DESCENDANT) ? path : posix.dirname(path)
}

const basename: Printer = ({ options, operands: [path = '', suffix] }) => {
  if (options.length > 0) return undefined
  const name = nameOf(path.replace(/(?<=[^/])\/+$/, '')) || path
  const strips = suffix && name !== suffix && name.endsWith(suffix)
  return lines([strips ? name.slice(0, -suffix.length) : name])
}

/** Links are left in the path: the judge follows them when it is used. */
const realpath: Printer = ({ shell, folder, options, operands }) => {
  if (operands.every((path) => path === '')) return [FAILED]
  if (options.some((option) => option.startsWith('--relative')))
    return undefined
  const texts = lines(
    operands.map((path) => {
      const whole = absolutePath(folder, path)
      return climbs(whole) ? `${whole}/.` : joinPath(folder, path)
    }),
  )
  // By default all but the last component must exist; under -m, none.
  const has = (pattern: RegExp): boolean =>
    options.some((it) => pattern.test(it))
  const needed = operands
    .map((path) => joinPath(folder, path))
    .map((path) => (has(/^-\w*e|existing/) ? path : posix.dirname(path)))
  const succeeds =
    has(/^-\w*m|missing/) ||
    needed.every((path) => surelyExists(shell, path, [folder]))
  return succeeds ? texts : [...texts, FAILED]
}

const mktemp: Printer = ({ shell, args, options, operands }) => {
  const flag = args.findIndex((word) => /^-[dqu]*p$/.test(word))
  const given =
    flag >= 0
      ? args[flag + 1]
      : options
          .map((option) => /^(?:--tmpdir=|-[dqu]*p)(.+)/.exec(option)?.[1])
          .find(Boolean)
  const template = operands.findLast((word) => word !== given)
  const name = (template ?? 'tmp.XXX').replace(/X{3,}(?=[^X]*$)|$/, SOME_NAME)
  const isPlaced =
    template !== undefined &&
    given === undefined &&
    !options.some((option) => /^(-[dqu]*t[dqu]*|--tmpdir)$/.test(option))
  if (isPlaced) return lines([name])
  const folders = wordsOf(exportedValues(shell, 'TMPDIR'))
  const temporary = generalise(folders) || '/tmp'
  return lines([`${given ?? temporary}/${name}`])
}

const date: Printer = ({ args }) => {
  const format = args.find((word) => word.startsWith('+'))
  if (format === undefined || /%[-_0^#]?[Dxcn]/.test(format)) return undefined
  const texts = lines([format.slice(1).replace(/%[-_0^#:\d]*[^]/g, SOME_NAME)])
  return args.some((word) => /^-(u?[dr]|-date|-ref)/.test(word))
    ? [...texts, FAILED]
    : texts
}

const git: Printer = ({ shell, folder, args: [command, ...rest] }) => {
  const { workspace } = shell.run
  if (command !== 'rev-parse') return undefined
  if (rest.join() === '--show-toplevel') {
    return isWithin(folder, workspace) ? lines([workspace]) : undefined
  }
  const isRevision = rest.every((word) => /^(--short(=\d+)?|HEAD)$/.test(word))
  return isRevision ? lines([SOME_NAME]) : undefined
}

const cat: Printer = ({ shell, folder, options, operands }) => {
  if (options.length > 0 || operands.length > 1) return undefined
  const [path] = operands
  return path === undefined ? inputOf(shell) : contentsOf(shell, folder, path)
}

/** Text for `eval` that sets variables, of which nothing more is known. */
const SETTINGS = lines([`export ${SOME_NAME}=`])

function settingsUnder(...subcommands: string[]): Printer {
  return ({ operands: [first = ''] }) =>
    subcommands.includes(first) ? SETTINGS : undefined
}

const sshAgent: Printer = ({ operands }) =>
  operands.length > 0
    ? undefined
    : lines([
        `export SSH_AUTH_SOCK=/tmp/${SOME_NAME} SSH_AGENT_PID=${OWN_PROCESS}`,
      ])

const someName: Printer = () => lines([SOME_NAME])
const nothing: Printer = () => ['']

const PRINTERS: Readonly<Record<string, Printer>> = {
  arch: someName,
  basename,
  brew: settingsUnder('shellenv'),
  cat,
  chmod: nothing,
  conda: settingsUnder('shell.bash'),
  date,
  'dbus-launch': settingsUnder(''),
  dirname: ({ operands }) => lines(operands.map(dirname)),
  fnm: settingsUnder('env'),
  git: orFails(git, ({ args }) => args[1] === '--show-toplevel'),
  hostname: orFails(someName),
  id: orFails(someName),
  lsb_release: orFails(someName),
  micromamba: settingsUnder('shell'),
  mise: settingsUnder('activate', 'env'),
  mkdir: nothing,
  mktemp: orFails(mktemp, ({ args }) =>
    args.every((it) => /^-[dq]+$/.test(it)),
  ),
  nproc: someName,
  opam: settingsUnder('env'),
  pgrep: ({ args }) =>
    matchesOwnProcesses(args) ? lines([OWN_PROCESS]) : undefined,
  ps: ({ args }) =>
    listsOwnProcesses(args) ? lines([OWN_PROCESS]) : undefined,
  poetry: settingsUnder('env'),
  pyenv: settingsUnder('init', 'virtualenv-init'),
  rbenv: settingsUnder('init'),
  readlink: (call) =>
    call.options.some((option) => /^-(\w*[fem]|-canon)/.test(option))
      ? realpath(call)
      : undefined,
  realpath,
  seq: orFails(({ options }) =>
    options.length > 0 ? undefined : lines([SOME_NAME]),
  ),
  sleep: nothing,
  'ssh-agent': sshAgent,
  tee: ({ shell }) => inputOf(shell),
  touch: nothing,
  uname: someName,
  uuidgen: orFails(someName),
  wc: orFails(({ operands }) =>
    operands.length > 0 ? undefined : lines([SOME_NAME]),
  ),
  which: orFails(({ operands }) => lines(operands.map(locationOf))),
  whoami: someName,
}

/** Each text that a program may print, if it is one of those above. */
export function printedBy(
  shell: ShellContext,
  [program = '', ...args]: readonly Word[],
  folder: Word,
): readonly Word[] | undefined {
  const called = INSTALLED.test(program) ? lastComponent(program) : program
  // Ubuntu installs GNU's coreutils under these names too.
  const name = called.replace(/^gnu/, '')
  if (!Object.hasOwn(PRINTERS, name)) return undefined
  const options = args.filter((word) => /^-./.test(word) && word !== '--')
  const operands = args.filter((word) => !word.startsWith('-'))
  return PRINTERS[name]?.({ shell, folder, args, options, operands })
}
