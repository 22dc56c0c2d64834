import type { Account, Machine } from './accounts.js'
import { copyOfDist, ROOT } from './accounts.js'

/** As in a container job: root, without the capability to make namespaces. */
export const CONTAINER: Account = {
  ...ROOT,
  name: 'in a container job',
  tier: 'restricted',
  way: undefined,
  prefix: [],
  wrapper: ['setpriv', '--bounding-set', '-sys_admin,-setfcap'],
}

// A runner in bash, so that a whole job can run as any account, and inside its
// namespaces. It has no token, so the policy is the default.
const RUNNER = String.raw`
export RUNNER_TEMP=${'$'}{JOB_TEMP:-$HOME/work/_temp} GITHUB_WORKSPACE=$PWD GITHUB_ACTIONS=true
export GITHUB_RUN_ID=1 GITHUB_RUN_ATTEMPT=1 GITHUB_JOB=test
mkdir -p "$RUNNER_TEMP" "$ROOT/files"
for name in OUTPUT ENV PATH STATE STEP_SUMMARY; do
  export GITHUB_$name=$ROOT/files/$name; : > "$ROOT/files/$name"
done
PATH=$RUNNER_TEMP/stepfence/bin:$PATH

use() { INPUT_TOKEN= node "$DIST/action/index.js" > "$ROOT/use.log"; }
post() { STATE_post=true STATE_first=true INPUT_TOKEN= node "$DIST/action/index.js"; }
# Makes its argument project code, which only the sandbox holds, and prints its name.
code() { local file; file=$(mktemp -p . code-XXXX); printf '#!/bin/bash\n%s\n' "$1" > $file; chmod +x $file; echo $file; }
step() { stepfence run -c "$(code "$1")"; }
supervisor() { pgrep -f -- "$RUNNER_TEMP/stepfence/dist/cli/index.js --supervise"; }
await() { for _ in {1..3000}; do eval "$1" && return; sleep 0.01; done; echo "never true: $1"; exit 99; }
export -f await
`

let dist: string | undefined

/** Runs `script` as a job's runner, with the functions above. */
export function runShellJob(machine: Machine, script: string, options = {}) {
  return machine.outside(RUNNER + script, {
    ...options,
    env: { DIST: (dist ??= copyOfDist()), ...options.env },
  })
}
