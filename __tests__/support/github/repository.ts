import { createHash } from 'node:crypto'
import { structuredPatch } from 'diff'

export const NAME = 'example/app'
export const BOT = 'github-actions[bot]'
const LARGEST_PATCH = 100_000

/** Paths and their texts. In a change, null removes the file. */
export type Files = Record<string, string | null>

const sha1 = (text) => createHash('sha1').update(text).digest('hex')
export const blobOf = (text) => sha1(`blob ${Buffer.byteLength(text)}\0${text}`)

export function userOf(login) {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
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
  pulls = []
  threadComments = []
  conversation = []
  reviews = []
  runs = []
  permissions = { admin: 'admin', maintainer: 'write', agent: 'write' }
  /** The account behind the token. */
  login = BOT
  canComment = true
  canRerun = true
  private ticks = 0

  constructor(files: Files = {}) {
    this.merge(files)
  }

  /** A new id, and a time that is later than all before it. */
  stamp() {
    const id = ++this.ticks
    const time = new Date(Date.UTC(2026, 0, 1, 0, id)).toISOString()
    return { id, time: time.replace('.000', '') }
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
  openPull(changes: Files, { author = 'agent', renames = {} } = {}) {
    const number = this.pulls.length + 1
    const pull = {
      number,
      author,
      renames,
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
    const stamps = { created_at: time, updated_at: time }
    const comment = { id, number, user: userOf(login), ...stamps, ...fields }
    list.push(comment)
    return comment
  }

  comment(pull, login, body) {
    return this.write(this.conversation, pull.number, login, { body })
  }

  reply(parent, login, body = '/stepfence approve') {
    const fields = { body, path: parent.path, in_reply_to_id: parent.id }
    return this.write(this.threadComments, parent.number, login, fields)
  }

  edit(comment, body) {
    Object.assign(comment, { body, updated_at: this.stamp().time })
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

  pullReply(pull) {
    return {
      number: pull.number,
      state: pull.state,
      user: userOf(pull.author),
      head: { sha: pull.head, ref: pull.branch },
      base: { sha: pull.base, ref: 'main' },
    }
  }
}
