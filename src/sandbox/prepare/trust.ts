import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { SYSTEM_BUNDLES } from '../../network/access.js'
import type { IsolatedParts } from '../plan/isolated.js'
import type { Layers } from '../plan/layers.js'

/** Writes the certificates that the step is to trust. None of it is secret. */
export function prepareTrust(
  files: Readonly<Record<string, Buffer>>,
  layers: Layers,
  runFolder: string,
): IsolatedParts['trust'] {
  const folder = join(runFolder, 'trust')
  mkdirSync(folder)
  for (const [name, bytes] of Object.entries(files)) {
    writeFileSync(join(folder, name), bytes)
  }
  const bundles = SYSTEM_BUNDLES.filter((path) => existsSync(path))
    .map((path) => realpathSync.native(path))
    .filter((path) => layers.showsReal(path))
  return { folder, bundles: [...new Set(bundles)] }
}
