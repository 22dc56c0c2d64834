// Judges a text together with the scripts, package scripts and recipes that it calls.
import { posix } from 'node:path'
import type { RepositoryFiles } from '../core/approvals.js'
import { isWithin } from '../core/paths.js'
import type { Word } from '../core/word.js'
import type { Callee, FollowedCall, JudgeContext } from '../judge/context.js'
import { judgeCounting, type Judgement } from '../judge/judge.js'
import { makeCallees } from '../scan/make-calls.js'
import { PACKAGE_MANAGERS, packageCallees } from '../scan/package-calls.js'
import { kindOf } from '../scan/kinds.js'

/** Gives a file's text by its path from the workspace, if it counts. */
export type ReadFile = (path: string) => string | undefined

export function readerOf(files: RepositoryFiles = {}): ReadFile {
  return (path) => (Object.hasOwn(files, path) ? files[path] : undefined)
}

function scriptCallees(
  { argv, folder, read }: FollowedCall,
  file: Word,
): Callee[] {
  const text = read(file)
  if (text === undefined) return []
  const isRunItself = argv[0] === file
  // With no shebang, the calling shell reads the file as a script.
  if (isRunItself && text.startsWith('#!') && kindOf('', text) !== 'shell')
    return []
  return [{ text, folder, args: argv.slice(argv.indexOf(file)) }]
}

function calleesOf(call: FollowedCall): Callee[] {
  if (call.file !== undefined) return scriptCallees(call, call.file)
  const [program = ''] = call.argv
  if (/^g?make$/.test(program)) return makeCallees(call)
  return PACKAGE_MANAGERS.includes(program) ? packageCallees(call) : []
}

export function judgeFollowing(
  text: string,
  context: JudgeContext,
  read: ReadFile,
): Judgement {
  const { workspace } = context
  const files = {
    readLink: (path: string) => context.files?.readLink(path),
    readText: (path: string) =>
      isWithin(path, workspace) && path !== workspace
        ? read(posix.relative(workspace, path))
        : undefined,
  }
  return judgeCounting(text, { ...context, files, follow: calleesOf })
}
