import { isUtf8 } from 'node:buffer'

// Git's index, as gitformat-index(5) describes it.

interface IndexSummary {
  /** The submodules' paths, relative to the work tree. */
  gitlinks: string[]
  /** Folders whose entries a sparse index leaves out. They may hold gitlinks. */
  sparseFolders: string[]
  /** Why git must not be given this file, if a step wrote it. */
  flaw?: string
}

interface IndexEntry {
  /** A byte in each character. */
  path: string
  mode: number
  offset: number
  /** In version 4, the path may begin with a part of the one before. */
  hasPrefix: boolean
}

interface Index {
  entries: IndexEntry[]
  /** The data of the `link` extension, which a split index has. */
  link?: Buffer
}

/** Reads the other half of a split index, by its name in the git folder. */
type ReadShared = (name: string) => Buffer | undefined

const HEADER_BYTES = 12
const MODE_OFFSET = 24
const STAT_BYTES = 40
const TYPE_MASK = 0o170000
const GITLINK = 0o160000
const SPARSE_FOLDER = 0o040000
const EXTENDED_FLAG = 0x4000
const LENGTH_MASK = 0xfff
const MAX_FOLDER_BYTES = 1024
const SIGNS_OF_GITLINKS = ['\0\0\xe0\0', 'link\0', 'sdir\0']

/** Git checks a path when it adds it, and trusts it from then on. */
const ESCAPING_PATH = /(^|\/)(\.{0,2}|\.git)(\/|$)|\0/i

/** A quick test, sound for each index in which `readIndex` finds no flaw. */
export function mayHoldGitlinks(bytes: Buffer): boolean {
  return SIGNS_OF_GITLINKS.some((sign) => bytes.includes(sign, 0, 'latin1'))
}

/** Reads versions 2 to 4. `idBytes` is an object id's size. */
export function readIndex(
  bytes: Buffer,
  idBytes: number,
  readShared: ReadShared = () => undefined,
): IndexSummary {
  const summary: IndexSummary = { gitlinks: [], sparseFolders: [] }
  let entries: IndexEntry[]
  try {
    entries = allEntries(parseIndex(bytes, idBytes), idBytes, readShared)
  } catch {
    return { ...summary, flaw: 'it is malformed' }
  }
  for (const { path, mode } of entries) {
    const type = mode & TYPE_MASK
    const bare = type === SPARSE_FOLDER ? path.replace(/\/$/, '') : path
    if (ESCAPING_PATH.test(bare)) {
      summary.flaw = 'it names a path outside the work tree'
    } else if (type === GITLINK || type === SPARSE_FOLDER) {
      const name = Buffer.from(bare, 'latin1')
      const list = type === GITLINK ? summary.gitlinks : summary.sparseFolders
      if (mode === type && isUtf8(name) && name.length <= MAX_FOLDER_BYTES) {
        list.push(name.toString())
      } else summary.flaw = 'it has a folder whose path cannot be checked'
    }
  }
  return summary
}

function check(holds: unknown): asserts holds {
  if (!holds) throw new Error('malformed')
}

function parseIndex(bytes: Buffer, idBytes: number): Index {
  const { entries, end } = parseEntries(bytes, idBytes)
  const last = bytes.length - idBytes
  const index: Index = { entries }
  let isSparse = false
  let offset = end
  while (offset < last) {
    const name = bytes.toString('latin1', offset, offset + 4)
    const size = bytes.readUInt32BE(offset + 4)
    const data = bytes.subarray(offset + 8, (offset += 8 + size))
    // Git may ignore an extension only if its name begins with a capital.
    check(/^[A-Z]/.test(name) || (/link|sdir/.test(name) && size < 2 ** 24))
    if (name === 'IEOT') checkOffsetTable(data, entries)
    if (name === 'sdir') isSparse = true
    if (name !== 'link') continue
    check(!index.link)
    index.link = data
  }
  check(offset === last)
  check(isSparse || entries.every(({ mode }) => mode !== SPARSE_FOLDER))
  // Git looks here for where the extensions start, whatever these bytes are in.
  const marker = last - idBytes - 12
  if (bytes.toString('latin1', marker, marker + 4) === 'EOIE') {
    check(bytes.readUInt32BE(marker + 8) === end)
  }
  return index
}

function parseEntries(
  bytes: Buffer,
  idBytes: number,
): { entries: IndexEntry[]; end: number } {
  const text = bytes.toString('latin1')
  const version = bytes.readUInt32BE(4)
  check(text.startsWith('DIRC') && version >= 2 && version <= 4)
  const entries: IndexEntry[] = []
  let offset = HEADER_BYTES
  let path = ''
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const flagsAt = offset + STAT_BYTES + idBytes
    const flags = bytes.readUInt16BE(flagsAt)
    let nameAt = flagsAt + (flags & EXTENDED_FLAG ? 4 : 2)
    let prefix = ''
    if (version === 4) {
      const [dropped, next] = readVarint(bytes, nameAt)
      check(dropped <= path.length)
      prefix = path.slice(0, path.length - dropped)
      nameAt = next
    }
    const nameEnd = text.indexOf('\0', nameAt)
    path = prefix + text.slice(nameAt, nameEnd)
    const length = Math.min(path.length, LENGTH_MASK)
    check(nameEnd >= 0 && length === (flags & LENGTH_MASK))
    const mode = bytes.readUInt32BE(offset + MODE_OFFSET)
    entries.push({ path, mode, offset, hasPrefix: prefix !== '' })
    offset =
      version === 4 ? nameEnd + 1 : offset + ((nameEnd - offset + 8) & ~7)
  }
  return { entries, end: offset }
}

function readVarint(bytes: Buffer, start: number): [number, next: number] {
  let value = -1
  for (let offset = start; ; offset++) {
    const byte = bytes.readUInt8(offset)
    value = (value + 1) * 0x80 + (byte & 0x7f)
    if (byte < 0x80) return [value, offset + 1]
  }
}

/** Git's threads start at these offsets, and must find the same entries. */
function checkOffsetTable(table: Buffer, entries: readonly IndexEntry[]): void {
  let count = 0
  for (let at = 4; at < table.length; at += 8) {
    const first = entries[count]
    check(first?.offset === table.readUInt32BE(at) && !first.hasPrefix)
    count += table.readUInt32BE(at + 4)
  }
  check(count === entries.length)
}

/** A split index deletes, replaces and adds to the entries of a shared one. */
function allEntries(
  { entries, link }: Index,
  idBytes: number,
  readShared: ReadShared,
): IndexEntry[] {
  const id = link?.toString('hex', 0, idBytes) ?? ''
  if (!link || /^0+$/.test(id)) return entries
  const bytes = readShared(`sharedindex.${id}`)
  check(bytes)
  const shared = parseIndex(bytes, idBytes)
  check(!shared.link)
  const base = shared.entries
  const deleted = readBitmap(link.subarray(idBytes), base.length)
  const replaced = readBitmap(deleted.rest, base.length)
  let next = 0
  const kept = base.flatMap((entry, position) => {
    if (!replaced.bits[position]) return deleted.bits[position] ? [] : entry
    const replacement = entries[next++]
    check(replacement?.path === '' && !deleted.bits[position])
    return { ...entry, mode: replacement.mode }
  })
  return [...kept, ...entries.slice(next)]
}

/** EWAH: each marker word gives a run of equal words, then a count of literal ones. */
function readBitmap(
  bytes: Buffer,
  length: number,
): { bits: Uint8Array; rest: Buffer } {
  const bits = new Uint8Array(length)
  if (bytes.length === 0) return { bits, rest: bytes }
  const end = 8 + bytes.readUInt32BE(4) * 8
  let position = 0
  for (let at = 8; at < end;) {
    const marker = bytes.readBigUInt64BE(at)
    const run = Number((marker >> 1n) & 0xffffffffn) * 64
    bits.fill(Number(marker & 1n), position, (position += run))
    const literalsEnd = at + 8 + Number(marker >> 33n) * 8
    check(literalsEnd <= end)
    for (at += 8; at < literalsEnd; at += 8) {
      const word = bytes.readBigUInt64BE(at)
      for (let bit = 0n; bit < 64n; bit++) {
        bits[position++] = Number((word >> bit) & 1n)
      }
    }
  }
  return { bits, rest: bytes.subarray(end + 4) }
}
