import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Job } from '../state/job.js'

/** What the action's uses and post steps keep, beside the job's state. */
export interface Ledger {
  /** There is a pull request, and the first use had a token to read it. */
  canApprove: boolean
  /** The ids of the scan's findings. */
  scanned: string[]
  /** The ids that need no further attempt at posting. */
  handled: string[]
  unguarded: string[]
  notices: string[]
}

function pathOf(job: Job): string {
  return join(job.folder, 'ledger.json')
}

export function readLedger(job: Job): Ledger {
  return JSON.parse(readFileSync(pathOf(job), 'utf8')) as Ledger
}

export function writeLedger(job: Job, ledger: Ledger): void {
  writeFileSync(pathOf(job), JSON.stringify(ledger))
}
