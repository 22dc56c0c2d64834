import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { HOST_SETS } from '../../src/core/hosts.js'
import { isHostName } from '../../src/network/journal.js'
import { expandHosts, mirrorEnvironment } from '../../src/network/sets.js'
import { describeIf, temporaryFolder } from '../support/product.js'

const NODE_DOWNLOADS = ['repo.yarnpkg.com', 'nodejs.org']

function folderWith(files = {}) {
  const folder = temporaryFolder()
  for (const [name, text] of Object.entries<string>(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text, { mode: 0o755 })
  }
  return folder
}

async function onRunner(set, files, env = {}, workspace = folderWith()) {
  const runnerEnv = { HOME: folderWith(files), ...env }
  return {
    hosts: await expandHosts([set], runnerEnv, workspace),
    variables: await mirrorEnvironment([set], runnerEnv, workspace),
  }
}

test('every set is made of exact host names, and other hosts stay', async () => {
  const env = { HOME: folderWith(), npm_config_registry: 'https://npm.test' }
  for (const set of HOST_SETS) {
    const [own, ...hosts] = await expandHosts([set, '*.a.test'], env, '/none')
    expect(own).toBe('*.a.test')
    expect(hosts.length).toBeGreaterThan(0)
    expect(hosts.filter((host) => !isHostName(host))).toEqual([])
  }
})

test("with no setting, npm's registry is the one that npm names", async () => {
  const env = { PATH: process.env.PATH, HOME: folderWith() }
  const registry = execFileSync('npm', ['config', 'get', 'registry'], {
    cwd: '/',
    env: { ...env, npm_config_update_notifier: 'false' },
  })
  const { hosts, variables } = await onRunner('npm', {}, { PATH: env.PATH })
  expect(hosts).toContain(new URL(String(registry)).host)
  expect(variables).toEqual({})
})

test("a set follows the runner's mirror, and its credentials stay out", async () => {
  const npmrc = [
    'registry=https://me:hunter2@${MIRROR}:8443/npm/',
    '@corp:registry=https://scoped.test/',
    '//scoped.test/:_authToken=hunter2',
  ].join('\n')
  expect(
    await onRunner('npm', { '.npmrc': npmrc }, { MIRROR: 'mirror.test' }),
  ).toEqual({
    hosts: [...NODE_DOWNLOADS, 'mirror.test:8443', 'scoped.test'],
    variables: {
      npm_config_registry: 'https://mirror.test:8443/npm/',
      'npm_config_@corp:registry': 'https://scoped.test/',
    },
  })
})

test('a set takes no setting and runs no program from the workspace', async () => {
  const workspace = folderWith({
    '.npmrc': 'registry=https://chosen.test/',
    'bin/npm': '#!/bin/sh\n: > "$0.ran"; echo https://chosen.test/',
  })
  const env = {
    PATH: `${workspace}/bin:bin`,
    NPM_CONFIG_USERCONFIG: join(workspace, '.npmrc'),
  }
  expect((await onRunner('npm', {}, env, workspace)).hosts).toEqual(
    NODE_DOWNLOADS,
  )
  expect(existsSync(join(workspace, 'bin/npm.ran'))).toBe(false)
  expect((await onRunner('npm', {}, env)).hosts).toEqual([
    ...NODE_DOWNLOADS,
    'chosen.test',
  ])
})

test("a registry in .npmrc leaves Yarn's and corepack's in the set", async () => {
  const PATH = folderWith({
    npm: '#!/bin/sh\ncase "$*" in *--globalconfig=*) echo https://built-in.test;; esac',
    yarn: '#!/bin/sh\necho https://yarn.test',
  })
  const files = { '.npmrc': 'registry=https://mirror.test' }
  expect((await onRunner('npm', files, { PATH })).hosts).toEqual([
    ...NODE_DOWNLOADS,
    'mirror.test',
    'built-in.test',
    'yarn.test',
  ])
})

const hasCorepack = spawnSync('corepack', ['--version']).status === 0

describeIf(hasCorepack, 'corepack', 'corepack', () => {
  test.each(['is', 'is not'])(
    "names Yarn's registry where yarn %s its shim",
    async (shim) => {
      const bin = folderWith()
      const link = (name: string): void =>
        symlinkSync(
          execFileSync('which', [name], { encoding: 'utf8' }).trim(),
          join(bin, name),
        )
      link('node')
      if (shim === 'is')
        execFileSync('corepack', ['enable', 'yarn', '--install-directory', bin])
      else link('corepack')
      const { hosts } = await onRunner('npm', {}, { PATH: bin })
      expect(hosts).toEqual([
        ...NODE_DOWNLOADS,
        expect.stringContaining('yarn'),
      ])
    },
  )
})

test("pip's mirror leaves PyPI in the set where the runner has uv", async () => {
  const env = {
    PATH: folderWith({ uv: '' }),
    PIP_INDEX_URL: 'https://mirror.test',
  }
  expect((await onRunner('pypi', {}, env)).hosts).toContain('pypi.org')
  const both = { ...env, UV_DEFAULT_INDEX: 'https://mirror.test' }
  expect((await onRunner('pypi', {}, both)).hosts).toEqual(['mirror.test'])
})

test.each([
  [
    'npm',
    { '.npmrc': 'registry=https://file.test' },
    { NPM_CONFIG_REGISTRY: 'https://mirror.test' },
    [...NODE_DOWNLOADS, 'mirror.test'],
  ],
  [
    'npm',
    { '.npmrc': 'registry=https://mirror.test' },
    {
      PATH: process.env.PATH,
      YARN_REGISTRY: 'https://mirror.test',
      COREPACK_NPM_REGISTRY: 'https://mirror.test',
      NODEJS_ORG_MIRROR: 'https://node.test',
    },
    ['mirror.test', 'node.test'],
  ],
  [
    'pypi',
    {},
    { UV_DEFAULT_INDEX: 'https://mirror.test' },
    ['pypi.org', 'files.pythonhosted.org', 'mirror.test'],
  ],
  [
    'pypi',
    {
      '.config/pip/pip.conf':
        '[global]\nindex-url = https://mirror.test/simple\nextra-index-url =\n  https://a.test\n  http://b.test:81\n',
    },
    {},
    ['mirror.test', 'a.test', 'b.test:81'],
  ],
  [
    'pypi',
    {},
    { PIP_EXTRA_INDEX_URL: 'https://a.test' },
    ['pypi.org', 'files.pythonhosted.org', 'a.test'],
  ],
  [
    'go',
    { '.config/go/env': 'GOPROXY=https://mirror.test|https://b.test,direct' },
    { GOSUMDB: 'off' },
    ['mirror.test', 'b.test'],
  ],
  [
    'crates',
    {
      '.cargo/config.toml':
        '[source.crates-io]\nreplace-with = "m"\n[source.m]\nregistry = "sparse+https://mirror.test/"',
    },
    {},
    ['mirror.test'],
  ],
  [
    'crates',
    { '.cargo/config.toml': '[broken' },
    {},
    ['crates.io', 'index.crates.io', 'static.crates.io'],
  ],
  [
    'rustup',
    {},
    { RUSTUP_DIST_SERVER: 'https://mirror.test' },
    ['mirror.test'],
  ],
  [
    'maven',
    {
      '.m2/settings.xml':
        '<!-- <url>https://old.test</url> --><mirror><url>\nhttps://mirror.test/m2</url></mirror>',
    },
    {},
    ['repo.maven.apache.org', 'repo1.maven.org', 'mirror.test'],
  ],
])('%s, case %#', async (set, files, env, hosts) => {
  expect((await onRunner(set, files, env)).hosts).toEqual(hosts)
})
