import { statSync } from 'node:fs'
import { totalmem } from 'node:os'
import type { Limits } from '../../core/policy.js'
import type { SandboxRequest } from '../request.js'
import type { Shell } from '../shell.js'
import type { Instruction } from './instructions.js'

function memoryBytes({ memory }: Limits): number {
  if ('bytes' in memory) return memory.bytes
  // In a container the machine's memory is not all ours.
  const available = Math.min(
    totalmem(),
    process.constrainedMemory() || Infinity,
  )
  return (available * memory.percent) / 100
}

/** The limits that the launcher watches. Time and output are counted here. */
export function limitsInstruction(limits: Limits): Instruction {
  const values = [
    memoryBytes(limits),
    limits.cpu * 1000,
    limits.processes,
    limits['open-files'],
  ]
  const whole = (value: number): string =>
    String(Math.ceil(Math.min(value, Number.MAX_SAFE_INTEGER)))
  return ['limits', ...values.map(whole)]
}

/**
 * A container job runs as root in a workspace that is the runner's. Without
 * this one capability it could not write there.
 */
function needsOverride(workspace: string): boolean {
  return process.getuid?.() === 0 && statSync(workspace).uid !== 0
}

/** What to start, and under which limits: the same in both tiers. */
export function processInstructions(
  request: SandboxRequest,
  shell: Shell,
): Instruction[] {
  const variables = Object.entries(shell.env).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${value}`,
  )
  const flags = [
    ...(request.stderr === 'stdout' ? ['merge-output'] : []),
    ...(needsOverride(request.workspace) ? ['override-modes'] : []),
  ]
  return [
    ...flags.map((flag): Instruction => [flag]),
    limitsInstruction(request.limits),
    ['enter', request.cwd],
    ['environment', ...variables],
    ['script', shell.text],
    ['execute', ...shell.argv],
  ]
}
