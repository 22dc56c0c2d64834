import type { PolicyRule } from '../core/policy.js'
import { ANY_NAME, isKnown, type Word } from '../core/word.js'
import { joinPath, lastComponent } from '../shell/paths.js'
import { mayEqual } from '../shell/pattern.js'

/** A command as rules see it. */
export interface Subject {
  argv: readonly Word[]
  folder: Word
  workspace: string
  /** Its program is the one that its bare name would find. */
  isInstalled: boolean
}

/** `maybe`: only if words that are unknown turn out that way. */
type Match = 'yes' | 'maybe' | 'no'

export function hasWildcard({ words }: PolicyRule): boolean {
  return words.some((word) => word.includes('*'))
}

function wordMatches(pattern: string, word: Word): boolean {
  return isKnown(word) && mayEqual(pattern.replaceAll('*', ANY_NAME), word)
}

function programMatches(rule: PolicyRule, subject: Subject): boolean {
  const [pattern = ''] = rule.words
  const [program = ''] = subject.argv
  if (pattern.includes('/')) {
    const path = joinPath(subject.folder, program)
    return (
      program.includes('/') &&
      wordMatches(joinPath(subject.workspace, pattern), path)
    )
  }
  // A file in the workspace must not borrow an installed program's approval.
  if (rule.verdict === 'allow' && !subject.isInstalled) return false
  return wordMatches(pattern, lastComponent(program))
}

/** How many words an option before a subcommand may take up. */
function optionLengths(rule: PolicyRule, word: Word): number[] {
  if (!/^[-+]./.test(word)) return []
  if (rule.verdict !== 'allow') return word.includes('=') ? [1] : [1, 2]
  // An approval must not stretch to an option that points somewhere else.
  if (!isKnown(word) || word.includes('://')) return []
  return word === '-C' ? [2] : [1]
}

/** Tries all alignments of the words at once, so it takes linear time. */
function argumentsMatch(
  rule: PolicyRule,
  pattern: readonly string[],
  args: readonly Word[],
  guesses: boolean,
): boolean {
  const reached = Array.from(
    { length: args.length + 3 },
    () => new Set<number>(),
  )
  reached[0]?.add(0)
  for (let at = 0; at <= args.length; at++) {
    const word = args[at]
    for (const index of reached[at] ?? []) {
      const wanted = pattern[index]
      if (wanted === '*') {
        reached[at]?.add(index + 1)
        reached[at + 1]?.add(index)
      }
      if (wanted === undefined || wanted === '*' || word === undefined) continue
      const isValue = /^-[^=]+$/.test(args[at - 1] ?? '')
      const isGuessed = guesses && !isValue && mayEqual(word, wanted)
      if (wordMatches(wanted, word) || isGuessed)
        reached[at + 1]?.add(index + 1)
      // Unquoted, an unknown word may be several.
      if (isGuessed && !isKnown(word)) reached[at]?.add(index + 1)
      for (const length of optionLengths(rule, word)) {
        reached[at + length]?.add(index)
      }
    }
  }
  return reached[args.length]?.has(pattern.length) ?? false
}

export function matchOf(rule: PolicyRule, subject: Subject): Match {
  const startsWithAny = rule.words[0] === '*'
  if (!startsWithAny && !programMatches(rule, subject)) return 'no'
  const skipped = startsWithAny ? 0 : 1
  const pattern = rule.words.slice(skipped)
  const args = subject.argv.slice(skipped)
  if (argumentsMatch(rule, pattern, args, false)) return 'yes'
  const mayMatch =
    rule.verdict !== 'allow' &&
    !args.every(isKnown) &&
    argumentsMatch(rule, pattern, args, true)
  return mayMatch ? 'maybe' : 'no'
}

/** Whether a rule spells out this very command, as it must to approve a lift. */
export function spellsOut(rule: PolicyRule, argv: readonly Word[]): boolean {
  return (
    !hasWildcard(rule) &&
    argv.length <= rule.words.length &&
    argv.every((word, index) => word === rule.words.at(index - argv.length))
  )
}
