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

/** One other character would make Node hold the whole file at twice the size. */
function ascii(code) {
  return code.replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** The package, or the folder of src/, that a chunk mostly comes from. */
function originOf({ sources, sourcesContent }) {
  const sizes = new Map()
  for (const [index, path] of sources.entries()) {
    const [, name] = /.*(?:node_modules|compiled)\/@?([^/]+)/.exec(path) ?? []
    sizes.set(name, (sizes.get(name) ?? 0) + sourcesContent[index].length)
  }
  return [...sizes].sort((a, b) => b[1] - a[1])[0][0]
}

/** ncc numbers the chunks that `import()` loads. This names them for a reader. */
function withNamedChunks(code, assets) {
  const files = { 'licenses.txt': assets['licenses.txt'].source }
  const names = {}
  for (const file of Object.keys(assets).sort()) {
    const [, id] = /^(\d+)\.index\.js$/.exec(file) ?? []
    if (!id) continue
    const origin = originOf(JSON.parse(assets[`${file}.map`].source))
    let name = `${origin}.js`
    for (let count = 2; name in files; count++) name = `${origin}-${count}.js`
    names[id] = name
    files[name] = assets[file].source
  }
  const numbered = '"" + chunkId + ".index.js"'
  if (Object.keys(names).length > 0 && !code.includes(numbered)) {
    throw new Error('ncc no longer finds its chunks as this script expects.')
  }
  const named = `${JSON.stringify(names)}[chunkId]`
  return { ...files, 'index.js': code.replace(numbered, named) }
}

/** Bundles `src/<door>/main.ts` as `<door>/index.js`. */
async function bundle(door) {
  // CommonJS, because Node's module loader would slow each start.
  const { code, assets } = await ncc(join(compiled, door, 'main.js'), {
    esm: false,
    cache: false,
    quiet: true,
    // This changes only ncc's own wrappers. V8 parses `(function` once, and an
    // arrow function twice.
    target: 'es5',
    license: 'licenses.txt',
    // Only to learn what each chunk holds. The maps do not ship.
    sourceMap: true,
    sourceMapRegister: false,
  })
  const files = {
    ...withNamedChunks(code, assets),
    'package.json': '{ "type": "commonjs" }\n',
  }
  const folder = join(out, door)
  rmSync(folder, { recursive: true, force: true })
  mkdirSync(folder, { recursive: true })
  for (const [name, source] of Object.entries(files)) {
    const text = String(source).replace(/\n\/\/# sourceMappingURL=\S+$/, '')
    const mode = text.startsWith('#!') ? 0o755 : 0o644
    writeFileSync(
      join(folder, name),
      name.endsWith('.js') ? ascii(text) : text,
      { mode },
    )
  }
}

process.chdir(root)
rmSync(compiled, { recursive: true, force: true })
const tsc = 'node_modules/typescript/bin/tsc'
run(process.execPath, tsc, '--outDir', compiled, '--noCheck')
await bundle('cli')
await bundle('action')
run('bash', 'scripts/build-launcher.sh', join(out, 'native'))
