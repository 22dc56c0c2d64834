import type { Socket } from 'node:net'
import type { LimitKey } from '../../core/policy.js'
import type { Child } from './child.js'

/** What the launcher reported. */
export interface Status {
  /** Absent if the launcher did not see the script to its end. */
  exitCode?: number
  failure?: string
  /** Every layer was in place, so the script may have run. */
  hasStarted: boolean
  limit?: LimitKey
  /** The names of the processes that outlived the script. */
  left: string[]
  /** Folders that are read-only, because the kernel refused their overlay. */
  withoutOverlay: string[]
}

const LOST_OUTPUT = "cannot take the script's output: too many files are open"

/**
 * Settles once the tree is dead and its output is read. The launcher says `exit`
 * or `ended` only of a dead tree, and `drained` after the last output.
 */
export function statusOf(child: Child): Promise<Status> {
  const reports: string[] = []
  const outputs: Socket[] = []
  let hasGone = false
  const all = (kind: string): string[] =>
    reports
      .filter((report) => report.startsWith(`${kind} `))
      .map((report) => report.slice(kind.length + 1))
  const has = (kind: string): boolean => all(kind).length > 0

  function status(): Status {
    const [exitCode] = all('exit').map(Number)
    const isWhole = all('drained').every((it) => Number(it) === outputs.length)
    return {
      exitCode,
      failure: all('fail')[0]?.trim() ?? (isWhole ? undefined : LOST_OUTPUT),
      hasStarted: has('starting'),
      limit: all('limit')[0] as LimitKey | undefined,
      left: all('left'),
      withoutOverlay: all('no-overlay'),
    }
  }

  return new Promise((done) => {
    function settleIfOver(): void {
      const isOver = child.connected
        ? has('drained') && (has('exit') || has('ended'))
        : hasGone
      if (isOver && outputs.every(({ closed }) => closed)) done(status())
    }
    function onOutput(socket: Socket): void {
      outputs.push(socket)
      // Node would first shut down its own half, which nobody is reading.
      socket.once('end', () => socket.destroy()).on('close', settleIfOver)
    }
    child.on('message', (message, socket) => {
      if (message === 'stdout' || message === 'stderr') {
        return onOutput(socket as Socket)
      }
      if (socket) return
      reports.push(message)
      settleIfOver()
    })
    child.on('disconnect', settleIfOver)
    child.on('exit', () => {
      hasGone = true
      settleIfOver()
    })
    child.on('error', ({ message }) => {
      reports.push(`fail ${message}`)
      done(status())
    })
  })
}
