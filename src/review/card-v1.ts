// Posted comments are verified by rendering their data again, so the output of
// this file is frozen. New wording needs a new file and a new version number.
import { z } from 'zod'
import { codeBlock, inlineCode, plainText } from '../report/markdown.js'

const words = z.array(z.string())

/** All that a comment shows of a finding. */
export const CARD_V1 = z.strictObject({
  id: z.string().regex(/^[0-9a-f]{32}$/),
  rule: z.string(),
  verdict: z.enum(['ask', 'deny']),
  command: z.string(),
  message: z.string(),
  place: z.string().optional(),
  role: z.string().optional(),
  grant: z
    .strictObject({
      hosts: words.optional(),
      writable: words.optional(),
      lift: z.array(words).optional(),
    })
    .optional(),
  readsWorkspace: z.boolean(),
  isScanned: z.boolean(),
  /** Only its start is shown, so a reply cannot approve it. */
  isCut: z.boolean(),
  forGood: z.strictObject({ file: z.string(), line: z.string() }).optional(),
})

export type Card = z.infer<typeof CARD_V1>

function listed(items: readonly string[]): string {
  return items.map((item) => inlineCode(item)).join(', ')
}

function spelled(argv: readonly string[]): string {
  return argv
    .map((word) =>
      /^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word),
    )
    .join(' ')
}

function effects({ rule, grant = {}, readsWorkspace }: Card): string[] {
  const { hosts = [], writable = [], lift = [] } = grant
  const given = [
    hosts.length > 0 &&
      `It opens ${listed(hosts)} to the step. A host that accepts uploads can carry code out.`,
    writable.length > 0 && `It lets the step write ${listed(writable)}.`,
    lift.length > 0 &&
      `It runs exactly ${listed(lift.map(spelled))} outside the sandbox.`,
    readsWorkspace &&
      "**That command reads the workspace, so this gives the pull request's code control of the runner.**",
  ].filter((sentence) => sentence !== false)
  if (given.length > 0) return given
  if (rule === 'guard/policy') {
    return ["The pull request's own policy applies to this commit."]
  }
  if (rule.startsWith('guard/')) return ['The job goes on with this change.']
  if (rule.startsWith('unconfined/')) {
    return ["**The pull request's code runs without the required sandbox.**"]
  }
  return ['The command runs, confined as usual. It gets no host and no path.']
}

function whatApprovalGives(card: Card): string {
  if (card.isCut) {
    return '**This is too long to show whole.** Read it at its source, and what approval gives in the job summary.'
  }
  const reach =
    card.isScanned && !card.rule.startsWith('guard/')
      ? ['This serves every step of the job that has the default role.']
      : []
  return ['**If you approve:**', ...effects(card), ...reach].join(' ')
}

function howToApprove({ id, isCut }: Card, inThread: boolean): string {
  const byId = `comment \`/stepfence approve ${id}\``
  return inThread && !isCut
    ? `**To approve,** reply \`/stepfence approve\`, or ${byId}.`
    : `**To approve,** ${byId}.`
}

function heading({ verdict, rule, place, role }: Card): string {
  const title = verdict === 'deny' ? 'denied' : 'approval needed'
  return [
    `**stepfence: ${title}**`,
    inlineCode(rule),
    ...(place === undefined ? [] : [inlineCode(place)]),
    ...(role === undefined ? [] : [`role ${inlineCode(role)}`]),
  ].join(' · ')
}

function why(message: string): string {
  const [headline = '', ...points] = message.split('\n- ').map(plainText)
  return [`**Why:** ${headline}`, ...points].join('\n- ')
}

export function renderCardV1(card: Card, inThread: boolean): string {
  const { command, message, forGood } = card
  const story = [heading(card), codeBlock(command, 'sh'), why(message)]
  const next =
    card.verdict === 'deny'
      ? ['A deny cannot be approved. Change or remove the command.']
      : [whatApprovalGives(card), howToApprove(card, inThread)]
  const advice = forGood
    ? [
        `To allow it for good, add to ${inlineCode(forGood.file)}:`,
        codeBlock(forGood.line, 'yaml'),
      ]
    : []
  return [...story, ...next, ...advice].join('\n\n')
}
