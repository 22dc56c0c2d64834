// How a job that cannot comment passes its findings to `mode: comment`: as
// annotations, which need no permission to write. Whoever controls the run can
// forge them, so all that is read here is untrusted.
import { deflateSync, inflateSync } from 'node:zlib'
import { z } from 'zod'
import { attempt } from '../core/attempt.js'
import type { Finding } from '../core/finding.js'
import type { RuleId } from '../core/rule.js'
import { ruleOf } from '../judge/rules.js'
import { CARD_V2 } from './card-v2.js'
import type { Annotation, PullCommit } from './github.js'
import { MOST_FINDINGS } from './plan.js'

/** The runner cuts a message at 4,096 characters, and keeps ten notices a step. */
const LONGEST_PART = 4000
const MOST_PARTS = 8
const LARGEST_JSON = 2 * 1024 * 1024
const TITLE = /^stepfence findings, for mode: comment \(part (\d)\)$/

const { id, verdict, command, message, role, grant, lasts, afterMerge } =
  CARD_V2.shape

const FINDING = z.object({
  ...{ id, verdict, command, message, role, grant, lasts, afterMerge },
  rule: z.custom<RuleId>(
    (it) => typeof it === 'string' && ruleOf(it)?.id === it,
  ),
  file: z.string().optional(),
  line: z.int().positive(),
  column: z.int().positive(),
  words: z.array(z.string()).optional(),
  liftTerms: z
    .object({
      folder: z.string(),
      stdin: z.boolean(),
      readsWorkspace: z.boolean(),
    })
    .optional(),
})

const HAND_OVER = z.object({
  number: z
    .int()
    .positive()
    .max(2 ** 31 - 1),
  head: z.string(),
  findings: z.array(FINDING).max(MOST_FINDINGS),
})

export interface HandOver extends PullCommit {
  findings: Finding[]
}

function partsOf(handOver: HandOver): string[] | undefined {
  const json = Buffer.from(JSON.stringify(HAND_OVER.parse(handOver)))
  const text = deflateSync(json).toString('base64')
  const parts = text.match(new RegExp(`.{1,${LONGEST_PART}}`, 'g')) ?? []
  const fits = json.length <= LARGEST_JSON && parts.length <= MOST_PARTS
  return fits ? parts : undefined
}

/** The annotations that carry a job's first findings, as many as fit. */
export function annotationsOf({ findings, ...target }: HandOver): Annotation[] {
  const kept: Finding[] = []
  let parts: string[] = []
  for (const finding of findings.slice(0, MOST_FINDINGS)) {
    const more = partsOf({ ...target, findings: [...kept, finding] })
    if (!more) continue
    kept.push(finding)
    parts = more
  }
  return parts.map((message, at) => ({
    title: `stepfence findings, for mode: comment (part ${at + 1})`,
    message,
  }))
}

/** What one job's annotations carry: nothing, a hand-over, or a damaged one. */
export function handOverIn(
  annotations: readonly Annotation[],
): HandOver | 'damaged' | undefined {
  const parts = annotations
    .filter(({ title }) => TITLE.test(title))
    .sort((one, other) => one.title.localeCompare(other.title))
    .map(({ message }) => message)
  if (parts.length === 0) return undefined
  const read = attempt(() => {
    const packed = Buffer.from(parts.join(''), 'base64')
    const json = inflateSync(packed, { maxOutputLength: LARGEST_JSON })
    return HAND_OVER.parse(JSON.parse(json.toString()))
  })
  if (!read) return 'damaged'
  const findings = read.findings.map((it) => ({ ...it, approved: false }))
  return { ...read, findings }
}
