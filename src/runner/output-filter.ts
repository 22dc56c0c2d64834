import { Transform } from 'node:stream'
import { maskingStage } from './masking.js'
import type { Stage } from './stage.js'
import { encodingStage, workflowCommandStage } from './workflow-commands.js'

interface OutputRules {
  /** A runner reads this stream, so its workflow commands are filtered. */
  workflowCommands: boolean
  secrets: readonly string[]
}

/**
 * Filters a step's output as it flows, and leaves all other bytes as they are.
 * Streams that end in one pipe must share one filter.
 */
export function outputFilter(rules: OutputRules): Transform {
  const stages: Stage[] = [
    ...(rules.secrets.length > 0 ? [maskingStage(rules.secrets)] : []),
    ...(rules.workflowCommands
      ? [workflowCommandStage(), encodingStage()]
      : []),
  ]
  const filter = (chunk: Buffer, last: boolean): Buffer => {
    if (stages.length === 0) return chunk
    const input = chunk.toString('latin1')
    const output = stages.reduce((text, stage) => stage(text, last), input)
    return output === input ? chunk : Buffer.from(output, 'latin1')
  }
  return new Transform({
    transform: (chunk: Buffer, _encoding, done) =>
      done(null, filter(chunk, false)),
    flush: (done) => done(null, filter(Buffer.alloc(0), true)),
  })
}
