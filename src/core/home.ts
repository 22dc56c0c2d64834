import { homedir } from 'node:os'
import { isAbsolute } from 'node:path'
import type { Environment } from './environment.js'

/** Stands in for an account that has none, as under `docker run --user`. */
export const NO_HOME = '/home/stepfence'

export function homeOf({ HOME }: Environment): string {
  if (HOME && isAbsolute(HOME)) return HOME
  try {
    return isAbsolute(homedir()) ? homedir() : NO_HOME
  } catch {
    return NO_HOME
  }
}

/** `~` and `~/…` as a policy or a settings file means them. `~name` stays. */
export function expandHome(path: string, home: string): string {
  return path === '~' || path.startsWith('~/') ? home + path.slice(1) : path
}
