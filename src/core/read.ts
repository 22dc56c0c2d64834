import { createReadStream, statSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { UserError } from './errors.js'

/** Above the limit of the judge and of each reader, which refuse a cut text. */
export const MOST_BYTES = 8 * 1024 * 1024

/** The names under which a shell hands over a pipe, as `<(…)` does, or nothing. */
const STREAM_NAME = /^\/(?:dev\/(?:stdin|null|fd\/\d+)|proc\/self\/fd\/\d+)$/

/** A stream's bytes, or only its start if there is more than can be judged. */
export async function readBounded(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of stream) {
    chunks.push(chunk)
    if ((size += chunk.length) > MOST_BYTES) break
  }
  return Buffer.concat(chunks)
}

/**
 * Reads a file as `readBounded` does. A FIFO or a device in its place could
 * block for ever, so it is a `UserError`; the disk's own errors pass through.
 */
export async function readNamedFile(
  path: string,
  name: string,
): Promise<Buffer> {
  const stats = statSync(path)
  if (stats.isFile() || stats.isDirectory() || STREAM_NAME.test(path)) {
    return readBounded(createReadStream(path))
  }
  const kind = stats.isFIFO() ? 'FIFO' : stats.isSocket() ? 'socket' : 'device'
  throw new UserError(
    `${name} is a ${kind}, not a regular file.`,
    'Put a regular file in its place.',
  )
}
