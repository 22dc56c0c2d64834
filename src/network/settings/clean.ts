import { readFileSync, realpathSync } from 'node:fs'
import { attempt } from '../../core/attempt.js'
import { codeOf } from '../../core/errors.js'
import { isWithin } from '../../core/paths.js'
import { FORMATS } from './formats.js'
import type { CleanSettings, SettingsFile, SettingsRequest } from './files.js'
import { Unreadable } from './syntax.js'
import { Values } from './values.js'

function readText(path: string): string {
  const text = new TextDecoder().decode(readFileSync(path))
  if (text.includes('\0')) throw new Unreadable('it is not UTF-8 text')
  return text.replace(/\r\n?/g, '\n')
}

/** A parser's own message may quote the file, and so a credential. */
function causeOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message
  const code = codeOf(error)
  return `it cannot be read${code ? ` (${code})` : ''}`
}

/** Nothing in the workspace has a say, and a file that is not understood gets no copy. */
export async function cleanFiles(
  files: readonly SettingsFile[],
  request: SettingsRequest,
): Promise<CleanSettings> {
  const settings: CleanSettings = { copies: [], env: {}, warnings: [] }
  for (const file of files) {
    const places = [file.path, attempt(() => realpathSync(file.path)) ?? '']
    if (places.some((path) => isWithin(path, request.workspace))) continue
    const format = FORMATS[file.tool]
    const values = new Values(file, format, request)
    try {
      const text = await format.syntax(readText(file.path), values)
      settings.copies.push({ ...file, text })
      Object.assign(settings.env, values.variablesFor(text))
    } catch (error) {
      settings.warnings.push(
        `The step gets no copy of ${file.path}: ${causeOf(error)}. Correct the file if the step needs its settings.`,
      )
    }
  }
  return settings
}
