import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { CODE, network, runTool } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { lookUp } from '../grammar.js'
import { inlineCode, interpreter } from '../inline-code.js'
import { PYTHON } from '../inline/languages.js'
import { interpret } from '../interpret.js'
import type { Table } from '../usage.js'
import { family } from './family.js'
import { PYTHON_PACKAGING } from './python-packaging.js'
import { PYTHON_TOOLS } from './python-tools.js'
import { REPORTS, TOOL } from './tool.js'

/** Modules that `python -m` runs and that are no program by themselves. */
const MODULES: Table = {
  venv: { text: '--prompt', operands: 'write*' },
  'site sysconfig platform ensurepip this': REPORTS,
  'json.tool': { text: '--indent', operands: 'read write' },
  'zipfile tarfile': {
    with: {
      '-e --extract': { operands: 'read write' },
      '-c --create': { operands: 'write read*' },
    },
  },
  // It fills a fresh environment with the build's requirements.
  build: {
    write: '-o --outdir',
    does: [network('pypi'), CODE],
    with: { '-n --no-isolation': { does: CODE } },
  },
  timeit: {
    text: '-n -r -s',
    does: (args) => inlineCode(PYTHON, args.call.argv.join('\n'), args),
  },
  playwright: { verbatimFrom: 0, does: ({ call }) => runTool([...call.argv]) },
}

function runModule(name: Word, args: Arguments): Effect[] {
  const argv = [name.replaceAll('_', '-'), ...args.operands]
  const [program = ''] = argv
  if (lookUp(PYTHON_PACKAGING(), program) ?? lookUp(PYTHON_TOOLS(), program)) {
    return runTool(argv)
  }
  return interpret(lookUp(MODULES, name) ?? TOOL, { ...args.call, argv })
}

function python(args: Arguments): Effect[] {
  const module = args.value('-m')
  return module === undefined
    ? interpreter(PYTHON, '-c')(args)
    : runModule(module, args)
}

export const PYTHON_RUNTIMES = family(() => ({
  pyp: { does: (args) => inlineCode(PYTHON, args.operands.join('\n'), args) },
  'python pypy pythonw py ipython graalpy': {
    about: '-V -VV -h',
    verbatimFrom: 0,
    text: '-c -m -W -X --check-hash-based-pycs',
    lastOptions: '-c -m',
    does: python,
  },
}))
