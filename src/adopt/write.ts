import {
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { codeOf, UserError } from '../core/errors.js'
import { visiblePath } from '../check/workspace.js'

function findExistingAncestor(path: string): string {
  return existsSync(path) ? path : findExistingAncestor(dirname(path))
}

/** Replaces a file whole, so that a failure leaves the old one. */
export function writeOver(workspace: string, name: string, text: string): void {
  const path = join(workspace, name)
  const fresh = `${path}.${process.pid}.new`
  if (!visiblePath(workspace, findExistingAncestor(dirname(path)))) {
    throw new UserError(
      `The folder of ${name} is a link that leads out of the repository.`,
      'Make it a real folder.',
    )
  }
  try {
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(fresh, text, { flag: 'wx' })
    renameSync(fresh, path)
  } catch (error) {
    if (existsSync(fresh)) rmSync(fresh)
    throw new UserError(
      `Cannot write ${name} (${codeOf(error)}).`,
      "Check the repository's permissions and free space.",
    )
  }
}

/** Writes a file, but over another only with consent. Says what it did. */
export async function writeNew(
  workspace: string,
  name: string,
  text: string,
  mayOverwrite: () => Promise<boolean>,
): Promise<string> {
  const path = join(workspace, name)
  const existing =
    existsSync(dirname(path)) && lstatSync(path, { throwIfNoEntry: false })
  const isSameSize =
    existing && existing.isFile() && existing.size === Buffer.byteLength(text)
  if (isSameSize && readFileSync(path, 'utf8') === text) {
    return `${name} is up to date.`
  }
  if (existing && !(await mayOverwrite())) {
    return `Kept ${name}, which exists already. --force overwrites it.`
  }
  writeOver(workspace, name, text)
  return `Wrote ${name}.`
}
