import type { Report } from '../core/finding.js'
import { renderJson } from './json.js'
import type { TextOptions } from './text.js'

export const FORMATS = ['text', 'json', 'sarif', 'github'] as const
export type Format = (typeof FORMATS)[number]

/** Advice needs the policy's libraries, so a silent report loads no renderer. */
export async function renderReport(
  report: Report,
  format: Format,
  options: TextOptions,
): Promise<string> {
  if (format === 'json') return renderJson(report)
  if (format === 'sarif')
    return (await import('./sarif.js')).renderSarif(report)
  if (report.findings.length === 0) return ''
  return format === 'github'
    ? (await import('./github.js')).renderAnnotations(report.findings)
    : (await import('./text.js')).renderText(report, options)
}
