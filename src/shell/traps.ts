import { UNKNOWN, isKnown, type Word } from '../core/word.js'
import { readOptions } from './builtins/options.js'
import { asMissing } from './failures.js'
import { runText } from './scripts.js'
import { derive, type ShellContext } from './shell.js'
import { KEY, type StoreChanges } from './store.js'
import {
  MISSING,
  NOT_SET,
  UNSET,
  anyMissing,
  isEmpty,
  single,
  type List,
  type Values,
} from './values.js'
import { functionKey } from './variables.js'

/** A trap is judged once, when its shell ends, with all that it could see. */
export interface Trap {
  action: Word
  /** It runs at exit, and so after any other. */
  isLast: boolean
  shell: ShellContext
  /** Each value that a key has had where the trap could fire. */
  seen: StoreChanges
  /** How much of `Store.touched` that covers. */
  covered: number
  /** The variables that had a value when it was set. */
  alreadySet: Set<string>
}

/** In `seen`, the value from before the script set the key. */
const INITIAL: List = [':initial']
const FOLLOWED: readonly string[] = [
  KEY.folder,
  KEY.left,
  KEY.cwdsIfCdFailed,
  KEY.arguments,
]
const FUNCTIONS = functionKey('')
const AFTER_COMMANDS = ['EXIT', 'ERR', 'RETURN']
const KEPT_BY_SUBSHELLS = ['ERR', 'DEBUG', 'RETURN']

function signalName(word: Word): string {
  return word === '0' ? 'EXIT' : word.toUpperCase().replace(/^SIG/, '')
}

function isUnknown(list: List): boolean {
  return list.length === 1 && list[0] === UNKNOWN
}

function isFollowed(key: string): boolean {
  return key[0] !== ':' || FOLLOWED.includes(key) || key.startsWith(FUNCTIONS)
}

/** The keys that have changed since the trap last looked. */
function takeTouched(trap: Trap): string[] {
  const { store, run } = trap.shell
  const keys = store.touched.slice(trap.covered)
  run.budget.spend(keys.length / 32)
  trap.covered = store.touched.length
  return [...new Set(keys)].filter(isFollowed)
}

function record(trap: Trap): void {
  const { seen, shell } = trap
  const isFirst = trap.covered === 0
  for (const key of takeTouched(trap)) {
    const now = shell.store.peek(key) ?? [INITIAL]
    const before = seen.get(key) ?? (isFirst ? now : [INITIAL])
    // `INITIAL` is told by identity, so it is kept out of the union.
    const all = [...before, ...now]
    const set = all.filter((list) => list !== INITIAL)
    const values = before === now ? set : shell.store.union([set, []])
    seen.set(key, set.length < all.length ? [...values, INITIAL] : values)
  }
}

/** The shell can end here, or a signal arrive, so each trap may fire. */
export function trapsMayFire(shell: ShellContext): void {
  const { store, run, returnFrame } = shell
  for (const list of store.peek(KEY.traps) ?? []) {
    const trap = run.traps[Number(list[1])]
    if (trap && (list[0] !== 'RETURN' || returnFrame)) record(trap)
  }
}

/** A subshell starts with no traps, but for those that `set -E` or `-T` keep. */
export function resetTraps({ store }: ShellContext): void {
  const traps = store.peek(KEY.traps)
  if (!traps) return
  const kept = store.mayBe(KEY.trace) ? KEPT_BY_SUBSHELLS : []
  store.set(KEY.traps, [[], ...traps.filter(([it = '']) => kept.includes(it))])
}

/** The builtin `trap`. */
export function setTrap(shell: ShellContext, args: List): void {
  const { store, run } = shell
  const { options, operands } = readOptions(args)
  const words = operands.map(single)
  const [action = '', ...rest] = words.length === 1 ? ['-', ...words] : words
  const key = `:trap:${action}`
  if (options.size > 0 || shell.calls.includes(key)) return
  const signals = rest.map(signalName)
  const traps = store
    .get(KEY.traps)
    .filter(([signal = '']) => !isKnown(signal) || !signals.includes(signal))
  if (signals.length > 0 && !/^-?$/.test(action)) {
    // When it fires, the blocks around this command have ended.
    const later = derive(shell, {
      exitFrame: undefined,
      returnFrame: undefined,
      loops: [],
      locals: undefined,
      calls: [key],
    })
    run.budget.spend(store.touched.length / 32)
    const alreadySet = new Set(
      store.touched.filter(
        (name) => store.peek(name)?.some(isUnknown) === false,
      ),
    )
    const trap: Trap = {
      action,
      isLast: signals.includes('EXIT'),
      shell: later,
      seen: new Map(),
      covered: 0,
      alreadySet,
    }
    const index = String(run.traps.push(trap) - 1)
    shell.traps.push(trap)
    for (const signal of signals) traps.push([signal, index])
    // A signal, or DEBUG, needs no command to fire at. In another trap, or with
    // a value missing, the trap does not stay set, so this is all that it sees.
    const isInTrap = String(shell.calls[0]).startsWith(':trap:')
    const firesAtOnce = signals.some((it) => !AFTER_COMMANDS.includes(it))
    if (firesAtOnce || isInTrap || shell.missing) record(trap)
  }
  store.set(KEY.traps, [[], ...traps.filter((list) => list.length > 0)])
}

/**
 * What a variable may be when a trap fires. Where it has no value yet, though
 * the script gives it one, the value is missing: the author did not mean it.
 */
function variableSeen(trap: Trap, name: string, seen: Values): Values {
  const { store, run, wasAssigned } = trap.shell
  const initial = store.initial(name)
  const asItIs = seen.flatMap((list) => (list === INITIAL ? initial : [list]))
  const isOwn = !wasAssigned?.(name) && !run.isInherited(name)
  // Where branches meet, the initial value is one among the others. With so
  // few of them, nothing else can have become unknown.
  const isMerged = (list: List): boolean =>
    isOwn &&
    isUnknown(list) &&
    !run.setToUnknown.has(name) &&
    seen.length <= run.budget.precision.alternatives / 2
  const all = seen.flatMap((list): Values => {
    if (list === INITIAL)
      return initial.map((it) => (isOwn && isUnknown(it) ? [] : it))
    if (!isMerged(list)) return [list]
    return trap.alreadySet.has(name) ? [] : [[]]
  })
  if (all.every((list) => isEmpty(list) || anyMissing(list))) return asItIs
  const unset = store.mustBe(KEY.nounset) ? NOT_SET : MISSING
  return all.map((list) => {
    if (!isEmpty(list)) return list.map(asMissing)
    return [list.length === 0 ? unset : MISSING]
  })
}

function valuesSeen(trap: Trap, key: string, seen: Values): Values {
  if (key[0] !== ':') return variableSeen(trap, key, seen)
  const { store } = trap.shell
  const all = seen.flatMap((it) => (it === INITIAL ? store.initial(key) : [it]))
  // A handler that is not defined yet does nothing.
  const defined = all.filter((list) => list.length > 0)
  return defined.length > 0 ? defined : store.get(key)
}

/** What another trap has assigned, one that runs at exit may see. */
function showToExitTraps({ traps }: ShellContext, changes: StoreChanges): void {
  for (const { seen } of traps.filter(({ isLast }) => isLast)) {
    for (const [name, values] of changes) {
      if (name.startsWith(':')) continue
      const set = values.filter((list) => !anyMissing(list))
      seen.set(name, [...(seen.get(name) ?? [INITIAL]), ...set])
    }
  }
}

/** Judges each trap of a shell that has come to its end. */
export function runTraps(shell: ShellContext): void {
  const { store } = shell
  if (shell.traps.length === 0) return
  trapsMayFire(shell)
  shell.traps.sort((one, other) => Number(one.isLast) - Number(other.isLast))
  // A trap may set another, which joins the list.
  for (const trap of shell.traps) {
    if (shell.run.budget.isOverdrawn) return
    if (trap.covered === 0) record(trap)
    const { seen } = trap
    for (const key of takeTouched(trap)) {
      if (!seen.has(key)) seen.set(key, [INITIAL])
    }
    let changes: StoreChanges = new Map()
    store.attempt(() => {
      for (const [key, values] of seen) {
        if (!store.has(key) && values.every((it) => it === INITIAL)) continue
        store.set(key, store.union([valuesSeen(trap, key, values), []]))
      }
      store.set(KEY.traps, UNSET)
      store.set(KEY.ended, UNSET)
      changes = store.attempt(() => runText(trap.shell, trap.action))
    })
    if (!trap.isLast) showToExitTraps(shell, changes)
  }
}
