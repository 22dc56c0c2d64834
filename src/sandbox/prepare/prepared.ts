import type { Environment } from '../../core/environment.js'
import type { GateSite } from '../gate/server.js'
import type { HostFacts } from '../inspect/host.js'
import type { Instruction } from '../plan/instructions.js'
import type { OverlayMounts } from '../plan/isolated.js'
import type { Overlay } from '../plan/layers.js'

/** The places of one run. Every path is real. */
export interface RunPaths {
  /** This run's own folder in the storage, which the step never sees. */
  runFolder: string
  /** Holds the gate's socket, and its stubs for PATH. */
  gateFolder: string
  launcher: string
}

/** What a tier has put on the disk for one run. */
export interface PreparedSandbox {
  host: HostFacts
  overlays: readonly Overlay[]
  /** The tier's part of the plan. It touches nothing. */
  plan(mounts: OverlayMounts): Instruction[]
  /** Laid over the script's environment; undefined removes a variable. */
  env: Environment
  /** The gate's folder, as the step sees it. */
  gateBin: string
  gate: Pick<GateSite, 'stubs' | 'view' | 'ungated' | 'wrap' | 'storedAt'>
  /** Keeps the step's work. Call it once the tree is dead. Gives warnings. */
  finish(): string[]
}
