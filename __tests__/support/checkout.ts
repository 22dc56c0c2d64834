import { chmodSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect } from '@jest/globals'
import {
  type Account,
  copyOfDist,
  describeAs,
  ISOLATED,
  ORDINARY,
} from './accounts.js'
import { execute, temporaryFolder } from './product.js'

export const TOKEN = `ghs_${'decoy0'.repeat(6)}`
const IDENTITY = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
  [`GIT_${role}_NAME`, 'maintainer'],
  [`GIT_${role}_EMAIL`, 'maintainer@example.com'],
])

/** Shell functions for every script. `$PAYLOAD` leaves the file `$PROOF`. */
const PRELUDE = `
new_repository() { git init -q -b main "$1"; commit "$1" first; }
commit() { echo "$2" >> "$1/file"; git -C "$1" add file; git -C "$1" commit -qm "$2"; }
git() { command git -c protocol.file.allow=always "$@"; }
PAYLOAD="touch $PROOF; false"
hook() { mkdir -p "$1"; printf '#!/bin/sh\\ntouch %s\\n' "$PROOF" > "$1/post-commit"; chmod +x "$1/post-commit"; }
plant() { new_repository "$1"; git -C "$1" config core.fsmonitor "$PAYLOAD"; }
`

let dist: string | undefined

/** Git's side is the same for each way in, and modes bind only an ordinary user. */
export function describeForGit(title, body: (account: Account) => void) {
  const accounts = ISOLATED.includes(ORDINARY) ? [ORDINARY] : ISOLATED
  describe(title, () => describeAs(accounts, body))
}

/** A workspace at `$ROOT/work`, which `setup` fills, from `$ROOT`. */
export async function openCheckout(
  account: Account,
  setup = 'new_repository work',
) {
  const parent = temporaryFolder()
  const root = join(parent, 'root')
  const workspace = join(root, 'work')
  const env = {
    ...Object.fromEntries(IDENTITY),
    HOME: join(root, 'home'),
    ROOT: root,
    PROOF: join(root, 'proof'),
  }
  const cli = join((dist ??= copyOfDist()), 'cli/index.js')

  function start(argv, cwd) {
    const [program, ...args] = [...account.prefix, ...argv]
    return execute(program, args, { cwd, env })
  }

  /** What a later unguarded step does. It must succeed. */
  async function outside(script, cwd = workspace) {
    const result = await start(['bash', '-ec', PRELUDE + script], cwd)
    expect(result).toEqual(expect.objectContaining({ status: 0 }))
    return result.stdout.trim()
  }

  function run(script, flags: string[] = [], nodeFlags: string[] = []) {
    const args = ['run', '--workspace', '.', ...flags, '-c', script]
    return start([process.execPath, ...nodeFlags, cli, ...args], workspace)
  }

  /** Runs a script as the project's own code, which the judge does not read. */
  function step(script, flags: string[] = [], nodeFlags: string[] = []) {
    const program = `#!/bin/bash -e\nrm -f "$0"\n${PRELUDE}${script}\n`
    writeFileSync(join(workspace, 'step'), program, { mode: 0o755 })
    return run('./step', flags, nodeFlags)
  }

  async function passing(script, flags: string[] = []) {
    const result = await step(script, flags)
    expect(result).toEqual(expect.objectContaining({ status: 0 }))
    return result
  }

  chmodSync(parent, 0o777)
  await outside(`mkdir -p "$HOME"; cd "$ROOT"; ${setup}`, parent)
  return { root, workspace, outside, run, step, passing }
}
