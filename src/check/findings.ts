import { withDecision } from '../approval/apply.js'
import { decideApproval } from '../approval/decide.js'
import type { Finding, Grant } from '../core/finding.js'
import { digest, findingId, lastingId } from '../core/id.js'
import { locator } from '../core/position.js'
import { redact, redactWords } from '../core/redact.js'
import { showWord } from '../core/word.js'
import type { Concern } from '../judge/context.js'
import { hasTrait } from '../judge/rules.js'
import { JobExposure } from './exposure.js'
import type { Guard, Source } from './guard.js'
import { secretValues } from './secrets.js'

/** A finding, beside the unredacted concern that only memory may hold. */
export interface Judged {
  concern: Concern
  finding: Finding
  /** The paths of its grant that it gets only the job's own copy of. */
  copyOnWrite?: string[]
}

/** Longer lines are generated or minified, and each finding would copy one. */
const LONGEST_EXCERPT = 2000

function asWritten({ command, span }: Concern, source: Source): string {
  const { text, written } = source
  return written !== undefined && text.slice(span.start, span.end) === command
    ? written.slice(span.start, span.end)
    : showWord(command)
}

function mapGrant(grant: Grant, change: (words: string[]) => string[]): Grant {
  const { hosts, writable, lift } = grant
  return {
    ...(hosts && { hosts: change(hosts) }),
    ...(writable && { writable: change(writable) }),
    ...(lift && { lift: lift.map(change) }),
  }
}

/** The workspace and RUNNER_TEMP can move between attempts; an id must not. */
function withoutPlaces(text: string, { workspace, env }: Guard): string {
  const placed = text.replaceAll(workspace, '\0workspace')
  return env.RUNNER_TEMP ? placed.replaceAll(env.RUNNER_TEMP, '\0temp') : placed
}

interface HoldingText {
  guard: Guard
  file: string | undefined
  content: string
  lines: string[]
  textDigest: string
}

// A Makefile's many recipes come in a row, and must not each hash all of it.
let latest: HoldingText | undefined

function holderOf(
  guard: Guard,
  file: string | undefined,
  content: string,
): HoldingText {
  if (
    latest?.guard !== guard ||
    latest.file !== file ||
    latest.content !== content
  ) {
    const textDigest = digest(`${file ?? ''}\0${withoutPlaces(content, guard)}`)
    latest = { guard, file, content, textDigest, lines: content.split(/\r?\n/) }
  }
  return latest
}

/** How far beyond the commit under test an approval of this would hold. */
function lastsOf(
  { policy, scope }: Guard,
  concern: Concern,
  exposure: JobExposure,
): Finding['lasts'] {
  if (policy.approval.lasts !== 'pull-request' || !scope.baseBranch) {
    return undefined
  }
  const { rule, liftTerms } = concern
  // A later commit could change what such a lift runs, and own the runner.
  if (liftTerms?.readsWorkspace) return undefined
  if (liftTerms && exposure.of(concern).liftsStepFiles) return undefined
  const isFedUnseen = liftTerms?.stdin && liftTerms.input === undefined
  const isAboutText =
    hasTrait(rule, 'changes-guard') || hasTrait(rule, 'unread')
  return isAboutText || isFedUnseen ? 'text' : 'pull-request'
}

/** Returns what gives a concern of this source its id and its place. */
export function identifier(
  guard: Guard,
  source: Source,
): (concern: Concern) => Finding {
  const content = source.holder?.content ?? source.written ?? source.text
  const locate = source.holder?.locate ?? locator(content)
  const { lines, textDigest } = holderOf(guard, source.file, content)
  const secrets = secretValues(guard)
  const stable = (text: string): string => withoutPlaces(text, guard)
  const exposure = new JobExposure(guard, {})

  return (concern) => {
    const { rule, verdict, grant, liftTerms, span } = concern
    const command = asWritten(concern, source)
    const start = locate(span.start)
    const excerpt = lines[start.line - 1] ?? ''
    const parts = {
      scope: guard.scope,
      policyDigest: guard.policy.digest,
      role: guard.roleName,
      textDigest,
      rule,
      command: stable(command),
      grant: grant && mapGrant(grant, (words) => words.map(stable)),
      folder: liftTerms && stable(liftTerms.folder),
      input: liftTerms?.input && stable(liftTerms.input),
    }
    const lasts = lastsOf(guard, concern, exposure)
    const id = lasts
      ? lastingId({
          ...parts,
          textDigest:
            lasts === 'text' ? textDigest + (source.blob ?? '') : undefined,
          isInFile: source.file !== undefined,
        })
      : findingId(parts)
    return {
      id,
      rule,
      verdict,
      approved: false,
      command: redact(command, secrets),
      file: source.file,
      ...start,
      message: redact(showWord(concern.message), secrets),
      grant: grant && mapGrant(grant, (words) => redactWords(words, secrets)),
      end: locate(span.end),
      excerpt:
        excerpt.length > LONGEST_EXCERPT ? undefined : redact(excerpt, secrets),
      words: redactWords(concern.words, secrets),
      liftTerms: liftTerms && {
        ...liftTerms,
        input: liftTerms.input && redact(liftTerms.input, secrets),
      },
      role: guard.roleName,
      ...(lasts && { lasts }),
    }
  }
}

/** The findings of text that is read rather than run, approvals applied. */
export function findingsOf(
  guard: Guard,
  source: Source,
  concerns: readonly Concern[],
): Finding[] {
  if (concerns.length === 0) return []
  const identify = identifier(guard, source)
  return concerns.map((concern) => {
    const finding = identify(concern)
    const decision = decideApproval(finding, {
      approvals: guard.approvals,
      isAllowedByPolicy: concern.allowedByPolicy,
      isInCommit: source.file !== undefined,
    })
    return withDecision(finding, decision)
  })
}
