import { execFile } from 'node:child_process'
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { LinkedTools } from './inspect/linked-tools.js'
import type { Launch } from './launcher.js'
import type { OverlayMounts } from './plan/isolated.js'
import type { Overlay } from './plan/layers.js'
import { removeTree } from './remove-tree.js'
import type { PrivilegeMethod } from './request.js'

/** The overlays of the steps that are running, in the mount namespace that they share. */
interface SharedMounts {
  /** Holds the mount points. */
  folder: string
  /** By `keyOf`. */
  mountPoints: Map<string, string>
  /** The pid of each monitor that is in that namespace. */
  monitors: Map<Launch, number>
}

/** Lets the step's client go first, and gathers a step's folders into one call. */
const REMOVAL_DELAY_MS = 20

function keyOf({ path, store }: Overlay): string {
  return `${path}\0${store}`
}

/**
 * The HOME, temporary folders and overlays that a job's steps share.
 *
 * An overlay must never be mounted twice. So the first step's monitor mounts it,
 * a step that starts meanwhile joins that monitor's mount namespace, and the
 * mount goes with the last of them. The next step then mounts it afresh, and
 * sees all that unguarded steps have changed beneath it. Under `background: job`
 * the holder stays in that namespace, so each step only refreshes the mount.
 */
export class Storage {
  readonly linkedTools = new LinkedTools()
  private shared?: SharedMounts
  private readonly spent: string[] = []
  private removalTimer?: NodeJS.Timeout
  private removals: Promise<unknown> = Promise.resolve()
  /** Steps join and leave one at a time, so that none joins a monitor that is going. */
  private queue: Promise<unknown> = Promise.resolve()

  /** `folder` is a real path, and exists. */
  constructor(
    readonly folder: string,
    private readonly method: PrivilegeMethod | undefined,
  ) {}

  /** A new folder inside, which no step sees unless its plan says so. */
  makeFolder(prefix: string): string {
    return mkdtempSync(join(this.folder, prefix))
  }

  /** Has `start` launch an `isolated` step that needs these overlays. Follow it with `endStep`. */
  startStep(
    overlays: readonly Overlay[],
    start: (mounts: OverlayMounts) => Promise<Launch>,
  ): Promise<Launch> {
    return new Promise((started, failed) => {
      this.inTurn(async () => {
        const { shared, mounts } = this.placeOverlays(overlays)
        const launched = await start(mounts)
        started(launched)
        const pid = await launched.ready
        if (pid === undefined) return
        shared.monitors.set(launched, pid)
        for (const it of mounts.overlays) {
          shared.mountPoints.set(keyOf(it), it.mountPoint)
        }
      }).catch(failed)
    })
  }

  /** Lets a step's monitor go, once its tree is dead. */
  endStep(launched: Launch): void {
    this.tidy(async () => {
      await launched.release()
      const { shared } = this
      if (!shared?.monitors.delete(launched) || shared.monitors.size > 0) return
      this.shared = undefined
      this.discard(shared.folder)
    })
  }

  /** Removes a folder of `makeFolder`'s, once what its step `leftRunning` has ended. */
  removeLater(folder: string, leftRunning?: Promise<void>): void {
    if (leftRunning) void leftRunning.then(() => this.removeLater(folder))
    else this.tidy(() => this.discard(folder))
  }

  /** Waits until nothing more works in the folder. No step may still be running. */
  idle(): Promise<void> {
    return this.inTurn(async () => {
      clearTimeout(this.removalTimer)
      await this.removals
    })
  }

  async remove(): Promise<void> {
    await this.idle()
    removeTree(this.folder, this.method)
  }

  /**
   * Removing a folder can wait on the disk, so another process does it. What that
   * fails to remove, `remove` tries again and reports.
   */
  private discard(folder: string): void {
    this.spent.push(folder)
    clearTimeout(this.removalTimer)
    this.removalTimer = setTimeout(() => {
      const args = ['-rf', '--', ...this.spent.splice(0)]
      this.removals = this.removals
        .then(() => promisify(execFile)('/bin/rm', args, { env: {} }))
        .catch(() => undefined)
    }, REMOVAL_DELAY_MS)
  }

  private placeOverlays(overlays: readonly Overlay[]): {
    shared: SharedMounts
    mounts: OverlayMounts
  } {
    const monitors = [...(this.shared?.monitors ?? [])]
    const [, holder] = monitors.find(([{ isAlive }]) => isAlive) ?? []
    if (!this.shared || holder === undefined) {
      const folder = this.makeFolder('overlays-')
      this.shared = { folder, mountPoints: new Map(), monitors: new Map() }
    }
    const { shared } = this
    const placed = overlays.map((overlay) => {
      const known = shared.mountPoints.get(keyOf(overlay))
      const mountPoint = known ?? mkdtempSync(join(shared.folder, 'work-'))
      const { path, store } = overlay
      return { path, store, mountPoint, isMounted: known !== undefined }
    })
    return { shared, mounts: { holder, overlays: placed } }
  }

  private inTurn(work: () => Promise<void> | void): Promise<void> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => undefined)
    return done
  }

  private tidy(work: () => Promise<void> | void): void {
    void this.inTurn(work)
  }
}
