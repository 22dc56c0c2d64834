import { realpathSync, statSync } from 'node:fs'
import { codeOf, UserError } from '../../core/errors.js'
import { MOST_BYTES, readBounded } from '../../core/read.js'
import { readStepFile } from '../../runner/step-file.js'
import { cleanScript } from '../../check/source.js'
import type { Source } from '../../check/guard.js'
import { inWorkspace, visiblePath } from '../../check/workspace.js'
import type { Caller } from '../../supervisor/caller.js'

/** Above the judge's own limit, so that the judge is the one to refuse. */
const LARGEST_FILE = 64 * 1024 * 1024

interface Named {
  command: string | undefined
  positionals: string[]
}

interface Script {
  source: Source
  bytes: Buffer
}

function scriptOf(raw: Uint8Array, place: Partial<Source> = {}): Script {
  const bytes = cleanScript(raw)
  return { bytes, source: { text: bytes.toString('utf8'), ...place } }
}

function realPathOf(name: string, path: string): string {
  try {
    const real = realpathSync(path)
    if (statSync(real).isFile()) return real
  } catch (error) {
    const cause =
      codeOf(error) === 'ENOENT' ? 'does not exist' : 'cannot be read'
    throw new UserError(
      `The script ${name} ${cause}.`,
      'Check its path, and in a workflow that the checkout comes first.',
    )
  }
  throw new UserError(
    `The script ${name} is not a regular file.`,
    'Name a shell file, or use - to read standard input.',
  )
}

function readFile(
  name: string,
  path: string,
  workspace: string,
  inJob: boolean,
): Script {
  const real = realPathOf(name, path)
  const liesInside = inWorkspace(workspace, path) !== undefined
  if (inJob && liesInside && !visiblePath(workspace, real)) {
    throw new UserError(
      `The script ${name} is a link that leads out of the workspace's files.`,
      'Commit the script itself.',
    )
  }
  const file = inWorkspace(workspace, real)
  // The runner's copy of a step's text has a new name in each attempt.
  const scriptPath = inJob && file === undefined ? undefined : real
  const raw = readStepFile(real, LARGEST_FILE) ?? Buffer.alloc(0)
  return scriptOf(raw, { file, scriptPath })
}

export async function readScript(
  { command, positionals }: Named,
  caller: Caller,
  workspace: string,
  inJob: boolean,
): Promise<Script> {
  const [name] = positionals
  if (positionals.length + (command === undefined ? 0 : 1) !== 1) {
    throw new UserError(
      '`stepfence run` takes exactly one script.',
      "Give a FILE, or -c 'SCRIPT', or - for standard input.",
    )
  }
  if (name === undefined) return scriptOf(Buffer.from(command ?? ''))
  if (name !== '-')
    return readFile(name, caller.resolve(name), workspace, inJob)
  const raw = await readBounded(await caller.readInput())
  if (raw.length <= MOST_BYTES) return scriptOf(raw)
  throw new UserError(
    `The script on standard input is larger than ${MOST_BYTES / 2 ** 20} MiB.`,
    'Keep large data in a file of its own.',
  )
}
