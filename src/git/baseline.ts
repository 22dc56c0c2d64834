// What a workspace's repositories were like before a step, to undo its changes
// against. A step that starts while another runs cannot take that from the disk:
// it would take what the other has planted for the original, and put it back.

export type SavedFile = { bytes: Buffer; mode: number } | { link: string }

export class Baseline {
  /** The first step has filled it in. */
  isTaken = false
  /** The control files of each git folder, by its identity: a step may move it. */
  readonly snapshots = new Map<string, Map<string, SavedFile>>()
  /** The lock files that are no step's own. */
  readonly locks = new Set<string>()
  /** Where each `.git`, and each link on the way to one, led. */
  readonly pointers = new Map<string, string>()
  rootPointer?: string
  /** The git folders that the first step could not reach, and did not save. */
  privateDirs: readonly string[] = []
}

/** One baseline for each workspace, for as long as steps overlap in it. */
export class Baselines {
  private readonly running = new Map<
    string,
    { workspace: string; baseline: Baseline }
  >()

  /** `step` is any name that no other running step has. */
  join(step: string, workspace: string): Baseline {
    const { baseline = new Baseline() } =
      [...this.running.values()].find((it) => it.workspace === workspace) ?? {}
    this.running.set(step, { workspace, baseline })
    return baseline
  }

  leave(step: string): void {
    this.running.delete(step)
  }
}
