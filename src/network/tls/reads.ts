// What a read-only host takes. Whatever is in doubt is an upload.
import { gunzipSync } from 'node:zlib'
import { parse } from 'graphql/language/parser.js'
import { framingOf, type RequestHead, valuesOf } from '../http-request.js'

/** Of a read that uses POST, which is held whole until it is judged. */
export const LARGEST_READ = 4 * 1024 * 1024
const MOST_TOKENS = 50_000

const OVERRIDE =
  /^x[-_](http[-_]method([-_]override)?|method[-_]override|(original|rewrite)[-_](url|uri|method)):/i
/** No query, and nothing that a server might resolve to another path. */
const PLAIN_PATH = /^(\/(?!\.\.?(\/|$))([\w.~@+-]|%20)+)+\/?$/
const GRAPHQL_PATH = /\/graphql(\.json)?\/?$/i
const AUDIT_PATH =
  /\/-\/npm\/v1\/security\/(advisories\/bulk|audits(\/quick)?)$/
const GRAPHQL_KEYS = ['query', 'variables', 'operationName']
/** These name an operation that the server keeps, which may be a mutation. */
const STORED_OPERATION = /^(extensions|id|(doc|document|query)_?id)$/i
/** Git sends a lone flush to try its login before a long request. */
const GIT_FETCH =
  /^(0000$|[\da-f]{4}(want [\da-f]{40}|command=(ls-refs|fetch|object-info|bundle-uri)))/

/** A body that may go to the host, with the type that it was judged as. */
export interface ReadBody {
  type: string
  bytes: Buffer
}

/** Undefined if the text is no GraphQL. */
function onlyQueries(text: string): boolean | undefined {
  try {
    const options = { noLocation: true, maxTokens: MOST_TOKENS }
    return parse(text, options).definitions.every((it) =>
      'operation' in it
        ? it.operation === 'query'
        : it.kind === 'FragmentDefinition',
    )
  } catch {
    return undefined
  }
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

function isQuery(request: unknown): boolean {
  return (
    isObject(request) &&
    Object.keys(request).every((key) => GRAPHQL_KEYS.includes(key)) &&
    typeof request.query === 'string' &&
    onlyQueries(request.query) === true
  )
}

function writesByUrl(target: string): boolean {
  const [path = '', ...rest] = target.split('?')
  const search = rest.join('?')
  const isGraphql = GRAPHQL_PATH.test(path)
  // Some servers part parameters at a semicolon too.
  const parameters = [search, search.replaceAll(';', '&')].flatMap((it) => [
    ...new URLSearchParams(it),
  ])
  return parameters.some(([name, value]) => {
    if (/^[_$.]+(http)?method$/i.test(name.trim())) return true
    if (name.toLowerCase() !== 'query')
      return isGraphql && STORED_OPERATION.test(name)
    // Elsewhere, `query` is mostly a search.
    return !(
      onlyQueries(value) ?? !(isGraphql || /\bmutation\b[^]*\{/.test(value))
    )
  })
}

/** `by-body` leaves the verdict to `readBodyOf`. */
export function kindOf(head: RequestHead): 'read' | 'upload' | 'by-body' {
  const { method, target, fields } = head
  const isDisguised =
    fields.some((field) => OVERRIDE.test(field)) ||
    /websocket/i.test(valuesOf(head, 'upgrade').join()) ||
    writesByUrl(target)
  if (isDisguised) return 'upload'
  if (['GET', 'HEAD', 'OPTIONS'].includes(method)) {
    return framingOf(head) === 0 ? 'read' : 'upload'
  }
  const mayRead =
    target.endsWith('/git-upload-pack') ||
    GRAPHQL_PATH.test(target) ||
    AUDIT_PATH.test(target)
  return method === 'POST' && mayRead && PLAIN_PATH.test(target)
    ? 'by-body'
    : 'upload'
}

function judgeBody(target: string, bytes: Buffer): ReadBody | undefined {
  if (target.endsWith('/git-upload-pack')) {
    const text = bytes.toString('latin1')
    const isFetch = GIT_FETCH.test(text) && !/[^\n -~\x80-\xff]/.test(text)
    const type = 'application/x-git-upload-pack-request'
    return isFetch ? { type, bytes } : undefined
  }
  const json: unknown = JSON.parse(bytes.toString())
  const isRead = AUDIT_PATH.test(target)
    ? isObject(json)
    : [json].flat().every(isQuery)
  // Written anew, so that a repeated key cannot be read in another way.
  const written = Buffer.from(JSON.stringify(json))
  return isRead ? { type: 'application/json', bytes: written } : undefined
}

/** What to send in place of `sent`, uncompressed. Undefined for an upload. */
export function readBodyOf(
  head: RequestHead,
  sent: Buffer,
): ReadBody | undefined {
  const coding = valuesOf(head, 'content-encoding').join().toLowerCase()
  if (!['', 'identity', 'gzip'].includes(coding)) return undefined
  try {
    const bytes =
      coding === 'gzip'
        ? gunzipSync(sent, { maxOutputLength: LARGEST_READ })
        : sent
    return judgeBody(head.target, bytes)
  } catch {
    return undefined
  }
}
