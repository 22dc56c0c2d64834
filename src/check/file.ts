import { posix } from 'node:path'
import picomatch from 'picomatch'
import type { Finding } from '../core/finding.js'
import { hasTrait } from '../judge/rules.js'
import { addedLines } from '../scan/added-lines.js'
import { assumedKind, type FileKind, kindOf } from '../scan/kinds.js'
import { judgeFile } from './file-findings.js'
import { type FileChange, guardAsks } from './guard-asks.js'
import type { Guard } from './guard.js'

export interface FileToCheck {
  /** From the workspace, with forward slashes; absolute if it lies outside. */
  path: string
  content: string
  /** With the earlier text, only what the change brings counts. */
  before?: string
  /** Where a shell file starts; by default, in the workspace. */
  cwd?: string
}

function meaningOf({
  rule,
  command,
  message,
  grant,
  liftTerms,
}: Finding): string {
  return JSON.stringify([rule, command, message, grant, liftTerms])
}

/**
 * The findings on added lines, and those that the change causes on other
 * lines, as when it gives a variable another value.
 */
function broughtBy(
  added: ReadonlySet<number>,
  findings: readonly Finding[],
  judgeEarlier: () => Finding[],
): Finding[] {
  const isOnAddedLine = ({ line, end }: Finding): boolean => {
    for (let each = line; each <= (end?.line ?? line); each++) {
      if (added.has(each)) return true
    }
    return false
  }
  const untouched = findings.filter(
    (finding) => !hasTrait(finding.rule, 'unread') && !isOnAddedLine(finding),
  )
  const earlier = new Map<string, number>()
  for (const finding of untouched.length > 0 ? judgeEarlier() : []) {
    const meaning = meaningOf(finding)
    earlier.set(meaning, (earlier.get(meaning) ?? 0) + 1)
  }
  const old = new Set(
    untouched.filter((finding) => {
      const left = earlier.get(meaningOf(finding)) ?? 0
      earlier.set(meaningOf(finding), left - 1)
      return left > 0
    }),
  )
  return findings.filter((finding) => !old.has(finding))
}

function checkAs(
  guard: Guard,
  kind: FileKind,
  file: FileToCheck,
  earlierPath = file.path,
): Finding[] {
  const { before, content } = file
  if (before === undefined) return judgeFile(guard, kind, file)
  const sameFolder = posix.dirname(earlierPath) === posix.dirname(file.path)
  if (before === content && sameFolder) return []
  return broughtBy(
    addedLines(before, content),
    judgeFile(guard, kind, file),
    () =>
      judgeFile(guard, kind, { ...file, path: earlierPath, content: before }),
  )
}

/** Judges the scripts in one file. A file of no known kind is read as bash. */
export function checkFile(guard: Guard, file: FileToCheck): Finding[] {
  return checkAs(guard, assumedKind(file.path, file.content), file)
}

/** Whether `scan.ignore` names the file, or a folder that holds it. */
export function isIgnored(
  { policy }: Pick<Guard, 'policy'>,
  path: string,
): boolean {
  const patterns = policy.scan.ignore
    .map((pattern) => pattern.replace(/^\.?\/|\/$/g, ''))
    .flatMap((pattern) => [pattern, `${pattern}/**`])
  return picomatch(patterns, { dot: true, nonegate: true, windows: false })(
    path,
  )
}

function scanChange(guard: Guard, change: FileChange): Finding[] {
  const { path, previousPath = path, before, after } = change
  if (after === undefined || isIgnored(guard, path)) return []
  const kind = kindOf(path, after)
  if (kind === undefined) return []
  // Text that the scan never judged is new, whatever the diff says.
  const wasJudged =
    before !== undefined &&
    kindOf(previousPath, before) === kind &&
    !isIgnored(guard, previousPath)
  const file = { path, content: after, before: wasJudged ? before : undefined }
  return checkAs(guard, kind, file, previousPath)
}

/** The scan of one changed file. */
export function checkChange(
  guard: Guard,
  change: FileChange,
  policyFile: string,
): Finding[] {
  return [...guardAsks(guard, change, policyFile), ...scanChange(guard, change)]
}
