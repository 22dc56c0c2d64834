import type { Finding } from '../core/finding.js'
import { policyLine } from '../report/advice.js'
import { clip } from '../report/log.js'
import { type Card, CARD_V1, renderCardV1 } from './card-v1.js'

export type { Card }

/** Well below GitHub's 65,536 characters, and more than anyone reads. */
const LONGEST_COMMENT = 40_000
const LONGEST_CUT_TEXT = 1000

const CARD_MARKER = /\n<!-- stepfence:1 ([A-Za-z0-9+/=]+) -->$/
const REVIEW_MARKER = /\n<!-- stepfence-review:1((?: [0-9a-f]{32})*) -->$/

/** A comment that starts a thread: the card, then the data that it shows. */
export function threadComment(card: Card): string {
  // Parsing puts the keys in the schema's order.
  const data = Buffer.from(JSON.stringify(CARD_V1.parse(card)))
  const marker = `<!-- stepfence:1 ${data.toString('base64')} -->`
  return `${renderCardV1(card, true)}\n\n${marker}`
}

/** The card of a comment that is, to the letter, what stepfence would write. */
export function cardIn(body: string): Card | undefined {
  const data = CARD_MARKER.exec(body)?.[1]
  if (data === undefined) return undefined
  try {
    const json: unknown = JSON.parse(Buffer.from(data, 'base64').toString())
    const card = CARD_V1.parse(json)
    return threadComment(card) === body ? card : undefined
  } catch {
    return undefined
  }
}

export function reviewSection(card: Card): string {
  return renderCardV1(card, false)
}

/** Ends a review's body, and names the findings that stand in that body. */
export function reviewMarker(ids: readonly string[]): string {
  return ['<!-- stepfence-review:1', ...ids, '-->'].join(' ')
}

export function idsInReview(body: string): string[] {
  return REVIEW_MARKER.exec(body)?.[1]?.split(' ').slice(1) ?? []
}

export function cardOf(
  finding: Finding,
  { policyFile, isScanned }: { policyFile: string; isScanned: boolean },
): Card {
  const { id, rule, verdict, command, message, file, role, grant } = finding
  const line = verdict === 'ask' ? policyLine(finding) : undefined
  const card: Card = {
    id,
    rule,
    verdict,
    command,
    message,
    place: file && clip(`${file}:${finding.line}`, LONGEST_CUT_TEXT),
    role,
    grant,
    readsWorkspace: finding.liftTerms?.readsWorkspace ?? false,
    isScanned,
    isCut: false,
    forGood: line === undefined ? undefined : { file: policyFile, line },
  }
  const plain = { ...card, forGood: undefined }
  const cut = {
    ...plain,
    command: clip(command, LONGEST_CUT_TEXT),
    message: clip(message, LONGEST_CUT_TEXT),
    grant: undefined,
    isCut: true,
  }
  const fits = (it: Card): boolean =>
    threadComment(it).length <= LONGEST_COMMENT
  return [card, plain].find(fits) ?? cut
}
