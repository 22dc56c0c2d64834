// All the GraphQL that stepfence sends. Each is a query, and every value from
// outside travels as a variable.
import { createHash } from 'node:crypto'
import type { PullOverview } from './github.js'

/** Only this file makes one, so the transport can send no mutation. */
export interface Query {
  query: `query ${string}`
  variables: Record<string, unknown>
}

/** `Comment` covers reviews too. */
export function editTimesQuery(ids: readonly string[]): Query {
  return {
    query:
      'query ($ids: [ID!]!) { nodes(ids: $ids) { ... on Comment { id publishedAt lastEditedAt } } }',
    variables: { ids },
  }
}

/** A file or a folder. Without `commit`, the default branch's. */
export interface Place {
  path: string
  commit?: string
}

const ENTRY =
  'fragment entry on TreeEntry { mode type object { oid ... on Blob { text } ... on Tree { entries { path } } } }'
const MORE = 'pageInfo { hasNextPage }'
const BODIES = `${MORE} nodes { body }`
const PULL = [
  'headRefOid changedFiles',
  `files(first: 100) { ${MORE} nodes { path changeType } }`,
  `comments(first: 100) { ${BODIES} }`,
  `reviews(first: 100) { ${BODIES} }`,
  `reviewThreads(first: 100) { ${MORE} nodes { comments(first: 50) { ${BODIES} } } }`,
].join(' ')

function commitsOf(places: readonly Place[]): (string | undefined)[] {
  return [...new Set(places.map(({ commit }) => commit))]
}

/** Reads any number of places, and the pull request if `number` is given. */
export function readQuery(
  here: { owner: string; repo: string },
  places: readonly Place[],
  number?: number,
): Query {
  const variables: Query['variables'] = {}
  const declared: string[] = []
  const variable = (name: string, type: string, value: unknown): string => {
    variables[name] = value
    declared.push(`$${name}: ${type}!`)
    return `$${name}`
  }
  const fields = commitsOf(places).map((commit, index) => {
    const files = places.flatMap((place, at) =>
      place.commit === commit
        ? `f${at}: file(path: ${variable(`f${at}`, 'String', place.path)}) { ...entry }`
        : [],
    )
    const inside = `{ ... on Commit { ${files.join(' ')} } }`
    // Named by no expression, so that no tag can shadow the default branch.
    return commit === undefined
      ? `defaultBranchRef { target ${inside} }`
      : `c${index}: object(oid: ${variable(`c${index}`, 'GitObjectID', commit)}) ${inside}`
  })
  if (number !== undefined) {
    const argument = variable('number', 'Int', number)
    fields.push(`pullRequest(number: ${argument}) { ${PULL} }`)
  }
  const owner = variable('owner', 'String', here.owner)
  const name = variable('name', 'String', here.repo)
  const body = `repository(owner: ${owner}, name: ${name}) { ${fields.join(' ')} }`
  // GraphQL refuses a fragment that nothing uses.
  const fragment = places.length > 0 ? ` ${ENTRY}` : ''
  return {
    query: `query (${declared.join(', ')}) { ${body} }${fragment}`,
    variables,
  }
}

interface EntryReply {
  mode: number
  type: string
  object: {
    oid: string
    text?: string | null
    entries?: { path: string }[]
  } | null
}

type CommitReply = Record<string, EntryReply | null>

interface Page<Node> {
  pageInfo: { hasNextPage: boolean }
  nodes: (Node | null)[] | null
}

type Bodies = Page<{ body: string }>

interface PullReply {
  headRefOid: string
  changedFiles: number
  files: Page<{ path: string; changeType: string }> | null
  comments: Bodies
  reviews: Bodies | null
  reviewThreads: Page<{ comments: Bodies }>
}

export interface ReadReply {
  repository: {
    defaultBranchRef?: { target: CommitReply | null } | null
    pullRequest?: PullReply | null
    [commit: `c${number}`]: CommitReply | null
  } | null
}

/** What a query shows of a place. `unknown` leaves it to REST. */
export type Entry =
  | { kind: 'absent' | 'unknown' }
  | { kind: 'file'; content: Buffer }
  | { kind: 'blob'; hash: string }
  | { kind: 'folder'; paths: string[] }

const LINK_MODE = 0o120000

/** The name that git gives to a file's content. */
export function blobHash(content: Buffer): string {
  const hash = createHash('sha1').update(`blob ${content.length}\0`)
  return hash.update(content).digest('hex')
}

function entryOf(reply: EntryReply | null | undefined): Entry {
  if (reply === null) return { kind: 'absent' }
  // REST follows a link to its file, where GraphQL gives the link's own text.
  if (!reply?.object || reply.mode === LINK_MODE) return { kind: 'unknown' }
  const { oid, text, entries } = reply.object
  if (entries) return { kind: 'folder', paths: entries.map(({ path }) => path) }
  if (reply.type !== 'blob') return { kind: 'unknown' }
  // The text is cut at 512,000 bytes, absent if binary, and always UTF-8.
  const content = Buffer.from(text ?? '')
  return blobHash(content) === oid
    ? { kind: 'file', content }
    : { kind: 'blob', hash: oid }
}

/** One entry for each of the places that `readQuery` was given. */
export function entriesIn(
  { repository }: ReadReply,
  places: readonly Place[],
): Entry[] {
  const commits = commitsOf(places)
  return places.map(({ commit }, at) => {
    const files =
      commit === undefined
        ? repository?.defaultBranchRef?.target
        : repository?.[`c${commits.indexOf(commit)}`]
    return entryOf(files?.[`f${at}`])
  })
}

/** Undefined unless the page holds the whole list. */
function allOf<Node>(page: Page<Node> | null): Node[] | undefined {
  const nodes = page?.nodes?.filter((node) => node !== null)
  const isWhole = nodes?.length === page?.nodes?.length
  return isWhole && !page?.pageInfo.hasNextPage ? nodes : undefined
}

export function overviewIn({
  repository,
}: ReadReply): PullOverview | undefined {
  const pull = repository?.pullRequest
  if (!pull) return undefined
  const threads = allOf(pull.reviewThreads)
  const lists = [
    pull.comments,
    pull.reviews,
    ...(threads?.map(({ comments }) => comments) ?? [null]),
  ].map(allOf)
  return {
    head: pull.headRefOid,
    fileCount: pull.changedFiles,
    files: allOf(pull.files)?.map(({ path, changeType }) => ({
      path,
      status: changeType === 'DELETED' ? 'removed' : changeType.toLowerCase(),
    })),
    mayHaveThreads: threads?.length !== 0,
    bodies: lists.every((list) => list !== undefined)
      ? lists.flat().map(({ body }) => body)
      : undefined,
  }
}
