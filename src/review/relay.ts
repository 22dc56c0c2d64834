// `mode: comment`: posts what a finished run's jobs could not. It believes only
// what GitHub says of the run, and what it can work out for itself.
import type { Environment } from '../core/environment.js'
import { UserError } from '../core/errors.js'
import type { Finding } from '../core/finding.js'
import { hasTrait } from '../judge/rules.js'
import { asksTheSame, cardOf } from './comment.js'
import { type GitHub, hasStatus, type PullRequest } from './github.js'
import { type HandOver, handOverIn } from './hand-over.js'
import type { ReviewEntry } from './plan.js'
import { publish } from './publish.js'
import { type PullReview, reviewPull } from './pull-review.js'
import type { FinishedRun, Trigger } from './trigger.js'

/** One branch can have a pull request for each of several bases. */
const MOST_PULLS = 5
/** A forged run must not make this job judge and render without end. */
const MOST_VARIANTS = 300

interface RelayRequest {
  env: Environment
  workspace: string
  trigger: Trigger
  policyFile: string
  log(line: string): void
}

async function readHandOvers(
  github: GitHub,
  run: FinishedRun,
  { log }: RelayRequest,
): Promise<HandOver[]> {
  try {
    const jobs = await github.listAnnotations(run.checkSuite)
    return jobs.flatMap((annotations) => {
      const found = handOverIn(annotations)
      if (found !== 'damaged') return found?.head === run.head ? found : []
      log("One job's findings are damaged. Its own log and summary show them.")
      return []
    })
  } catch (error) {
    if (!hasStatus(error, 403, 404)) throw error
    throw new UserError(
      "GitHub does not let this job read the run's annotations.",
      'Give it the permission `checks: read`.',
    )
  }
}

/** GitHub names no pull request for a fork's run, so the run's word is checked. */
async function pullOfRun(
  github: GitHub,
  number: number,
  run: FinishedRun,
): Promise<PullRequest | undefined> {
  try {
    const pull = await github.getPull(number)
    const isOfRun =
      pull.head === run.head &&
      pull.branch === run.branch &&
      pull.headRepository === run.repository
    return pull.isOpen && isOfRun ? pull : undefined
  } catch (error) {
    if (hasStatus(error, 404)) return undefined
    throw error
  }
}

function isGuardAsk({ rule }: Finding): boolean {
  return hasTrait(rule, 'changes-guard')
}

function entriesOf(
  reported: readonly Finding[],
  { policy, findings }: PullReview,
  { policyFile, log }: RelayRequest,
): ReviewEntry[] {
  const present = { file: policyFile, text: policy.text }
  const entries = reported.flatMap((given) => {
    // The reviewer of a changed guard relies on its description: use our own.
    const finding = isGuardAsk(given)
      ? findings.find((own) => own.id === given.id && !own.approved)
      : given
    if (!finding) return []
    const isRelayed = finding === given || undefined
    const card = cardOf(finding, {
      policy: present,
      isScanned: true,
      isRelayed,
    })
    return [{ card, file: finding.file, line: finding.line }]
  })
  const ids = [...new Set(entries.map(({ card }) => card.id))]
  return ids
    .flatMap((id) => {
      const [first, ...others] = entries.filter(({ card }) => card.id === id)
      if (!first) return []
      // Its id approves only what a comment shows, so that must be all of it.
      const isWhole = !(first.card.isCut && first.card.isRelayed)
      if (
        isWhole &&
        others.every(({ card }) => asksTheSame(card, first.card))
      ) {
        return [first]
      }
      log(`${id} is too long, or differs between jobs. The run's log shows it.`)
      return []
    })
    .sort((a, b) => +(b.card.verdict === 'deny') - +(a.card.verdict === 'deny'))
}

async function commentOn(
  github: GitHub,
  pull: PullRequest,
  reported: readonly Finding[],
  request: RelayRequest,
): Promise<void> {
  const { number, head, baseBranch } = pull
  const { repository } = request.trigger
  const review = await reviewPull(github, {
    ...request,
    subject: pull,
    scope: { repository, pullRequest: number, commit: head, baseBranch },
    strict: false,
    scans: reported.some(isGuardAsk),
  })
  const entries = entriesOf(reported, review, request)
  const result = await publish(github, pull, entries)
  if (result === 'read-only') {
    throw new UserError(
      `GitHub does not let this job comment on pull request ${number}.`,
      'Give it the permission `pull-requests: write`.',
    )
  }
  request.log(
    result === 'posted'
      ? `Pull request ${number} shows the run's findings.`
      : `Pull request ${number} has a newer commit, so nothing was posted.`,
  )
}

export async function relayFindings(
  github: GitHub,
  request: RelayRequest,
): Promise<void> {
  const { trigger, log } = request
  const run = trigger.finishedRun
  if (!run) {
    throw new UserError(
      '`mode: comment` posts the findings of a finished run, and this event has none.',
      'Run it on `workflow_run`, with `types: [completed]`.',
    )
  }
  const handOvers = await readHandOvers(github, run, request)
  if (handOvers.length === 0) return log('The run left no findings to post.')
  // Jobs hold an id to what a comment shows only if the comment is the bot's.
  if (await github.ownLogin()) {
    throw new UserError(
      "`mode: comment` cannot use a person's token.",
      'Leave the `token` input at its default.',
    )
  }
  const numbers = new Set(handOvers.map(({ number }) => number))
  for (const number of [...numbers].slice(0, MOST_PULLS)) {
    const pull = await pullOfRun(github, number, run)
    if (!pull) {
      log(`The run is not of the head of an open pull request ${number}.`)
      continue
    }
    const reported = handOvers
      .filter((it) => it.number === number)
      .flatMap(({ findings }) => findings)
    const distinct = new Map(reported.map((it) => [JSON.stringify(it), it]))
    const variants = [...distinct.values()].slice(0, MOST_VARIANTS)
    await commentOn(github, pull, variants, request)
  }
}
