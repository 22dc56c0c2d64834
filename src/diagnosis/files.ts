// Files that the runner has, and that the step could not read or write.
import { constants, existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { isWithin } from '../core/paths.js'
import { policyPlaces, spellForPolicy } from '../core/policy-path.js'
import { credentialPaths } from '../sandbox/inspect/hidden.js'
import { nearestExisting, pathResolver } from '../sandbox/inspect/real-path.js'
import { findProgram, mayAccess, searchPath } from '../sandbox/programs.js'
import { type Cause, type Failure, NO_LINE, UNGUARDED } from './failure.js'
import { pathsIn, type Place, placeOf } from './named-paths.js'

const MISSING =
  /no such|ENOENT|not ?found|not exist|n't exist|missing|not a (valid )?(file|directory|folder)|(cannot|can't|could not|couldn't|unable to|failed to) (\w+ )?(find|open|access|stat|read|load|locate|cd|connect)/i
const DENIED = /permission denied|EACCES|AccessDenied/i
const READ_ONLY = /read-only file ?system|EROFS/i
const WRITING = /creat|touch|writ|mkdir|remov|unlink|renam|\btee:/i
/** A hidden file reads as empty, so a program's complaint may be any. */
const COMPLAINT = /error|fail|invalid|empty|unable|cannot|could not|\bno\b/i
const PROGRAM_NOT_FOUND = [
  /([\w.+-]+)['’]?: (?:command not found|not found|no such file)/i,
  /spawn(?:Sync)? ([\w.+-]+) ENOENT/,
  /"([\w.+-]+)": executable file not found/,
  /(?:No such file or directory:|Cannot run program) ['"]([\w.+-]+)['"]/,
]
const FILE_TEST = /(?:\btest|\[) +(?:! +)?-[defrsx] +("[^"]+"|[^\s;]+)/g
const USUAL_DEVICE =
  /^\/dev\/(null|zero|full|u?random|tty|ptmx|std\w+|(pts|fd|shm|mqueue)(\/.*)?)$/
/** Each costs some system calls, and tells the step whether a path exists. */
const MOST_PATHS = 100

function spelled(path: string, { guard }: Failure): string {
  return spellForPolicy(path, policyPlaces(guard.workspace, guard.env))
}

function isHidden(path: string, { view: { host } }: Failure): boolean {
  const { path: real } = pathResolver()(path)
  // A workspace may lie in a hidden folder.
  const isAround = (folder: string): boolean =>
    isWithin(real, host.workspace) && isWithin(host.workspace, folder)
  return host.hidden.some((it) => isWithin(real, it.path) && !isAround(it.path))
}

function whyHidden(path: string, { view, guard }: Failure): Cause {
  const credentials = credentialPaths(view.host.own.home, guard.env)
  return {
    text: credentials.some((it) => isWithin(path, it))
      ? `${path} is where credentials are kept, so the sandbox hides it. ${NO_LINE}: give a role the key under \`secrets\`, or use an unguarded step.`
      : `${path} is the runner's or stepfence's own, so the sandbox hides it. ${UNGUARDED}`,
  }
}

function unreadable(
  { inside, real, isInOwnFolder }: Place,
  line: string,
  failure: Failure,
): Cause | undefined {
  const { view, guard } = failure
  if (USUAL_DEVICE.test(real) || isWithin(real, '/proc')) return undefined
  const { stats } = pathResolver()(real)
  if (!stats || !mayAccess(real, constants.R_OK)) return undefined
  if (stats.isSocket()) {
    if (!/connect|dial|socket/i.test(line) || inside.stats?.isSocket())
      return undefined
    return {
      text: `${real} is a socket of the runner's, which no step can reach. ${UNGUARDED}`,
    }
  }
  if (view.showsReal(inside.path) || view.host.devices.includes(real))
    return undefined
  const isOwn = isInOwnFolder && view.mayWrite(inside.path)
  if (isOwn && inside.stats) return undefined
  if (isHidden(real, failure)) return whyHidden(real, failure)
  const isClosed = guard.tier === 'restricted' && !isOwn
  if (isClosed ? !DENIED.test(line) : inside.stats || !MISSING.test(line))
    return undefined
  const text = `${real} exists on the runner, but the sandbox does not show it to the step.`
  if (stats.isBlockDevice()) return { text: `${text} ${UNGUARDED}` }
  if (isWithin(view.host.workspace, real)) return undefined
  const key = stats.isCharacterDevice() ? 'writable' : 'readable'
  return { text, opening: { key, item: spelled(real, failure) } }
}

function readOnlyWorkspace(): Cause {
  return {
    text: 'The workspace is read-only, since the role lacks the `write` capability.',
    opening: { key: 'capabilities', item: 'write' },
  }
}

/** A new file's name may differ in each run, so its folder, unless that is wide. */
function toOpenFor(path: string, { view: { host } }: Failure): string {
  const folder = nearestExisting(path)
  const isWide =
    folder.split('/').length <= 2 ||
    [host.own.home, host.workspace].some((it) => isWithin(it, folder))
  if (folder === path || !isWide) return folder
  const [next] = path.slice(folder.length).split('/').filter(Boolean)
  return `${folder === '/' ? '' : folder}/${next}`
}

function unwritable(
  { inside, real }: Place,
  failure: Failure,
): Cause | undefined {
  const { view, guard } = failure
  if (view.mayWrite(inside.path) || isWithin(real, '/dev')) return undefined
  if (!mayAccess(nearestExisting(real), constants.W_OK)) return undefined
  if (isWithin(real, view.host.workspace) && !view.host.workspaceIsWritable)
    return readOnlyWorkspace()
  if (isHidden(real, failure)) return whyHidden(real, failure)
  const text = `The step cannot write ${real}: the sandbox keeps that place read-only.`
  if (/^\/(proc|sys)\//.test(real)) return { text: `${text} ${UNGUARDED}` }
  if (guard.tier === 'restricted' && /^(\/var)?\/tmp$/.test(dirname(real))) {
    return {
      text: `The step cannot write ${real}: the \`restricted\` sandbox has no ${dirname(real)}. Use \`mktemp\` or $TMPDIR.`,
    }
  }
  const item = spelled(toOpenFor(real, failure), failure)
  return { text, opening: { key: 'writable', item } }
}

/** A file that could not be made, since its folder is only on the runner. */
function withoutFolder(
  { inside, real }: Place,
  failure: Failure,
): Cause | undefined {
  const folder = dirname(real)
  const { view } = failure
  const isAbsent =
    !view.showsReal(inside.path) && !view.resolver()(dirname(inside.path)).stats
  if (!isAbsent || /^\/(dev|proc)\//.test(real)) return undefined
  if (!mayAccess(folder, constants.W_OK)) return undefined
  if (isHidden(folder, failure)) return whyHidden(folder, failure)
  return {
    text: `The folder ${folder} exists on the runner, but the sandbox does not show it to the step.`,
    opening: { key: 'writable', item: spelled(folder, failure) },
  }
}

function causeAt(
  named: string,
  line: string,
  failure: Failure,
): Cause | undefined {
  const place = placeOf(named, failure)
  const isDenied = failure.guard.tier === 'restricted' && DENIED.test(line)
  const isWriting = WRITING.test(line.replace(named, ''))
  if (READ_ONLY.test(line) || (isDenied && isWriting))
    return unwritable(place, failure)
  const cause = unreadable(place, line, failure)
  if (cause || isDenied) return cause ?? unwritable(place, failure)
  // The shell's complaint about a redirection has no verb.
  const isMaking =
    isWriting || (line.includes(`: ${named}: `) && /line \d+: [/~.]/.test(line))
  return isMaking && MISSING.test(line) && !existsSync(place.real)
    ? withoutFolder(place, failure)
    : undefined
}

/** PATH is the step's too, so it could have named the program's place. */
function programsIn(line: string, { env }: Failure): string[] {
  return PROGRAM_NOT_FOUND.flatMap((pattern) => {
    const match = pattern.exec(line)
    const isBare = match?.[1] && !line.includes(`/${match[1]}`)
    return (isBare && findProgram(match[1] ?? '', searchPath(env))) || []
  })
}

/** `test -f` fails with no word, so then the step's own text is the evidence. */
function testedPaths({ script, env, lines }: Failure): string[] {
  if (lines.some((line) => MISSING.test(line) || COMPLAINT.test(line)))
    return []
  return [...script.matchAll(FILE_TEST)].flatMap(([, word = '']) => {
    const path = word
      .replaceAll('"', '')
      .replace(/\$\{?(\w+)\}?/g, (_, name: string) => env[name] ?? '\n')
    return /^[/~].*$/.test(path) ? path : []
  })
}

export function fileCauses(failure: Failure): Cause[] {
  const { lines, view, guard } = failure
  const complaints = lines.filter((line) =>
    [MISSING, DENIED, READ_ONLY, COMPLAINT].some((it) => it.test(line)),
  )
  const named = [
    ...testedPaths(failure).map((path) => [path, 'not found'] as const),
    ...[...new Set(complaints)].flatMap((line) =>
      [...pathsIn(line), ...programsIn(line, failure)].map(
        (path) => [path, line] as const,
      ),
    ),
  ]
  const wroteHere = complaints.some(
    (line) =>
      pathsIn(line).length === 0 &&
      (guard.tier === 'isolated' ? READ_ONLY : DENIED).test(line),
  )
  return [
    ...(wroteHere && !view.host.workspaceIsWritable
      ? [readOnlyWorkspace()]
      : []),
    ...named
      .slice(-MOST_PATHS)
      .flatMap(([path, line]) => causeAt(path, line, failure) ?? []),
  ]
}
