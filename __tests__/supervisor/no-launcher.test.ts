import { expect, test } from '@jest/globals'
import { describeAs, Machine, UNCONFINED } from '../support/accounts.js'
import { runShellJob } from '../support/shell-job.js'

const DARWIN = `Object.defineProperty(process, 'platform', { value: 'darwin' })`

describeAs([{ ...UNCONFINED, name: 'a job on macOS' }], (account) => {
  function run(script) {
    const machine = new Machine(account, { 'darwin.cjs': DARWIN })
    const use = `NODE_OPTIONS="--require $ROOT/darwin.cjs" use`
    return runShellJob(machine, `${use}\n${script}\npost`)
  }

  test('each step has its own supervisor, and they share the state', async () => {
    const job = await run(
      `stepfence run -c 'echo A=1 >> $GITHUB_ENV; sleep 0.2' 2> /dev/null &
      stepfence run -c 'echo B=2 >> $GITHUB_ENV; sleep 0.2' 2> /dev/null; wait
      stepfence run -c 'echo $A$B'; stepfence run -c 'shred decoy' &> /dev/null`,
    )
    expect(job.stdout).toMatch(/^12\n::error::Denied by floor\//)
    expect(job.status).toBe(1)
  })

  test('a record that cannot be stored fails the job', async () => {
    const job = await run(
      `(ulimit -f 0; trap '' XFSZ; stepfence run -c 'shred decoy') &> /dev/null`,
    )
    expect(job.stdout).toContain('records could not be written')
    expect(job.status).toBe(1)
  })
})
