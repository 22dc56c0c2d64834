import { createHash } from 'node:crypto'
import { existsSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { isWithin } from '../core/paths.js'
import type { Mount } from './object-mounts.js'

/**
 * A step's `.git` is a mount point, which `rm` can empty but not remove. Git
 * takes an empty one for none. So a call of `rm` that names it goes through a
 * script, for which only a file that is left is a failure.
 *
 * Returns what to run for `call`, where `program` is the real one. The step
 * sees `folder.real` at `folder.inside`.
 */
export function wrapRemoval(
  call: { argv: readonly string[]; folder: string },
  program: string,
  mounts: readonly Mount[],
  folder: { real: string; inside: string },
): string {
  const [name, ...args] = call.argv
  const namesMount = (arg: string): boolean => {
    const path = resolve(call.folder, arg)
    return (
      /\/\.git(\/|$)/.test(path) &&
      mounts.some(({ target }) => isWithin(target, path))
    )
  }
  if (name !== 'rm' || !args.some(namesMount)) return program
  const file = `.rm-${createHash('sha256').update(program).digest('hex')}`
  const path = `${folder.real}/${file}`
  if (!existsSync(path))
    writeFileSync(path, scriptFor(program), { mode: 0o755 })
  return `${folder.inside}/${file}`
}

function scriptFor(program: string): string {
  return `#!/bin/bash -p
rm='${program.replaceAll("'", "'\\''")}'
(exec -a rm "$rm" "$@" 2> /dev/null) && exit
for operand; do
  [[ $operand != -* && -n $(command -p find "$operand" ! -type d 2> /dev/null) ]] &&
    exec -a rm "$rm" "$@"
done
exit 0
`
}
