import type { Word } from '../../core/word.js'
import { isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  installs,
  network,
  reach,
  runCode,
  runTool,
  SOME_HOST,
  source,
  systemFromHere,
  write,
  writesHome,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { REPORTS, TOOL, toolWith } from './tool.js'

const PYPI = network('pypi')
const INDEXES = '-i --index-url --extra-index-url --index --default-index'
/** Usual names of a project's scripts, which system programs have too. */
const SCRIPT_NAMES = ['format', 'init', 'script']
const ADDS_PACKAGES = '--with --with-requirements -w'
const UV_OPTIONS =
  '-p --python --group --only-group --no-group --extra --package --project --color --resolution --config-file --python-preference --exclude-newer --link-mode --no-extra --prerelease --reinstall-package --upgrade-package -P'

/** A requirement may be `name @ URL`. */
function requirement(word: Word): Effect[] {
  return source(word.replace(/^[\w.[\],-]+ ?@ ?(?=\S+:\/\/)/, ''))
}

function runInProject(args: Arguments): Effect[] {
  const [first = ''] = args.operands
  const adds = args.has(ADDS_PACKAGES) && !args.has('--offline') ? [PYPI] : []
  if (SCRIPT_NAMES.includes(first)) return [CODE]
  if (isUrl(first)) return [...reach(first), CODE]
  if (args.has('-m --module')) {
    return [...adds, ...runTool(['python', '-m', ...args.operands])]
  }
  const isScript = first === '-' || args.has('-s --script')
  if (isScript) return [...adds, ...runTool(['python', ...args.operands])]
  const runs = first.endsWith('.py') ? runCode(first) : runTool(args.operands)
  return [...adds, ...runs]
}

/** `uvx` and `pipx run` fetch a package and run its program. */
function runFetched(args: Arguments): Effect[] {
  const [spec, ...rest] = args.operands
  if (spec === undefined) return []
  const name = spec.replace(/[@=<>~[].*/s, '')
  return [...(args.has('--offline') ? [] : [PYPI]), ...runTool([name, ...rest])]
}

function upload(args: Arguments): Effect[] {
  const url = args.value('--repository-url --publish-url')
  if (url) return reach(url)
  const isTest = args.value('-r --repository') === 'testpypi'
  return [network(isTest ? 'test.pypi.org' : 'upload.pypi.org')]
}

const INSTALLS: Usage = {
  text: '--python-version --platform --only-binary --no-binary --upgrade-strategy -C --config-settings',
  source: '-r --requirement -c --constraint -e --editable -f --find-links',
  write:
    '-t --target --prefix --root -d --dest --wheel-dir -o --output-file --out-dir --report --src',
  host: INDEXES,
  does: [installs('pypi'), ({ operands }) => operands.flatMap(requirement)],
}
const UPLOADS: Usage = {
  text: '-r --repository --repository-url --publish-url -u --username -p --password',
  script: '--sign-with',
  operands: 'read*',
  does: upload,
}
const RUNS: Usage = { verbatimFrom: 0, does: runInProject }
const FETCHES_AND_RUNS: Usage = {
  verbatimFrom: 0,
  text: `${ADDS_PACKAGES} -p --python --pip-args -c --constraints`,
  source: '--from --spec',
  host: INDEXES,
  does: runFetched,
}
const PIP: Usage = {
  about: '-V',
  text: '--python --timeout --retries --trusted-host',
  write: '--cache-dir --log --log-file',
  host: '--proxy',
  commands: {
    'install download wheel sync compile lock index search': INSTALLS,
    'freeze show check tree inspect debug hash help cache': REPORTS,
    list: { with: { '-o --outdated -u --uptodate': { does: PYPI } } },
    uninstall: { does: CODE },
    config: {
      commands: { 'get list debug': REPORTS },
      otherwise: { does: writesHome('.config/pip') },
    },
  },
}
const CONDA_INSTALLS: Usage = {
  does: [SOME_HOST, CODE],
  with: { '--offline': { does: CODE } },
}

export const PYTHON_PACKAGING = family(() => ({
  pip: PIP,
  'pip-compile pip-sync easy_install': INSTALLS,
  uv: {
    about: '-V',
    text: UV_OPTIONS,
    write: '--cache-dir',
    folder: '--directory',
    commands: {
      pip: { commands: PIP.commands },
      'sync add remove build lock': INSTALLS,
      run: {
        ...RUNS,
        text: `${ADDS_PACKAGES} --with-editable --env-file`,
        host: INDEXES,
      },
      venv: { operands: 'write' },
      publish: UPLOADS,
      tool: toolWith({ 'install upgrade': INSTALLS, run: FETCHES_AND_RUNS }),
      python: toolWith({ 'install upgrade': { does: network('github') } }),
      self: toolWith({ update: { does: network('github') } }),
      'init version export tree cache format help': TOOL,
    },
  },
  uvx: FETCHES_AND_RUNS,
  pipx: toolWith({
    'install inject upgrade upgrade-all reinstall runpip': INSTALLS,
    run: FETCHES_AND_RUNS,
    ensurepath: { does: writesHome('.bashrc') },
  }),
  'poetry pdm pipenv rye hatch flit': toolWith(
    {
      'install sync add update lock remove self upgrade': INSTALLS,
      publish: UPLOADS,
      run: RUNS,
      config: {
        does: (args) =>
          args.operands.length < 2 || args.has('--local -l')
            ? []
            : write(
                args.inHome(
                  `.config/${args.program.replace('poetry', 'pypoetry')}`,
                ),
              ),
      },
    },
    { folder: '-C --directory', text: '-P --project -e --env' },
  ),
  twine: { commands: { upload: UPLOADS, check: { operands: 'read*' } } },
  virtualenv: {
    text: '-p --python --prompt',
    write: '--app-data',
    operands: 'write*',
    with: { '--download --upgrade-embed-wheels': { does: PYPI } },
  },
  maturin: toolWith({ 'publish upload': UPLOADS }),
  'pyproject-build': INSTALLS,
  cibuildwheel: {
    does: systemFromHere('container'),
    with: { '--print-build-identifiers': { does: CODE } },
  },
  'conda mamba micromamba pixi': toolWith(
    {
      'install create update upgrade search add global build lock':
        CONDA_INSTALLS,
      env: toolWith({ 'create update': CONDA_INSTALLS }),
      run: RUNS,
      init: { does: writesHome('.bashrc') },
      config: {
        does: writesHome('.condarc'),
        queries: '--show --show-sources --get --describe',
      },
    },
    { text: '-n --name -p --prefix -e --environment -c --channel' },
  ),
}))
