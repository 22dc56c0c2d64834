import { readdirSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, posix, resolve } from 'node:path'
import { UserError } from '../core/errors.js'
import type { Finding } from '../core/finding.js'
import { readNamedFile } from '../core/read.js'
import { assumedKind, kindOf } from '../scan/kinds.js'
import { shellPath } from './source.js'
import { checkFile, isIgnored } from './file.js'
import type { Guard } from './guard.js'
import { inWorkspace } from './workspace.js'
import { fieldsOf, git, LIST_FILES } from './git.js'
import { cannotRead, readListedFile } from './repository-file.js'

const NOT_THE_PROJECTS = /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/

function readTree(root: string, folder = ''): string[] {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_THE_PROJECTS.test(name))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name)
      return entry.isDirectory() ? readTree(root, path) : path
    })
}

/** The files below a folder, less those that git ignores. */
export function listFiles(folder: string): string[] {
  const listed = git(folder, LIST_FILES)
  const names = 'output' in listed ? fieldsOf(listed.output) : []
  const own = names.filter((name) => !NOT_THE_PROJECTS.test(name))
  return [...new Set(own.length > 0 ? own : readTree(folder))].sort()
}

function nameInReport({ workspace }: Guard, path: string): string {
  return inWorkspace(workspace, path) ?? shellPath(path)
}

function checkFolder(guard: Guard, folder: string, cwd: string): Finding[] {
  const isInside = inWorkspace(guard.workspace, folder) !== undefined
  const root = isInside ? guard.workspace : folder
  return listFiles(folder).flatMap((entry) => {
    const absolute = join(folder, entry)
    const [name, path] = [
      inWorkspace(root, absolute) ?? entry,
      nameInReport(guard, absolute),
    ]
    if (isIgnored(guard, path)) return []
    const bytes = readListedFile(
      root,
      name,
      (start) => kindOf(name, start) !== undefined,
    )
    return bytes
      ? checkFile(guard, { path, content: bytes.toString(), cwd })
      : []
  })
}

/** Another tool's YAML or JSON has no scripts to find, which is not an allow. */
function requireKnownFormat(name: string, path: string, content: string): void {
  const kind = assumedKind(path, content)
  const isEmpty = /^[\s{}]*$/.test(content.replace(/^#.*/gm, ''))
  if (kind === 'shell' || kind === 'makefile' || isEmpty) return
  // The finding for NUL bytes says more than the error below.
  if (content.includes('\0')) return
  if (kindOf(path, content) || /\b(?:jobs|runs|scripts)['"]?\s*:/.test(content))
    return
  throw new UserError(
    `${name} is not a workflow, an action or a package.json.`,
    'Name one of those, a shell file or a Makefile.',
  )
}

async function checkPath(
  guard: Guard,
  name: string,
  cwd: string,
): Promise<Finding[]> {
  try {
    if (statSync(name).isDirectory()) {
      return checkFolder(guard, realpathSync(name), cwd)
    }
    const content = (await readNamedFile(name, name)).toString()
    const absolute = join(realpathSync(dirname(resolve(name))), basename(name))
    const path = nameInReport(guard, absolute)
    requireKnownFormat(name, path, content)
    return checkFile(guard, { path, content, cwd })
  } catch (error) {
    const isOfTheDisk = error instanceof Error && 'syscall' in error
    throw isOfTheDisk ? cannotRead(name, error) : error
  }
}

/** Judges files, and the scripts in folders; with no name, the workspace's. */
export async function checkPaths(
  guard: Guard,
  names: readonly string[],
  cwd: string,
): Promise<Finding[]> {
  const findings: Finding[][] = []
  for (const name of new Set(names.length > 0 ? names : [guard.workspace])) {
    findings.push(await checkPath(guard, name, cwd))
  }
  return findings.flat()
}
