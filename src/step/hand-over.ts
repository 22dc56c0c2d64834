import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { openCommandFiles } from '../runner/command-files.js'
import { deliver } from '../runner/deliver.js'
import { carryOn } from '../state/carried.js'
import type { Job } from '../state/job.js'
import type { Guard, Source } from './guard.js'
import { secretValues } from './secrets.js'
import { mergedExports } from './standing.js'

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
      const merged = data.env.length > 0 ? mergedExports(guard, source) : []
      const exported = [...guard.role.export, ...merged]
      return deliver(data, guard.env, exported)
    },
  }
}
