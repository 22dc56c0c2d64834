import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { formatConfig, parseConfig } from '../../src/git/config.js'
import { withoutCredentials } from '../../src/git/credentials.js'
import { readIndex } from '../../src/git/index-file.js'
import { keepHarmless } from '../../src/git/settings.js'
import { temporaryFolder } from '../support/product.js'

const folder = temporaryFolder()
const git = (args, cwd = folder) =>
  execFileSync('git', args, { cwd, env: { PATH: process.env.PATH } }).toString()
const read = (text) =>
  parseConfig(text).map(({ key, value }) => ({ key, value }))

function readByGit(text) {
  writeFileSync(join(folder, 'config'), text)
  const lines = git(['config', '-f', 'config', '-lz']).split('\0').slice(0, -1)
  return lines.map((line) => {
    const [, key, value = null] = /^([^\n]*)(?:\n(.*))?$/s.exec(line)
    return { key, value }
  })
}

describe('git config', () => {
  test('is read as git reads it', () => {
    const text = [
      '\uFEFF# comment',
      '[Core] Bare = false ; note\r',
      '\tflag',
      '[remote "A \\"b\\" \\\\.c"]',
      ' url = " x#y " z\\',
      'more \\n\\"',
      '[old.Style]',
      'empty =',
    ].join('\n')
    expect(read(text)).toEqual(readByGit(text))
  })

  test('no value or name that is written can add a setting', () => {
    const unit = fc.constantFrom(...'a "\\#;[]=\t.')
    const line = fc.constantFrom('\n', '\r', '\\', '"', '[core]', 'pager=x')
    const setting = fc.record({
      key: fc.string({ unit }).map((name) => `branch.${name}.merge`),
      value: fc.string({ unit: fc.oneof(unit, line) }),
    })
    const settings = fc.sample(setting, { seed: 3, numRuns: 500 })
    expect(readByGit(formatConfig(settings))).toEqual(settings)
    expect(read(formatConfig(settings))).toEqual(settings)
  })

  test('a malformed line is named', () => {
    expect(() => parseConfig('[a]\nb = "open\n')).toThrow('line 2')
  })

  test('an ssh user is no credential', () => {
    const settings = read('[remote "o"]\nurl = ssh://git@example.com/a.git')
    expect(withoutCredentials(settings)).toEqual(settings)
  })
})

describe("a step's changes to the config", () => {
  const original =
    '# mine\n[remote "origin"]\n\turl = https://example.com/a\n[user]\n\tname = old\n'
  const apply = (added, isSecondary = false) =>
    keepHarmless({
      original,
      shown: read(original),
      written: read(original.replace('\tname = old\n', '') + added),
      isSecondary,
    })

  test('harmless ones are applied, and the other lines stay', () => {
    expect(apply('name = new\n[branch "b"]\nremote = origin')).toEqual({
      text: '# mine\n[remote "origin"]\n\turl = https://example.com/a\n[user]\n[user]\n\tname = new\n[branch "b"]\n\tremote = origin\n',
      refused: [],
    })
  })

  test.each([
    '[core]\nfsmonitor = x',
    '[core]\nhooksPath = x',
    '[include]\npath = x',
    '[alias]\nst = !x',
    '[filter "a"]\nclean = x',
    '[remote "origin"]\nurl = https://example.org/b',
    '[remote "b"]\nurl = ext::x',
    '[branch "b"]\nremote = planted',
    '[submodule "a"]\nupdate = !x',
    '[submodule "a"]\nurl = helper://x',
    '[remote "b"]\npromisor = true',
  ])('%j is refused in any repository', (added) => {
    expect(apply(added, true).refused).toHaveLength(1)
    expect(apply(added, true).text).toBe(apply('').text)
  })

  test('only a repository other than the checkout gains a remote', () => {
    const added = '[remote "b"]\nurl = https://example.org/b'
    expect(apply(added).refused).toEqual(['remote.b.url'])
    expect(apply(added, true).text).toContain('https://example.org/b')
  })
})

describe('the index', () => {
  const paths = ['a/b/module', `long/${'x'.repeat(200)}`, 'zü']

  function indexOf(options: string[], format = 'sha1') {
    const cwd = temporaryFolder()
    const id = '1'.repeat(format === 'sha1' ? 40 : 64)
    git(['init', '-q', '-b', 'main', `--object-format=${format}`], cwd)
    const entries = [
      `100644,${id},a/b/file`,
      `100644,${id},${'d/'.repeat(2500)}f`,
    ]
      .concat(paths.map((path) => `160000,${id},${path}`))
      .flatMap((entry) => ['--cacheinfo', entry])
    git(['update-index', '--add', ...entries], cwd)
    git(['update-index', ...options], cwd)
    return readFileSync(join(cwd, '.git/index'))
  }

  test.each([
    [['--index-version', '2'], 'sha1', 20],
    [['--skip-worktree', 'a/b/file'], 'sha1', 20],
    [['--index-version', '4'], 'sha1', 20],
    [['--index-version', '4'], 'sha256', 32],
  ])('gives its submodules (%j, %s)', (options, format, idBytes) => {
    expect(readIndex(indexOf(options, format), idBytes)).toEqual({
      gitlinks: paths,
      sparseFolders: [],
    })
  })

  test.each(['../../xx', '.git/x/y', '/etc/x/y', 'a/.GIT/x'])(
    'is refused if it names %s',
    (path) => {
      const bytes = indexOf([])
      bytes.write(path, bytes.indexOf('a/b/file'))
      expect(readIndex(bytes, 20).flaw).toMatch('outside the work tree')
    },
  )

  test('is refused if its offset table leads git to other entries', () => {
    const cwd = temporaryFolder()
    git(['init', '-q', '-b', 'main'], cwd)
    for (const name of 'abcd') writeFileSync(join(cwd, name), '')
    git(['-c', 'index.threads=2', 'add', '.'], cwd)
    const bytes = readFileSync(join(cwd, '.git/index'))
    expect(readIndex(bytes, 20).flaw).toBeUndefined()
    for (const at of [bytes.indexOf('IEOT') + 12, bytes.indexOf('EOIE') + 8]) {
      const moved = Buffer.from(bytes)
      moved.writeUInt32BE(bytes.readUInt32BE(at) + 8, at)
      expect(readIndex(moved, 20).flaw).toBe('it is malformed')
    }
  })

  test('is refused if it lacks its shared half, or is cut short', () => {
    expect(readIndex(indexOf(['--split-index']), 20).flaw).toBeDefined()
    expect(readIndex(indexOf([]).subarray(0, 200), 20).flaw).toBeDefined()
  })
})
