import { ReadBatch } from './batch.js'
import { type GitHub, hasStatus } from './github.js'
import { editTimesQuery } from './queries.js'
import {
  changedFileOf,
  commentOf,
  editTimesOf,
  type EditTimesReply,
  pullOf,
  reviewOf,
  runOf,
  timelineEventOf,
} from './replies.js'
import { type ApiAccess, openTransport } from './transport.js'

const PAGE = { per_page: 100 }
const MOST_NODES = 100
/** By a person, and by GitHub once the old base is merged and deleted. */
const BASE_CHANGES = ['base_ref_changed', 'automatic_base_change_succeeded']

/** A write that failed may have landed, so its caller looks before repeating. */
function once(): { request: { retries: number } } {
  return { request: { retries: 0 } }
}

async function unless<Value>(
  statuses: number[],
  request: Promise<Value>,
): Promise<Value | undefined> {
  try {
    return await request
  } catch (error) {
    if (hasStatus(error, ...statuses)) return undefined
    throw error
  }
}

/** For answers that cannot change while one step of a job lasts. */
function remembered<Args extends (string | number | undefined)[], Value>(
  ask: (...args: Args) => Promise<Value>,
): (...args: Args) => Promise<Value> {
  const answers = new Map<string, Promise<Value>>()
  return (...args) => {
    const key = args.filter(Boolean).join('\0')
    const answer = answers.get(key) ?? ask(...args)
    answers.set(key, answer)
    return answer
  }
}

export function connect(connection: ApiAccess): GitHub {
  const { request, paginate, query } = openTransport(connection)
  const [owner = '', repo = ''] = connection.repository.split('/')
  const here = { owner, repo }

  // With no `ref` GitHub reads the default branch, which no tag can shadow.
  const contents = remembered(async (path: string, ref?: string) => {
    const route = 'GET /repos/{owner}/{repo}/contents/{path}'
    const reply = await unless([404], request(route, { ...here, path, ref }))
    return reply?.data
  })

  const batch = new ReadBatch(query, here)

  async function readBlob(hash: string): Promise<Buffer> {
    const { data } = await request(
      'GET /repos/{owner}/{repo}/git/blobs/{file_sha}',
      { ...here, file_sha: hash },
    )
    return Buffer.from(data.content, 'base64')
  }

  return {
    readFile: remembered(async (path: string, commit?: string) => {
      const found = await batch.read({ path, commit })
      if (found.kind === 'file') return found.content
      if (found.kind === 'blob') return readBlob(found.hash)
      const entry = found.kind === 'unknown' && (await contents(path, commit))
      if (!entry || Array.isArray(entry)) return undefined
      // A submodule, or a link that leads to no file, holds no text.
      if (!('content' in entry)) return Buffer.alloc(0)
      if (entry.encoding === 'none') return readBlob(entry.sha)
      return Buffer.from(entry.content, 'base64')
    }),

    async listFolder(path, commit) {
      const found = await batch.read({ path, commit })
      if (found.kind === 'folder') return found.paths
      const entries = found.kind === 'unknown' && (await contents(path, commit))
      return Array.isArray(entries) ? entries.map((entry) => entry.path) : []
    },

    expect(paths, commit) {
      for (const path of paths) batch.expect({ path, commit })
    },

    getOverview: (number) => batch.overview(number),

    async getPull(number) {
      const { data } = await request(
        'GET /repos/{owner}/{repo}/pulls/{pull_number}',
        { ...here, pull_number: number },
      )
      return { ...pullOf(data), number }
    },

    async listPullsOf(commit) {
      const pulls = await paginate(
        'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls',
        { ...here, ...PAGE, commit_sha: commit },
      )
      return pulls.map(pullOf)
    },

    async listChanges(number) {
      const files = await paginate(
        'GET /repos/{owner}/{repo}/pulls/{pull_number}/files',
        { ...here, ...PAGE, pull_number: number },
      )
      return files.map(changedFileOf)
    },

    async compare(base, head) {
      const { data } = await request(
        'GET /repos/{owner}/{repo}/compare/{basehead}',
        { ...here, basehead: `${base}...${head}` },
      )
      return (data.files ?? []).map(changedFileOf)
    },

    async listThreadComments(number) {
      const comments = await paginate(
        'GET /repos/{owner}/{repo}/pulls/{pull_number}/comments',
        { ...here, ...PAGE, pull_number: number },
      )
      return comments.map(commentOf)
    },

    async listConversation(number) {
      const comments = await paginate(
        'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
        { ...here, ...PAGE, issue_number: number },
      )
      return comments.map(commentOf)
    },

    async listReviews(number) {
      const reviews = await paginate(
        'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
        { ...here, ...PAGE, pull_number: number },
      )
      return reviews.map(reviewOf)
    },

    async listEditTimes(nodeIds) {
      const nodes: (EditTimesReply | null)[] = []
      for (let at = 0; at < nodeIds.length; at += MOST_NODES) {
        const ids = nodeIds.slice(at, at + MOST_NODES)
        const data = await query<{ nodes: typeof nodes }>(editTimesQuery(ids))
        nodes.push(...data.nodes)
      }
      return nodes.filter((node) => node !== null).map(editTimesOf)
    },

    listTimeline: remembered(async (number: number) => {
      const events = await paginate(
        'GET /repos/{owner}/{repo}/issues/{issue_number}/timeline',
        { ...here, ...PAGE, issue_number: number },
      )
      return events.map(timelineEventOf)
    }),

    // GitHub documents these events for this route, and not for the timeline's.
    listBaseChanges: remembered(async (number: number) => {
      const events = await paginate(
        'GET /repos/{owner}/{repo}/issues/{issue_number}/events',
        { ...here, ...PAGE, issue_number: number },
      )
      return events
        .filter(({ event }) => BASE_CHANGES.includes(event))
        .map(({ created_at }) => Date.parse(created_at))
    }),

    permissionOf: remembered(async (username: string) => {
      const { data } = await request(
        'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
        { ...here, username },
      )
      return data.permission
    }),

    ownLogin: remembered(
      async () => (await unless([403, 404], request('GET /user')))?.data.login,
    ),

    async postReview({ number, head }, body, comments) {
      const { data } = await request(
        'POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
        {
          ...here,
          ...once(),
          pull_number: number,
          commit_id: head,
          event: 'COMMENT',
          body,
          comments: comments.map(({ path, line, body }) => ({
            path,
            line,
            side: 'RIGHT',
            body,
          })),
        },
      )
      return Number(data.id)
    },

    async postFileComment({ number, head }, { path, body }) {
      await request('POST /repos/{owner}/{repo}/pulls/{pull_number}/comments', {
        ...here,
        ...once(),
        pull_number: number,
        commit_id: head,
        subject_type: 'file',
        path,
        body,
      })
    },

    async deleteThreadComment(id) {
      const route = 'DELETE /repos/{owner}/{repo}/pulls/comments/{comment_id}'
      await unless([404], request(route, { ...here, comment_id: id }))
    },

    async rewordReview(number, id, body) {
      await request(
        'PUT /repos/{owner}/{repo}/pulls/{pull_number}/reviews/{review_id}',
        { ...here, pull_number: number, review_id: id, body },
      )
    },

    async listRuns(commit) {
      const runs = await paginate('GET /repos/{owner}/{repo}/actions/runs', {
        ...here,
        ...PAGE,
        head_sha: commit,
      })
      return runs.map(runOf)
    },

    async listAnnotations(checkSuite) {
      const jobs = await paginate(
        'GET /repos/{owner}/{repo}/check-suites/{check_suite_id}/check-runs',
        { ...here, ...PAGE, check_suite_id: checkSuite },
      )
      const stopped = jobs.filter(
        ({ conclusion, output }) =>
          conclusion !== 'success' && output.annotations_count > 0,
      )
      return Promise.all(
        stopped.map(async ({ id }) => {
          const annotations = await paginate(
            'GET /repos/{owner}/{repo}/check-runs/{check_run_id}/annotations',
            { ...here, ...PAGE, check_run_id: Number(id) },
          )
          return annotations.map(({ title, message }) => ({
            title: title ?? '',
            message: message ?? '',
          }))
        }),
      )
    },

    async rerunFailedJobs(id) {
      await request(
        'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun-failed-jobs',
        { ...here, run_id: id },
      )
    },
  }
}
