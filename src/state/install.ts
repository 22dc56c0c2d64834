import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { launcherPath } from '../sandbox/launcher.js'
import { shimText } from './shim.js'

interface Places {
  folder: string
  bin: string
  dist: string
  cli: string
}

// Not `cp`: it would keep the modes of a read-only or bit-stripped source.
function copyFiles(from: string, to: string, mode: number): void {
  mkdirSync(to, { recursive: true })
  if (!existsSync(from)) return
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    if (entry.isDirectory()) continue
    copyFileSync(join(from, entry.name), join(to, entry.name))
    chmodSync(join(to, entry.name), mode)
  }
}

/** Copies the command-line tool, and writes the `stepfence` that starts it. */
export function installCopy(source: string, places: Places): void {
  const { folder, bin, dist, cli } = places
  copyFiles(join(source, 'cli'), join(dist, 'cli'), 0o644)
  copyFiles(join(source, 'native'), join(dist, 'native'), 0o755)
  mkdirSync(bin)
  const path = launcherPath(dist)
  const launcher = path && existsSync(path) ? path : undefined
  const shim = shimText({ cli, runnerTemp: dirname(folder), launcher })
  writeFileSync(join(bin, 'stepfence'), shim, { mode: 0o755 })
  if (process.platform === 'win32') {
    const start = `@"${process.execPath}" "${cli}" %*\r\n`
    writeFileSync(join(bin, 'stepfence.cmd'), start)
  }
}
