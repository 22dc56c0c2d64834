import type { Environment } from '../core/environment.js'
import type { GateSite } from './gate/server.js'
import type { Instruction } from './plan/instructions.js'
import type { Survey } from './plan/survey.js'
import type { SandboxRequest } from './request.js'

/** What a tier starts from. Every path is real. */
export interface Ground {
  request: SandboxRequest
  storage: string
  /** This run's own folder in `storage`, which the step never sees. */
  runFolder: string
  /** Holds the gate's socket, and its stubs for PATH. */
  gateFolder: string
  launcher: string
  /** Gives the launcher a part of the plan to work on meanwhile. */
  send(part: readonly Instruction[]): void
}

/** What a tier has made ready for one run. */
export interface Enclosure {
  survey: Survey
  /** What has not been sent yet. */
  plan: Instruction[]
  /** Does what the script needs but the plan does not. */
  furnish?(): void
  /** Laid over the script's environment; undefined removes a variable. */
  env: Environment
  /** The gate's folder, as the step sees it. */
  gateBin: string
  gate: Pick<GateSite, 'posts' | 'ungated' | 'wrap' | 'storedAt'>
  /** Call it once the tree is dead. Gives warnings. */
  finish(): string[]
}
