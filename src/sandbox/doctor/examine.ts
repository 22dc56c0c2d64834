import type { Environment } from '../../core/environment.js'
import { messageOf } from '../../core/errors.js'
import { isBelow } from '../../core/tier.js'
import { makeTemporaryFolder } from '../../core/temporary-folder.js'
import type { Sandbox } from '../request.js'
import { removeTree } from '../remove-tree.js'
import { Decoys } from './decoys.js'
import { type Guarantee, GUARANTEES } from './guarantees.js'

export interface Check {
  id: string
  guarantee: string
  /** `unproven`: the probe could not run, or failed outside the sandbox too. */
  result: 'held' | 'broken' | 'unproven' | 'not-promised'
  reason?: string
}

const UNCONFINED: Sandbox = { tier: 'none', obstacles: [] }

async function attempt(
  probe: (decoys: Decoys) => Promise<boolean>,
  sandbox: Sandbox,
  env: Environment,
): Promise<boolean> {
  const root = makeTemporaryFolder('stepfence-')
  try {
    return await probe(new Decoys(root, sandbox, env))
  } finally {
    removeTree(root, sandbox.privilegeMethod)
  }
}

async function resultOf(
  guarantee: Guarantee,
  sandbox: Sandbox,
  env: Environment,
): Promise<Pick<Check, 'result' | 'reason'>> {
  if (isBelow(sandbox.tier, guarantee.from)) return { result: 'not-promised' }
  if ('works' in guarantee) {
    const works = await attempt(guarantee.works, sandbox, env)
    return { result: works ? 'held' : 'broken' }
  }
  if (await attempt(guarantee.attack, sandbox, env)) return { result: 'broken' }
  if (await attempt(guarantee.attack, UNCONFINED, env))
    return { result: 'held' }
  return {
    result: 'unproven',
    reason: 'The probe fails without a sandbox too.',
  }
}

/** Tries each guarantee that the sandbox's tier makes. */
export async function examine(
  sandbox: Sandbox,
  env: Environment,
): Promise<Check[]> {
  const checks: Check[] = []
  for (const guarantee of GUARANTEES) {
    const result = await resultOf(guarantee, sandbox, env).catch(
      (error) => ({ result: 'unproven', reason: messageOf(error) }) as const,
    )
    checks.push({ id: guarantee.id, guarantee: guarantee.text, ...result })
  }
  return checks
}
