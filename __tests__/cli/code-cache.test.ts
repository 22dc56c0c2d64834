import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { codeCacheFolder } from '../../src/core/code-cache.js'
import {
  describeIf,
  execute,
  stepfence,
  temporaryFolder,
} from '../support/product.js'

const first = await stepfence(['run', '--format=json', '-c', 'true'], {
  cwd: temporaryFolder(),
})
const cache = codeCacheFolder()

describeIf(
  first.stdout.includes('"isolated"'),
  'the isolated tier',
  'the code cache',
  () => {
    test('no step can see or change the compiled code', async () => {
      const cwd = temporaryFolder()
      const decoy = `${cache}/decoy-${process.pid}`
      writeFileSync(join(cwd, 'policy.yml'), 'writable: [/tmp]')
      writeFileSync(
        join(cwd, 'probe.sh'),
        `ls ${cache} | head -1; touch ${decoy} && rm ${decoy} && echo wrote`,
      )

      const control = await execute('sh', ['probe.sh'], { cwd })
      expect(control.stdout).toMatch(/main\.js.*\nwrote\n$/)
      const confined = await stepfence(
        ['run', '--policy', 'policy.yml', '-c', 'sh probe.sh || echo ran'],
        { cwd },
      )
      expect(confined.stdout).toBe('ran\n')
      expect(readdirSync(cache).length).toBeGreaterThan(0)
    })
  },
)
