import { Octokit } from '@octokit/core'
import { paginateRest } from '@octokit/plugin-paginate-rest'
import { retry } from '@octokit/plugin-retry'
import { throttling } from '@octokit/plugin-throttling'
import { messageOf } from '../core/errors.js'
import { redact } from '../core/redact.js'
import { VERSION } from '../core/version.js'
import { ApiError } from './github.js'

export interface Connection {
  token: string
  apiUrl: string
  /** `owner/name`. */
  repository: string
  fetch: typeof fetch
}

const Client = Octokit.plugin(paginateRest, retry, throttling)
export type Transport = InstanceType<typeof Client>

const RETRY_UNIT_MS = 300
const LONGEST_WAIT_SECONDS = 90
const MOST_WAITS = 2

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
    return 'Check that the job has the permissions `contents: read` and `pull-requests: write` (or `read`).'
  }
  return 'Run the job again.'
}

function explain(error: unknown, route: string, token: string): ApiError {
  const { status = 500, response } = error as {
    status?: number
    response?: unknown
  }
  const detail = redact(messageOf(error), [token]).slice(0, 300)
  const kind = /rate limit/i.test(detail) ? 429 : status
  const cause = response
    ? `GitHub answered ${status} to ${route} (${detail}).`
    : `GitHub did not answer ${route} (${detail}).`
  return new ApiError(kind, cause, remedyFor(kind))
}

/** Octokit, with paging and retries, whose every failure is an ApiError. */
export function openTransport({ token, apiUrl, fetch }: Connection): Transport {
  const client = new Client({
    auth: token,
    baseUrl: apiUrl.replace(/\/+$/, ''),
    userAgent: `stepfence/${VERSION}`,
    request: { fetch },
    retry: { retryAfterBaseValue: RETRY_UNIT_MS },
    throttle: {
      onRateLimit: isWorthWaiting,
      onSecondaryRateLimit: isWorthWaiting,
    },
  })
  // Added last, so that it sees only what the plugins have given up on.
  client.hook.error('request', (error, options) => {
    const { method, url } = client.request.endpoint.parse(options)
    const path = decodeURIComponent(new URL(url).pathname)
    throw explain(error, `${method} ${path}`, token)
  })
  return client
}
