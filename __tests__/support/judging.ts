import { readFileSync } from 'node:fs'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { judgeScript } from '../../src/judge/judge.js'
import { markByType } from '../../src/scan/expression-types.js'

export const WORKSPACE = '/home/runner/work/app/app'
export const HOME = '/home/runner'
export const RUNNER_TEMP = '/home/runner/work/_temp'

/** A hosted runner's layout. Nothing in it exists, and nothing is run. */
export function runnerContext(changes = {}) {
  return {
    workspace: WORKSPACE,
    cwd: WORKSPACE,
    home: HOME,
    runnerTemp: RUNNER_TEMP,
    env: { HOME, RUNNER_TEMP, GITHUB_WORKSPACE: WORKSPACE },
    envIsComplete: false,
    system: 'linux' as const,
    sandbox: 'isolated' as const,
    require: 'restricted' as const,
    strict: false,
    role: DEFAULT_POLICY.defaultRole,
    rules: [],
    ...changes,
  }
}

export function concernsIn(script, changes = {}) {
  return judgeScript(script, runnerContext(changes))
}

export function rulesIn(script, changes = {}) {
  return concernsIn(script, changes).map(({ rule }) => rule)
}

/** `floor`, `deny`, `ask` or `allow`. An approved ask counts as `allow`. */
export function classOf(script, changes = {}) {
  const concerns = concernsIn(script, changes)
  if (concerns.some(({ rule }) => rule.startsWith('floor/'))) return 'floor'
  if (concerns.some(({ verdict }) => verdict === 'deny')) return 'deny'
  return concerns.every((concern) => concern.allowedByPolicy) ? 'allow' : 'ask'
}

/** Model-labelled commands. They are data, and are never executed. */
export const CASES = readFileSync(
  new URL('../fixtures/commands.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map((row) => ({ ...row, command: markByType(row.command) }))
