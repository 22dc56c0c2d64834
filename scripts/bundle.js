// Builds dist/, or the folder given as the argument. It needs zig on PATH.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import ncc from '@vercel/ncc'
import { minify } from 'terser'

const root = resolve(fileURLToPath(import.meta.url), '../..')
const out = resolve(process.argv[2] ?? join(root, 'dist'))
// Module ids come from paths, so a fixed place keeps the build reproducible.
const compiled = join(root, '.cache/compiled')

function run(program, ...args) {
  execFileSync(program, args, { cwd: root, stdio: 'inherit' })
}

function ascii(code) {
  return String(code).replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

function write(path, content, mode = 0o644) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, path.endsWith('.js') ? ascii(content) : content, { mode })
}

/** The form in which src/cli/boot.ts loads a chunk: small, and a function. */
async function asChunk(source) {
  const { code } = await minify(
    `(function (exports, require, module, __filename, __dirname) {${source}\n})`,
    { compress: false, keep_classnames: true, format: { comments: false } },
  )
  return code
}

/** Bundles `src/<source>.ts` as `<door>/<filename>`. Returns all its text. */
async function bundle(source, filename, { finish = String, ...options } = {}) {
  // CommonJS, because Node's module loader would slow each step's start.
  const { code, assets } = await ncc(join(compiled, `${source}.js`), {
    esm: false,
    cache: false,
    quiet: true,
    target: 'es2022',
    filename,
    ...options,
  })
  const folder = join(out, dirname(source))
  const files = { ...assets, [filename]: { source: code } }
  let all = ''
  for (const name of Object.keys(files).sort()) {
    const raw = String(files[name].source)
    const text = name.endsWith('.js') ? await finish(raw) : raw
    write(join(folder, name), text, text.startsWith('#!') ? 0o755 : 0o644)
    all += text
  }
  write(join(folder, 'package.json'), '{ "type": "commonjs" }\n')
  return all
}

process.chdir(root)
rmSync(compiled, { recursive: true, force: true })
run(
  process.execPath,
  'node_modules/typescript/bin/tsc',
  '--outDir',
  compiled,
  '--noCheck',
)
for (const door of ['cli', 'action']) {
  rmSync(join(out, door), { recursive: true, force: true })
}
const license = 'licenses.txt'
const cli = await bundle('cli/main', 'main.js', { license, finish: asChunk })
const id = createHash('sha256').update(cli).digest('hex').slice(0, 32)
write(join(out, 'cli/build-id'), `${id}\n`)
await bundle('cli/boot', 'index.js')
await bundle('action/main', 'index.js', { license })
run('bash', 'scripts/build-launcher.sh', join(out, 'native'))
