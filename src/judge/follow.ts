// Reads on into the project's files that a command runs, where the context asks for it.
import { isKnown, type Word } from '../core/word.js'
import type { ProgramCall } from '../shell/observer.js'
import { joinPath } from '../shell/paths.js'
import type { Callee, FollowedCall } from './context.js'
import { observerIn } from './observer.js'
import type { Scope } from './scope.js'

const DEEPEST = 16

function readFile(
  { state }: Scope,
  call: ProgramCall,
  path: Word,
): string | undefined {
  // What the script itself has put there is judged as its own text.
  if (!isKnown(path) || call.written(path).length > 0) return undefined
  return state.context.files?.readText(path)
}

function runCallee(scope: Scope, call: ProgramCall, callee: Callee): void {
  const { state, environment } = scope
  const { text, args = ['sh'], folder, env } = callee
  const key = JSON.stringify([text, args, folder])
  if (state.following.length >= DEEPEST || state.following.includes(key)) return
  state.following.push(key)
  call.runScript({
    text,
    args,
    folder,
    environment: { ...environment, set: { ...environment.set, ...env } },
    stdin: call.stdin,
    isBorrowed: true,
    endsOnFailure: false,
    observer: observerIn(state, scope),
  })
  state.following.pop()
}

/** Judges what a call runs. `file` is the file that it runs, if it is such a call. */
export function followCall(
  scope: Scope & { call: ProgramCall },
  what: Pick<FollowedCall, 'argv' | 'file' | 'variable'>,
): void {
  const { call, folder, lift, site, state } = scope
  const { follow } = state.context
  // All that a lifted command runs is outside the sandbox already.
  if (!follow || lift || site.missing) return
  const read = (path: Word): string | undefined =>
    readFile(scope, call, joinPath(folder, path))
  for (const callee of follow({ ...what, folder, read })) {
    runCallee(scope, call, callee)
  }
}
