import { lstatSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { codeOf, UserError } from '../../core/errors.js'

export interface ReportFile {
  path: string
  write(text: string): void
}

/**
 * Settles where the report goes before the step runs. The step may be able to
 * write there, so a link that it leaves must not redirect the report.
 */
export function reserveReportFile(name: string): ReportFile {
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
  const folder = explained(() => realpathSync(dirname(resolve(name))))
  const path = join(folder, basename(name))
  const isStream = /^\/(?:dev\/(?!shm\/)|proc\/)/.test(path)
  const replace = (text: string): void => {
    if (realpathSync(folder) !== folder) throw new Error('replaced')
    const isTaken = lstatSync(path, { throwIfNoEntry: false }) !== undefined
    if (isTaken && !isStream) rmSync(path, { force: true })
    writeFileSync(path, text, { flag: isStream ? 'a' : 'wx' })
  }
  return { path, write: (text) => explained(() => replace(text)) }
}
