import type { Writable } from 'node:stream'
import { outputFilter } from '../../runner/output-filter.js'

export interface Output {
  stdout: Writable
  stderr: Writable | 'stdout'
}

/** Puts the filters between a script and `output`. `drain` flushes them. */
export function filterOutput(
  output: Output,
  options: { workflowCommands: boolean; secrets: readonly string[] },
): Output & { drain(): Promise<unknown> } {
  const endings: (() => Promise<unknown>)[] = []
  const openFilter = (target: Writable): Writable => {
    const filter = outputFilter(options)
    const closed = new Promise((done) => filter.once('close', done))
    // The script must learn that its reader has gone, as it would outside.
    const breakPipe = (error: Error): unknown => filter.destroy(error)
    target.once('error', breakPipe)
    filter.on('error', () => undefined).pipe(target, { end: false })
    endings.push(async () => {
      filter.end()
      await closed
      target.off('error', breakPipe)
    })
    return filter
  }
  const filtered = (target: Writable): Writable =>
    options.workflowCommands || options.secrets.length > 0
      ? openFilter(target)
      : target
  return {
    stdout: filtered(output.stdout),
    stderr: output.stderr === 'stdout' ? 'stdout' : filtered(output.stderr),
    drain: () => Promise.all(endings.map((end) => end())),
  }
}
