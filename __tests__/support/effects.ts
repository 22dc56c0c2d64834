import { expect, test } from '@jest/globals'
import { showWord, UNKNOWN } from '../../src/core/word.js'
import type { Call, Effect } from '../../src/programs/effect.js'
import { splitWords } from '../../src/programs/split-words.js'
import { effectsOf } from '../../src/programs/table.js'

const VARIABLES = new Map([
  ['HOME', '/home/u'],
  ['PWD', '/home/u/app'],
  ['GITHUB_WORKSPACE', '/home/u/app'],
])

/** In a case, `…` stands for a part that is known only at run time. */
export function callOf(command: string, stdin?: string): Call {
  return {
    argv: splitWords(command.replaceAll('…', UNKNOWN)),
    stdin: stdin?.replaceAll('…', UNKNOWN),
    variable: (name) => VARIABLES.get(name),
  }
}

function describeEffect(effect: Effect): string {
  switch (effect.kind) {
    case 'write':
    case 'remove':
      return `${effect.kind}${effect.floor ? '!' : ''} ${effect.path}`
    case 'read':
    case 'code':
      return `${effect.kind} ${effect.path ?? ''}`.trim()
    case 'link':
      return `link ${effect.path} to ${effect.target}`
    case 'network':
      return `network ${effect.hosts.join(' ')}`
    case 'system':
      return `system ${effect.what}${effect.readsWorkspace ? ' from here' : ''}`
    case 'destroy':
    case 'unknown':
      return `${effect.kind} ${effect.what}`
    case 'run': {
      const env = Object.entries(effect.env ?? {}).map((pair) => pair.join('='))
      const words = [...env, ...effect.argv].join(' ')
      return `${effect.projectTool ? 'tool' : 'run'}(${words})`
    }
    case 'script':
      return `script(${effect.text})`
    case 'within':
      return `in ${effect.folder}: ${describeEffects(effect.effects)}`
  }
}

/** One line for a list of effects. `!` marks what the floor looks at. */
export function describeEffects(effects: Effect[] | undefined): string {
  return showWord(effects?.map(describeEffect).join(', ') ?? 'not listed')
}

/** A test for each row: a command, all of its effects, and what it is fed. */
export function testEffects(rows: [string, string, string?][]): void {
  for (const [command, expected, stdin] of rows) {
    const fed = stdin === undefined ? '' : ` < ${JSON.stringify(stdin)}`
    test(`${command}${fed}`, () => {
      expect(describeEffects(effectsOf(callOf(command, stdin)))).toBe(expected)
    })
  }
}
