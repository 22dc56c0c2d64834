import { Octokit } from '@octokit/core'
import { paginateRest } from '@octokit/plugin-paginate-rest'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { messageOf } from '../core/errors.js'
import { redact } from '../core/redact.js'
import { VERSION } from '../core/version.js'
import { ApiError } from './github.js'
import type { Query } from './queries.js'

export interface ApiAccess {
  token: string
  apiUrl: string
  /** `owner/name`. */
  repository: string
  fetch: typeof fetch
}

const Client = Octokit.plugin(paginateRest, retry, throttling)
/** The throttle would take each query for a write, and space them out. */
const QueryClient = Octokit.plugin(retry)

export interface Transport extends Pick<
  InstanceType<typeof Client>,
  'request' | 'paginate'
> {
  /** What does not exist is null in the data. Any other error fails it. */
  query: <Data>(query: Query) => Promise<Data>
}

interface QueryReply<Data> {
  data?: Data | null
  errors?: { type?: string; message: string }[]
}

const RETRY_UNIT_MS = 300
const LONGEST_WAIT_SECONDS = 90
const MOST_WAITS = 2
const LONGEST_DETAIL = 300
const RATE_LIMIT = /rate limit/i

/** An hour's wait for the main limit would cost more than a re-run does. */
function isWorthWaiting(
  seconds: number,
  _request: unknown,
  _client: unknown,
  waits: number,
): boolean {
  return seconds <= LONGEST_WAIT_SECONDS && waits < MOST_WAITS
}

function remedyFor(status: number): string {
  if (status === 401) return 'Give a valid token in the `token` input.'
  if (status === 429) return 'Run the job again once the rate limit has reset.'
  if (status === 403 || status === 404) {
    return 'Check that the job has the permissions `contents: read` and `pull-requests: read`.'
  }
  return 'Run the job again.'
}

function explain(error: unknown, route: string, token: string): ApiError {
  const { status = 500, response } = error as {
    status?: number
    response?: unknown
  }
  const detail = redact(messageOf(error), [token]).slice(0, LONGEST_DETAIL)
  const kind = RATE_LIMIT.test(detail) ? 429 : status
  const cause = response
    ? `GitHub answered ${status} to ${route} (${detail}).`
    : `GitHub did not answer ${route} (${detail}).`
  return new ApiError(kind, cause, remedyFor(kind))
}

/** GraphQL answers 200 even when it fails, and lists its errors. */
function dataOf<Data>({ data, errors = [] }: QueryReply<Data>): Data {
  const fault = errors.find(({ type }) => type !== 'NOT_FOUND')
  if (!fault && data) return data
  const detail = fault?.message.slice(0, LONGEST_DETAIL) ?? 'no data'
  const status = RATE_LIMIT.test(detail) ? 429 : 500
  const reason = `GitHub refused a GraphQL query (${detail}).`
  throw new ApiError(status, reason, remedyFor(status))
}

/** Octokit, with paging and retries, whose every failure is an ApiError. */
export function openTransport({ token, apiUrl, fetch }: ApiAccess): Transport {
  const baseUrl = apiUrl.replace(/\/+$/, '')
  const options = {
    auth: token,
    userAgent: `stepfence/${VERSION}`,
    request: { fetch },
    retry: { retryAfterBaseValue: RETRY_UNIT_MS },
  }
  const rest = new Client({
    ...options,
    baseUrl,
    throttle: {
      onRateLimit: isWorthWaiting,
      onSecondaryRateLimit: isWorthWaiting,
    },
  })
  // Enterprise Server has REST at /api/v3, and GraphQL at /api/graphql.
  const graphql = new QueryClient({
    ...options,
    baseUrl: baseUrl.replace(/\/api\/v3$/, '/api'),
  })
  for (const { hook, request } of [rest, graphql]) {
    // Added last, so that it sees only what the plugins have given up on.
    hook.error('request', (error, sent) => {
      const { method, url } = request.endpoint.parse(sent)
      const path = decodeURIComponent(new URL(url).pathname)
      throw explain(error, `${method} ${path}`, token)
    })
  }
  return {
    request: rest.request,
    paginate: rest.paginate,
    async query<Data>({ query, variables }: Query) {
      const reply = await graphql.request('POST /graphql', { query, variables })
      return dataOf((reply.data ?? {}) as QueryReply<Data>)
    },
  }
}
