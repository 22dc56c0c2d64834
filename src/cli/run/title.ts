import type { Guard, Source } from '../../check/guard.js'
import { secretValues } from '../../check/secrets.js'
import { redact } from '../../core/redact.js'
import { clip } from '../../report/log.js'
import type { NamedStep } from '../../supervisor/job-state.js'

const LONGEST_TITLE = 60

/** Whether the runner could have made `text` by filling in the expressions. */
function isMadeFrom(template: string, text: string): boolean {
  const [first = '', ...parts] = template.trim().split(/\$\{\{[^]*?\}\}/)
  const last = parts.pop()
  if (last === undefined) return text === first
  if (!text.startsWith(first) || !text.endsWith(last)) return false
  let at = first.length
  for (const part of parts) {
    at = text.indexOf(part, at)
    if (at < 0) return false
    at += part.length
  }
  return first + parts.join('') + last !== '' && at <= text.length - last.length
}

/** The runner tells a step its `id` alone, so one with none is known by its text. */
function nameOf(
  text: string,
  id: string | undefined,
  named: readonly NamedStep[],
): string | undefined {
  const byId = named.filter((step) => id !== undefined && step.id === id)
  const byText = named.filter(
    (step) => !step.id && step.text && isMadeFrom(step.text, text.trim()),
  )
  const steps = byId.length > 0 ? byId : byText
  const names = new Set(steps.map(({ name }) => name))
  return names.size === 1 ? steps[0]?.name : undefined
}

/** A step's name in the workflow, else its file, else its first line. */
export function titleOf(
  { file, text }: Source,
  guard: Guard,
  named: readonly NamedStep[] = [],
): string {
  const name = nameOf(text, guard.env.GITHUB_ACTION, named)
  if (name === undefined && file !== undefined) return file
  const [firstLine = ''] = (name ?? text).trimStart().split('\n', 1)
  return clip(redact(firstLine, secretValues(guard)), LONGEST_TITLE) || 'step'
}
