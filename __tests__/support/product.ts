import { spawn, spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll, describe } from '@jest/globals'

export const REPOSITORY = resolve(fileURLToPath(import.meta.url), '../../..')

/** The folder whose action.yml and dist/ are under test. */
export const PRODUCT = process.env.STEPFENCE_TEST_PRODUCT ?? REPOSITORY
export const DIST = join(PRODUCT, 'dist')
export const CLI = join(DIST, 'cli/index.js')

const folders: string[] = []
afterAll(() => {
  // Some tests lock folders, which only root could remove as they are.
  if (process.getuid?.() && folders.length > 0) {
    spawnSync('chmod', ['-R', 'u+rwX', ...folders])
  }
  for (const folder of folders) rmSync(folder, { recursive: true, force: true })
})

/** A new folder that is removed when the test file ends. */
export function temporaryFolder(parent = tmpdir()) {
  const folder = realpathSync(mkdtempSync(join(parent, 'stepfence-test-')))
  folders.push(folder)
  return folder
}

/**
 * `describe` for tests that need something of the machine. Where it is
 * missing they skip aloud, or fail if STEPFENCE_TEST_ALL is set.
 */
export function describeIf(available, need, title, body) {
  if (available) return describe(title, body)
  if (process.env.STEPFENCE_TEST_ALL) throw new Error(`${title} needs ${need}`)
  process.stderr.write(`SKIPPED: ${title} (needs ${need})\n`)
  return describe.skip(title, body)
}

interface Options {
  cwd?: string
  env?: Record<string, string | undefined>
  input?: string | Buffer
}

/** Runs a program to its end, with nothing of this environment but PATH. */
export function execute(program, args, { cwd, env, input }: Options = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
  })
  let stdout = ''
  let stderr = ''
  child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text))
  child.stderr.setEncoding('utf8').on('data', (text) => (stderr += text))
  // A program may exit without reading its input.
  child.stdin.on('error', () => {}).end(input)
  return new Promise<{ status: number | null; stdout: string; stderr: string }>(
    (done, fail) => {
      child.on('error', fail)
      child.on('close', (status) => done({ status, stdout, stderr }))
    },
  )
}

export function stepfence(args, options: Options = {}) {
  return execute(process.execPath, [CLI, ...args], options)
}
