import { redact } from '../../core/redact.js'
import { clip } from '../../report/log.js'
import type { Guard, Source } from '../../check/guard.js'
import { secretValues } from '../../check/secrets.js'

const LONGEST_TITLE = 60
/** What the runner calls a step that has no `id`: `__run_2`, or a number in act. */
const MADE_UP_ID = /^(__|\d)/

/** A step's name in the summary: its file, its id, or else its first line. */
export function titleOf({ file, text }: Source, guard: Guard): string {
  const id = guard.env.GITHUB_ACTION
  if (file !== undefined) return file
  if (id === undefined) return 'step'
  if (!MADE_UP_ID.test(id)) return id
  const [firstLine = ''] = text.trimStart().split('\n', 1)
  return clip(redact(firstLine, secretValues(guard)), LONGEST_TITLE)
}
