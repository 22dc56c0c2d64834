import {
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
} from 'node:fs'
import {
  basename,
  dirname,
  isAbsolute,
  join,
  relative,
  resolve,
  sep,
} from 'node:path'
import { attempt } from '../core/attempt.js'
import type { Environment } from '../core/environment.js'
import type { FileView } from '../judge/context.js'
import { readStepFile } from '../runner/step-file.js'

const LARGEST_SOURCED_FILE = 1024 * 1024

function gitRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder
  return dirname(folder) === folder ? undefined : gitRoot(dirname(folder))
}

export function findWorkspace(
  named: string | undefined,
  env: Environment,
  cwd: string,
): string {
  const path = resolve(cwd, named || env.GITHUB_WORKSPACE || gitRoot(cwd) || '')
  return existsSync(path) ? realpathSync(path) : path
}

/** `path` from the workspace, with forward slashes; undefined if outside. */
export function inWorkspace(
  workspace: string,
  path: string,
): string | undefined {
  const parts = relative(workspace, path).split(sep)
  const inside = parts.join('/')
  return parts[0] === '..' || isAbsolute(inside) ? undefined : inside
}

/**
 * The real path of a file that a step could read as well. Findings quote what
 * was read, so a link must not lead the judge to a token.
 */
export function visiblePath(
  workspace: string,
  path: string,
): string | undefined {
  const real = realpathSync(path)
  const parts = inWorkspace(workspace, real)?.split('/')
  return parts && !parts.includes('.git') ? real : undefined
}

/**
 * Another client's command may be running, and could swap a folder of `real`
 * for a link. So the folder is held open, and checked, while the file is read.
 */
function readInPlace(real: string): Buffer | undefined {
  if (process.platform !== 'linux') {
    return readStepFile(real, LARGEST_SOURCED_FILE)
  }
  const folder = openSync(dirname(real), constants.O_DIRECTORY)
  try {
    const held = `/proc/self/fd/${folder}`
    if (readlinkSync(held) !== dirname(real)) return undefined
    return readStepFile(join(held, basename(real)), LARGEST_SOURCED_FILE)
  } finally {
    closeSync(folder)
  }
}

export function viewOf(
  workspace: string,
  isHidden: (path: string) => boolean = () => false,
): FileView {
  return {
    readLink: (path) =>
      attempt(() =>
        !isHidden(path) &&
        lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
          ? readlinkSync(path)
          : undefined,
      ),
    readText: (path) =>
      attempt(() => {
        const real = visiblePath(workspace, path)
        if (real === undefined || isHidden(real)) return undefined
        return readInPlace(real)?.toString()
      }),
  }
}
