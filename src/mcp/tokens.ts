import { createHash, randomBytes, timingSafeEqual } from 'node:crypto'
import type { Client } from './client.js'

const TOKEN_BYTES = 32

function fingerprint(token: string): Buffer {
  return createHash('sha256').update(token).digest()
}

/** Bearer tokens. Only their hashes are kept, and only while they are good. */
export class Tokens {
  private readonly fingerprints = new Map<Client, Buffer>()

  issue(client: Client): string {
    const token = randomBytes(TOKEN_BYTES).toString('hex')
    this.fingerprints.set(client, fingerprint(token))
    client.onEnd(() => this.fingerprints.delete(client))
    return token
  }

  /** Compares with every token, so the time taken tells nothing. */
  holderOf(token: string): Client | undefined {
    const given = fingerprint(token)
    const matches = [...this.fingerprints].filter(([, known]) =>
      timingSafeEqual(known, given),
    )
    return matches[0]?.[0]
  }
}
