import { type Approval, BY_TRUSTED } from '../core/approvals.js'
import type { Policy } from '../core/policy.js'
import type { Claim } from './claims.js'
import { type Account, type GitHub, sameLogin } from './github.js'

type Terms = Policy['approval']

/** `maintain` comes as `write` on github.com, but not on every server. */
const WRITERS = ['admin', 'maintain', 'write']

export interface Parties {
  author: string
  pusher?: string
}

export interface Verified {
  byId: Approval[]
  /** Who approved all that the commit shows. */
  allBy?: string
  /** Why each other approval does not count. */
  refusals: string[]
}

function lists(logins: readonly string[], login: string | undefined): boolean {
  return login !== undefined && logins.some((it) => sameLogin(it, login))
}

/** Why this account may not approve; undefined if it may. */
export async function objectionTo(
  github: GitHub,
  { login, isPerson }: Account,
  terms: Terms,
  author: string,
): Promise<string | undefined> {
  if (!isPerson) return 'only a person can approve'
  if (lists(terms.never, login)) return '`approval.never` lists that login'
  const permission = (await github.permissionOf(login)) ?? ''
  if (!WRITERS.includes(permission)) return 'that needs write permission'
  const admitsSelf =
    terms.self === 'writers' ||
    (terms.self === 'admins' && permission === 'admin')
  return sameLogin(login, author) && !admitsSelf
    ? `it is their own pull request, and \`approval.self\` is \`${terms.self}\``
    : undefined
}

export async function verifyClaims(
  github: GitHub,
  claims: readonly Claim[],
  terms: Terms,
  { author, pusher }: Parties,
): Promise<Verified> {
  const byId: Approval[] = []
  const refusals = new Set<string>()
  const isTrusted = lists(terms.trusted, author) && lists(terms.trusted, pusher)
  let allBy = isTrusted ? BY_TRUSTED : undefined
  for (const claim of claims) {
    const by = claim.author.login
    const flaw =
      'flaw' in claim
        ? claim.flaw
        : await objectionTo(github, claim.author, terms, author)
    if (flaw) refusals.add(`An approval by ${by} does not count: ${flaw}.`)
    else if ('all' in claim) allBy ??= by
    else if ('named' in claim) {
      byId.push(...claim.named.map((named) => ({ ...named, by })))
    }
  }
  return { byId, allBy, refusals: [...refusals] }
}
