// The narrowest change to a policy's text that allows some findings for good.
import { structuredPatch } from 'diff'
import { UserError } from '../core/errors.js'
import type { Finding } from '../core/finding.js'
import { hostsCover } from '../core/hosts.js'
import { isWithin } from '../core/paths.js'
import type { Policy, Role } from '../core/policy.js'
import { audit } from './audit.js'
import { type Entry, entryFor } from './entries.js'
import { loadPolicy } from './load.js'
import { addToList, removeFromList } from './yaml-lists.js'

export interface PolicyFile {
  file: string
  /** Absent when there is no such file yet. */
  text?: string
}

export interface PolicyChange {
  /** The whole file afterwards. It loads, and so passes the audit. */
  text: string
  /** A unified diff from the file as it stands; empty if nothing changes. */
  diff: string
  /** The asks that no policy may allow, each with a sentence that says why. */
  refused: { finding: Finding; reason: string }[]
}

/** A text, with LF for line ends, and what it loads as. */
interface Draft {
  text: string
  policy: Policy
}

const NEW_FILE = 'version: 1\n'

function draftOf(text: string): Draft {
  return { text, policy: loadPolicy(text, 'the policy') }
}

/** Why `name` could not be this role, if the audit would refuse it. */
function problemWith(
  policy: Policy,
  name: string | undefined,
  role: Role,
): string | undefined {
  const alone =
    name === undefined
      ? { defaultRole: role, roles: {} }
      : { roles: { [name]: role } }
  return audit({ ...policy, ...alone })[0]?.message
}

/** A role that inherits the hosts, but may have no more, keeps its present ones. */
function withHeirsKept({ text, policy }: Draft, hosts: string[]): string {
  return Object.entries(policy.roles)
    .filter(
      ([name, role]) =>
        role.hosts === policy.defaultRole.hosts &&
        problemWith(policy, name, { ...role, hosts }),
    )
    .reduce(
      (edited, [name, role]) =>
        addToList(edited, ['roles', name, 'hosts'], role.hosts),
      text,
    )
}

/** Gives the new text, or throws the reason why there can be none. */
function withAccess(
  draft: Draft,
  name: string | undefined,
  wanted: Extract<Entry, { kind: 'access' }>,
): string {
  const { policy } = draft
  const role = (name !== undefined && policy.roles[name]) || policy.defaultRole
  const hosts = wanted.hosts.filter((it) => !hostsCover(role.hosts, it))
  const writable = wanted.writable.filter(
    (path) => !role.writable.some((held) => isWithin(path, held)),
  )
  const wider = {
    ...role,
    hosts: [...role.hosts, ...hosts],
    writable: [...role.writable, ...writable],
  }
  const problem = problemWith(policy, name, wider)
  if (problem) throw new UserError(problem, '')
  const place = name === undefined ? [] : ['roles', name]
  let { text } = draft
  if (hosts.length > 0) {
    if (name === undefined) text = withHeirsKept(draft, wider.hosts)
    text = addToList(text, [...place, 'hosts'], hosts, role.hosts)
  }
  return writable.length > 0
    ? addToList(text, [...place, 'writable'], writable, role.writable)
    : text
}

function withRule({ text, policy }: Draft, match: string): string {
  const rule = { match, verdict: 'allow' }
  return policy.rules.some((it) => it.match === match && it.verdict === 'allow')
    ? text
    : addToList(text, ['rules'], [rule])
}

/** No entry outweighs an `ask` rule, so only taking it out helps. */
function withoutAskRule({ text, policy }: Draft, { message }: Finding): string {
  const index = policy.rules.findIndex(
    ({ match, verdict }) =>
      verdict === 'ask' && message.includes(`ask rule \`${match}\``),
  )
  return removeFromList(text, 'rules', index)
}

function edited(draft: Draft, finding: Finding): string {
  // Whoever wrote the rule wants to be asked, but perhaps not where nobody can answer.
  if (finding.rule === 'policy/ask' && finding.afterMerge) {
    return withoutAskRule(draft, finding)
  }
  const entry = entryFor(finding)
  if (entry === undefined) return draft.text
  if (entry.kind === 'refused') throw new UserError(entry.reason, '')
  return entry.kind === 'access'
    ? withAccess(draft, finding.role, entry)
    : withRule(draft, entry.match)
}

function diffOf({ file, text }: PolicyFile, after: string): string {
  const { hunks } = structuredPatch('', '', text ?? '', after, '', '', {
    context: 1,
  })
  const range = (start: number, lines: number): string =>
    `${lines === 0 ? start - 1 : start},${lines}`
  return [
    text === undefined ? '--- /dev/null' : `--- a/${file}`,
    `+++ b/${file}`,
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
      ...lines.map((line) => line.replace(/\r$/, '').replace('\uFEFF', '')),
    ]),
  ].join('\n')
}

/**
 * One change for all of `findings`, since two changes to one text may not both
 * apply. Comments, styles and line ends stay. Throws if the text does not load.
 */
export function policyChange(
  present: PolicyFile,
  findings: readonly Finding[],
): PolicyChange {
  const raw = present.text ?? NEW_FILE
  const first = raw.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
  let draft: Draft = { text: first, policy: loadPolicy(first, present.file) }
  const refused: PolicyChange['refused'] = []
  for (const finding of findings) {
    try {
      const text = edited(draft, finding)
      if (text !== draft.text) draft = draftOf(text)
    } catch (error) {
      if (!(error instanceof UserError)) throw error
      const why = error.message.replace(/^the policy:\d+:\d+: /, '').trim()
      refused.push({ finding, reason: `No policy may allow this: ${why}` })
    }
  }
  if (draft.text === first) return { text: raw, diff: '', refused }
  const mark = raw.startsWith('\uFEFF') ? '\uFEFF' : ''
  const text =
    mark + draft.text.replaceAll('\n', /\r\n?/.exec(raw)?.[0] ?? '\n')
  return { text, diff: diffOf(present, text), refused }
}
