import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from './timing.js'

const PEERS = ['@anthropic-ai/sandbox-runtime', 'cc-safety-net']

/** A network namespace with nothing in it. */
export const OFFLINE = ['unshare', '--map-root-user', '--net']

export function installPeers(folder) {
  mkdirSync(folder)
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
  run(['npm', 'install', '--ignore-scripts', ...PEERS], {
    cwd: folder,
    env: process.env,
  })
  return PEERS.map((name) => {
    const manifest = join(folder, 'node_modules', name, 'package.json')
    return `${name} ${JSON.parse(readFileSync(manifest, 'utf8')).version}`
  })
}
