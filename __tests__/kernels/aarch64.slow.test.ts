import { chmodSync, copyFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { copyOfDist, works } from '../support/accounts.js'
import { describeIf, execute, temporaryFolder } from '../support/product.js'

const available = process.arch === 'x64' && works('qemu-aarch64', '--version')

describeIf(available, 'qemu-user', 'the aarch64 launcher, emulated', () => {
  /** A product whose launcher is the aarch64 one. */
  function emulatedProduct() {
    const dist = copyOfDist()
    const launcher = join(temporaryFolder(), 'launcher')
    copyFileSync(join(dist, 'native/launcher-aarch64'), launcher)
    chmodSync(launcher, 0o755)
    writeFileSync(
      join(dist, 'native/launcher-x86_64'),
      `#!/bin/sh\nPATH='${process.env.PATH}' exec qemu-aarch64 ${launcher} "$@"\n`,
    )
    return { cli: join(dist, 'cli/index.js'), launcher }
  }

  // The emulator has no seccomp and no Landlock, so no tier can be had in it.
  test('starts, reads a plan, and reports the layer that the emulator lacks', async () => {
    const args = [emulatedProduct().cli, 'doctor', '--format', 'json']
    const { stdout } = await execute(process.execPath, args, {
      cwd: temporaryFolder(),
    })
    const { sandbox, obstacles } = JSON.parse(stdout)
    expect(sandbox).toBe('none')
    expect(obstacles.at(-1).reason).toMatch(/`restricted` fails: cannot \w+/)
  })

  test("fails closed in a watched program's place when there is no gate", async () => {
    const result = await execute('qemu-aarch64', [emulatedProduct().launcher])
    expect(result.status).toBe(125)
    expect(result.stderr).toMatch(/^stepfence: cannot /)
  })
})
