import { isKnown, knownParts, UNKNOWN, type Word } from '../core/word.js'
import { Arguments, type Option } from './arguments.js'
import type { Call } from './effect.js'
import {
  grammarOf,
  lookUp,
  namesIn,
  namesOf,
  type Grammar,
  type OptionKind,
} from './grammar.js'
import type { Table, Usage } from './usage.js'

const ABOUT = ['--help', '--version', '-help', '-version']

export interface ParsedCall {
  /** The innermost subcommand's, or the program's own. */
  usage: Usage
  args: Arguments

  /** A subcommand that the table does not list, or that is not known yet. */
  unlisted?: Word
}

export function parse(usage: Usage, call: Call): ParsedCall {
  return new Parser(usage, call).parse()
}

class Parser {
  private readonly words: readonly Word[]
  private readonly call: Call
  private readonly operands: Word[] = []
  private readonly options: Option[] = []

  private position = 1
  private grammar: Grammar
  /** The grammars whose options apply, innermost first. */
  private scopes: Grammar[]
  private optionsEnded = false
  private unlisted?: Word

  constructor(usage: Usage, call: Call) {
    this.words = call.argv
    this.call = call
    this.grammar = grammarOf(usage)
    this.scopes = [this.grammar]
  }

  parse(): ParsedCall {
    this.skipAbout()
    for (let word = this.next(); word !== undefined; word = this.next()) {
      if (this.optionsEnded || word === '-' || !word.startsWith('-')) {
        if (this.wantsSubcommand()) this.subcommand(word)
        else this.operand(word)
      } else if (word === '--') this.optionsEnded = !this.wantsSubcommand()
      else this.option(word)
    }
    if (this.wantsSubcommand()) this.enter(this.grammar.usage.bare ?? {})
    const { call, options, operands, unlisted } = this
    const args = new Arguments(call, options, operands)
    return { usage: this.grammar.usage, args, unlisted }
  }

  private next(): Word | undefined {
    return this.words[this.position++]
  }

  private wantsSubcommand(): boolean {
    return this.grammar.usage.commands !== undefined
  }

  private skipAbout(): void {
    if (this.position !== this.words.length - 1) return
    const word = this.words[this.position] ?? ''
    const about = namesIn(this.grammar.usage.about)
    if (ABOUT.includes(word) || about.includes(word)) {
      this.position++
      this.enter({})
    }
  }

  private enter(usage: Usage): void {
    if (this.grammar.usage.optionsFirst) this.scopes = []
    this.grammar = grammarOf(usage)
    this.scopes.unshift(this.grammar)
  }

  private subcommand(word: Word): void {
    const { commands = {}, otherwise } = this.grammar.usage
    const usage = lookUp(commands, word)
    const isComputed = !isKnown(word) && !isNoSubcommand(word, commands)
    if (usage) {
      this.enter(usage)
      this.skipAbout()
    } else if (word.startsWith('+')) {
      // A toolchain or a shell's setting, as in `cargo +nightly test`.
    } else if (
      (isComputed || this.mayBeValue()) &&
      this.comesBefore(commands)
    ) {
      // An option that the table does not list must not hide the subcommand.
    } else {
      if (!otherwise || isComputed) this.unlisted = word
      this.enter(otherwise ?? {})
      this.operand(word)
    }
  }

  private mayBeValue(): boolean {
    const last = this.options.at(-1)
    if (!last || last.meaning || last.value !== undefined) return false
    return this.words[this.position - 2]?.startsWith('-') === true
  }

  /** Whether only options and their likely values precede a subcommand. */
  private comesBefore(commands: Table): boolean {
    const ahead = this.words.slice(this.position, this.position + 16)
    const found = ahead.find(
      (word, at) =>
        lookUp(commands, word) ||
        !(word.startsWith('-') || ahead[at - 1]?.startsWith('-')),
    )
    return found !== undefined && lookUp(commands, found) !== undefined
  }

  private operand(word: Word): void {
    const { operands } = this
    if (operands.length >= this.grammar.verbatimFrom) this.optionsEnded = true
    operands.push(word)
  }

  private option(word: Word): void {
    const equals = word.indexOf('=')
    const name = equals < 0 ? word : word.slice(0, equals)
    const value = equals < 0 ? undefined : word.slice(equals + 1)
    const singleDash = this.scopes.some(({ usage }) => usage.singleDash)
    if (word.startsWith('--')) this.add(this.fullName(name, singleDash), value)
    else if (name.length > 2 && this.meaningOf(name)) this.add(name, value)
    else if (!singleDash) this.cluster(word)
    else if (name.length > 2 && this.meaningOf(`-${name}`))
      this.add(`-${name}`, value)
    else if (name.length > 2 && takesValue(this.meaningOf(word.slice(0, 2)))) {
      this.add(word.slice(0, 2), word.slice(2))
    } else this.add(name, value)
  }

  private cluster(word: Word): void {
    for (let at = 1; at < word.length; at++) {
      // A few options have two letters, as zip's `-TT` has.
      const pair = `-${word.slice(at, at + 2)}`
      const name = takesValue(this.meaningOf(pair)) ? pair : `-${word[at]}`
      if (takesValue(this.meaningOf(name))) {
        return this.add(name, word.slice(at + name.length - 1) || undefined)
      }
      this.add(name)
    }
  }

  private add(name: string, given?: Word): void {
    const meaning = this.meaningOf(name)
    const needsValue = takesValue(meaning) && !this.isAttached(name)
    const value = given ?? (needsValue ? this.next() : undefined)
    this.options.push({ name, value, meaning })
    const { lastOptions } = this.grammar.usage
    if (namesIn(lastOptions).includes(name)) this.optionsEnded = true
  }

  private meaningOf(name: string): OptionKind | undefined {
    for (const { options } of this.scopes) {
      const meaning = options.get(name)
      if (meaning) return meaning
    }
    return undefined
  }

  private isAttached(name: string): boolean {
    const scope = this.scopes.find(({ options }) => options.has(name))
    return namesIn(scope?.usage.attached).includes(name)
  }

  private fullName(name: string, singleDash: boolean): string {
    if (this.meaningOf(name)) return name
    if (singleDash && this.meaningOf(name.slice(1))) return name.slice(1)
    if (!this.scopes.some(({ usage }) => usage.abbreviates)) return name
    for (const { options } of this.scopes) {
      // Where a prefix fits two options, the real program refuses to run.
      for (const full of options.keys()) if (full.startsWith(name)) return full
    }
    return name
  }
}

/**
 * Whether a computed word shows itself to be a file or a script's name, as
 * `out/*.dll` does. A value may split into words, so nothing after one counts.
 */
function isNoSubcommand(word: Word, commands: Table): boolean {
  const [start = ''] = word.split(UNKNOWN)
  const telling = knownParts(start).filter((part) => /[/.:]/.test(part))
  const names = namesOf(commands)
  return telling.some((part) => !names.some((name) => name.includes(part)))
}

function takesValue(meaning: OptionKind | undefined): boolean {
  return meaning !== undefined && meaning !== 'flag'
}
