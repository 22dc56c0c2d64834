import { realpathSync } from 'node:fs'
import { makeTemporaryFolder } from '../core/temporary-folder.js'
import { isBelow } from '../core/tier.js'
import { Baselines } from '../git/baseline.js'
import { findSandbox } from '../sandbox/probe.js'
import type { Sandbox } from '../sandbox/request.js'
import { SharedNamespaces } from '../sandbox/shared-namespaces.js'
import { Storage } from '../sandbox/storage.js'
import type { Guard } from '../check/guard.js'
import { runStep, type StepResult } from './step/run.js'
import type { Step } from './step/step.js'
import type { Job } from './job.js'

/** A step, before the supervisor has given it its job and its storage. */
export type StepRequest = Omit<Step, 'job' | 'storage' | 'namespaces'> &
  Partial<Pick<Step, 'storage'>>

/**
 * Runs steps, any number at once: a job's, a local `run`'s and an MCP client's.
 * In a job it lives in a process of its own (server.ts). Elsewhere, and where
 * there is no launcher, it lives in the command's process.
 */
export class Supervisor {
  private readonly gitBaselines = new Baselines()
  /** What the steps share, unless one brings its own. */
  private storage?: Storage
  /** By the name of a role that has `background: job`. */
  private readonly namespaces = new Map<string | undefined, SharedNamespaces>()

  constructor(
    private readonly dist: string,
    readonly job?: Job,
  ) {}

  /** The strongest sandbox up to the guard's tier. A job has probed already. */
  async findSandbox({ tier, workspace, env }: Guard): Promise<Sandbox> {
    const probed = this.job?.state.sandbox
    if (probed && !isBelow(tier, probed.tier)) return probed
    const dist = this.job?.paths.dist ?? this.dist
    return findSandbox({ dist, ceiling: tier, workspace, env })
  }

  /** Judges, approves, runs and records. */
  async run(request: StepRequest): Promise<StepResult> {
    const { sandbox, guard, storage = this.sharedStorage(sandbox) } = request
    return runStep({
      ...request,
      gitBaselines: this.gitBaselines,
      guard: { ...guard, tier: sandbox.tier },
      job: this.job,
      storage,
      namespaces: this.namespacesFor(request),
    })
  }

  /** Ends what steps left running. A job's files are left for its post step. */
  async close(): Promise<void> {
    await Promise.all([...this.namespaces.values()].map((it) => it.end()))
    await (this.job ? this.storage?.idle() : this.storage?.remove())
  }

  /** Only a job's own steps share them: an agent's command has its own storage. */
  private namespacesFor({
    guard,
    sandbox,
    storage,
  }: StepRequest): SharedNamespaces | undefined {
    const { launcher, privilegeMethod } = sandbox
    if (guard.role.background !== 'job' || !this.job || storage)
      return undefined
    if (!launcher || !privilegeMethod) return undefined
    const namespaces =
      this.namespaces.get(guard.roleName) ??
      new SharedNamespaces(
        this.sharedStorage(sandbox),
        launcher,
        privilegeMethod,
      )
    this.namespaces.set(guard.roleName, namespaces)
    return namespaces
  }

  private sharedStorage(sandbox: Sandbox): Storage {
    const { job } = this
    this.storage ??= new Storage(
      job ? realpathSync(job.paths.storage) : makeTemporaryFolder('stepfence-'),
      (job?.state.sandbox ?? sandbox).privilegeMethod,
    )
    return this.storage
  }
}
