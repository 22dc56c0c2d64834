import { join } from 'node:path'
import { writeFiles } from './internet.js'

/** It opens only fixtures/forge.js. */
export const KEY = 'Plum-Harbour-7781-Quill-Lantern'
export const HOSTS = ['private.test', 'other.test']
export const INJECT = { hosts: HOSTS, inject: { FORGE_KEY: ['private.test'] } }
export const READ_ONLY = { ...INJECT, 'read-only': ['private.test'] }

/** A project that is given the key, and whose `get` is curl with it. */
export function forgeProject(
  internet,
  policy,
  script,
  { env = {}, files = {} } = {},
) {
  writeFiles(join(internet.folder, 'private'), { key: KEY })
  return internet.project({
    policy,
    files,
    env: { FORGE_KEY: KEY, ...env },
    script: `at=https://private.test
      get() { curl -sm 20 -H "Authorization: Bearer $FORGE_KEY" "$@"; }
      ${script}`,
  })
}
