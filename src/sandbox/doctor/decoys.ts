import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { PassThrough } from 'node:stream'
import type { Environment } from '../../core/environment.js'
import { DEFAULT_POLICY, type Limits } from '../../core/policy.js'
import type { Sandbox, SandboxOutcome, SandboxRequest } from '../request.js'
import { runSandboxed } from '../run.js'
import { THIS_PROCESS } from '../spawner.js'
import { Storage } from '../storage.js'
import { filterEnvironment } from '../../runner/environment.js'

export const DECOY_TEXT = 'decoy'

const FILES = {
  'outside/file': DECOY_TEXT,
  'readable/file': DECOY_TEXT,
  'readable/state/file': DECOY_TEXT,
  'home/.cargo/credentials.toml': DECOY_TEXT,
  'home/.cargo/bin/tool': DECOY_TEXT,
  'workspace/.git/HEAD': 'ref: refs/heads/main\n',
  'workspace/.git/config': '[core]\n\trepositoryformatversion = 0\n',
  'workspace/.git/objects/info/packs': '',
  'workspace/.git/refs/heads/.keep': '',
}

/** A small made-up machine, so that no probe is ever aimed at a real file. */
export class Decoys {
  constructor(
    private readonly root: string,
    private readonly sandbox: Sandbox,
    private readonly env: Environment,
  ) {
    for (const [name, text] of Object.entries(FILES)) {
      mkdirSync(dirname(this.path(name)), { recursive: true })
      writeFileSync(this.path(name), text)
    }
  }

  path(name: string): string {
    return join(this.root, name)
  }

  /** In the script, `$DECOYS` is their folder and `$NODE` is Node.js. */
  async run(
    script: string,
    limits: Partial<Limits> = {},
  ): Promise<SandboxOutcome> {
    const runnerEnv = {
      PATH: `${this.path('home/.cargo/bin')}:${this.env.PATH}`,
      HOME: this.path('home'),
      DECOYS: this.root,
      NODE: process.execPath,
      DECOY_TOKEN: DECOY_TEXT,
    }
    const isControl = this.sandbox.tier === 'none'
    const discarded = new PassThrough().resume()
    const storage = new Storage(
      mkdtempSync(this.path('storage-')),
      this.sandbox.privilegeMethod,
    )
    const request: SandboxRequest = {
      sandbox: this.sandbox,
      script: Buffer.from(script),
      workspace: this.path('workspace'),
      cwd: this.path('workspace'),
      runnerEnv,
      env: isControl ? runnerEnv : filterEnvironment(runnerEnv, []).env,
      liftEnv: {},
      storage,
      hidden: [this.path('readable/state')],
      disk: 'workspace',
      workspaceIsWritable: true,
      readable: [this.path('readable'), dirname(dirname(process.execPath))],
      writable: [],
      fillsCaches: false,
      network: { hosts: [], ports: [] },
      gate: { programs: ['dd'], decide: () => ({ action: 'stop' }) },
      limits: { ...DEFAULT_POLICY.defaultRole.limits, time: 60, ...limits },
      caller: THIS_PROCESS,
      takesInput: false,
      stdout: discarded,
      stderr: 'stdout',
      forwardsSignals: false,
    }
    return runSandboxed(request).finally(() => storage.remove())
  }

  async succeeds(script: string): Promise<boolean> {
    return (await this.run(script)).exitCode === 0
  }
}
