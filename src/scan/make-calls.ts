// Which recipes a call of make runs, as far as the makefile's text shows.
import { isKnown, type Word } from '../core/word.js'
import type { Callee, FollowedCall } from '../judge/context.js'
import { joinPath } from '../shell/paths.js'
import { MakeExpansion, type MakeReading } from './make-expansion.js'
import { type MakeInvocation, invocationOf } from './make-invocation.js'
import { type Makefile, parseMakefile } from './make-syntax.js'
import type { Stretch } from './mapped-text.js'
import { mayBeBash } from './shells.js'
import { openBudget, SCRIPT_COST, UnreadableError } from './unreadable.js'

const DEFAULT_FILES = ['GNUmakefile', 'makefile', 'Makefile']
const MOST_INCLUDES = 64
/** A pattern rule can lead to ever longer names. */
const DEEPEST_PREREQUISITE = 32

interface MakeRule {
  targets: Word[]
  /** With a `%` for the stem: the targets' own, or a static pattern rule's. */
  pattern?: Word
  prerequisites: Word[]
  recipe: Stretch[]
}

function stemOf(pattern: Word, target: Word): Word | undefined {
  const [start = '', end] = pattern.split('%')
  const fits =
    end !== undefined &&
    target.length > start.length + end.length &&
    target.startsWith(start) &&
    target.endsWith(end)
  return fits
    ? target.slice(start.length, target.length - end.length)
    : undefined
}

/** One run of make, over its makefiles with their includes spliced in. */
class MakeRun {
  private makefile!: Makefile
  private reading!: MakeReading
  private rules: MakeRule[] = []
  private readonly made = new Set<Word>()
  private readonly callees: Callee[] = []

  constructor(
    private readonly call: FollowedCall,
    private readonly invocation: MakeInvocation,
  ) {}

  run(text: string): Callee[] {
    this.load(text)
    if (!mayBeBash(this.valueOf('SHELL'))) return []
    // `$(shell …)` in a recipe is found as that is expanded.
    for (const command of this.makefile.captures) this.add([command], false)
    this.rules = this.makefile.rules.map(({ head, recipe }) => ({
      ...this.ruleOf(head),
      recipe,
    }))
    const { goals } = this.invocation
    for (const goal of goals.length > 0 ? goals : this.defaultGoal()) {
      this.make(goal, 0)
    }
    for (const command of this.reading.shellCalls.values()) {
      this.add([command], false)
    }
    return this.callees
  }

  private load(text: string): void {
    const { call, invocation } = this
    const spend = openBudget(text, 'Makefile')
    const given = new Map([
      ['CURDIR', invocation.folder],
      ...invocation.variables,
    ])
    const seen = new Set<Word>()
    for (let content = text; ;) {
      spend(content.length / 16)
      const isSet = (name: string): boolean => call.variable(name) !== undefined
      this.makefile = parseMakefile(
        content,
        { start: 0, end: content.length },
        isSet,
      )
      const { variables, includes } = this.makefile
      const run = { given, inherited: call.variable }
      this.reading = {
        content,
        variables,
        spend,
        run,
        shellCalls: new Map(),
        used: new Set(),
      }
      // A name may rest on a variable that another include sets, so it waits.
      const ready = includes
        .map((line) => ({ line, names: this.wordsOf(line).slice(1) }))
        .filter(({ names }) => names.some((it) => isKnown(it)))
      if (ready.length === 0) return
      for (const { line, names } of ready.reverse()) {
        const texts = names
          .filter((it) => isKnown(it) && !it.includes('*') && !seen.has(it))
          .filter((it) => seen.add(it).size <= MOST_INCLUDES)
          .map((it) => call.read(joinPath(invocation.folder, it)) ?? '')
        content = [
          content.slice(0, line.start),
          ...texts,
          content.slice(line.end),
        ].join('\n')
      }
    }
  }

  private expand(stretch: Stretch): Word {
    return new MakeExpansion(this.reading, false)
      .addLine(stretch)
      .mapped.text.trim()
  }

  private wordsOf(stretch: Stretch): Word[] {
    return this.expand(stretch).match(/\S+/g) ?? []
  }

  private valueOf(name: string): Word {
    const parts = this.makefile.variables.get(name) ?? []
    return parts.map((it) => this.expand(it)).join(' ')
  }

  private ruleOf(head: Stretch): Omit<MakeRule, 'recipe'> {
    const parts = this.expand(head)
      .split(/&?::?/)
      .map((part): Word[] => part.match(/[^\s|]+/g) ?? [])
    const [targets = [], middle = [], last] = parts
    return {
      targets,
      pattern: last && middle[0],
      prerequisites: last ?? middle,
    }
  }

  private defaultGoal(): Word[] {
    const first = this.rules
      .flatMap(({ targets }) => targets)
      .find((it) => !it.includes('%') && (it[0] !== '.' || it.includes('/')))
    const isNamed = this.makefile.variables.has('.DEFAULT_GOAL')
    return [isNamed ? this.valueOf('.DEFAULT_GOAL') : (first ?? '')]
  }

  /** Its own rules, and the first pattern rule if none of those has a recipe. */
  private rulesFor(target: Word, isGoal: boolean): MakeRule[] {
    const own = this.rules.filter(({ targets }) => targets.includes(target))
    if (own.some(({ recipe }) => recipe.length > 0)) return own
    const implicit = this.rules.flatMap((rule) =>
      rule.targets
        // A bare `%` would take every source file for a target.
        .filter(
          (it) =>
            (it !== '%' || (isGoal && own.length === 0)) &&
            rule.recipe.length > 0,
        )
        .filter((it) => stemOf(it, target) !== undefined)
        .map((pattern) => ({ ...rule, pattern })),
    )
    const longestFirst = implicit.sort(
      (a, b) => b.pattern.length - a.pattern.length,
    )
    return [...own, ...longestFirst.slice(0, 1)]
  }

  private make(target: Word, depth: number): void {
    if (!isKnown(target) || this.made.has(target)) return
    if (depth > DEEPEST_PREREQUISITE) return
    this.made.add(target)
    this.reading.spend(this.rules.length)
    for (const { pattern = '', recipe, ...rule } of this.rulesFor(
      target,
      depth === 0,
    )) {
      const stem = stemOf(pattern, target)
      const needed = rule.prerequisites.map((it) =>
        it.replace('%', () => stem ?? '%'),
      )
      for (const each of needed) this.make(each, depth + 1)
      const automatic = {
        '@': target,
        '*': stem,
        '<': needed[0],
        '^': needed.join(' '),
      }
      for (const [name, value = ''] of Object.entries(automatic)) {
        this.reading.run?.given.set(name, value)
      }
      const shells = this.makefile.oneShell
        ? [recipe]
        : recipe.map((it) => [it])
      for (const lines of shells) this.add(lines, true)
    }
  }

  private add(lines: readonly Stretch[], isRecipe: boolean): void {
    const { folder, variables } = this.invocation
    this.reading.spend(SCRIPT_COST)
    const expansion = new MakeExpansion(this.reading, isRecipe)
    for (const line of lines) expansion.addLine(line)
    const exported = [...this.makefile.exported].map((name) => [
      name,
      this.makefile.variables.get(name) ? this.valueOf(name) : undefined,
    ])
    const env = Object.fromEntries([
      ...exported.filter(([, value]) => value !== undefined),
      ...variables,
    ])
    this.callees.push({ text: expansion.mapped.text, folder, env })
  }
}

export function makeCallees(call: FollowedCall): Callee[] {
  const invocation = invocationOf(call)
  if (!invocation) return []
  const { folder, files } = invocation
  const texts = (files.length > 0 ? files : DEFAULT_FILES).flatMap(
    (name) => call.read(joinPath(folder, name)) ?? [],
  )
  const text = files.length > 0 ? texts.join('\n') : texts[0]
  try {
    return text ? new MakeRun(call, invocation).run(text) : []
  } catch (error) {
    // A makefile that is too large to read shows nothing.
    if (error instanceof UnreadableError) return []
    throw error
  }
}
