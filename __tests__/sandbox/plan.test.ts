// To accept a change to a plan, run this with UPDATE_PLANS=1 and read the diff.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { planIsolated } from '../../src/sandbox/plan/isolated.js'
import { layersOf } from '../../src/sandbox/plan/layers.js'
import { planProcess } from '../../src/sandbox/plan/process.js'
import { planRestricted } from '../../src/sandbox/plan/restricted.js'
import { REPOSITORY } from '../support/product.js'

const HOME = '/home/runner'
const WORKSPACE = `${HOME}/work/app/app`
const JOB = `${HOME}/work/_temp/stepfence`
const STORAGE = `${JOB}/storage`
const FACTS = { pid: 50, uid: 1001, gid: 118, groups: [4], memoryBytes: 16e9 }

const HOST = {
  workspace: WORKSPACE,
  workspaceIsWritable: true,
  whole: [],
  own: { tmp: '/tmp', 'runner-temp': `${HOME}/work/_temp`, home: HOME },
  homeHoldsMounts: false,
  system: ['/usr', '/etc', '/opt'],
  installFolders: [],
  tools: [
    { path: '/opt/hostedtoolcache', kind: 'toolchain' },
    { path: `${HOME}/.cargo`, kind: 'toolchain' },
    { path: `${HOME}/.npm`, kind: 'cache' },
  ],
  missingCaches: [],
  fillsCaches: false,
  readable: [],
  writable: [],
  missing: [],
  devices: [],
  exchange: `${STORAGE}/commands`,
  hidden: [
    { path: JOB, kind: 'folder' },
    { path: `${HOME}/.ssh`, kind: 'folder' },
    { path: `${HOME}/.cargo/credentials.toml`, kind: 'file' },
    { path: '/etc/shadow', kind: 'file' },
  ],
  links: [{ path: '/bin', target: 'usr/bin' }],
  warnings: [],
}

const RESOLVER = { protocol: 'udp', address: '198.18.0.1', port: 53 }

function isolated({ method, holder, listeners = [], ...changes }) {
  const host = { ...HOST, ...changes }
  const layers = layersOf(host, STORAGE)
  return planIsolated({
    method,
    facts: FACTS,
    host,
    layers,
    holder,
    overlays: layers.overlays().map((overlay, index) => ({
      ...overlay,
      mountPoint: `${STORAGE}/overlays/${index}`,
      isMounted: holder !== undefined && index === 0,
    })),
    git: [
      {
        source: `${STORAGE}/run/git`,
        target: `${WORKSPACE}/.git`,
        writable: true,
      },
    ],
    network: {
      addresses: ['198.18.0.1/16'],
      listeners: [RESOLVER, ...listeners],
      routesIPv6: listeners.length > 0,
      files: [{ path: '/etc/resolv.conf', text: 'nameserver 198.18.0.1\n' }],
    },
    gate: {
      folder: `${STORAGE}/run/gate`,
      launcher: `${JOB}/launcher`,
      programs: ['rm', 'sudo'],
      masked: ['/usr/bin'],
    },
  })
}

const PLANS = {
  'through-sudo': () => isolated({ method: 'sudo' }),
  'beside-another-step': () =>
    isolated({ method: 'user-namespace', holder: 77 }),
  'with-grants': () =>
    isolated({
      method: 'root',
      workspaceIsWritable: false,
      fillsCaches: true,
      readable: [HOME],
      writable: ['/srv/reports'],
      devices: ['/dev/kvm'],
      listeners: [{ protocol: 'tcp', address: '0.0.0.0', port: 443 }],
    }),
  restricted: () =>
    planRestricted({
      facts: FACTS,
      host: HOST,
      own: [`${STORAGE}/linked-home`, `${STORAGE}/tmp`],
      launcher: `${JOB}/launcher`,
      gateSocket: `${STORAGE}/run/gate/.socket`,
      listings: new Map([
        ['/etc', ['hosts', 'shadow']],
        [`${HOME}/.cargo`, ['bin', 'credentials.toml']],
      ]),
    }),
  'process-in-a-container': () =>
    planProcess({
      facts: { ...FACTS, uid: 0 },
      limits: DEFAULT_POLICY.defaultRole.limits,
      command: {
        argv: ['/bin/bash', '-c', 'prelude'],
        env: { CI: 'true', REMOVED: undefined },
        text: Buffer.from('make test\n'),
      },
      cwd: WORKSPACE,
      mergesOutput: true,
      workspaceOwner: 1001,
      storage: STORAGE,
    }),
}

function show(field) {
  return /^\S+$/.test(field) ? field : JSON.stringify(String(field))
}

test.each(Object.keys(PLANS))('the plan %s is as its file says', (name) => {
  const file = join(REPOSITORY, '__tests__/sandbox/plans', `${name}.txt`)
  const lines = PLANS[name]().map((fields) => `${fields.map(show).join(' ')}\n`)
  if (process.env.UPDATE_PLANS) writeFileSync(file, lines.join(''))
  expect(lines.join('')).toBe(readFileSync(file, 'utf8'))
})
