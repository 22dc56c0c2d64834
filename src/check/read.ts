import type { Readable } from 'node:stream'

/** Above the limit of the judge and of each reader, which refuse a cut text. */
export const MOST_BYTES = 8 * 1024 * 1024

/** A stream's text, or only its start if there is more than can be judged. */
export async function readBounded(stream: Readable): Promise<string> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    chunks.push(chunk)
    if ((size += chunk.length) > MOST_BYTES) break
  }
  return Buffer.concat(chunks).toString()
}
