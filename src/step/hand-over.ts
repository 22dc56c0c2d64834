import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { openCommandFiles } from '../runner/command-files.js'
import { deliver } from '../runner/deliver.js'
import { carryOn } from '../state/carried.js'
import type { Job } from '../state/job.js'
import { exportFilter } from './committed-text.js'
import { environmentOf } from './environment.js'
import type { Guard, Source } from './guard.js'
import { secretValues } from './secrets.js'

/** A step's own command files, and the passing on of what it wrote there. */
export interface HandOver {
  folder: string
  env: Record<string, string>
  /** Returns warnings. */
  finish(): string[]
}

export function openHandOver(
  guard: Guard,
  source: Source,
  parent: string,
  job: Job | undefined,
): HandOver {
  const folder = mkdtempSync(join(parent, 'commands-'))
  const files = openCommandFiles(folder)
  return {
    folder,
    env: files.env,
    finish: () => {
      const data = files.read(secretValues(guard))
      if (data.env.length + data.path.length > 0) {
        job?.carry(carryOn(job.carried(), data, guard.env))
      }
      const { trusted } = environmentOf(guard, job)
      return deliver(data, guard.env, exportFilter(guard, source, trusted))
    },
  }
}
