import { isUtf8 } from 'node:buffer'

interface IndexSummary {
  /** The submodules' paths, relative to the work tree. */
  gitlinks: string[]
  /** Why git must not be given this file, if a step wrote it. */
  flaw?: string
}

const HEADER_BYTES = 12
const MODE_OFFSET = 24
const STAT_BYTES = 40
const TYPE_MASK = 0o170000
const GITLINK = 0o160000
const GITLINK_MODE = Buffer.of(0, 0, GITLINK >> 8, 0)
const EXTENDED_FLAG = 0x4000
const LENGTH_MASK = 0xfff
const MAX_GITLINK_BYTES = 1024

/** Git checks a path when it adds it, and trusts it from then on. */
const ESCAPING_PATH = /(^|\/)(\.{0,2}|\.git)(\/|$)|\0/i
/** These make git find entries elsewhere than in the list that is read here. */
const REDIRECTING_EXTENSION = /^([^A-Z]|IEOT|EOIE)/

/** A quick test, sound for each index in which `readIndex` finds no flaw. */
export function mayHoldGitlinks(bytes: Buffer): boolean {
  return bytes.includes(GITLINK_MODE)
}

/** Reads versions 2 to 4 of git's index. `idBytes` is an object id's size. */
export function readIndex(bytes: Buffer, idBytes: number): IndexSummary {
  const summary: IndexSummary = { gitlinks: [] }
  try {
    const end = readEntries(bytes, idBytes, (path, mode) => {
      if (ESCAPING_PATH.test(path)) {
        summary.flaw = 'it names a path outside the work tree'
      } else if ((mode & TYPE_MASK) === GITLINK) {
        const name = Buffer.from(path, 'latin1')
        if (
          mode === GITLINK &&
          isUtf8(name) &&
          name.length <= MAX_GITLINK_BYTES
        ) {
          summary.gitlinks.push(name.toString())
        } else summary.flaw = 'it has a submodule whose path cannot be checked'
      }
    })
    const names = extensionNames(bytes.subarray(end, -idBytes))
    if (names.some((name) => REDIRECTING_EXTENSION.test(name))) {
      summary.flaw = 'it is split, sparse or has an offset table'
    }
  } catch {
    summary.flaw = 'it is malformed'
  }
  return summary
}

/** Returns where the entries end. Paths hold a byte in each character. */
function readEntries(
  bytes: Buffer,
  idBytes: number,
  visit: (path: string, mode: number) => void,
): number {
  const text = bytes.toString('latin1')
  const version = bytes.readUInt32BE(4)
  if (!text.startsWith('DIRC') || version < 2 || version > 4) throw new Error()
  let offset = HEADER_BYTES
  let path = ''
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const flagsAt = offset + STAT_BYTES + idBytes
    const flags = bytes.readUInt16BE(flagsAt)
    let nameAt = flagsAt + (flags & EXTENDED_FLAG ? 4 : 2)
    let shared = ''
    if (version === 4) {
      const [dropped, next] = readVarint(bytes, nameAt)
      if (dropped > path.length) throw new Error()
      shared = path.slice(0, path.length - dropped)
      nameAt = next
    }
    const nameEnd = text.indexOf('\0', nameAt)
    path = shared + text.slice(nameAt, nameEnd)
    const length = Math.min(path.length, LENGTH_MASK)
    if (nameEnd < 0 || length !== (flags & LENGTH_MASK)) throw new Error()
    visit(path, bytes.readUInt32BE(offset + MODE_OFFSET))
    offset =
      version === 4 ? nameEnd + 1 : offset + ((nameEnd - offset + 8) & ~7)
  }
  if (offset + idBytes > bytes.length) throw new Error()
  return offset
}

function readVarint(bytes: Buffer, start: number): [number, next: number] {
  let value = -1
  for (let offset = start; ; offset++) {
    const byte = bytes.readUInt8(offset)
    value = (value + 1) * 0x80 + (byte & 0x7f)
    if (byte < 0x80) return [value, offset + 1]
  }
}

function extensionNames(bytes: Buffer): string[] {
  const names: string[] = []
  let offset = 0
  for (; offset < bytes.length; offset += 8 + bytes.readUInt32BE(offset + 4)) {
    names.push(bytes.toString('latin1', offset, offset + 4))
  }
  if (offset !== bytes.length) throw new Error()
  return names
}
