// Version control other than git.

import { isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  reach,
  runScript,
  SOME_HOST,
  source,
  splitAt,
  WRITES_HERE,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Word } from '../../core/word.js'
import { family } from './family.js'

const RUNS_VALUE =
  /^(hooks\.|extdiff\.|pager\.pager$|ui\.(editor|ssh|pager|merge)$)|[:.][\w-]*(cmd|executable)$/

function setting(pair: Word): Effect[] {
  const [key, value] = splitAt(pair, '=')
  if (key.startsWith('alias.')) return runScript(/^!(.*)/s.exec(value)?.[1])
  return RUNS_VALUE.test(key) && value ? runScript(value) : []
}

function addresses({ operands }: Arguments): Effect[] {
  return operands.filter(isUrl).flatMap(reach)
}

export const VERSION_CONTROL = family(() => ({
  'hg svn fossil bzr brz jj': {
    script: '--ssh --diff-cmd --diff3-cmd --editor-cmd --using --command',
    folder: '--cwd --repository',
    options: { '--config --config-option': setting },
    commands: {
      'status st log diff id identify root info cat': {
        write: '-o --output',
        does: addresses,
      },
      'add commit ci revert purge': { does: WRITES_HERE },
    },
    otherwise: {
      does: ({ operands }) =>
        operands.some(isUrl) ? operands.flatMap(source) : [SOME_HOST],
    },
  },
}))
