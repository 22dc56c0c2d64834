import { Resolver } from 'node:dns/promises'
import type { Answer } from 'dns-packet'
import { codeOf } from '../core/errors.js'

/** A name's records of one type, or why there are none. */
export type Records = Answer[] | 'no-such-name' | 'try-again'

type Fetcher = (resolver: Resolver, name: string) => Promise<unknown[]>

/**
 * Each gives the records' data as dns-packet writes it. No type here holds an
 * address: one in HTTPS or SVCB would send a client past the relay.
 */
const FETCHERS: Partial<Record<string, Fetcher>> = {
  CNAME: (resolver, name) => resolver.resolveCname(name),
  NS: (resolver, name) => resolver.resolveNs(name),
  PTR: (resolver, name) => resolver.resolvePtr(name),
  TXT: async (resolver, name) =>
    (await resolver.resolveTxt(name)).map((parts) =>
      parts.map((part) => Buffer.from(part, 'latin1')),
    ),
  MX: async (resolver, name) =>
    (await resolver.resolveMx(name)).map(({ priority, exchange }) => ({
      preference: priority,
      exchange,
    })),
  SRV: async (resolver, name) =>
    (await resolver.resolveSrv(name)).map((it) => ({ ...it, target: it.name })),
  NAPTR: async (resolver, name) =>
    (await resolver.resolveNaptr(name)).map((it) => ({
      ...it,
      services: it.service,
    })),
  CAA: async (resolver, name) =>
    (await resolver.resolveCaa(name)).flatMap((record) =>
      (['issue', 'issuewild', 'iodef'] as const)
        .filter((tag) => tag in record)
        .map((tag) => ({ flags: record.critical, tag, value: record[tag] })),
    ),
  async SOA(resolver, name) {
    const { nsname, hostmaster, minttl, ...times } =
      await resolver.resolveSoa(name)
    return [{ ...times, mname: nsname, rname: hostmaster, minimum: minttl }]
  },
}

/**
 * What may stand before a granted name. The label next to that name is never of
 * the step's choosing, since a shared domain may delegate it to anyone.
 */
const SERVICE_PREFIX =
  /^(_[a-z0-9-]{1,30}\._(tcp|udp|tls|sctp)|_dmarc|_grpc_config)\.$/

/** Splits `_ldap._tcp.example.com` after its last label that starts with `_`. */
export function splitService(name: string): { prefix: string; host: string } {
  const [prefix = ''] = /^(.*\.)?_[^.]*\./s.exec(name) ?? []
  return { prefix, host: name.slice(prefix.length) }
}

export function isServicePrefix(prefix: string): boolean {
  return SERVICE_PREFIX.test(prefix)
}

export function isFetched(type: string): boolean {
  return type in FETCHERS
}

const MAX_PENDING = 256

/** The runner's own answers, for records other than addresses. */
export class RecordLookups {
  /** It asks for the exact name, and never tries a search domain. */
  private readonly resolver = new Resolver({ timeout: 2000, tries: 2 })
  private pending = 0

  async find(name: string, type: string): Promise<Records> {
    if (this.pending >= MAX_PENDING) return 'try-again'
    this.pending++
    try {
      const found = (await FETCHERS[type]?.(this.resolver, name)) ?? []
      return found.map((data) => ({ type, name, data }) as Answer)
    } catch (error) {
      if (codeOf(error) === 'ENODATA') return []
      return codeOf(error) === 'ENOTFOUND' ? 'no-such-name' : 'try-again'
    } finally {
      this.pending--
    }
  }

  cancel(): void {
    this.resolver.cancel()
  }
}
