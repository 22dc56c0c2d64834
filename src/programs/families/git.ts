import { ANY_DESCENDANT } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import { read, remove, runCode, system, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { inlineEffects } from '../inline-code.js'
import { PYTHON } from '../inline/languages.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import {
  change,
  CHANGES,
  remoteCommands,
  withLocalRest,
} from './git-remotes.js'
import { CONFIG, setting, settingFromVariable } from './git-settings.js'
import { REPORTS } from './tool.js'

const READS: Usage = { write: '--output' }
const READS_FILES: Usage = { ...READS, operands: 'read*' }

/** Lists when it has no operand or one of these options; else it changes. */
function listsOr(listing: string, text: string): Usage {
  return {
    text,
    read: '-F --file',
    does: (args) =>
      args.operands.length === 0 ||
      (args.has(listing) && !args.has('-d -D --delete'))
        ? []
        : change(args),
  }
}

function search(args: Arguments): Effect[] {
  const paths = args.operands.slice(args.has('-e -f') ? 0 : 1)
  return args.has('--no-index') ? paths.flatMap(read) : []
}

const localCommands = (): Table => ({
  'status log show shortlog whatchanged describe range-diff': READS,
  'rev-parse rev-list ls-files ls-tree cat-file show-ref show-branch for-each-ref':
    READS,
  'merge-base name-rev cherry diff-tree diff-index diff-files count-objects fsck':
    READS,
  'check-ignore check-attr check-ref-format check-mailmap verify-commit verify-tag':
    READS,
  'version help var patch-id stripspace merge-tree': READS,
  'verify-pack': READS,
  diff: { ...READS, with: { '--no-index': READS_FILES } },
  'hash-object': READS_FILES,
  'blame annotate': { ...READS, read: '--contents' },
  'interpret-trailers': {
    text: '--trailer',
    operands: 'read*',
    with: { '--in-place': { operands: 'write*' } },
  },
  'fast-export': { write: '--output --export-marks' },
  reflog: {
    commands: { 'expire delete drop': CHANGES },
    otherwise: READS,
    bare: READS,
    ...READS,
  },
  grep: {
    text: '-e -A -B -C -m',
    read: '-f',
    script: '-O --open-files-in-pager',
    attached: '-O --open-files-in-pager',
    flags: '--no-index --or',
    does: search,
  },
  'add stage rm mv restore reset checkout switch merge revert cherry-pick am':
    CHANGES,
  'update-index update-ref symbolic-ref write-tree commit-tree mktree': CHANGES,
  'gc prune pack-refs notes replace rerere sparse-checkout': CHANGES,
  'update-server-info mergetool': CHANGES,
  'read-tree': { ...CHANGES, write: '--index-output' },
  repack: { ...CHANGES, flags: '--filter', write: '--expire-to --filter-to' },
  'commit-graph': { ...CHANGES, write: '--object-dir' },
  'fast-import': { ...CHANGES, write: '--export-marks --export-pack-edges' },
  'merge-file': {
    text: '-L --marker-size',
    operands: 'write read*',
    with: { '-p --stdout': READS_FILES },
  },
  'filter-repo': {
    ...CHANGES,
    write: '--target',
    options: {
      '--filename-callback --message-callback --name-callback --email-callback --refname-callback --blob-callback --commit-callback --tag-callback --reset-callback --file-info-callback':
        (code, args) => inlineEffects(PYTHON, code, args),
    },
  },
  commit: {
    text: '-m --message -C -c --author --date --trailer --fixup --squash',
    read: '-F --file -t --template',
    does: change,
  },
  tag: listsOr(
    '-l --list -v --contains --points-at --merged',
    '-m --message -u --sort --format',
  ),
  branch: listsOr(
    '-l --list -r -a --contains --points-at --merged',
    '--sort --format',
  ),
  stash: {
    ...withLocalRest({ 'list show': READS }),
    text: '-m',
    bare: CHANGES,
  },
  apply: {
    write: '--directory --build-fake-ancestor',
    operands: 'read*',
    does: change,
  },
  clean: {
    text: '-e --exclude',
    does: (args) =>
      remove(`${args.value('--work-tree') ?? '.'}/${ANY_DESCENDANT}`),
    with: { '-n --dry-run': { does: [] } },
  },
  init: {
    text: '-b --initial-branch --object-format --ref-format',
    read: '--template',
    write: '--separate-git-dir',
    does: (args) =>
      args.operands.length > 0 ? args.operands.flatMap(write) : change(args),
  },
  config: CONFIG,
  'checkout-index': { write: '--prefix', does: change },
  'format-patch': {
    write: '-o --output-directory --output',
    does: (args) =>
      args.has('--stdout -o --output-directory --output') ? [] : write('.'),
  },
  bundle: { commands: { create: { operands: 'write' } }, otherwise: REPORTS },
  worktree: withLocalRest({
    list: REPORTS,
    add: { text: '-b -B --reason', operands: 'write' },
    move: { operands: 'remove write' },
    remove: { operands: 'remove' },
  }),
  rebase: {
    text: '-s -X --onto',
    attached: '-S -r',
    script: '-x --exec',
    does: change,
  },
  difftool: { ...READS, text: '-t --tool', script: '-x --extcmd' },
  bisect: withLocalRest({ run: { operands: 'command' } }),
  'filter-branch': {
    script:
      '--setup --env-filter --tree-filter --index-filter --parent-filter --msg-filter --commit-filter --tag-name-filter',
    write: '-d',
    does: change,
  },
  'credential credential-store': {
    text: '--file',
    does: (args) =>
      args.has('--file')
        ? write(args.value('--file'))
        : read(args.inHome('.git-credentials')),
  },
  maintenance: withLocalRest({
    'start register stop unregister': { does: system('service') },
  }),
})

/** Every subcommand takes a long option cut short. */
function abbreviating(table: Table): Table {
  return Object.fromEntries(
    Object.entries(table).map(([names, usage]) => [
      names,
      { abbreviates: true, ...usage },
    ]),
  )
}

export const GIT = family(() => ({
  git: {
    optionsFirst: true,
    text: '--namespace --git-dir --work-tree --attr-source',
    attached: '--exec-path',
    folder: '-C',
    options: {
      '-c': setting,
      '--config-env': settingFromVariable,
      '--exec-path': runCode,
    },
    commands: abbreviating({ ...localCommands(), ...remoteCommands() }),
  },
}))
