import type { Environment } from '../core/environment.js'
import { isHostSet } from '../core/hosts.js'
import { holdsCredential } from '../core/redact.js'
import { ECOSYSTEMS, type Sources } from './ecosystems.js'
import { hostLabel } from './journal.js'
import { RunnerSettings } from './runner-settings.js'

const URLS = /\bhttps?:\/\/[^\s,|]+/gi
const LOGIN = /(?<=:\/\/)[^/\s]*@/g

// Asking npm takes a while, and a server runs many steps.
const sourcesByEnv = new WeakMap<Environment, Map<string, Promise<Sources>>>()

function sourcesOf(
  hosts: readonly string[],
  runnerEnv: Environment,
  workspace: string,
): Promise<Sources[]> {
  const known =
    sourcesByEnv.get(runnerEnv) ?? new Map<string, Promise<Sources>>()
  sourcesByEnv.set(runnerEnv, known)
  const runner = new RunnerSettings(runnerEnv, workspace)
  return Promise.all(
    hosts.filter(isHostSet).map((set) => {
      const key = `${set} ${workspace}`
      const sources = known.get(key) ?? Promise.resolve(ECOSYSTEMS[set](runner))
      known.set(key, sources)
      return sources
    }),
  )
}

function hostsIn(setting = ''): string[] {
  return (setting.match(URLS) ?? [])
    .filter((url) => URL.canParse(url))
    .map((url) => new URL(url))
    .map(({ hostname, port }) => hostLabel(hostname, Number(port) || undefined))
}

/** Replaces each set by the hosts that it stands for on this runner. */
export async function expandHosts(
  hosts: readonly string[],
  runnerEnv: Environment,
  workspace: string,
): Promise<string[]> {
  const ofSets = (await sourcesOf(hosts, runnerEnv, workspace)).flatMap(
    ({ hosts, mirrors = [] }) => [...hosts, ...mirrors.flatMap(hostsIn)],
  )
  return [...new Set([...hosts.filter((host) => !isHostSet(host)), ...ofSets])]
}

/** Points a step's clients at the mirrors of these sets, with no credential. */
export async function mirrorEnvironment(
  hosts: readonly string[],
  runnerEnv: Environment,
  workspace: string,
): Promise<Record<string, string>> {
  return Object.fromEntries(
    (await sourcesOf(hosts, runnerEnv, workspace))
      .flatMap(({ variables = {} }) => Object.entries(variables))
      .map(([name, value]) => [name, value.replace(LOGIN, '')] as const)
      .filter(([, value]) => !holdsCredential(value)),
  )
}
