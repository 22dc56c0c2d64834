import type { Arguments } from '../arguments.js'
import { CODE, installs, network, runCode } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'
import {
  CLIENT,
  fixer,
  formatter,
  ONLINE_TOOL,
  TOOL,
  toolWith,
  toolWriting,
} from './tool.js'

function testsAbove({ operands }: Arguments): Effect[] {
  return operands.filter((word) => word.startsWith('../')).flatMap(runCode)
}

export const PYTHON_TOOLS = family(() => ({
  'pytest py.test nosetests nose2 trial stestr behave robot green ward': {
    ...toolWriting('--junitxml --junit-xml --html --basetemp --report-log'),
    text: '-k -m -p -W -c',
    does: [CODE, testsAbove],
  },
  'tox nox invoke inv doit poe spin asv pytest-benchmark hypothesis mutmut':
    TOOL,
  'mypy dmypy stubtest stubgen pyright basedpyright pyre pyrefly pytype ty':
    TOOL,
  'flake8 pylint pyflakes pycodestyle pydocstyle pydoclint bandit vulture radon deptry':
    TOOL,
  'lint-imports interrogate slotscheck check-manifest check-wheel-contents validate-pyproject':
    TOOL,
  'yamllint doc8 rstcheck sphinx-lint check-jsonschema reuse cfn-lint sqlfluff djlint':
    TOOL,
  'black isort ufmt pyupgrade mdformat toml-sort pyproject-fmt': formatter(
    '--check --check-only --diff',
    '-l --line-length -t --target-version --exclude --profile --settings-path',
  ),
  'yapf autopep8 autoflake docformatter': fixer('-i --in-place'),
  codespell: fixer('-w --write-changes'),
  ruff: toolWith({
    check: fixer('--fix --fix-only', '--select --ignore --exclude'),
    format: formatter('--check --diff', '--exclude'),
  }),
  coverage: toolWith({
    run: {
      verbatimFrom: 0,
      text: '--source --include --omit --rcfile --context --concurrency',
      write: '--data-file',
      operands: 'code',
      with: { '-m --module': { operands: 'tool' } },
    },
    html: toolWriting('-d --directory'),
  }),
  'diff-cover genbadge coverage-badge py-spy pyinstrument memray': TOOL,
  'sphinx-build': {
    text: '-b -M -c -D -A -t -j --builder --jobs',
    write: '-d -w',
    operands: 'read write',
    does: CODE,
  },
  'sphinx-apidoc sphinx-autobuild sphinx-intl pdoc pydoc towncrier scriv pybabel':
    TOOL,
  'mkdocs zensical mike': toolWith(
    { 'gh-deploy': { does: [network('github'), CODE] } },
    { write: '-d --site-dir' },
  ),
  'jupyter jupytext jupyter-book nbqa nbstripout papermill marimo quarto': TOOL,
  'django-admin flask uvicorn gunicorn hypercorn celery alembic streamlit scrapy':
    TOOL,
  'cython cythonize pyinstaller nuitka f2py auditwheel delocate-wheel abi3audit wheel':
    toolWriting('-w --wheel-dir --distpath'),
  'bumpversion bump2version bump-my-version setuptools-scm pipdeptree pip-licenses':
    TOOL,
  'delvewheel cmake-lint blacken-docs nbconvert pymarkdown refurb lit mpremote esptool kernprof':
    TOOL,
  'pre-commit prek': toolWith({
    'autoupdate install-hooks try-repo': { does: installs('github', 'pypi') },
  }),
  'pip-audit safety': { does: network('pypi') },
  'torchrun accelerate deepspeed mypy_primer pyperf pyperformance pyroma nbdev_test breathe proselint':
    TOOL,
  'huggingface-cli hf wandb kaggle': CLIENT,
  dvc: toolWith({ 'pull push fetch import get': ONLINE_TOOL }),
}))
