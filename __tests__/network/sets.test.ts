import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { HOST_SETS } from '../../src/core/hosts.js'
import { isHostName } from '../../src/network/journal.js'
import { expandHosts, mirrorEnvironment } from '../../src/network/sets.js'
import { temporaryFolder } from '../support/product.js'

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
    hosts: ['mirror.test:8443', 'scoped.test'],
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
  expect((await onRunner('npm', {}, env, workspace)).hosts).toEqual([])
  expect(existsSync(join(workspace, 'bin/npm.ran'))).toBe(false)
  expect((await onRunner('npm', {}, env)).hosts).toEqual(['chosen.test'])
})

test.each([
  [
    'npm',
    { '.npmrc': 'registry=https://file.test' },
    { NPM_CONFIG_REGISTRY: 'https://mirror.test' },
    ['mirror.test'],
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
