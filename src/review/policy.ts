import { UserError } from '../core/errors.js'
import {
  DEFAULT_POLICY,
  DEFAULT_POLICY_FILE,
  type Policy,
} from '../core/policy.js'
import { loadPolicy } from '../policy/load.js'
import { decodeScript } from '../check/source.js'
import type { GitHub } from './github.js'

/** The policy of `commit`, or else of the default branch, if it has one. */
export async function readPolicy(
  github: GitHub,
  file: string,
  commit?: string,
): Promise<Policy | undefined> {
  const content = await github.readFile(file, commit)
  return content && loadPolicy(decodeScript(content), file)
}

/** A mistyped `policy-file` must not quietly drop the repository's rules. */
export function policyInPlaceOf(missingFile: string): Policy {
  if (missingFile === DEFAULT_POLICY_FILE) return DEFAULT_POLICY
  throw new UserError(
    `The default branch has no policy at ${missingFile}.`,
    'Merge the policy first, or correct the `policy-file` input.',
  )
}
