import { createServer, type IncomingMessage, type Server } from 'node:http'
import { createServer as createSecureServer } from 'node:https'
import type { Socket } from 'node:net'
import { codeOf } from '../../core/errors.js'
import { splitHost } from '../../core/hosts.js'
import type { InjectedKey, Opening } from '../access.js'
import { Cut } from '../byte-reader.js'
import { MAX_HEAD_BYTES, type RequestHead } from '../http-request.js'
import { hostLabel, type Recorder } from '../journal.js'
import type { Route } from '../route.js'
import type { Destination } from '../screen.js'
import { exchange, type Terms, upgrade } from './exchange.js'
import { Upstream } from './upstream.js'

const TLS_HANDSHAKE = 22
const MOST_PIPELINED = 32
const LONGEST_PATH_SHOWN = 100
/** The client and the host have their own time limits. */
const OPTIONS = {
  requestTimeout: 0,
  headersTimeout: 0,
  keepAliveTimeout: 0,
  maxHeaderSize: MAX_HEAD_BYTES,
  insecureHTTPParser: false,
}

/** One connection to a host that is read-only, or that has keys. */
export interface Visit {
  client: Socket
  destination: Destination
  opening: Opening
  isReadOnly: boolean
  keys(): InjectedKey[]
  route(): Route
  /** Tells the log why the connection was cut. */
  explain(error: unknown): void
}

/** Left unread. Undefined if the client goes without a word. */
function firstByte(client: Socket): Promise<number | undefined> {
  return new Promise((done) => {
    if (client.destroyed || client.readableEnded) return done(undefined)
    client.once('close', () => done(undefined))
    client.once('readable', () => {
      const bytes = client.read() as Buffer | null
      if (bytes) client.unshift(bytes)
      done(bytes?.[0])
    })
  })
}

/** Stands in for the hosts whose requests the relay must read. */
export class Opener {
  /** Hosts for which some client has taken the job's certificate. */
  private readonly accepted = new Set<string>()

  constructor(private readonly journal: Recorder) {}

  /** False if the connection needs no reading: it can get no key, and may upload. */
  async take(visit: Visit): Promise<boolean> {
    const { client, destination, opening } = visit
    const first = await firstByte(client)
    const isTls = first === TLS_HANDSHAKE
    if (first === undefined) client.destroy()
    else if (!isTls && !visit.isReadOnly) return false
    else {
      const server = isTls
        ? await this.secureServer(visit)
        : createServer(OPTIONS)
      if (client.destroyed) return true
      const trust = isTls ? opening.trust : undefined
      const upstream = new Upstream(destination.name, visit.route(), trust)
      client.on('close', () => upstream.close())
      this.serve(server, visit, {
        ...visit,
        upstream,
        keys: () => (isTls ? visit.keys() : []),
        refuse: (head) => this.refuse(destination, head),
      })
      server.emit('connection', client)
    }
    return true
  }

  private async secureServer(visit: Visit): Promise<Server> {
    const { client, destination, opening, explain } = visit
    const host = hostLabel(destination.name, destination.port)
    let isExplained = false
    const server = createSecureServer({
      ...OPTIONS,
      ...(await opening.authority.identityOf(destination.name)),
      SNICallback(serverName, done) {
        const { name } = splitHost(serverName)
        if (name === destination.name) return done(null)
        const cut = new Cut('it named another host', name)
        isExplained = true
        explain(cut)
        done(cut)
      },
    })
    server.prependListener('tlsClientError', (error) => {
      if (!/NO_APPLICATION_PROTOCOL/.test(`${codeOf(error)}`)) return
      isExplained = true
      explain(
        new Cut(
          'its client speaks no HTTP/1.1, which `inject` and `read-only` need',
        ),
      )
    })
    for (const event of ['request', 'connect']) {
      server.on(event, () => this.accepted.add(host))
    }
    // Many clients check a pin after the handshake, and just hang up.
    client.on('close', () => {
      if (isExplained || this.accepted.has(host)) return
      this.journal.warn(
        `A client left ${host} before any request. If it pins certificates or has its own list of authorities, it refused the job's, with which \`inject\` and \`read-only\` open TLS. Have it trust the file in $SSL_CERT_FILE, or use a role without those keys.`,
      )
    })
    return server
  }

  private serve(server: Server, visit: Visit, terms: Terms): void {
    const { client, destination, isReadOnly } = visit
    const cut = (error: unknown): void => {
      visit.explain(error)
      client.destroy()
    }
    let pending = 0
    server.on('request', (request: IncomingMessage, response) => {
      if (++pending > MOST_PIPELINED) {
        return cut(new Cut('it sent too many requests without waiting'))
      }
      response.on('close', () => pending--)
      exchange(request, response, terms).catch(cut)
    })
    server.on('connect', () => cut(new Cut('it asked for a tunnel')))
    server.on('clientError', (error) => {
      const code = `${codeOf(error)}`
      if (!code.startsWith('HPE_') || code === 'HPE_INVALID_EOF_STATE')
        return cut(error)
      if (isReadOnly)
        this.journal.refuseUpload(destination.name, destination.port)
      cut(new Cut('`inject` and `read-only` take only well-formed HTTP/1.1'))
    })
    // With no listener, Node takes an offer to upgrade for an ordinary request.
    if (isReadOnly) return
    server.on('upgrade', (request, socket, early) => {
      this.accepted.add(hostLabel(destination.name, destination.port))
      socket.on('error', cut).unshift(early)
      upgrade(request, socket, terms).catch(cut)
    })
  }

  private refuse({ name, port }: Destination, head: RequestHead): string {
    const [path = ''] = head.target.split('?')
    const shown = path.length > LONGEST_PATH_SHOWN ? 'a long path' : path
    const sentence = `${hostLabel(name, port)} is read-only for this step, so ${head.method} to ${shown} was refused as an upload.`
    this.journal.refuseUpload(name, port)
    this.journal.warn(sentence)
    return sentence
  }
}
