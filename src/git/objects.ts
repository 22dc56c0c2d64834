import { createHash } from 'node:crypto'
import { chmodSync, copyFileSync } from 'node:fs'
import { inflateSync } from 'node:zlib'
import { codeOf } from '../core/errors.js'
import {
  entriesOf,
  isFolder,
  join,
  readFile,
  replaceFile,
  statOf,
} from './files.js'
import { ALTERNATES, readGitFile } from './git-dir.js'
import { despiteModes, READ } from '../core/modes.js'

const LOOSE = /^objects\/([\da-f]{2})\/([\da-f]{38}|[\da-f]{62})$/
const PACK_INDEX = /^(objects\/pack\/pack-[\da-f]+)\.idx$/
const LFS = /^lfs\/objects\/[\da-f]{2}\/[\da-f]{2}\/[\da-f]{64}$/
/** Git sees a pack once its index is there, so that goes last. */
const PACK_PARTS = ['pack', 'promisor', 'mtimes', 'idx']
const MAX_OBJECT_FILE_BYTES = 16 * 1024 ** 3
/** A larger loose object is kept unchecked, as packs are. */
const MAX_CHECKED_BYTES = 32 * 1024 * 1024

const MAX_INDEX_BYTES = 2 ** 31 - 1
const FAN_OUT_AT = 8
const IDS_AT = FAN_OUT_AT + 256 * 4

/** Adds the step's new objects to the real ones, and never replaces any. */
export function addObjects(copy: string, real: string): void {
  const files = filesBelow(copy, 'objects', 2)
  const packs = files.flatMap((path) => {
    const name = PACK_INDEX.exec(path)?.[1]
    if (!name || !files.includes(`${name}.pack`)) return []
    if (statOf(join(real, path))) return []
    const parts = PACK_PARTS.map((part) => `${name}.${part}`)
    return parts.filter((part) => files.includes(part))
  })
  const loose = files.filter((path) => LOOSE.test(path))
  const large = filesBelow(copy, 'lfs', 4).filter((path) => LFS.test(path))
  for (const path of [...packs, ...loose, ...large]) {
    const size = statOf(join(copy, path))?.size ?? Infinity
    if (size > MAX_OBJECT_FILE_BYTES || statOf(join(real, path))) continue
    if (LOOSE.test(path) && !matchesItsId(copy, path, size)) continue
    replaceFile(real, path, (temporary) => {
      const source = join(copy, path)
      despiteModes(source, READ, () => copyFileSync(source, temporary))
      chmodSync(temporary, 0o444)
    })
  }
}

/** The first of `ids` that the repository lacks. */
export function firstMissing(
  common: string,
  ids: readonly string[],
): string | undefined {
  if (statOf(join(common, ALTERNATES))) return undefined
  let missing = ids.filter(
    (id) => !statOf(join(common, 'objects', id.slice(0, 2), id.slice(2))),
  )
  for (const path of filesBelow(common, 'objects/pack', 1)) {
    if (missing.length === 0 || !PACK_INDEX.test(path)) continue
    const index =
      readFile(join(common, path), MAX_INDEX_BYTES) ?? Buffer.alloc(0)
    missing = missing.filter((id) => !packHas(index, Buffer.from(id, 'hex')))
  }
  return missing[0]
}

function packHas(index: Buffer, id: Buffer): boolean {
  if (index.length < IDS_AT) return false
  const offsetAfter = (byte: number): number =>
    IDS_AT +
    (byte < 0 ? 0 : index.readUInt32BE(FAN_OUT_AT + byte * 4) * id.length)
  const first = id.readUInt8(0)
  return index.subarray(offsetAfter(first - 1), offsetAfter(first)).includes(id)
}

function matchesItsId(copy: string, path: string, size: number): boolean {
  if (size > MAX_CHECKED_BYTES) return true
  const id = path.replace(LOOSE, '$1$2')
  try {
    const object = inflateSync(readGitFile(copy, path) ?? '', {
      maxOutputLength: MAX_CHECKED_BYTES,
    })
    const hash = createHash(id.length === 40 ? 'sha1' : 'sha256')
    return hash.update(object).digest('hex') === id
  } catch (error) {
    return codeOf(error) === 'ERR_BUFFER_TOO_LARGE'
  }
}

/** Regular files only, reached through no link. */
function filesBelow(root: string, folder: string, depth: number): string[] {
  if (!isFolder(join(root, folder))) return []
  return entriesOf(join(root, folder)).flatMap((entry) => {
    const path = `${folder}/${entry.name}`
    if (entry.isFile()) return [path]
    return depth > 1 ? filesBelow(root, path, depth - 1) : []
  })
}
