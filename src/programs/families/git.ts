import { ANY_DESCENDANT, UNKNOWN, type Word } from '../../core/word.js'
import { isUrl, remoteOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  read,
  remove,
  runCode,
  runScript,
  SOME_HOST,
  source,
  splitAt,
  system,
  write,
} from '../deeds.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, REPORTS } from './tool.js'

const GITHUB = network('github')
const RUNS_VALUE =
  /^(core\.(pager|editor|sshcommand|fsmonitor|askpass|gitproxy)|sequence\.editor|diff\.external|pager\..+|gpg\.(.+\.)?program|.+\.(textconv|command|cmd|driver|clean|smudge|process|uploadpack|receivepack))$/i
const CONFIG_QUERIES =
  '--get --get-all --get-regexp --get-urlmatch --get-color --get-colorbool -l --list'
const TRANSFER_OPTIONS =
  '--depth --deepen --shallow-since --shallow-exclude --filter -j --jobs -o --push-option --server-option --refmap'
const TRANSFER_PROGRAMS = '--upload-pack --receive-pack --exec'

/** What git would later run, given this setting. */
function settingEffects(key: Word, value: Word): Effect[] {
  if (/^core\.hookspath$/i.test(key)) {
    return value === '/dev/null' ? [] : runCode(value)
  }
  if (/^(alias\.|credential\.(.+\.)?helper$)/i.test(key)) {
    return value.startsWith('!') ? runScript(value.slice(1)) : []
  }
  return RUNS_VALUE.test(key) && value !== '' ? runScript(value) : []
}

function change(args: Arguments): Effect[] {
  const places = args.values('--git-dir --work-tree')
  return (places.length > 0 ? places : ['.']).flatMap(write)
}

const setting = (pair: Word): Effect[] => settingEffects(...splitAt(pair, '='))

function configure(args: Arguments): Effect[] {
  const [verb = ''] = args.operands
  const hasVerb = /^(get|list|set|unset|(rename|remove)-section)$/.test(verb)
  const [key = '', value] = args.operands.slice(hasVerb ? 1 : 0)
  const changes = hasVerb
    ? !/^(get|list)$/.test(verb)
    : args.has('--unset --unset-all --remove-section -e --edit') ||
      (value !== undefined && !args.has(CONFIG_QUERIES))
  if (!changes) return []

  let file = args.value('-f --file') ?? '.'
  if (args.has('--global')) file = args.inHome('.gitconfig')
  if (args.has('--system')) file = '/etc/gitconfig'
  return [...write(file), ...settingEffects(key, value ?? '')]
}

/** A remote's name stands for the repository's own forge. */
function repository(address?: Word): Effect[] {
  if (address === undefined) return [GITHUB]
  if (address.startsWith('ext::')) return runScript(address.slice(5))
  if (isUrl(address)) return reach(address)
  const host = remoteOf(address)
  if (host) return [network(host)]
  const local = source(address)
  return local.length > 0 ? local : [GITHUB]
}

function talksToRemote(args: Arguments): Effect[] {
  return repository(args.value('--repo --remote') ?? args.operands[0])
}

function push(args: Arguments): Effect[] {
  return talksToRemote(args).flatMap((effect) =>
    effect.kind === 'read' ? write(effect.path) : [effect],
  )
}

function clone({ operands: [address, folder] }: Arguments): Effect[] {
  if (address === undefined) return []
  const isPath = !address.includes(':') && !address.includes(UNKNOWN)
  return [
    ...(isPath ? read(address) : repository(address)),
    ...write(folder ?? '.'),
  ]
}

const CHANGES: Usage = { does: change }
const READS: Usage = { write: '--output' }
const FETCHES: Usage = {
  text: TRANSFER_OPTIONS,
  script: TRANSFER_PROGRAMS,
  does: [talksToRemote, change],
}

/** Lists when it has no operand or one of these options; else it changes. */
function listsOr(listing: string, text: string): Usage {
  return {
    text,
    read: '-F --file',
    does: (args) =>
      args.operands.length === 0 || args.has(listing) ? [] : change(args),
  }
}

function withLocalRest(commands: Table): Usage {
  return { commands, otherwise: CHANGES }
}

const commands = (): Table => ({
  'status log show diff shortlog whatchanged blame annotate describe range-diff':
    READS,
  'rev-parse rev-list ls-files ls-tree cat-file show-ref show-branch for-each-ref':
    READS,
  'merge-base name-rev cherry diff-tree diff-index diff-files count-objects fsck':
    READS,
  'check-ignore check-attr check-ref-format check-mailmap verify-commit verify-tag':
    READS,
  'version help var hash-object patch-id stripspace interpret-trailers merge-tree':
    READS,
  'fast-export verify-pack reflog': READS,
  grep: {
    text: '-e -A -B -C',
    options: { '--open-files-in-pager': runScript },
  },
  'add stage rm mv restore reset checkout switch merge revert cherry-pick am':
    CHANGES,
  'update-index update-ref symbolic-ref read-tree write-tree commit-tree mktree':
    CHANGES,
  'gc prune repack pack-refs notes replace rerere sparse-checkout fast-import':
    CHANGES,
  'filter-repo commit-graph merge-file update-server-info mergetool': CHANGES,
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
    ...withLocalRest({ 'list show': REPORTS }),
    text: '-m',
    bare: CHANGES,
  },
  apply: { write: '--directory', operands: 'read*', does: change },
  clean: {
    text: '-e --exclude',
    does: (args) =>
      remove(`${args.value('--work-tree') ?? '.'}/${ANY_DESCENDANT}`),
    with: { '-n --dry-run': { does: [] } },
  },
  init: {
    text: '-b --initial-branch --template --object-format',
    write: '--separate-git-dir',
    does: ({ operands }) => write(operands[0] ?? '.'),
  },
  config: { text: '-f --file --type --default --blob', does: configure },
  'checkout-index': { write: '--prefix', does: change },
  'format-patch': { write: '-o --output-directory --output' },
  archive: {
    text: '--format --prefix --remote',
    write: '-o --output',
    with: { '--remote': { does: talksToRemote } },
  },
  bundle: { commands: { create: { operands: 'write' } }, otherwise: REPORTS },
  worktree: withLocalRest({
    list: REPORTS,
    add: { text: '-b -B --reason', operands: 'write' },
    move: { operands: 'remove write' },
    remove: { operands: 'remove' },
  }),
  rebase: { text: '-s -X --onto', script: '-x --exec', does: change },
  difftool: { script: '-x --extcmd' },
  bisect: withLocalRest({ run: { operands: 'command' } }),
  'filter-branch': {
    script:
      '--setup --env-filter --tree-filter --index-filter --parent-filter --msg-filter',
    does: change,
  },

  'fetch pull': FETCHES,
  'ls-remote': { ...FETCHES, does: talksToRemote },
  push: { ...FETCHES, text: `${TRANSFER_OPTIONS} --repo`, does: push },
  clone: {
    text: `${TRANSFER_OPTIONS} -b --branch --origin --template --revision`,
    read: '--reference --reference-if-able',
    write: '--separate-git-dir',
    script: '-u --upload-pack',
    options: { '-c --config': setting },
    does: clone,
  },
  remote: withLocalRest({
    'get-url': REPORTS,
    'update prune': { does: GITHUB },
    show: {
      does: (args) =>
        args.operands.length > 0 && !args.has('-n') ? [GITHUB] : [],
    },
    add: {
      does: change,
      with: { '-f --fetch': { does: (args) => repository(args.operands[1]) } },
    },
  }),
  submodule: withLocalRest({
    'status summary': REPORTS,
    update: { does: [GITHUB, change], with: { '-N --no-fetch': CHANGES } },
    add: { text: '-b --branch --name --depth', does: clone },
    foreach: {
      verbatimFrom: 0,
      does: ({ operands }) => runScript(operands.join(' ')),
    },
  }),
  subtree: {
    ...withLocalRest({ 'add pull': FETCHES, push: { does: push } }),
    text: '-P --prefix -m --message',
  },
  lfs: withLocalRest({
    'ls-files status env version': REPORTS,
    'fetch pull push clone lock unlock locks': { does: GITHUB },
    install: {
      does: (args) =>
        write(args.has('--local') ? '.' : args.inHome('.gitconfig')),
    },
  }),
  'credential credential-store': {
    does: (args) => read(args.inHome('.git-credentials')),
  },
  'send-email svn p4 request-pull imap-send': CLIENT,
  maintenance: withLocalRest({ 'start register': { does: system('service') } }),
})

export const GIT = family(() => ({
  git: {
    optionsFirst: true,
    text: '--namespace --config-env --git-dir --work-tree',
    folder: '-C',
    options: { '-c': setting, '--exec-path': runCode },
    commands: commands(),
  },
  'hg svn fossil bzr jj': {
    commands: {
      'status st log diff id identify root info cat': REPORTS,
      'add commit ci revert purge': CHANGES,
    },
    otherwise: {
      does: ({ operands }) =>
        operands.some(isUrl) ? operands.flatMap(source) : [SOME_HOST],
    },
  },
}))
