#!/usr/bin/env node
// The bundle's entry. Compiling the rest costs more than all that a step does,
// so this loads its chunks through V8's code cache.
import {
  closeSync,
  existsSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { Script } from 'node:vm'
import { attempt } from '../core/attempt.js'
import { codeCacheFolder } from '../core/code-cache.js'

/** Node's own `require`, under the name that the bundler leaves alone. */
declare const __non_webpack_require__: NodeJS.Require

/** Slow to load, and most steps never call them. */
const DEFERRED = 'child_process crypto dgram net os stream util zlib'
  .split(' ')
  .map((name) => `node:${name}`)
/** A start that failed may have run little, so its cache serves until one passes. */
const STOPGAP = '.stopgap'
const LONGEST_USE = 80
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000

const entry = realpathSync.native(process.argv[1] ?? '')
const folder = dirname(entry)
const builtIn = __non_webpack_require__
const scratch = Buffer.allocUnsafe(1024 * 1024)
const uncached: { path: string; script: Script; hasStopgap: boolean }[] = []

/** Fresh memory is slow to touch, so the result lasts only until the next call. */
function readBriefly(path: string): Buffer {
  const file = openSync(path, 'r')
  try {
    const size = readSync(file, scratch)
    return size < scratch.length
      ? scratch.subarray(0, size)
      : readFileSync(path)
  } finally {
    closeSync(file)
  }
}

function ownCacheFolder(): string | undefined {
  const path = codeCacheFolder()
  if (path === undefined) return undefined
  if (!lstatSync(path, { throwIfNoEntry: false })) mkdirSync(path, 0o700)
  const stats = lstatSync(path)
  const isOwn = stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0
  return stats.isDirectory() && isOwn ? path : undefined
}

/** Each use runs other functions, and only those that ran are cached. */
function useOf([command = '', ...rest]: string[]): string {
  const words = [command, ...rest.filter((arg) => arg.startsWith('-'))]
  const names = words.map((word) => /^[a-z-]+(?==|$)/.exec(word)?.[0] ?? '')
  const place = process.env.RUNNER_TEMP ? 'job' : 'local'
  // Guarding a repository is much of the code that a run needs.
  const repository = existsSync('.git') ? 'git' : ''
  return `${place}${repository}-${names.join('')}`.slice(0, LONGEST_USE)
}

// The cache only saves time, so no failure of it is ever an error.
const cache = attempt(ownCacheFolder)
const build = readFileSync(join(folder, 'build-id'), 'utf8').trim()
const use = useOf(process.argv.slice(2))
const key = [build, process.version, process.arch, use].join('-')

/** A chunk is one function, in ASCII, which is the quickest text to read. */
function loadChunk(name: string): unknown {
  const filename = join(folder, name)
  const source = readBriefly(filename).toString('latin1')
  const path = cache && join(cache, `${key}-${name}`)
  const read = (suffix: string): Buffer | undefined =>
    path ? attempt(() => readBriefly(path + suffix)) : undefined
  const kept = read('')
  const script = new Script(source, {
    filename,
    cachedData: kept ?? read(STOPGAP),
  })
  const isCached = script.cachedDataRejected === false
  if (path && !(kept && isCached)) {
    uncached.push({ path, script, hasStopgap: isCached })
  }
  const chunk = { exports: {} }
  script.runInThisContext()(chunk.exports, load, chunk, filename, folder)
  return chunk.exports
}

function load(name: string): unknown {
  if (name.startsWith('./')) return loadChunk(name.slice(2))
  if (!DEFERRED.includes(name)) return builtIn(name)
  return new Proxy({}, { get: (_, member) => builtIn(name)[member] })
}

function saveCache(hasPassed: boolean): void {
  const due = uncached.filter(({ hasStopgap }) => hasPassed || !hasStopgap)
  if (!cache || due.length === 0) return
  for (const { path, script } of due) {
    const draft = `${path}.${process.pid}`
    writeFileSync(draft, script.createCachedData())
    renameSync(draft, hasPassed ? path : path + STOPGAP)
  }
  for (const name of readdirSync(cache)) {
    const path = join(cache, name)
    if (lstatSync(path).mtimeMs < Date.now() - KEPT_FOR_MS) rmSync(path)
  }
}

process.once('exit', (status) => attempt(() => saveCache(status === 0)))
loadChunk('main.js')
