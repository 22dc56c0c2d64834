import { UserError } from '../core/errors.js'

export interface Account {
  login: string
  isPerson: boolean
}

export interface PullRequest {
  number: number
  author: Account
  isOpen: boolean
  head: string
  branch: string
  /** `owner/name` of the repository that holds the branch, if it still exists. */
  headRepository?: string
  base: string
  baseBranch: string
  /** How many files it changes. Lists of pull requests leave it out. */
  fileCount?: number
  /** How many comments stand on its diff. Lists leave that out too. */
  threadCommentCount?: number
}

export interface ChangedFile {
  path: string
  previousPath?: string
  status: string
  /** Git's hash of the new content. */
  blob?: string
  /** Absent when the change is large, or is not text. */
  patch?: string
}

/** What one query shows of a pull request, all at the same moment. */
export interface PullOverview {
  head: string
  fileCount: number
  /** With no patch and no previous path. Absent if there are too many. */
  files?: ChangedFile[]
  mayHaveThreads: boolean
  /** Of every comment and review. Absent if there are too many. */
  bodies?: string[]
}

export interface Comment {
  id: number
  /** Its id in GraphQL. */
  nodeId?: string
  author: Account
  body: string
  createdAt: number
  updatedAt: number
  /** For a reply, the comment that starts its thread. */
  parent?: number
  review?: number
}

export interface Review {
  id: number
  nodeId?: string
  author: Account
  body: string
  /** A draft, which GitHub lists only for its own author's token. */
  isPending: boolean
  isDismissed: boolean
  submittedAt?: number
}

/** What GraphQL knows of a comment or a review. */
export interface EditTimes {
  nodeId: string
  publishedAt?: number
  editedAt?: number
}

/** An entry of a pull request's timeline, which nobody can edit or delete. */
export interface TimelineEvent {
  kind: string
  actor: Account
  assignee: Account
}

export interface WorkflowRun {
  id: number
  name: string
  /** The same for all runs of one workflow. */
  workflow: string
  event: string
  hasEnded: boolean
  hasFailed: boolean
}

export interface Annotation {
  title: string
  message: string
}

export interface LineComment {
  path: string
  line: number
  body: string
}

export type FileComment = Omit<LineComment, 'line'>

/** The commit of a pull request that a comment is about. */
export interface PullCommit {
  number: number
  head: string
}

/**
 * All that stepfence can do to one repository. Nothing here merges, pushes or
 * approves, and no caller can name a route or a review's event.
 */
export interface GitHub {
  /**
   * Without `commit`, the default branch's. Undefined if it is no file. Reads
   * that are asked for together cost one request, where GraphQL works.
   */
  readFile(path: string, commit?: string): Promise<Buffer | undefined>
  listFolder(path: string, commit?: string): Promise<string[]>
  /** Fetches these files or folders with the next query, if one is sent. */
  expect(paths: readonly string[], commit?: string): void
  /** Shares a query with the reads. Undefined where GraphQL fails. */
  getOverview(number: number): Promise<PullOverview | undefined>
  getPull(number: number): Promise<PullRequest>
  listPullsOf(commit: string): Promise<PullRequest[]>
  /** Describes the pull request's current head. */
  listChanges(number: number): Promise<ChangedFile[]>
  compare(base: string, head: string): Promise<ChangedFile[]>
  listThreadComments(number: number): Promise<Comment[]>
  listConversation(number: number): Promise<Comment[]>
  listReviews(number: number): Promise<Review[]>
  /** Leaves out what has been deleted. */
  listEditTimes(nodeIds: readonly string[]): Promise<EditTimes[]>
  listTimeline(number: number): Promise<TimelineEvent[]>
  /** When the pull request was given another base branch, each time. */
  listBaseChanges(number: number): Promise<number[]>
  permissionOf(login: string): Promise<string>
  /** The token's owner, if it is a person's token. */
  ownLogin(): Promise<string | undefined>
  postReview(
    target: PullCommit,
    body: string,
    comments: readonly LineComment[],
  ): Promise<number>
  postFileComment(target: PullCommit, comment: FileComment): Promise<void>
  deleteThreadComment(id: number): Promise<void>
  rewordReview(number: number, id: number, body: string): Promise<void>
  listRuns(commit: string): Promise<WorkflowRun[]>
  /** One list for each job of a run's latest attempt that did not pass. */
  listAnnotations(checkSuite: number): Promise<Annotation[][]>
  rerunFailedJobs(id: number): Promise<void>
}

export class ApiError extends UserError {
  constructor(
    /** 429 for every kind of rate limit, and 500 when nothing answered. */
    readonly status: number,
    readonly reason: string,
    remedy: string,
  ) {
    super(reason, remedy)
  }
}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof ApiError && statuses.includes(error.status)
}

export function sameLogin(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase()
}
