// What git's settings make it run or write, however they are given.

import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { read, runCode, runScript, splitAt, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'

const RUNS_VALUE =
  /^(core\.(pager|editor|fsmonitor|askpass|gitproxy)|sequence\.editor|diff\.external|pager\..+|gpg\.(.+\.)?program|interactive\.difffilter|imap\.tunnel|instaweb\.httpd|(difftool|mergetool|browser|man)\..+\.path|.+(command|cmd|objectshook)|.+\.(textconv|driver|clean|smudge|process|uploadpack|receivepack))$/i
const RUNS_AFTER_BANG = /^(alias\..*|submodule\..+\.update)$/i
const HELPER = /^credential\.(.+\.)?helper$/i
const LOADS_PATH = /^(include(if\..+)?\.path|init\.templatedir)$/i
const WRITES_PATH =
  /^(core\.worktree|format\.outputdirectory|trace2\.\w+target)$/i
const QUERIES =
  '--get --get-all --get-regexp --get-urlmatch --get-color --get-colorbool -l --list'
const EDITS = '--unset --unset-all --remove-section -e --edit'

/** The command of an `ext::` address, which git runs to reach a remote. */
export function transportCommand(address: Word): Word | undefined {
  return /^ext::(.*)/s.exec(address)?.[1]
}

function settingEffects(key: Word, value: Word): Effect[] {
  if (/^core\.hookspath$/i.test(key)) {
    return value === '/dev/null' ? [] : runCode(value)
  }
  if (RUNS_AFTER_BANG.test(key) || HELPER.test(key)) {
    if (value.startsWith('!')) return runScript(value.slice(1))
    return HELPER.test(key) && value.startsWith('/') ? runScript(value) : []
  }
  // A relative path starts at the file that holds the setting.
  if (LOADS_PATH.test(key)) return value.startsWith('/') ? runCode(value) : []
  if (WRITES_PATH.test(key)) return value.startsWith('/') ? write(value) : []
  if (/^remote\..+url$/i.test(key)) return runScript(transportCommand(value))
  const [, base] = /^url\.(.+)\.\w*insteadof$/is.exec(key) ?? []
  if (base !== undefined) return runScript(transportCommand(base))
  return RUNS_VALUE.test(key) && value !== '' ? runScript(value) : []
}

/** `KEY=VALUE` */
export function setting(pair: Word): Effect[] {
  return settingEffects(...splitAt(pair, '='))
}

/** `KEY=VARIABLE` */
export function settingFromVariable(pair: Word, { call }: Arguments): Effect[] {
  const [key, name] = splitAt(pair, '=')
  return settingEffects(key, call.variable(name) ?? UNKNOWN)
}

/** The addresses and proxies that `-c` puts in the place of a remote's own. */
export function addressesSet(args: Arguments): Word[] {
  return args.values('-c --config').flatMap((pair) => {
    const [key, value] = splitAt(pair, '=')
    if (/^(http|remote)\.(.+\.)?proxy$/i.test(key)) {
      return value ? [value.includes('://') ? value : `http://${value}`] : []
    }
    const base = /^url\.(.+)\.\w*insteadof$/is.exec(key)?.[1]
    const address = /^remote\..+url$/i.test(key) ? value : base
    return address && transportCommand(address) === undefined ? [address] : []
  })
}

function configure(args: Arguments): Effect[] {
  const [verb = ''] = args.operands
  const hasVerb = /^(get|list|set|unset|edit|(rename|remove)-section)$/.test(
    verb,
  )
  const [key = '', value] = args.operands.slice(hasVerb ? 1 : 0)
  const changes = hasVerb
    ? !/^(get|list)$/.test(verb)
    : args.has(EDITS) || (value !== undefined && !args.has(QUERIES))
  if (!changes) return read(args.value('-f --file'))

  let file = args.value('-f --file') ?? args.value('--git-dir') ?? '.'
  if (args.has('--global')) file = args.inHome('.gitconfig')
  if (args.has('--system')) file = '/etc/gitconfig'
  return [...write(file), ...settingEffects(key, value ?? '')]
}

export const CONFIG: Usage = {
  text: '-f --file -t --type --default --blob --comment --value',
  flags: `${QUERIES} ${EDITS} --global --system`,
  does: configure,
}
