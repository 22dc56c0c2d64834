// Gathers what `decideApproval` must know of this machine and this job.
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Exposure } from '../approval/decide.js'
import { relativeFilesOf } from '../approval/lifted-files.js'
import {
  findSensitivePlaces,
  isSensitive,
  type SensitivePlaces,
} from '../approval/sensitive-paths.js'
import type { Environment } from '../core/environment.js'
import { expandPolicyPaths, policyPlaces } from '../core/policy-path.js'
import { isWithin, overlaps } from '../core/paths.js'
import { isBelow, systemOf } from '../core/tier.js'
import { isKnown, knownParts, type Word } from '../core/word.js'
import type { Concern, LiftedPath } from '../judge/context.js'
import { judgeCommitted, type JudgedScript } from './committed-text.js'
import type { Guard } from './guard.js'

/** Of each path in a list, the folders that come before its first unknown. */
function knownFolders(value: Word): string {
  const known = (path: Word): string =>
    isKnown(path) ? path : (knownParts(path)[0] ?? '').replace(/\/?[^/]*$/, '')
  return value.split(':').map(known).join(':')
}

/** Each variable that a script is given, exports or adds to PATH, by itself. */
function variablesOf(script: JudgedScript): Environment[] {
  return [
    ...Object.entries(script.declared).map(([name, value]) => ({
      name,
      value,
    })),
    ...script.exports,
    ...script.addedToPath.map((value) => ({ name: 'PATH', value })),
  ].map(({ name, value }) => ({ [name]: knownFolders(value) }))
}

/** It looks at the disk, and judges the job's scripts, only when first asked. */
export class JobExposure {
  private judged?: JudgedScript[]
  private places?: SensitivePlaces

  constructor(
    private readonly guard: Guard,
    private readonly trustedEnv: Environment,
  ) {}

  of(concern: Concern): Exposure {
    const { grant, liftedPaths = [] } = concern
    const lifted = [...liftedPaths, ...relativeFilesOf(concern)]
    const { tier, policy } = this.guard
    const required = policy.require[systemOf(process.platform)]
    // A policy that requires no sandbox lets the workspace's code out itself.
    const isWaived = tier === 'none' && required === 'none'
    const sensitivePaths = isWaived ? [] : this.sensitive(grant?.writable ?? [])
    return {
      sensitivePaths,
      canCopy: sensitivePaths.every((path) => this.canCopy(path)),
      liftsStepFiles: !isWaived && lifted.some((it) => this.isStepWritable(it)),
      isUnderConfined: isBelow(tier, required),
    }
  }

  sensitive(paths: readonly string[]): string[] {
    // The judge spells Windows's paths as bash does, so none can be looked up.
    if (process.platform === 'win32') return [...paths]
    return paths.filter((path) => isSensitive(path, this.findPlaces()))
  }

  private scripts(): JudgedScript[] {
    const { merged, mergedFiles, all } = this.guard.approvals
    return (this.judged ??= [...merged, ...(all?.scripts ?? [])].flatMap(
      (script) =>
        judgeCommitted(this.guard, script, this.trustedEnv, mergedFiles),
    ))
  }

  private findPlaces(): SensitivePlaces {
    const { workspace, env } = this.guard
    return (this.places ??= findSensitivePlaces(
      workspace,
      env,
      this.scripts().flatMap(variablesOf),
    ))
  }

  /** `restricted` has no overlays: only its HOME is the job's own. */
  private canCopy(path: string): boolean {
    if (this.guard.tier !== 'restricted') return this.guard.tier === 'isolated'
    const { home, tools } = this.findPlaces()
    const existing = tools.filter((tool) => existsSync(tool))
    return isWithin(path, home) && !existing.some((it) => isWithin(path, it))
  }

  /** The real paths, besides the workspace, that the job's steps may write. */
  private openPaths(): string[] {
    const { policy, workspace, env, approvals } = this.guard
    const holders = [policy.defaultRole, ...Object.values(policy.roles)]
    const ofPolicy = [...holders, ...policy.rules]
      .flatMap(({ writable = [] }) =>
        expandPolicyPaths(writable, policyPlaces(workspace, env)),
      )
      .map((path) => resolve(workspace, path))
    const ofText = this.scripts()
      .flatMap(({ concerns }) => concerns)
      .flatMap(({ grant }) => grant?.writable ?? [])
    const copied = this.sensitive(ofText)
    return [
      ...ofPolicy,
      ...ofText.filter((path) => !copied.includes(path)),
      ...approvals.scanned.flatMap(({ grant }) => grant?.writable ?? []),
    ]
  }

  private isStepWritable({ path, use }: LiftedPath): boolean {
    if (isWithin(path, this.guard.workspace)) return true
    return this.openPaths().some((open) => {
      if (use === 'read') return overlaps(path, open)
      // A write may follow a link that a step left, which the open path cannot be.
      return isWithin(path, open) && (use === 'name' || path !== open)
    })
  }
}
