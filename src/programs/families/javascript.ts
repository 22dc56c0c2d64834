import { UNKNOWN, type Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  installs,
  network,
  runCode,
  runScript,
  runTool,
  source,
  write,
  writesHome,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { lookUp } from '../grammar.js'
import { inlineCode, interpreter } from '../inline-code.js'
import { JAVASCRIPT } from '../inline/languages.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { JAVASCRIPT_TOOLS } from './javascript-tools.js'
import { REPORTS, TOOL } from './tool.js'

const INLINE = '-e --eval -p --print -pe'
const NPM = network('npm')
/** Packages whose program has another name. */
const PROGRAMS = new Map([
  ['typescript', 'tsc'],
  ['@playwright/test', 'playwright'],
  ['@biomejs/biome', 'biome'],
  ['@changesets/cli', 'changeset'],
  ['@angular/cli', 'ng'],
  ['@vscode/vsce', 'vsce'],
  ['@commitlint/cli', 'commitlint'],
  ['@arethetypeswrong/cli', 'attw'],
  ['markdownlint-cli', 'markdownlint'],
])
const RUNTIME_TOOLS =
  /^(tsx|ts-node|jiti|zx|cross-env|commitlint|wait-on|node|npm)$/

function isProjectTool(name: Word): boolean {
  return (
    RUNTIME_TOOLS.test(name) || lookUp(JAVASCRIPT_TOOLS(), name) !== undefined
  )
}

/** `npx`: it runs the project's own copy if there is one, and else fetches. */
function runPackage(args: Arguments, alwaysFetches = false): Effect[] {
  const [given, ...rest] = args.operands
  const spec = given?.replace(/(?<=.)@.*/s, '')
  const name = spec === undefined ? undefined : (PROGRAMS.get(spec) ?? spec)
  const isPath = name !== undefined && /^\.{0,2}\//.test(name)
  const fetches =
    alwaysFetches ||
    args.has('-y --yes -p --package') ||
    spec !== given ||
    (name !== undefined && !isPath && !isProjectTool(name))
  const mayFetch = !args.has('--no --no-install --offline')
  const runs =
    name === undefined || (name.includes('/') && !isPath)
      ? [CODE]
      : runTool([name, ...rest.filter((word, at) => at > 0 || word !== '--')])
  return [...(fetches && mayFetch ? [NPM] : []), ...runs]
}

/** `yarn NAME` and `pnpm NAME` run a script of that name, or else a tool. */
function runScriptOrTool({ operands }: Arguments): Effect[] {
  const [name = ''] = operands
  return isProjectTool(name) ? runTool(operands) : [CODE]
}

function configure(file: string): Usage {
  return {
    commands: { 'get list ls': REPORTS },
    otherwise: {
      does: (args) =>
        write(args.value('--location') === 'project' ? '.' : args.inHome(file)),
    },
  }
}

/** `yarn workspace NAME …` is `yarn …` in a folder of the project. */
function inWorkspace({ operands, program }: Arguments): Effect[] {
  return runTool([program, ...operands.slice(1)])
}

function runsPath({ operands: [name] }: Arguments): Effect[] {
  return name?.includes('/') && !name.startsWith(UNKNOWN) ? runCode(name) : []
}

function runModule({ operands: [module = ''] }: Arguments): Effect[] {
  if (/^(npm|jsr):/.test(module)) return [network('npm', 'jsr.io'), CODE]
  return module.includes('://') ? [...source(module), CODE] : runCode(module)
}

const EXECUTES: Usage = {
  verbatimFrom: 0,
  text: '-p --package -w --workspace --cache',
  host: '--registry',
  script: '-c --call',
  does: runPackage,
}
const FETCHES_AND_RUNS: Usage = {
  ...EXECUTES,
  does: (args) => runPackage(args, true),
}
const INSTALLS: Usage = { operands: 'source*', does: installs('npm') }
const ASKS_REGISTRY: Usage = { does: NPM }
const SCRIPT: Usage = { verbatimFrom: 0, does: CODE }
const SCRIPT_OR_TOOL: Usage = { verbatimFrom: 0, does: runScriptOrTool }

const PACKAGE_COMMANDS: Table = {
  'install i in ci add update up upgrade dedupe install-test it install-ci-test cit clean-install':
    INSTALLS,
  publish: { ...INSTALLS, with: { '--dry-run': { does: CODE } } },
  'audit outdated view info show search ping whoami login logout adduser unpublish deprecate dist-tag owner access token':
    ASKS_REGISTRY,
  'ls list ll why explain root bin prefix help query': REPORTS,
  'test t start stop restart rebuild version prune link unlink uninstall remove rm un cache pkg':
    { does: CODE },
  pack: { write: '--pack-destination -o --out --filename', does: CODE },
  create: { does: [NPM, CODE] },
}

const NODE: Usage = {
  about: '-v',
  singleDash: true,
  verbatimFrom: 0,
  text: `${INLINE} -r --require --import --loader --experimental-loader -C --conditions --input-type --run --test-reporter --test-name-pattern --tsconfig -P --project`,
  read: '--env-file',
  write: '--test-reporter-destination',
  does: (args) =>
    // In `-p -e CODE`, `-p` takes no value.
    args.value('-p --print') === '-e'
      ? inlineCode(JAVASCRIPT, args.operands[0] ?? '', args)
      : interpreter(JAVASCRIPT, INLINE)(args),
  with: { '--test --run': { does: CODE } },
}

export const JAVASCRIPT_RUNTIMES = family(() => ({
  'node nodejs tsx ts-node babel-node vite-node jiti esno zx qjs': NODE,
  npm: {
    singleDash: true,
    text: '-w --workspace --loglevel --tag --access --otp --location --omit --include',
    read: '--userconfig',
    write: '--cache',
    host: '--registry',
    folder: '--prefix -C',
    commands: {
      ...PACKAGE_COMMANDS,
      'run run-script rum urn shrinkwrap fund doctor sbom diff': { does: CODE },
      'exec x': EXECUTES,
      init: {
        does: ({ operands }) => (operands.length > 0 ? [NPM, CODE] : [CODE]),
      },
      'config c': configure('.npmrc'),
      get: REPORTS,
      set: { does: writesHome('.npmrc') },
    },
  },
  'npx bunx': EXECUTES,
  pnpx: FETCHES_AND_RUNS,
  pnpm: {
    singleDash: true,
    text: '-F --filter --filter-prod --reporter --loglevel --workspace-concurrency --tag --access --location',
    write: '--store-dir',
    host: '--registry',
    folder: '-C --dir --prefix',
    commands: {
      ...PACKAGE_COMMANDS,
      'fetch self-update env': INSTALLS,
      'run run-script': SCRIPT,
      exec: {
        operands: 'tool',
        with: {
          '-c --shell-mode': {
            operands: '',
            does: ({ operands }) => runScript(operands.join(' ')),
          },
        },
      },
      dlx: FETCHES_AND_RUNS,
      'config c': configure('.config/pnpm'),
      store: REPORTS,
    },
    otherwise: SCRIPT_OR_TOOL,
  },
  'yarn yarnpkg': {
    about: '-v',
    singleDash: true,
    text: '--network-timeout --mutex --mode --tag --access',
    write: '--cache-folder --modules-folder',
    host: '--registry',
    folder: '--cwd',
    commands: {
      ...PACKAGE_COMMANDS,
      'npm set plugin policies': INSTALLS,
      global: { commands: { 'bin dir list': REPORTS }, otherwise: INSTALLS },
      run: SCRIPT_OR_TOOL,
      exec: { operands: 'tool' },
      dlx: FETCHES_AND_RUNS,
      config: configure('.yarnrc'),
      workspace: { verbatimFrom: 0, does: inWorkspace },
      workspaces: { commands: { focus: INSTALLS }, otherwise: SCRIPT },
    },
    otherwise: SCRIPT_OR_TOOL,
    bare: INSTALLS,
  },
  bun: {
    singleDash: true,
    text: `${INLINE} --filter -F`,
    folder: '--cwd',
    commands: {
      ...PACKAGE_COMMANDS,
      x: EXECUTES,
      exec: { operands: 'script' },
      build: TOOL,
      run: { verbatimFrom: 0, does: [runScriptOrTool, runsPath] },
    },
    otherwise: { verbatimFrom: 0, does: [runScriptOrTool, runsPath] },
    bare: { does: interpreter(JAVASCRIPT, INLINE) },
  },
  deno: {
    text: '-c --config --import-map',
    commands: {
      'install i add cache update outdated publish upgrade': {
        operands: 'source*',
        does: installs('npm', 'jsr.io', 'deno.land'),
      },
      eval: {
        does: (args) => inlineCode(JAVASCRIPT, args.operands[0] ?? '', args),
      },
      'run serve': { verbatimFrom: 0, does: runModule },
    },
    otherwise: {
      ...TOOL,
      does: (args) =>
        /[/:]/.test(args.operands[0] ?? '') ? runModule(args) : [CODE],
    },
  },
  corepack: {
    commands: {
      'enable disable': { write: '--install-directory' },
      'prepare install use up pack': ASKS_REGISTRY,
    },
    otherwise: { operands: 'tool' },
  },
  'ni nci': INSTALLS,
  nr: SCRIPT,
}))
