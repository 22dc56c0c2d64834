import { UserError } from './errors.js'
import type { Verdict } from './finding.js'
import type { System, Tier } from './tier.js'

export const DEFAULT_POLICY_FILE = '.github/stepfence.yml'

export const CAPABILITIES = ['read', 'write', 'code'] as const
export type Capability = (typeof CAPABILITIES)[number]

export interface Limits {
  memory: { bytes: number } | { percent: number }
  /** Seconds. */
  cpu: number
  /** Seconds. */
  time: number
  processes: number
  'open-files': number
  /** Bytes. */
  output: number
}
export type LimitKey = keyof Limits

export interface Role {
  capabilities: Capability[]
  disk: 'workspace' | 'whole'
  /** As written: absolute, under `~`, or relative to the workspace. */
  readable: string[]
  writable: string[]
  hosts: string[]
  ports: number[]
  /** How long what a step leaves running lasts. */
  background: 'step' | 'job'
  env: string[]
  export: string[]
  /** Each variable, with the hosts that it may go to. */
  secrets: Record<string, string[]>
  /** Each variable that steps get a placeholder for, with the hosts that get its value. */
  inject: Record<string, string[]>
  /** Hosts that take no upload. */
  'read-only': string[]
  limits: Limits
}

export interface PolicyRule {
  /** As written. */
  match: string
  /** `match`, split into words. A word that is `*` stands for any words. */
  words: string[]
  verdict: Verdict
  reason?: string
  hosts?: string[]
  writable?: string[]
}

/** A loaded, audited policy. It is plain JSON, so a job's state can hold it. */
export interface Policy {
  /** SHA-256 of the file's text; empty when there is no file. */
  digest: string
  /** The file's text, for suggesting changes to it; absent when there is none. */
  text?: string
  strict: boolean
  require: Record<System, Tier>
  rules: PolicyRule[]
  scan: { ignore: string[] }
  approval: {
    lasts: 'commit' | 'pull-request'
    merged: boolean
    self: 'admins' | 'writers' | 'nobody'
    never: string[]
    trusted: string[]
  }
  defaultRole: Role
  /** Each is whole: the default role's keys are already filled in. */
  roles: Record<string, Role>
}

const SIX_HOURS = 6 * 60 * 60

// Kept apart from the schema, so that a step never has to load zod.
export const DEFAULT_POLICY: Policy = {
  digest: '',
  strict: false,
  require: { linux: 'restricted', macos: 'restricted', windows: 'restricted' },
  rules: [],
  scan: { ignore: [] },
  approval: {
    lasts: 'commit',
    merged: true,
    self: 'admins',
    never: [],
    trusted: [],
  },
  defaultRole: {
    capabilities: [...CAPABILITIES],
    disk: 'workspace',
    readable: [],
    writable: [],
    hosts: [],
    ports: [],
    background: 'step',
    env: [],
    export: [],
    secrets: {},
    inject: {},
    'read-only': [],
    limits: {
      memory: { percent: 75 },
      cpu: SIX_HOURS,
      time: SIX_HOURS,
      processes: 4096,
      'open-files': 65536,
      output: 64 * 1024 * 1024,
    },
  },
  roles: {},
}

export function roleOf(policy: Policy, name: string | undefined): Role {
  if (name === undefined) return policy.defaultRole
  const role = Object.hasOwn(policy.roles, name) && policy.roles[name]
  if (role) return role
  const names = Object.keys(policy.roles)
  throw new UserError(
    `The policy has no role "${name}".`,
    names.length > 0
      ? `Use one of: ${names.join(', ')}.`
      : 'Add it under `roles`, or leave the role out.',
  )
}
