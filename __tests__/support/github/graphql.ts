// GitHub's GraphQL, as far as stepfence uses it. api-description.slow.test.ts
// runs the same resolvers under the published schema, and compares the replies.
import { blobOf, NAME } from './repository.js'
import { filesOf, listOf, need, reviewsOf } from './routes.js'

const MOST_NODES = 100
const LONGEST_TEXT = 512_000
const MODES = { blob: 0o100644, link: 0o120000, tree: 0o40000 }

function fail(type, message) {
  throw Object.assign(new Error(message), { type })
}

const connection = (nodes) => (args) => {
  if (!(args.first <= MOST_NODES)) fail('EXCESSIVE_PAGINATION', 'Too many')
  const pageInfo = { hasNextPage: nodes.length > args.first }
  return { pageInfo, nodes: nodes.slice(0, args.first) }
}

function entryAt(repo, files, path) {
  const text = files[path]
  if (text !== undefined) {
    const object = {
      __typename: 'Blob',
      oid: blobOf(text),
      text: text.includes('\0') ? null : text.slice(0, LONGEST_TEXT),
    }
    const mode = repo.links.includes(path) ? MODES.link : MODES.blob
    return { mode, type: 'blob', object }
  }
  const inside = Object.keys(files)
    .filter((it) => it.startsWith(`${path}/`))
    .map((it) => `${path}/${it.slice(path.length + 1).split('/')[0]}`)
  if (inside.length === 0) {
    fail('NOT_FOUND', `Could not resolve file for path '${path}'.`)
  }
  const entries = [...new Set(inside)].map((it) => ({ path: it }))
  const object = { __typename: 'Tree', oid: blobOf(path), entries }
  return { mode: MODES.tree, type: 'tree', object }
}

const commitAt = (repo, oid) =>
  repo.commits[oid] && {
    __typename: 'Commit',
    file: ({ path }) => entryAt(repo, repo.commits[oid], path),
  }

function pullAt(repo, number) {
  const pull = repo.pulls[number - 1] ?? fail('NOT_FOUND', 'No pull request')
  const files = filesOf(repo, pull).map(({ filename, status }) => ({
    path: filename,
    changeType: status === 'removed' ? 'DELETED' : status.toUpperCase(),
  }))
  const onDiff = listOf(repo.threadComments, number)
  const threads = [...new Set(onDiff.map((it) => it.in_reply_to_id ?? it.id))]
    .map((id) => onDiff.filter((it) => (it.in_reply_to_id ?? it.id) === id))
    .map((comments) => ({ comments: connection(comments) }))
  return {
    headRefOid: pull.head,
    changedFiles: files.length,
    files: connection(files),
    comments: connection(listOf(repo.conversation, number)),
    reviews: connection(listOf(reviewsOf(repo), number)),
    reviewThreads: connection(threads),
  }
}

function nodeOf(repo, id) {
  const reviews = reviewsOf(repo)
  const [__typename, item] =
    Object.entries({
      PullRequestReviewComment: repo.threadComments,
      IssueComment: repo.conversation,
      PullRequestReview: reviews,
    })
      .map(([type, list]) => [type, list.find((it) => it.node_id === id)])
      .find(([, found]) => found) ?? []
  if (!item) {
    const error = new Error(`No node has the id ${id}`)
    return Object.assign(error, { type: 'NOT_FOUND' })
  }
  const review = reviews.find((it) => it.id === item.pull_request_review_id)
  const { submitted_at, created_at } = review ?? item
  const publishedAt = submitted_at ?? created_at
  return { __typename, id, publishedAt, lastEditedAt: item.lastEditedAt }
}

export const rootOf = (repo) => ({
  nodes: ({ ids }) =>
    ids.length > MOST_NODES
      ? fail('ARGUMENT_LIMIT', `You may not provide more than 100 node ids`)
      : ids.map((id) => nodeOf(repo, id)),
  repository: ({ owner, name }) =>
    `${owner}/${name}` === NAME
      ? {
          defaultBranchRef: { target: commitAt(repo, repo.main) },
          object: ({ oid }) => commitAt(repo, oid),
          pullRequest: ({ number }) => pullAt(repo, number),
        }
      : fail('NOT_FOUND', 'Could not resolve to a Repository'),
})

/** Fields with aliases and arguments, and both kinds of fragment. */
function parse(query, variables) {
  const tokens = query.match(/\.\.\.|\$?\w+|[{}():]/g).reverse()
  const takes = (token) => tokens.at(-1) === token && tokens.pop()
  const fragments = {}
  function selection() {
    if (takes('...')) {
      if (!takes('on')) return { spread: tokens.pop() }
      return { on: tokens.pop(), inner: selections() }
    }
    const key = tokens.pop()
    const name = takes(':') ? tokens.pop() : key
    const args = {}
    for (const open = takes('('); open && !takes(')');) {
      const [argument, , value] = [tokens.pop(), tokens.pop(), tokens.pop()]
      args[argument] =
        value[0] === '$' ? variables[value.slice(1)] : Number(value)
    }
    return { key, name, args, inner: selections() }
  }
  function selections() {
    if (!takes('{')) return undefined
    const list = []
    while (!takes('}')) list.push(selection())
    return list
  }
  while (tokens.at(-1) !== '{') tokens.pop()
  const operation = selections()
  while (takes('fragment')) {
    const [name] = tokens.splice(-3).reverse()
    fragments[name] = selections()
  }
  return { operation, fragments }
}

/** A field that fails is null beside the others, and the status is still 200. */
export function graphql(repo, { query, variables }) {
  need(repo.hasGraphql)
  need(query.startsWith('query '), 403, 'The stand-in takes no mutation')
  const { operation, fragments } = parse(query, variables)
  const errors = []
  function complete(value, inner, path) {
    if (value instanceof Error) {
      if (!value.type) throw value
      errors.push({ type: value.type, message: value.message, path })
      return null
    }
    if (!inner || !value) return value ?? null
    if (Array.isArray(value)) {
      return value.map((it, at) => complete(it, inner, [...path, at]))
    }
    const parts = inner.map(({ spread, on, key, name, args, inner }) => {
      if (spread) return complete(value, fragments[spread], path)
      if (on) {
        const fits = on === 'Comment' || on === value.__typename
        return fits && complete(value, inner, path)
      }
      let field = value[name]
      try {
        if (typeof field === 'function') field = field(args)
      } catch (error) {
        field = error
      }
      return { [key]: complete(field, inner, [...path, key]) }
    })
    return Object.assign({}, ...parts)
  }
  const data = complete(rootOf(repo), operation, [])
  return { data, ...(errors.length > 0 && { errors }) }
}
