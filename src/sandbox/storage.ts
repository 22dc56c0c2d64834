import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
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

function keyOf({ path, store }: Overlay): string {
  return `${path}\0${store}`
}

/**
 * The HOME, temporary folders and overlays that a job's steps share.
 *
 * An overlay must never be mounted twice. So the first step's monitor mounts it,
 * a step that starts meanwhile joins that monitor's mount namespace, and the
 * mount goes with the last of them. The next step then mounts it afresh, and
 * sees all that unguarded steps have changed beneath it.
 */
export class Storage {
  private shared?: SharedMounts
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
      removeTree(shared.folder, this.method)
    })
  }

  /** Removes a folder of `makeFolder`'s, without keeping the step waiting. */
  removeLater(folder: string): void {
    this.tidy(() => removeTree(folder, this.method))
  }

  /** Waits for the tidying up after the steps that have ended. */
  idle(): Promise<void> {
    return this.inTurn(() => undefined)
  }

  /** Removes it all. No step may still be running. */
  remove(): Promise<void> {
    return this.inTurn(() => removeTree(this.folder, this.method))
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

  /** What this fails to remove, `remove` tries again and reports. */
  private tidy(work: () => Promise<void> | void): void {
    this.inTurn(work).catch(() => undefined)
  }
}
