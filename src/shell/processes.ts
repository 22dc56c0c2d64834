import type { Word } from '../core/word.js'
import { OWN_PROCESS, UNREACHED } from './values.js'

/** One or more ids of the shell and its jobs, as `pgrep` and `ps` take them. */
const OWN_IDS = `${OWN_PROCESS}(?:,${OWN_PROCESS})*`
const OWN_FAMILY = new RegExp(
  `^(?:-[Pgs] ?|--(?:parent|pgroup|session)[= ])${OWN_IDS}$`,
)
/** A signal, or an option that only narrows the match or changes the output. */
const NARROWS =
  /^(-(\d+|SIG[A-Z\d]+|[A-Z]{3,6}[12]?|[efinox]+)|--(signal(=\w+)?|echo|full|newest|oldest|exact)|[^-\uFDD0][^\uFDD0]*)$/
const OWN_CHILDREN = new RegExp(
  `^(-o ?pid= --ppid ${OWN_IDS}|--ppid ${OWN_IDS} -o ?pid=)$`,
)

function isOwn(target: Word): boolean {
  return (
    /^(%.*|0?)$/.test(target) ||
    [OWN_PROCESS, `-${OWN_PROCESS}`, UNREACHED].includes(target)
  )
}

/** Whether `kill` with these arguments signals only the script's own jobs. */
export function killsOwnProcesses(words: readonly Word[]): boolean {
  const [first = '', second] = words
  const takesValue = ['-s', '-n', '--signal'].includes(first)
  const signal = takesValue ? second : /^-([^-].*)/.exec(first)?.[1]
  if (signal !== undefined && /^(0|l|L)$/.test(signal)) return true
  const skipped = takesValue ? 2 : Number(signal !== undefined)
  return words.slice(skipped).every((word) => word === '--' || isOwn(word))
}

/** Whether `pgrep` or `pkill` can match only what the script's jobs started. */
export function matchesOwnProcesses(words: readonly Word[]): boolean {
  let isLimited = false
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? ''
    if (OWN_FAMILY.test(word)) isLimited = true
    else if (OWN_FAMILY.test(`${word} ${words[at + 1]}`)) {
      isLimited = true
      at++
    } else if (!NARROWS.test(word)) return false
  }
  return isLimited
}

/** Whether `ps` prints only the ids of the children of the script's jobs. */
export function listsOwnProcesses(words: readonly Word[]): boolean {
  return OWN_CHILDREN.test(words.join(' '))
}

/** Whether the program `kill` or `pkill` reaches only the script's own jobs. */
export function signalsOwnProcesses([
  name,
  ...words
]: readonly Word[]): boolean {
  if (name === 'pkill') return matchesOwnProcesses(words)
  // The program, unlike the builtin, takes a later signal in place of 0.
  const signals = words.filter((word) => /^-[^-\uFDD4]|^--./.test(word))
  return name === 'kill' && signals.length <= 1 && killsOwnProcesses(words)
}
