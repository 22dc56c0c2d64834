import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, jest, test } from '@jest/globals'
import { writeFiles } from '../support/job.js'
import { describeIf, stepfence, temporaryFolder } from '../support/product.js'
import * as projects from './projects.js'

jest.setTimeout(180_000)
const { RUSTUP_HOME, CARGO_HOME, JAVA_HOME } = process.env

function describeWith(programs: string[], body) {
  const found = spawnSync('which', programs).status === 0
  const names = programs.join(', ')
  describeIf(found, names, `confined and unchanged: ${names}`, body)
}

/** Runs a project's usual commands, which must need no approval, and pass. */
async function build(files, script, env = {}) {
  const cwd = temporaryFolder()
  const aside = temporaryFolder()
  const [report, policy] = ['report', 'policy'].map((it) => join(aside, it))
  // A build that hangs must not outlive its test.
  writeFiles(aside, { policy: 'version: 1\nlimits: { time: 150s }' })
  writeFiles(cwd, files)
  const flags = ['--report', report, '--policy', policy]
  const result = await stepfence(['run', ...flags, '-c', script], {
    cwd,
    env: { RUSTUP_HOME, CARGO_HOME, JAVA_HOME, CI: 'true', ...env },
  })
  expect(result).toEqual(expect.objectContaining({ status: 0 }))
  expect(JSON.parse(readFileSync(report, 'utf8'))).toMatchObject({
    findings: [],
    run: { sandbox: 'isolated' },
  })
  return { ...result, cwd }
}

function fingerprint(folder) {
  const listing = execFileSync('find', [
    folder,
    '-type',
    'f',
    '-printf',
    '%p %C@\n',
  ])
  return listing.toString().split('\n').sort()
}

describeWith(['npm', 'pnpm'], () => {
  test.each(['npm', 'pnpm'])(
    '%s installs, and tests with a localhost server and WebAssembly',
    async (manager) => {
      const script = `${manager} install --offline && ${manager} test`
      const { stdout } = await build(projects.NODE_PROJECT, script)
      expect(stdout).toMatch(/pass 5\n.* fail 0/)
    },
  )
})

describeWith(['/usr/bin/python3', '/usr/bin/pytest'], () => {
  test('pytest runs multiprocessing in a venv, with semaphores and a forkserver', async () => {
    const { stdout } = await build(
      projects.PYTHON_PROJECT,
      `/usr/bin/python3 -m venv --without-pip --system-site-packages .venv
        source .venv/bin/activate
        python -m pytest -q`,
    )
    expect(stdout).toContain('6 passed')
  })

  test('pip installs a wheel, and the real toolchain is untouched', async () => {
    const toolchain = temporaryFolder()
    const venv = ['-m', 'venv', '--without-pip', '--system-site-packages']
    execFileSync('/usr/bin/python3', [...venv, toolchain])
    const before = fingerprint(toolchain)
    const { stdout } = await build(
      projects.WHEEL_PROJECT,
      'make && python -m pip install -q --no-index ./greeting-1-py3-none-any.whl && ./use.sh',
      { PATH: `${toolchain}/bin:${process.env.PATH}` },
    )
    expect(stdout).toContain(`${toolchain}/bin/greeting\nhello\n`)
    expect(fingerprint(toolchain)).toEqual(before)
  })
})

describeWith(['go'], () => {
  test('go tests and installs, and the real GOPATH and cache are untouched', async () => {
    const HOME = temporaryFolder()
    writeFiles(HOME, { 'go/bin/other': '', '.cache/go-build/README': '' })
    const before = fingerprint(HOME)
    const { stdout } = await build(
      projects.GO_PROJECT,
      'go test ./... && go install . && ./use.sh',
      { HOME, PATH: `${HOME}/go/bin:${process.env.PATH}` },
    )
    expect(stdout).toMatch(/^ok .*\nhello\n$/)
    expect(fingerprint(HOME)).toEqual(before)
  })
})

describeWith(['cargo'], () => {
  test('cargo builds with a build script, and tests', async () => {
    const { stdout } = await build(projects.RUST_PROJECT, 'cargo test')
    expect(stdout).toContain('1 passed')
  })
})

describeWith(['javac', 'java'], () => {
  test('Java starts 500 threads, a server and a process', async () => {
    const script = 'javac Main.java && java Main'
    expect((await build(projects.JAVA_PROJECT, script)).stdout).toBe('hello\n')
  })
})

describeWith(['cc', 'make'], () => {
  test('configure and make work with AddressSanitizer, which finds overflows and leaks', async () => {
    const script = 'CFLAGS=-fsanitize=address ./configure && make -s -j2'
    const { stdout } = await build(projects.C_PROJECT, script)
    expect(stdout).toBe('heap-buffer-overflow\ndetected memory leaks\n')
  })
})

describeWith(['chromium'], () => {
  test('headless Chromium renders a page from localhost', async () => {
    const { stdout, cwd } = await build(projects.BROWSER_PROJECT, 'npm test')
    expect(stdout).toContain('42 rendered')
    expect(existsSync(join(cwd, 'page.png'))).toBe(true)
  })
})

describeWith(['git'], () => {
  test('git adds, commits and stashes, and runs hooks from a linked folder', async () => {
    const { stdout } = await build(
      { 'hooks/pre-commit': '#!/bin/sh\necho checked > checked\n', file: '' },
      `git init -q -b main && rm -r .git/hooks && ln -s ../hooks .git/hooks
      git config user.name maintainer && git config user.email maintainer@example.com
      git add . && git commit -qm first && echo more > file && git stash -q
      cat checked file && git stash pop -q && cat file`,
    )
    expect(stdout).toBe('checked\nmore\n')
  })
})

describeWith(['bash'], () => {
  test('no placeholder appears in the workspace, during the step or after', async () => {
    const { stdout, cwd } = await build({ file: '' }, 'ls -A')
    expect(stdout).toBe('file\n')
    expect(readdirSync(cwd)).toEqual(['file'])
  })

  test('the standard streams open by name, and process substitution works', async () => {
    const { stdout, stderr } = await build(
      {},
      'echo a > /dev/stdout; echo b > /dev/stderr; cat <(echo c); echo d | cat /dev/stdin',
    )
    expect({ stdout, stderr }).toEqual({ stdout: 'a\nc\nd\n', stderr: 'b\n' })
  })

  test('a job that ends during an exec never breaks it', async () => {
    const loop =
      '#!/bin/bash -e\nfor n in {1..500}; do (true & exec rm -f none); done\necho $n\n'
    expect((await build({ loop }, './loop')).stdout).toBe('500\n')
  })
})
