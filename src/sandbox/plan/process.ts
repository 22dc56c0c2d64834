import { basename, dirname } from 'node:path'
import type { Limits } from '../../core/policy.js'
import type { ProcessFacts } from '../inspect/process.js'
import type { ScriptCommand } from '../shell.js'
import type { Instruction } from './instructions.js'

export interface ProcessParts {
  facts: ProcessFacts
  limits: Limits
  command: ScriptCommand
  cwd: string
  mergesOutput: boolean
  workspaceOwner: number
  storage: string
}

/** The limits that the launcher watches. The supervisor counts time and output. */
export function planLimits(limits: Limits, facts: ProcessFacts): Instruction {
  const { memory } = limits
  const whole = (value: number): number =>
    Math.ceil(Math.min(value, Number.MAX_SAFE_INTEGER))
  return [
    'limits',
    whole(
      'bytes' in memory
        ? memory.bytes
        : (facts.memoryBytes * memory.percent) / 100,
    ),
    whole(limits.cpu * 1000),
    whole(limits.processes),
    whole(limits['open-files']),
  ]
}

/** What to start, and under which limits: the same in both tiers. */
export function planProcess(parts: ProcessParts): Instruction[] {
  const { facts, command, storage } = parts
  const variables = Object.entries(command.env).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  )
  const plan: Instruction[] = [
    planLimits(parts.limits, facts),
    ['discard', dirname(storage), basename(storage)],
    ['chdir', parts.cwd],
    ['environment', ...variables],
    ['script', command.text],
    ['execute', ...command.argv],
  ]
  if (parts.mergesOutput) plan.push(['merge-output'])
  // A container job runs as root in a workspace that is the runner's. Without
  // this one capability it could not write there.
  if (facts.uid === 0 && parts.workspaceOwner !== 0) {
    plan.push(['keep-dac-override'])
  }
  return plan
}
