// Builds dist/, or the folder given as the argument. It needs zig on PATH.
import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import ncc from '@vercel/ncc'

const root = resolve(fileURLToPath(import.meta.url), '../..')
const out = resolve(process.argv[2] ?? join(root, 'dist'))
// Module ids come from paths, so a fixed place keeps the build reproducible.
const compiled = join(root, '.cache/compiled')

function run(program, ...args) {
  execFileSync(program, args, { cwd: root, stdio: 'inherit' })
}

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { mode })
}

// CommonJS, because Node's module loader would add a tenth to each step's start.
async function bundle(door) {
  const { code, assets } = await ncc(join(compiled, door, 'main.js'), {
    esm: false,
    cache: false,
    quiet: true,
    target: 'es2022',
    license: 'licenses.txt',
  })
  const folder = join(out, door)
  rmSync(folder, { recursive: true, force: true })
  write(join(folder, 'index.js'), code, door === 'cli' ? 0o755 : 0o644)
  for (const [name, { source }] of Object.entries(assets)) {
    write(join(folder, name), source)
  }
  write(join(folder, 'package.json'), '{ "type": "commonjs" }\n')
}

process.chdir(root)
rmSync(compiled, { recursive: true, force: true })
run(process.execPath, 'node_modules/typescript/bin/tsc', '--outDir', compiled)
await bundle('cli')
await bundle('action')
run('bash', 'scripts/build-launcher.sh', join(out, 'native'))
