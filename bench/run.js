// npm run bench [-- PART…] prints every figure from one run, as Markdown.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { cpus, release, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { installPeers } from './peers.js'

const PARTS = ['start-up', 'judge', 'launcher', 'relay', 'mcp']

const chosen = process.argv.length > 2 ? process.argv.slice(2) : PARTS
const unknown = chosen.find((part) => !PARTS.includes(part))
if (unknown) {
  console.error(`There is no part "${unknown}". Use: ${PARTS.join(', ')}.`)
  process.exit(2)
}

const root = resolve(fileURLToPath(import.meta.url), '../..')
const dist = join(process.env.STEPFENCE_TEST_PRODUCT ?? root, 'dist')
const cli = join(dist, 'cli/index.js')
const scratch = mkdtempSync(join(tmpdir(), 'stepfence-bench-'))
const peers = join(scratch, 'peers')

function row({ name, value, unit, target = '', met }) {
  const shown = value >= 1000 ? Math.round(value) : Number(value.toPrecision(3))
  const verdict = met === undefined ? '' : met ? 'met' : 'MISSED'
  return `| ${name} | ${shown} ${unit} | ${target ?? ''} | ${verdict} |`
}

try {
  const machine = `${cpus().length} × ${cpus()[0].model}, Linux ${release()}`
  console.log(
    `${machine}, Node ${process.version}; ${installPeers(peers).join(', ')}\n`,
  )
  console.log('| Measure | Result | Target | |\n| --- | --- | --- | --- |')
  for (const part of chosen) {
    const folder = join(scratch, part)
    mkdirSync(folder)
    const { measure } = await import(`./${part}.js`)
    for (const result of await measure({ cli, dist, peers, folder })) {
      console.log(row(result))
      if (result.met === false) process.exitCode = 1
    }
  }
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
