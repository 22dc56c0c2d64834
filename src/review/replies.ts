import type { components } from '@octokit/openapi-types'
import type {
  Account,
  ChangedFile,
  Comment,
  PullRequest,
  Review,
  WorkflowRun,
} from './github.js'

type Schemas = components['schemas']

/** GitHub gives no user for what a deleted account wrote. */
export function accountOf(
  user: { login?: string; type?: string } | null | undefined,
): Account {
  const login = user?.login ?? ''
  const isBot = (user?.type ?? 'User') !== 'User' || login.endsWith('[bot]')
  return { login, isPerson: login !== '' && !isBot }
}

interface PullReply {
  number: number
  state: string
  user: { login: string } | null
  head: { sha: string; ref: string }
  base: { sha: string }
  changed_files?: number
}

export function pullOf(pull: PullReply): PullRequest {
  return {
    number: pull.number,
    author: accountOf(pull.user).login,
    isOpen: pull.state !== 'closed',
    head: pull.head.sha,
    branch: pull.head.ref,
    base: pull.base.sha,
    fileCount: pull.changed_files,
  }
}

export function changedFileOf(file: Schemas['diff-entry']): ChangedFile {
  return {
    path: file.filename,
    previousPath: file.previous_filename,
    status: file.status,
    blob: file.sha ?? undefined,
    patch: file.patch ?? undefined,
  }
}

type Id = number | bigint

interface Written {
  id: Id
  user: Parameters<typeof accountOf>[0]
  body?: string
}

interface CommentReply extends Written {
  created_at: string
  updated_at: string
  in_reply_to_id?: Id | null
  pull_request_review_id?: Id | null
}

function numberOf(id: Id | null | undefined): number | undefined {
  return id ? Number(id) : undefined
}

export function commentOf(comment: CommentReply): Comment {
  return {
    id: Number(comment.id),
    author: accountOf(comment.user),
    body: comment.body ?? '',
    createdAt: Date.parse(comment.created_at),
    updatedAt: Date.parse(comment.updated_at),
    parent: numberOf(comment.in_reply_to_id),
    review: numberOf(comment.pull_request_review_id),
  }
}

export function reviewOf(review: Written & { submitted_at?: string }): Review {
  const { submitted_at: submitted } = review
  return {
    id: Number(review.id),
    author: accountOf(review.user),
    body: review.body ?? '',
    submittedAt: submitted ? Date.parse(submitted) : undefined,
  }
}

interface RunReply {
  id: Id
  name?: string | null
  workflow_id?: Id
  event: string
  status: string | null
  conclusion: string | null
}

export function runOf(run: RunReply): WorkflowRun {
  return {
    id: Number(run.id),
    name: run.name ?? '',
    workflow: String(run.workflow_id ?? run.id),
    event: run.event,
    hasEnded: run.status === 'completed',
    hasFailed: run.conclusion === 'failure',
  }
}
