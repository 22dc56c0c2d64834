import { readFileSync } from 'node:fs'
import { getInput, info, notice } from '@actions/core'
import { HttpClient } from '@actions/http-client'
import { messageOf, UserError } from '../core/errors.js'
import { printable, redact } from '../core/redact.js'
import { logLine } from '../report/log.js'
import { connect } from '../review/client.js'
import type { GitHub } from '../review/github.js'
import { type Payload, type Trigger, triggerOf } from '../review/trigger.js'

const REQUEST_TIMEOUT_MS = 60_000

function readPayload(path: string | undefined): Payload {
  try {
    return path ? (JSON.parse(readFileSync(path, 'utf8')) as Payload) : {}
  } catch (error) {
    throw new UserError(
      `The event in ${path} cannot be read (${messageOf(error)}).`,
      'Check that GITHUB_EVENT_PATH names a JSON file.',
    )
  }
}

export function readTrigger(): Trigger {
  return triggerOf(process.env, readPayload(process.env.GITHUB_EVENT_PATH))
}

/** Undefined when the `token` input is empty. */
export function openGitHub(): GitHub | undefined {
  const token = getInput('token')
  if (token === '') return undefined
  const { GITHUB_API_URL, GITHUB_REPOSITORY: repository = '' } = process.env
  if (!/^[^/]+\/[^/]+$/.test(repository)) {
    throw new UserError(
      'GITHUB_REPOSITORY does not name a repository.',
      'Use the action in a GitHub Actions job, or use the `stepfence` command.',
    )
  }
  const apiUrl = GITHUB_API_URL || 'https://api.github.com'
  // Set only where the runner reaches the API through a proxy.
  const dispatcher = new HttpClient().getAgentDispatcher(apiUrl)
  return connect({
    token,
    apiUrl,
    repository,
    fetch: (url, init) =>
      fetch(url, {
        ...init,
        dispatcher: dispatcher as RequestInit['dispatcher'],
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      }),
  })
}

/** An error's message, safe to annotate with and to store. */
export function describe(error: unknown): string {
  return printable(redact(messageOf(error), [getInput('token')]))
}

export function log(line: string): void {
  info(`stepfence: ${logLine(line)}`)
}

export function notify(line: string): void {
  notice(logLine(line), { title: 'stepfence' })
}
