import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { afterAll } from '@jest/globals'
import { graphql } from './graphql.js'
import { type Files, NAME, Repository } from './repository.js'
import { Refusal, ROUTES } from './routes.js'

export const TOKEN = 'stand-in-token'
const MOST_WRITES_A_MINUTE = 80
/** A prefix, as GitHub Enterprise has, so that every test depends on it. */
export const PREFIX = '/api/v3'
export const GRAPHQL = 'POST /api/graphql'

const MATCHERS = Object.keys(ROUTES).map((route) => {
  const pattern = route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')
  return { route, pattern: new RegExp(`^${pattern}$`) }
})

function match(method, pathname) {
  if (`${method} ${pathname}` === GRAPHQL) return { route: GRAPHQL, params: {} }
  if (!pathname.startsWith(PREFIX)) return {}
  const line = `${method} ${pathname.slice(PREFIX.length)}`
  const found = MATCHERS.find(({ pattern }) => pattern.test(line))
  const groups = Object.entries(found?.pattern.exec(line).groups ?? {})
  const params = groups.map(([name, value]) => [
    name,
    decodeURIComponent(value),
  ])
  return { route: found?.route, params: Object.fromEntries(params) }
}

function pageOf(items, url) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
  const page = Number(url.searchParams.get('page') ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', String(page + 1))
  return {
    reply: items.slice((page - 1) * size, page * size),
    headers: page * size < items.length && { link: `<${next}>; rel="next"` },
  }
}

export const isWrite = ({ route }) =>
  route !== GRAPHQL && !route?.startsWith('GET')

function successOf(route) {
  if (route.startsWith('DELETE')) return 204
  return /^POST .*(?:comments|jobs)$/.test(route) ? 201 : 200
}

interface Fault {
  status: number
  message?: string
  headers?: Record<string, string>
  /** In place of the message, as GraphQL fails with a status of 200. */
  reply?: object
  times?: number
  /** The request takes effect all the same. */
  lands?: boolean
}

const servers = []
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections()
})

/** A GitHub API for one repository, which enforces GitHub's rules on reviews. */
export class StandIn extends Repository {
  /** Each request, with its `route`, `query`, `body`, `status` and `reply`. */
  requests = []
  private faults = []
  private hooks = []

  /** Fails the next requests whose route matches. */
  fail(pattern: RegExp, fault: Fault) {
    this.faults.push({ pattern, times: 1, message: 'Failed', ...fault })
  }

  /** Awaits `hook` before each request whose route matches. */
  before(pattern: RegExp, hook) {
    this.hooks.push({ pattern, hook })
  }

  /** A server for this API that is not listening yet. */
  server() {
    const server = createServer(async (request, response) => {
      const url = new URL(request.url, `http://${request.headers.host}`)
      const sent = await text(request)
      const entry = {
        ...match(request.method, url.pathname),
        query: Object.fromEntries(url.searchParams),
        body: sent ? JSON.parse(sent) : undefined,
        time: Date.now(),
      }
      for (const { pattern, hook } of this.hooks) {
        if (pattern.test(entry.route)) await hook()
      }
      const { status, reply, headers } = this.answer(entry, request, url)
      const json = JSON.stringify(reply)
      this.requests.push({ ...entry, status, reply: json && JSON.parse(json) })
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(json)
    })
    servers.push(server)
    return server
  }

  /** Serves on loopback until the test file ends. Returns GITHUB_API_URL. */
  async listen() {
    const server = this.server().listen(0, '127.0.0.1')
    await once(server, 'listening')
    return `http://127.0.0.1:${server.address().port}${PREFIX}`
  }

  /** The same repository, which can then go its own way. */
  copy() {
    const data = { ...this, requests: [], faults: [], hooks: [] }
    return Object.assign(new StandIn(), structuredClone(data))
  }

  private answer(entry, request, url) {
    const fault = this.faults.find(
      ({ pattern, times }) => times > 0 && pattern.test(entry.route),
    )
    try {
      if (fault) fault.times--
      const reply = (!fault || fault.lands) && this.handle(entry, request)
      if (fault) throw new Refusal(fault.status, fault.message)
      const isPaged = Array.isArray(reply) && !entry.route.includes('contents')
      const page = isPaged ? pageOf(reply, url) : { reply }
      return { status: successOf(entry.route), ...page }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const { status, message } = error
      return {
        status,
        reply: fault?.reply ?? { message },
        headers: fault?.headers,
      }
    }
  }

  private handle({ route, params, query, body, time }, request) {
    if (request.headers.authorization !== `token ${TOKEN}`) {
      throw new Refusal(401, 'Bad credentials')
    }
    if (!route || (params.repo && `${params.owner}/${params.repo}` !== NAME)) {
      throw new Refusal(404, 'Not Found')
    }
    if (route === GRAPHQL) return graphql(this, body)
    const writes = this.requests.filter(
      (earlier) => isWrite(earlier) && time - earlier.time < 60_000,
    )
    if (body && writes.length >= MOST_WRITES_A_MINUTE) {
      throw new Refusal(403, 'You have exceeded a secondary rate limit')
    }
    return ROUTES[route](this, params, body ?? query)
  }
}

/** A repository whose default branch holds `files`, and one pull request. */
export function withPull(files: Files, changes: Files, options = {}) {
  const github = new StandIn(files)
  return { github, pull: github.openPull(changes, options) }
}
