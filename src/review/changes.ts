import { applyPatch, parsePatch, reversePatch } from 'diff'
import { UserError } from '../core/errors.js'
import { decodeScript } from '../check/source.js'
import type { FileChange } from '../check/guard-asks.js'
import type { ChangedFile, GitHub, PullOverview } from './github.js'
import { blobHash } from './queries.js'
import type { PullUnderReview } from './trigger.js'

/** Where GitHub cuts its two lists of files, without saying so. */
const MOST_LISTED = 3000
const MOST_COMPARED = 300

export interface PullChanges {
  files: ChangedFile[]
  /** The commit under test is still the pull request's head. */
  isCurrent: boolean
  isWhole: boolean
  /** False when GitHub counts no comment on the diff. */
  mayHaveThreads: boolean
}

async function currentState(
  github: GitHub,
  number: number,
): Promise<Pick<PullOverview, 'head' | 'fileCount' | 'mayHaveThreads'>> {
  const overview = await github.getOverview(number)
  if (overview) return overview
  const {
    head,
    fileCount = 0,
    threadCommentCount,
  } = await github.getPull(number)
  return { head, fileCount, mayHaveThreads: threadCommentCount !== 0 }
}

/**
 * The changes of the commit under test. If the overview shows that none will be
 * read, its own list serves, which has no patches.
 */
export async function listChanges(
  github: GitHub,
  { number, base, head }: PullUnderReview,
  overview: PullOverview | undefined,
  willBeRead: (file: ChangedFile) => boolean,
): Promise<PullChanges> {
  // Only REST says where a renamed file came from.
  const needsRest = (file: ChangedFile): boolean =>
    file.status === 'renamed' || willBeRead(file)
  if (
    overview?.head === head &&
    overview.files?.length === overview.fileCount &&
    !overview.files.some(needsRest)
  ) {
    const { files, mayHaveThreads } = overview
    return { files, isCurrent: true, isWhole: true, mayHaveThreads }
  }
  const files = await github.listChanges(number)
  const unread = files.filter(
    (file) =>
      willBeRead(file) && file.status !== 'removed' && !addedContent(file),
  )
  github.expect(
    unread.map(({ path }) => path),
    head,
  )
  // Asked second: a push between the two requests then shows as a new head.
  const pull = await currentState(github, number)
  const { mayHaveThreads } = pull
  if (pull.head === head) {
    const isWhole = files.length < MOST_LISTED && files.length >= pull.fileCount
    return { files, isCurrent: true, isWhole, mayHaveThreads }
  }
  const then = await github.compare(base, head)
  const isWhole = then.length < MOST_COMPARED
  return { files: then, isCurrent: false, isWhole, mayHaveThreads }
}

export function requireWhole({ files, isCurrent, isWhole }: PullChanges): void {
  if (isWhole) return
  throw new UserError(
    `GitHub lists only ${files.length} of the changed files, so the scan could miss a script.`,
    isCurrent
      ? 'Split the pull request.'
      : "See the run of the pull request's newest commit.",
  )
}

const HUNK = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/gm

/** GitHub takes a comment only on a line that the diff shows. */
export function showsLine({ patch = '' }: ChangedFile, line: number): boolean {
  return [...patch.matchAll(HUNK)].some(([, first, count = '1']) => {
    const offset = line - Number(first)
    return offset >= 0 && offset < Number(count)
  })
}

function patched(
  text: string,
  patch: string | undefined,
  direction: 'forward' | 'back',
): Buffer | undefined {
  try {
    const [hunks] = parsePatch(patch ?? '')
    if (!hunks?.hunks.length) return undefined
    const steps = direction === 'back' ? reversePatch(hunks) : hunks
    const result = applyPatch(text, steps, { autoConvertLineEndings: false })
    return result === false ? undefined : Buffer.from(result)
  } catch {
    // A patch only saves a request: the caller fetches the file instead.
    return undefined
  }
}

/** A new file's content, if its patch gives the very bytes that git hashed. */
function addedContent(file: ChangedFile): Buffer | undefined {
  const content = patched('', file.patch, 'forward')
  return content && blobHash(content) === file.blob ? content : undefined
}

function contentBefore(file: ChangedFile, after: Buffer): Buffer | undefined {
  return patched(after.toString(), file.patch, 'back')
}

async function readAfter(
  github: GitHub,
  { head }: PullUnderReview,
  file: ChangedFile,
): Promise<Buffer | undefined> {
  if (file.status === 'removed') return undefined
  const content = addedContent(file) ?? (await github.readFile(file.path, head))
  if (content) return content
  throw new UserError(
    `GitHub lists ${file.path} as changed, but does not have it at ${head}.`,
    'Run the job again.',
  )
}

export async function readChange(
  github: GitHub,
  subject: PullUnderReview,
  file: ChangedFile,
): Promise<FileChange> {
  const { path, status } = file
  // A copy names its source too, but every line of it is new.
  const isNew = status === 'added' || status === 'copied'
  const previousPath = isNew ? undefined : file.previousPath
  const after = await readAfter(github, subject, file)
  const before = isNew
    ? undefined
    : (contentBefore(file, after ?? Buffer.alloc(0)) ??
      (await github.readFile(previousPath ?? path, subject.base)))
  return {
    path,
    previousPath,
    before: before && decodeScript(before),
    after: after && decodeScript(after),
    blob: after && file.blob,
  }
}
