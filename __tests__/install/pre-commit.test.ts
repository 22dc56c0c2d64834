import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { parse } from 'yaml'
import { writeFiles } from '../support/job.js'
import {
  execute,
  REPOSITORY,
  stepfence,
  temporaryFolder,
} from '../support/product.js'

const HOOKS = parse(
  readFileSync(join(REPOSITORY, '.pre-commit-hooks.yaml'), 'utf8'),
)
const AUTHOR = ['-c', 'user.name=maintainer', '-c', 'user.email=m@invalid']

/** Stages the files, and runs the hook on them as pre-commit would. */
async function runHook(hook, cwd, files) {
  writeFiles(cwd, files)
  await execute('git', ['add', '.'], { cwd })
  const [program, ...args] = hook.entry.split(' ')
  expect(program).toBe('stepfence')
  const names = Object.keys(files).filter(
    (name) => hook.pass_filenames !== false && RegExp(hook.files).test(name),
  )
  return stepfence([...args, ...names], { cwd })
}

test.each(HOOKS)(
  'the hook $id passes ordinary work, and fails on a deny',
  async (hook) => {
    const cwd = temporaryFolder()
    await execute('git', ['init'], { cwd })
    await execute('git', [...AUTHOR, 'commit', '--allow-empty', '-mStart'], {
      cwd,
    })
    const ordinary = { '-build.sh': 'make\n', 'notes.md': 'shred decoy\n' }
    expect((await runHook(hook, cwd, ordinary)).status).toBe(0)
    const { status, stdout } = await runHook(hook, cwd, {
      'tools/wipe.sh': 'make\nshred decoy\n',
      Makefile: 'all:\n\tshred decoy\n',
      'package.json': '{ "scripts": { "test": "shred decoy" } }',
    })
    expect(status).toBe(1)
    for (const place of ['wipe.sh:2:1', 'Makefile:2:2', 'package.json:1:']) {
      expect(stdout).toContain(place)
    }
  },
)
