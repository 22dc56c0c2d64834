// A runner that crashes, or loses its connection, runs no post step. The
// supervisor learns of that from the runner's process and the job's folder.
import { constants, fstatSync, openSync, readFileSync, statSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { attempt } from '../core/attempt.js'

const INTERVAL_MS = 500

interface Ancestor {
  pid: number
  parent: number
  /** With the pid, it names one process for good. */
  startTime: string
  /** It is the action's process, or a wrapper of it such as `timeout`. */
  runsAction: boolean
}

/** Undefined once it has ended. */
function readProcess(pid: number): Ancestor | undefined {
  return attempt(() => {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8')
    // The name before these may hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
    const [state, parent, startTime = ''] = [fields[0], fields[1], fields[19]]
    const args = readFileSync(`/proc/${pid}/cmdline`, 'utf8')
    const runsAction = /\baction\/index\.js['"]?\0/.test(args)
    if (state === 'Z') return undefined
    return { pid, parent: Number(parent), startTime, runsAction }
  })
}

function isRunning({ pid, startTime }: Ancestor): boolean {
  return readProcess(pid)?.startTime === startTime
}

/** The action's process, the wrappers around it, and then the runner. */
function readAncestors(pid: number): Ancestor[] {
  const found = readProcess(pid)
  if (!found) return []
  return [found, ...(found.runsAction ? readAncestors(found.parent) : [])]
}

/** Make it while the action that started this process is still running. */
export class JobWatch {
  private readonly ancestors = readAncestors(process.ppid)
  /** Held open, so that no later folder can have its inode. */
  private readonly held: number

  constructor(private readonly folder: string) {
    this.held = openSync(folder, constants.O_DIRECTORY)
  }

  /** False once it is removed, or is another job's. */
  hasFolder(): boolean {
    return attempt(() => statSync(this.folder).ino) === fstatSync(this.held).ino
  }

  async untilAbandoned(): Promise<void> {
    const [action, ...above] = this.ancestors
    await this.whileHolds(() => action !== undefined && isRunning(action))
    await sleep(INTERVAL_MS)
    // Any wrapper has ended with the action. In a container job
    // the runner is out of sight, and removes the container instead.
    const runner =
      above.find(isRunning) ?? above.find(({ runsAction }) => !runsAction)
    await this.whileHolds(() => runner === undefined || isRunning(runner))
  }

  private async whileHolds(holds: () => boolean): Promise<void> {
    while (this.hasFolder() && holds()) await sleep(INTERVAL_MS)
  }
}
