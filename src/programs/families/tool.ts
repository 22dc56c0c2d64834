// Usages that the families of every ecosystem share.

import { CODE, SOME_HOST } from '../effect-specs.js'
import type { Usage } from '../usage.js'

export const OUTPUTS =
  '-o --output --out --outdir --out-dir --outDir --outfile --out-file --outFile --output-dir --output-directory --output-file --output-path --dest --destination --cache-dir'

/** Changes nothing and runs nothing. */
export const REPORTS: Usage = {}

/** Builds, tests or checks the project, and so runs its code or its config. */
export const TOOL: Usage = { singleDash: true, write: OUTPUTS, does: CODE }

/** Talks to a service that its own settings choose. */
export const CLIENT: Usage = { does: SOME_HOST }

/** Runs project code, and downloads from or uploads to such a service. */
export const ONLINE_TOOL: Usage = { does: [SOME_HOST, CODE] }

/** A tool with further options that name what it writes. */
export function toolWriting(options: string): Usage {
  return { ...TOOL, write: `${OUTPUTS} ${options}` }
}

/** A tool that rewrites its operands when it is given one of the options. */
export function fixer(options: string, text = ''): Usage {
  return {
    ...TOOL,
    text: `--config ${text}`,
    with: { [options]: { operands: 'write*' } },
  }
}

/** A tool that rewrites its operands unless it is given one of the options. */
export function formatter(options: string, text = ''): Usage {
  return {
    ...TOOL,
    text: `--config ${text}`,
    operands: 'write*',
    with: { [options]: { operands: 'read*' } },
  }
}

/** A tool of which only the listed subcommands do more than run project code. */
export function toolWith(commands: Usage['commands'], more: Usage = {}): Usage {
  return { ...TOOL, commands, otherwise: TOOL, bare: TOOL, ...more }
}
