import type { components } from '@octokit/openapi-types'
import type {
  Account,
  ChangedFile,
  Comment,
  EditTimes,
  PullRequest,
  Review,
  TimelineEvent,
  WorkflowRun,
} from './github.js'

type Schemas = components['schemas']

export type UserReply = { login?: string; type?: string } | null | undefined

/** GitHub gives no user for what a deleted account wrote. */
export function accountOf(user: UserReply): Account {
  const login = user?.login ?? ''
  const isBot = (user?.type ?? 'User') !== 'User' || login.endsWith('[bot]')
  return { login, isPerson: login !== '' && !isBot }
}

interface PullReply {
  number: number
  state: string
  user: UserReply
  head: { sha: string; ref: string; repo?: { full_name: string } | null }
  base: { sha: string; ref: string }
  changed_files?: number
  review_comments?: number
}

export function pullOf(pull: PullReply): PullRequest {
  return {
    number: pull.number,
    author: accountOf(pull.user),
    isOpen: pull.state !== 'closed',
    head: pull.head.sha,
    branch: pull.head.ref,
    headRepository: pull.head.repo?.full_name,
    base: pull.base.sha,
    baseBranch: pull.base.ref,
    fileCount: pull.changed_files,
    threadCommentCount: pull.review_comments,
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
  node_id?: string
  user: UserReply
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

function timeOf(stamp: string | null | undefined): number | undefined {
  return stamp ? Date.parse(stamp) : undefined
}

export function commentOf(comment: CommentReply): Comment {
  return {
    id: Number(comment.id),
    nodeId: comment.node_id,
    author: accountOf(comment.user),
    body: comment.body ?? '',
    createdAt: Date.parse(comment.created_at),
    updatedAt: Date.parse(comment.updated_at),
    parent: numberOf(comment.in_reply_to_id),
    review: numberOf(comment.pull_request_review_id),
  }
}

interface ReviewReply extends Written {
  state: string
  submitted_at?: string
}

export function reviewOf(review: ReviewReply): Review {
  return {
    id: Number(review.id),
    nodeId: review.node_id,
    author: accountOf(review.user),
    body: review.body ?? '',
    isPending: review.state === 'PENDING',
    isDismissed: review.state === 'DISMISSED',
    submittedAt: timeOf(review.submitted_at),
  }
}

export interface EditTimesReply {
  id: string
  publishedAt: string | null
  lastEditedAt: string | null
}

export function editTimesOf(node: EditTimesReply): EditTimes {
  return {
    nodeId: node.id,
    publishedAt: timeOf(node.publishedAt),
    editedAt: timeOf(node.lastEditedAt),
  }
}

interface EventReply {
  event?: string
  actor?: UserReply
  assignee?: UserReply
}

export function timelineEventOf(reply: EventReply): TimelineEvent {
  return {
    kind: reply.event ?? '',
    actor: accountOf(reply.actor),
    assignee: accountOf(reply.assignee),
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
