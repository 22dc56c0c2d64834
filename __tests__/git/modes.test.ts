import { describe, expect, test } from '@jest/globals'
import { describeAs, Machine, ORDINARY } from '../support/accounts.js'

const FOLDERS = 'a/b/c/d a/b/c a/b a inner/.git/hooks inner/.git inner e'
const LOCK = `chmod 0 a/b/c/d; chmod 111 a/b/c; chmod 0 a/b
  chmod 311 a e inner/.git/hooks; chmod 500 inner/.git; chmod 600 inner`
/** Reads each mode before it opens that folder. */
const MODES = `for path in $(tr ' ' '\\n' <<< '${FOLDERS}' | tac); do
  stat -c '%a %n' $path; chmod u+x $path; done`
const SETUP = `git init -q; git init -q inner; mkdir -p ${FOLDERS}`

describeAs([ORDINARY], (ordinary) => {
  describe.each(['isolated', 'restricted'] as const)('in %s', (tier) => {
    const account = { ...ordinary, tier }
    async function expectAsOutside(machine) {
      const control = new Machine(account)
      const { stdout } = await control.outside(`${SETUP}; ${LOCK}; ${MODES}`)
      expect(stdout).toContain('311 e')
      expect((await machine.outside(MODES)).stdout).toBe(stdout)
    }

    test('a run leaves locked folders as they were', async () => {
      const machine = new Machine(account)
      await machine.outside(`${SETUP}; ${LOCK}`)
      const { stdout, stderr } = await machine.confined('stat -c %a e')
      expect({ stdout, stderr }).toEqual({ stdout: '311\n', stderr: '' })
      await expectAsOutside(machine)
    })

    test('so does one that is killed', async () => {
      const machine = new Machine(account)
      await machine.outside(`${SETUP}; ${LOCK}`)
      const running = machine.confined('echo ready; sleep 50')
      await running.printed('ready')
      running.child.kill('SIGKILL')
      await running
      await expectAsOutside(machine)
    })

    test('the modes that a step sets stay, and hide no setting', async () => {
      const machine = new Machine(account)
      await machine.outside(SETUP)
      const { stderr } = await machine.confined(
        `git -C inner config core.fsmonitor x; ${LOCK}`,
      )
      expect(stderr).toContain('core.fsmonitor')
      await expectAsOutside(machine)
      const { stdout } = await machine.outside('cat inner/.git/config')
      expect(stdout).toContain('[core]')
      expect(stdout).not.toContain('fsmonitor')
    })
  })
})
