import { realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { matchesName } from '../../core/credentials.js'
import { type NameFile, readSettings } from '../../network/name-files.js'
import { mayAccess, namesIn } from '../programs.js'

const FOLDER = '/etc/ssh'

function includedBy(text: string): string[] {
  return [...text.matchAll(/^\s*include[\s=]+(.*)/gim)]
    .flatMap(([, words = '']) => words.match(/[^\s"]+/g) ?? [])
    .map((word) => resolve(FOLDER, word))
    .flatMap((pattern) =>
      namesIn(dirname(pattern))
        .filter((name) => matchesName(basename(pattern), name))
        .map((name) => join(dirname(pattern), name)),
    )
}

/** Anyone may read it, and ssh accepts its owner and mode outside. */
function isRootsOwn(path: string): boolean {
  if (!mayAccess(path, 0)) return false
  const stats = statSync(path)
  return stats.isFile() && stats.uid === 0 && (stats.mode & 0o026) === 0o004
}

/**
 * The files that the machine's ssh_config includes. In a user namespace root's
 * files seem to be nobody's, and ssh refuses them, so the step gets copies.
 */
export function includedSshFiles(): NameFile[] {
  const texts = new Map<string, string>()
  function follow(text: string): void {
    for (const name of includedBy(text).filter(isRootsOwn)) {
      const path = realpathSync.native(name)
      if (texts.has(path)) continue
      const included = readSettings(path)
      texts.set(path, included)
      follow(included)
    }
  }
  follow(readSettings(join(FOLDER, 'ssh_config')))
  return [...texts].map(([path, text]) => ({ path, text }))
}
