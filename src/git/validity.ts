import { readGitFile, REFTABLE_STUB } from './git-dir.js'
import { readIndex } from './index-file.js'

const ID = '[\\da-f]{40}(?:[\\da-f]{24})?'
const REF = new RegExp(`^(?:${ID}|ref: refs/[^\\0-\\x20]+)\\n?$`)
const PACKED_REF = new RegExp(`^(?:# pack-refs .*|\\^${ID}|${ID} refs/[^ ]+|)$`)
const SHALLOW = new RegExp(`^(?:${ID})?$`)
const LEADING_ID = new RegExp(`^${ID}`, 'gm')

/** `git rebase --continue` and its kin run what these lines name. */
const RUNS_A_PROGRAM: [path: RegExp, text: RegExp][] = [
  [/^(rebase-merge|sequencer)\/.*todo$/, /^\s*(exec|x)\s/m],
  [/^rebase-merge\/strategy$/, /\//],
  [/^rebase-apply\/apply-opt$/, /unsafe|directory/],
  [/^sequencer\/opts$/, /strategy\s*=/i],
]

export function isRefFile(path: string): boolean {
  return /^(HEAD$|packed-refs$|refs\/|reftable\/)/.test(path)
}

/** Why git must not be given a data file that a step wrote. */
export function flawOf(
  gitDir: string,
  path: string,
  bytes: Buffer,
  idBytes: number,
): string | undefined {
  if (path === 'index') {
    return readIndex(bytes, idBytes, (name) => readGitFile(gitDir, name)).flaw
  }
  const text = bytes.toString('latin1')
  if (!isWellFormed(path, text)) return 'it is malformed'
  const runs = RUNS_A_PROGRAM.some(
    ([name, line]) => name.test(path) && line.test(text),
  )
  return runs ? 'it names a program for git to run' : undefined
}

/** The ids of the objects that a ref file points at. */
export function targetsOf(path: string, bytes: Buffer): string[] {
  if (!isRefFile(path) || path.startsWith('reftable/')) return []
  return bytes.toString('latin1').match(LEADING_ID) ?? []
}

function isWellFormed(path: string, text: string): boolean {
  if (path === REFTABLE_STUB) return text.startsWith('this repository uses')
  if (path === 'HEAD' || path.startsWith('refs/')) return REF.test(text)
  // Git deletes the tables that this lists when it compacts them.
  if (path === 'reftable/tables.list') return !text.includes('/')
  if (path !== 'packed-refs' && path !== 'shallow') return true
  const pattern = path === 'shallow' ? SHALLOW : PACKED_REF
  return text.split('\n').every((line) => pattern.test(line))
}
