// Builds dist/, or the folder given as the argument. It needs zig on PATH.
// Nothing is minified: what ships must be as easy to review as the source.
import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import ncc from '@vercel/ncc'

const root = resolve(fileURLToPath(import.meta.url), '../..')
const out = resolve(process.argv[2] ?? join(root, 'dist'))
// Module ids come from paths, so a fixed place keeps the build reproducible.
const compiled = join(root, '.cache/compiled')

function run(program, ...args) {
  execFileSync(program, args, { cwd: root, stdio: 'inherit' })
}

/** Bundles `src/<door>/main.ts` as `<door>/index.js`, with a file for each `import()`. */
async function bundle(door) {
  // CommonJS, because Node's module loader would slow each start.
  const { code, assets } = await ncc(join(compiled, door, 'main.js'), {
    esm: false,
    cache: false,
    quiet: true,
    target: 'es2022',
    license: 'licenses.txt',
  })
  const files = {
    ...assets,
    'index.js': { source: code },
    'package.json': { source: '{ "type": "commonjs" }\n' },
  }
  const folder = join(out, door)
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  for (const [name, { source }] of Object.entries(files)) {
    const mode = String(source).startsWith('#!') ? 0o755 : 0o644
    writeFileSync(join(folder, name), source, { mode })
  }
}

process.chdir(root)
rmSync(compiled, { recursive: true, force: true })
const tsc = 'node_modules/typescript/bin/tsc'
run(process.execPath, tsc, '--outDir', compiled, '--noCheck')
await bundle('cli')
await bundle('action')
run('bash', 'scripts/build-launcher.sh', join(out, 'native'))
