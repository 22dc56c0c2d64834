import { NAME, userOf } from './repository.js'

export interface Event {
  name: string
  ref: string
  /** The commit that a checkout gives. */
  sha: string
  payload: object
}

function eventOf(name, ref, sha, fields = {}): Event {
  const repository = { full_name: NAME, default_branch: 'main' }
  return { name, ref, sha, payload: { repository, ...fields } }
}

export function pullEvent(github, pull, fields = {}) {
  return eventOf('pull_request', `refs/pull/${pull.number}/merge`, pull.head, {
    action: 'synchronize',
    number: pull.number,
    pull_request: github.pullReply(pull),
    sender: userOf(pull.author),
    ...fields,
  })
}

/** A push, schedule or dispatch on the default branch. */
export function mainEvent(github, name = 'push') {
  const ref = 'refs/heads/main'
  return eventOf(name, ref, github.main, { ref })
}

export function pushEvent(pull) {
  const ref = `refs/heads/${pull.branch}`
  return eventOf('push', ref, pull.head, { ref, sender: userOf(pull.author) })
}

export function queueEvent(pull) {
  const ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${pull.base}`
  const merge_group = { head_sha: pull.head, base_sha: pull.base }
  return eventOf('merge_group', ref, pull.head, { merge_group })
}

/** What the end of a pull request's run fires. For a fork it names no pull request. */
export function runEvent(github, pull, run) {
  return eventOf('workflow_run', 'refs/heads/main', github.main, {
    action: 'completed',
    workflow_run: {
      ...run,
      check_suite_id: run.id,
      head_branch: pull.branch,
      head_repository: { full_name: pull.from },
      pull_requests: pull.from === NAME ? [{ number: pull.number }] : [],
    },
  })
}

/** What a reply, a review, or a comment in the conversation fires. */
export function commentEvent(github, pull, comment) {
  if (comment.state) {
    const review = { ...comment, state: comment.state.toLowerCase() }
    const event = pullEvent(github, pull, { action: 'submitted', review })
    return { ...event, name: 'pull_request_review' }
  }
  if (comment.path) {
    const event = pullEvent(github, pull, { action: 'created', comment })
    return { ...event, name: 'pull_request_review_comment' }
  }
  return eventOf('issue_comment', 'refs/heads/main', github.main, {
    action: 'created',
    issue: { number: pull.number, pull_request: {} },
    comment,
  })
}
