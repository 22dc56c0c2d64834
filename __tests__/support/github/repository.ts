import { createHash } from 'node:crypto'
import { structuredPatch } from 'diff'

export const NAME = 'example/app'
export const BOT = 'github-actions[bot]'
export const COPILOT = 'Copilot'
const LARGEST_PATCH = 100_000

/** Paths and their texts. In a change, null removes the file. */
export type Files = Record<string, string | null>

const sha1 = (text) => createHash('sha1').update(text).digest('hex')
export const blobOf = (text) => sha1(`blob ${Buffer.byteLength(text)}\0${text}`)

export function userOf(login) {
  const isBot = login.endsWith('[bot]') || login === COPILOT
  return { login, type: isBot ? 'Bot' : 'User' }
}

/** A time as GitHub writes it, some seconds after another. */
export function later(time, seconds) {
  const date = new Date(Date.parse(time) + seconds * 1000)
  return date.toISOString().replace('.000', '')
}

function patchOf(before, after) {
  if (before.length + after.length > LARGEST_PATCH) return undefined
  const { hunks } = structuredPatch('', '', before, after, '', '', {
    context: 3,
  })
  const range = (start, count) => `${count ? start : start - 1},${count}`
  const lines = hunks.flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    ...hunk.lines,
  ])
  return lines.join('\n') || undefined
}

/** What the stand-in API serves, with the things that people do to it. */
export class Repository {
  commits: Record<string, Record<string, string>> = {}
  main = ''
  /** The paths whose text is the target of a symbolic link, from the root. */
  links: string[] = []
  pulls = []
  threadComments = []
  conversation = []
  reviews = []
  /** The empty review that GitHub wraps each single reply in. */
  replyReviews = []
  timeline = []
  runs = []
  /** The jobs of runs, with their annotations. */
  checkRuns = []
  permissions = { admin: 'admin', maintainer: 'write', agent: 'write' }
  /** The account behind the token. */
  login = BOT
  canComment = true
  canRerun = true
  hasGraphql = true
  /** How many seconds late an unedited comment on the diff is stamped. */
  skew = 1
  private ticks = 0

  constructor(files: Files = {}) {
    this.merge(files)
  }

  /** A new id, and a time that is later than all before it. */
  stamp() {
    const id = ++this.ticks
    return { id, time: later('2026-01-01T00:00:00Z', id * 60) }
  }

  commit(parent, changes: Files) {
    const entries = Object.entries({ ...this.commits[parent], ...changes })
    const sha = sha1(`commit ${this.stamp().id}`)
    this.commits[sha] = Object.fromEntries(
      entries.filter(([, text]) => text !== null),
    )
    return sha
  }

  merge(changes: Files) {
    this.main = this.commit(this.main, changes)
  }

  /** `renames` maps each new path to its old one. */
  openPull(
    changes: Files,
    { author = 'agent', renames = {}, from = NAME } = {},
  ) {
    const number = this.pulls.length + 1
    const pull = {
      number,
      author,
      renames,
      from,
      baseBranch: 'main',
      state: 'open',
      branch: `change-${number}`,
      base: this.main,
      head: this.commit(this.main, changes),
    }
    this.pulls.push(pull)
    return pull
  }

  push(pull, changes: Files) {
    pull.head = this.commit(pull.head, changes)
  }

  /** Gives it another base branch, and leaves its head as it is. */
  changeBase(pull, branch, event = 'base_ref_changed') {
    pull.baseBranch = branch
    this.addEvent(pull, event, pull.author)
  }

  diff(base, head, renames = {}) {
    const [old, now] = [this.commits[base], this.commits[head]]
    return Object.keys({ ...old, ...now })
      .filter((path) => old[path] !== now[path])
      .filter((path) => !Object.values(renames).includes(path))
      .map((path) => {
        const [before, after] = [old[renames[path] ?? path], now[path]]
        const kept = before === undefined ? 'added' : 'modified'
        const moved = renames[path] ? 'renamed' : kept
        return {
          filename: path,
          previous_filename: renames[path],
          status: after === undefined ? 'removed' : moved,
          sha: blobOf(after ?? before),
          patch: patchOf(before ?? '', after ?? ''),
        }
      })
  }

  write(list, number, login, fields) {
    const { id, time } = this.stamp()
    const { created_at = time } = fields
    const skew = list === this.threadComments ? this.skew : 0
    const comment = {
      id,
      node_id: `C_${id}`,
      number,
      user: userOf(login),
      created_at,
      updated_at: later(created_at, skew),
      ...fields,
    }
    list.push(comment)
    return comment
  }

  comment(pull, login, body) {
    return this.write(this.conversation, pull.number, login, { body })
  }

  review({ number }, login, body, state = 'COMMENTED', list = this.reviews) {
    const { id, time } = this.stamp()
    const review = { id, node_id: `R_${id}`, number, user: userOf(login) }
    const submitted_at = state === 'PENDING' ? undefined : time
    list.push({ ...review, body, state, submitted_at })
    return list.at(-1)
  }

  /** Adds a comment on the diff to a review. */
  writeIn(review, fields) {
    return this.write(this.threadComments, review.number, review.user.login, {
      created_at: review.submitted_at ?? this.stamp().time,
      pull_request_review_id: review.id,
      ...fields,
    })
  }

  reply(parent, login, body = '/stepfence approve') {
    const review = this.review(parent, login, '', undefined, this.replyReviews)
    const fields = { body, path: parent.path, in_reply_to_id: parent.id }
    return this.writeIn(review, fields)
  }

  /** Edits a comment or a review. In REST, an edited review looks like any other. */
  edit(item, body, time = this.stamp().time) {
    Object.assign(item, { body, lastEditedAt: time })
    if (item.updated_at) item.updated_at = time
  }

  addEvent({ number }, event, actor, assignee?) {
    const { id, time: created_at } = this.stamp()
    const fields = { id, number, event, created_at, actor: userOf(actor) }
    this.timeline.push({ ...fields, assignee: assignee && userOf(assignee) })
  }

  addRun(pull, fields = {}) {
    const run = {
      id: this.stamp().id,
      name: 'CI',
      workflow_id: 1,
      event: 'pull_request',
      head_sha: pull.head,
      status: 'completed',
      conclusion: 'failure',
      run_attempt: 1,
      ...fields,
    }
    this.runs.push(run)
    return run
  }

  /**
   * Ends a job of a run, and makes annotations of its steps' logs as the runner
   * does: 4,096 characters each, ten of a kind a step, and fifty a job.
   */
  addJob(run, logs: string[], conclusion = 'failure') {
    const annotations = logs.flatMap((log) => {
      const counts = { notice: 0, warning: 0, error: 0 }
      return [...log.matchAll(/^::(notice|warning|error)( .*?)?::(.*)$/gm)]
        .filter(([, kind]) => counts[kind]++ < 10)
        .map(([, , properties = '', message]) => ({
          title: unescape(/title=([^,]*)/.exec(properties)?.[1] ?? ''),
          message: unescape(message).slice(0, 4096),
        }))
    })
    const { id } = this.stamp()
    // GitHub promises no order, and often lists the newest first.
    const kept = annotations.slice(0, 50).reverse()
    this.checkRuns.push({ id, suite: run.id, conclusion, annotations: kept })
  }

  pullReply(pull) {
    return {
      number: pull.number,
      state: pull.state,
      user: userOf(pull.author),
      head: {
        sha: pull.head,
        ref: pull.branch,
        repo: { full_name: pull.from },
      },
      base: { sha: pull.base, ref: pull.baseBranch },
    }
  }
}
