import { lstatSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { codeOf, UserError } from '../../core/errors.js'
import type { Caller } from '../../supervisor/caller.js'

export interface ReportFile {
  path: string
  write(text: string): void
}

/**
 * Decides where the report goes before the step runs. The step may be able to
 * write there, so a link that it leaves must not redirect the report.
 */
export function reserveReportFile(name: string, caller: Caller): ReportFile {
  const explained = <Value>(act: () => Value): Value => {
    try {
      return act()
    } catch (error) {
      throw new UserError(
        `Cannot write the report to ${name} (${codeOf(error) ?? 'its folder was replaced'}).`,
        'Give --report a file in an existing folder that the script leaves alone.',
      )
    }
  }
  const named = caller.resolve(name)
  // These may be sockets, which cannot be opened by a path.
  for (const stream of ['stdout', 'stderr'] as const) {
    if (named !== caller.resolve(`/dev/${stream}`)) continue
    return { path: name, write: (text) => void caller[stream].write(text) }
  }
  const folder = explained(() => realpathSync(dirname(named)))
  const path = join(folder, basename(named))
  const isStream = /^\/(?:dev\/(?!shm\/)|proc\/)/.test(path)
  const replace = (text: string): void => {
    if (realpathSync(folder) !== folder) throw new Error('replaced')
    const isTaken = lstatSync(path, { throwIfNoEntry: false }) !== undefined
    if (isTaken && !isStream) rmSync(path, { force: true })
    writeFileSync(path, text, { flag: isStream ? 'a' : 'wx' })
  }
  return { path, write: (text) => explained(() => replace(text)) }
}
