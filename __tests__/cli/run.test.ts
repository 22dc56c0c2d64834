import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { copyOfDist } from '../support/accounts.js'
import {
  CLI,
  describeIf,
  execute,
  REPOSITORY,
  stepfence,
  temporaryFolder,
} from '../support/product.js'

const doctor = await stepfence(['run', '--format', 'json', '-c', 'true'], {
  cwd: temporaryFolder(),
})
const isIsolated = doctor.stdout.includes('"isolated"')

function project(files = {}) {
  const cwd = temporaryFolder()
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(join(cwd, name, '..'), { recursive: true })
    writeFileSync(join(cwd, name), text, { mode: 0o755 })
  }
  const run = (args, options = {}) =>
    stepfence(['run', ...args], { cwd, ...options })
  const report = () =>
    JSON.parse(readFileSync(join(cwd, 'report.json'), 'utf8'))
  return { cwd, run, report, has: (name) => existsSync(join(cwd, name)) }
}

describe('the command line', () => {
  test('prints its version', async () => {
    const { version } = JSON.parse(
      readFileSync(join(REPOSITORY, 'package.json'), 'utf8'),
    )
    expect((await stepfence(['--version'])).stdout).toBe(`${version}\n`)
  })

  test.each(['check', 'run', 'doctor', 'init', 'explain', 'serve'])(
    'has help for %s',
    async (name) => {
      const { status, stdout } = await stepfence([name, '--help'])
      expect(status).toBe(0)
      expect(stdout).toContain(`Usage: stepfence ${name}`)
    },
  )

  test.each([
    [['run', 'missing.sh'], 'does not exist'],
    [['missing.sh'], 'does not exist'],
    [['run', '.'], 'not a regular file'],
    [['run'], 'exactly one script'],
    [['run', '-c', 'true', 'a.sh'], 'exactly one script'],
    [['run', '--frobnicate'], 'stepfence run --help'],
    [['run', '--sandbox', 'tight', '-c', 'true'], 'none, restricted, isolated'],
    [['run', '--role', 'release', '-c', 'true'], 'no role "release"'],
    [['run', '--approve', 'all', '-c', 'true'], '32 hexadecimal'],
    [
      ['run', '--policy', 'missing.yml', '-c', 'true'],
      'Cannot read the policy',
    ],
    [
      ['run', '--report', 'missing/report.json', '-c', 'true'],
      'Cannot write the report',
    ],
    [['run', '--workspace', 'missing', '-c', 'true'], 'not a folder'],
    [['chekc'], 'neither a command nor a file'],
  ])('%j is one clear error', async (args, cause) => {
    const { status, stderr } = await stepfence(args, { cwd: temporaryFolder() })
    expect(stderr).toContain(cause)
    expect(stderr.trim().split('\n')).toHaveLength(1)
    expect(status).toBe(125)
  })

  test("inside Actions, run refuses to go on without the job's state", async () => {
    const { run, has } = project()
    const env = { GITHUB_ACTIONS: 'true', RUNNER_TEMP: temporaryFolder() }
    expect((await run(['-c', 'touch ran'], { env })).status).toBe(125)
    expect(has('ran')).toBe(false)
  })

  test.each([
    ['touch ran\nshred decoy', 'deny', 2],
    ['touch ran\n\nfrobnicate', 'ask', 3],
    ['touch ran\necho "never closed', 'ask', 2],
  ])('nothing of a refused script runs: %j', async (text, verdict, line) => {
    const { run, has, report } = project({ decoy: 'decoy' })
    const { status } = await run(['--report', 'report.json', '-c', text])
    expect(status).toBe(126)
    expect(has('ran')).toBe(false)
    expect(report()).toMatchObject({ verdict, findings: [{ line }] })
    expect(report().run).toBeUndefined()
  })
})

const nameless = ['--reuid=54321', '--regid=54321', '--clear-groups']
const mayBeNameless =
  spawnSync('setpriv', [...nameless, process.execPath, '-v']).status === 0

describeIf(
  mayBeNameless,
  'root, and a Node that all can run',
  'an account with no name',
  () => {
    test('is judged although it has no home folder', async () => {
      const cli = join(copyOfDist(), 'cli/index.js')
      const args = [
        ...nameless,
        process.execPath,
        cli,
        'check',
        '-c',
        'rm -r ~',
      ]
      const { stdout } = await execute('setpriv', args, {
        cwd: '/usr',
        env: { HOME: undefined },
      })
      expect(stdout).toContain('deny[floor/protected-path]')
    })
  },
)

describeIf(isIsolated, 'the isolated tier', 'stepfence run', () => {
  test('allowed work prints only its own output, and keeps its status', async () => {
    const result = await project().run(['-c', 'cat; echo err >&2; exit 7'], {
      input: 'in\n',
    })
    expect(result).toEqual({ status: 7, stdout: 'in\n', stderr: 'err\n' })
  })

  test('a file with a BOM and CRLF runs as the clean file, knowing its place', async () => {
    const { cwd } = project({
      'a/b.sh': '\uFEFFcd "$(dirname "$0")"\r\npwd\r\n',
    })
    expect((await stepfence(['a/b.sh'], { cwd })).stdout).toBe(`${cwd}/a\n`)
  })

  test("an id from check approves the same text's run", async () => {
    const { cwd, run, report } = project()
    const text = 'frobnicate || echo went on'
    const checked = await stepfence(['check', '--format', 'json', '-c', text], {
      cwd,
    })
    const [{ id }] = JSON.parse(checked.stdout).findings
    const { stdout } = await run([
      '--approve',
      id,
      '--report',
      'report.json',
      '-c',
      text,
    ])
    expect(stdout).toBe('went on\n')
    expect(report()).toMatchObject({
      verdict: 'allow',
      findings: [{ id, verdict: 'ask', approved: true }],
      run: { sandbox: 'isolated', exitCode: 0, limit: null },
    })
  })

  test('the real environment decides the verdict at run time', async () => {
    const { run, has } = project({ decoy: 'decoy', 'build/a': '' })
    expect(
      (await run(['-c', 'rm -r "$OUT"'], { env: { OUT: 'build' } })).status,
    ).toBe(0)
    expect(has('build')).toBe(false)
    const refused = await run(['-c', '$TOOL decoy'], { env: { TOOL: 'shred' } })
    expect(refused.stderr).toContain('deny[floor/')
  })

  test('a link that the step leaves does not redirect the report', async () => {
    const victim = join(temporaryFolder(), 'victim')
    writeFileSync(victim, 'kept')
    const { run, report } = project({
      'plant.sh': `ln -s ${victim} report.json`,
    })
    expect(
      (await run(['--report', 'report.json', '-c', 'sh plant.sh'])).status,
    ).toBe(0)
    expect(readFileSync(victim, 'utf8')).toBe('kept')
    expect(report().verdict).toBe('allow')
  })

  test.each([
    ['y', true],
    ['n', false],
    ['', false],
  ])('on a terminal an ask is a prompt, answered %j', async (answer, runs) => {
    const { cwd, has } = project({ 'step.sh': 'frobnicate || touch ran' })
    const command = `"${process.execPath}" "${CLI}" step.sh`
    const { stdout } = await execute('script', ['-qec', command, '/dev/null'], {
      cwd,
      input: `${answer}\n`,
    })
    expect(stdout).toContain('[y/N]')
    expect(has('ran')).toBe(runs)
  })
})
