import { posix } from 'node:path'

/** A workflow file, or an action's folder, in the repository itself. */
export type LocalTarget = { path: string } & (
  { form: './' | '$/' } | { form: 'own name'; ref: string }
)

function pathInside(parts: readonly string[]): string | undefined {
  const path = posix.join('.', ...parts)
  return path.split('/')[0] === '..' ? undefined : path
}

/**
 * What a `uses:` names, if that lies in this repository: `./path`, `$/path` or
 * `OWNER/REPO/path@ref`. The runner takes either slash, and ignores empty parts.
 */
export function localTarget(
  uses: string | undefined,
  ownNames: readonly string[],
): LocalTarget | undefined {
  if (uses === undefined) return undefined
  if (/^(?:\.[/\\]|\$\/)/.test(uses)) {
    const path = pathInside(uses.slice(2).split(/[/\\]/))
    return path ? { path, form: uses[0] === '$' ? '$/' : './' } : undefined
  }
  const [, location = '', ref] = /^([^@]+)@([^@]+)$/.exec(uses) ?? []
  const [owner, name, ...parts] = location.split(/[/\\]/).filter(Boolean)
  const repository = `${owner}/${name}`.toLowerCase()
  const isOwn = ownNames.some((own) => own.toLowerCase() === repository)
  const path = pathInside(parts)
  return isOwn && ref && path ? { path, form: 'own name', ref } : undefined
}
