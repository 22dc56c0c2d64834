import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { redact } from '../core/redact.js'
import {
  type CommandData,
  openCommandFiles,
} from '../sandbox/runner/command-files.js'
import { deliver } from '../sandbox/runner/deliver.js'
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
  discard(): void
}

function withoutSecrets(
  data: CommandData,
  secrets: readonly string[],
): { data: CommandData; warnings: string[] } {
  const isClean = (text: string): boolean =>
    !secrets.some((secret) => text.includes(secret))
  const isCleanPair = (pair: [string, string]): boolean => pair.every(isClean)
  const dropped = [...data.outputs, ...data.env].filter(
    (pair) => !isCleanPair(pair),
  )
  const { summary } = data
  return {
    data: {
      outputs: data.outputs.filter(isCleanPair),
      env: data.env.filter(isCleanPair),
      path: data.path.filter(isClean),
      summary: isClean(summary) ? summary : redact(summary, secrets),
    },
    warnings: dropped.map(
      ([name]) =>
        `${redact(name, secrets)} holds a secret, so it was not passed on.`,
    ),
  }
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
      const { data, warnings } = withoutSecrets(
        files.read(),
        secretValues(guard),
      )
      if (data.env.length + data.path.length > 0) {
        job?.carry(carryOn(job.carried(), data, guard.env))
      }
      const merged = data.env.length > 0 ? mergedExports(guard, source) : []
      const exported = [...guard.role.export, ...merged]
      return [...warnings, ...deliver(data, guard.env, exported)]
    },
    discard: () => rmSync(folder, { recursive: true, force: true }),
  }
}
