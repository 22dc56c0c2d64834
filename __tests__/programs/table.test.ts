import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { UNKNOWN } from '../../src/core/word.js'
import { FAMILIES } from '../../src/programs/families/index.js'
import { namesOf } from '../../src/programs/grammar.js'
import { effectsOf, programNames } from '../../src/programs/table.js'
import type { Table, Usage } from '../../src/programs/usage.js'
import { WATCHED_PROGRAMS } from '../../src/programs/watched.js'
import { callOf, describeEffects } from '../support/effects.js'

const OPERANDS =
  /^((text|read|write|remove|code|script|host|source)\*? ?)*(command|tool)?$/

function usagesIn(table: Table): Usage[] {
  const below = (usage?: Usage): Usage[] =>
    usage
      ? [usage, ...usagesIn(usage.commands ?? {}), ...below(usage.otherwise)]
      : []
  return Object.values(table).flatMap(below)
}

function repeated(names: readonly string[]): string[] {
  return names.filter((name, index) => names.indexOf(name) !== index)
}

describe('the table', () => {
  const usages = FAMILIES.flatMap((family) => usagesIn(family()))

  test('holds over 400 programs, each once and in lower case', () => {
    const names = programNames()
    expect(names.length).toBeGreaterThan(400)
    expect(repeated(names)).toEqual([])
    expect(names.filter((name) => !/^[^A-Z\s]+$/.test(name))).toEqual([])
  })

  test('lists no subcommand twice', () => {
    const twice = usages.flatMap(({ commands = {} }) =>
      repeated(namesOf(commands)),
    )
    expect(twice).toEqual([])
  })

  test('spells every list of operands with roles, and one star at most', () => {
    const lists = usages
      .flatMap((usage) => [usage, ...Object.values(usage.with ?? {})])
      .map(({ operands = '' }) => operands)
    expect(
      lists.filter((list) => !OPERANDS.test(list) || /\*.*\*/.test(list)),
    ).toEqual([])
  })

  test('holds every watched program', () => {
    const unlisted = WATCHED_PROGRAMS.filter((name) => !effectsOf(callOf(name)))
    expect(unlisted).toEqual([])
    expect(WATCHED_PROGRAMS).toEqual(
      expect.arrayContaining(['rm', 'gnurm', 'sudo', 'sudo.ws']),
    )
    expect(WATCHED_PROGRAMS).not.toContain('kill')
  })

  test('gives every program effects for any words', () => {
    const word = fc.oneof(
      fc.constantFrom('', '-', '--', '-c', '-e', '-o', '-m', '-exec', '{}'),
      fc.constantFrom('run', 'install', 'exec', 'config', '__proto__', UNKNOWN),
      fc.string(),
    )
    const calls = fc.sample(fc.array(word, { maxLength: 6 }), {
      seed: 1,
      numRuns: 40,
    })
    const broken = programNames().filter((program) =>
      calls.some((words) => {
        const call = { ...callOf('', words[0]), argv: [program, ...words] }
        return /^not listed$|undefined/.test(describeEffects(effectsOf(call)))
      }),
    )
    expect(broken).toEqual([])
  })

  test('refuses to follow an input that multiplies without bound', () => {
    const call = callOf(`xargs -I% rm ${'%'.repeat(5000)}`, 'a\n'.repeat(5000))
    expect(effectsOf(call)?.map(({ kind }) => kind)).toEqual(['unknown', 'run'])
  })
})
