// The subcommands of git that may talk to another repository.

import { UNKNOWN, type Word } from '../../core/word.js'
import { isUrl, remoteOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  read,
  runScript,
  source,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { addressesSet, setting, transportCommand } from './git-settings.js'
import { CLIENT, REPORTS } from './tool.js'

const GITHUB = network('github')
const TRANSFER_OPTIONS =
  '--depth --deepen --shallow-since --shallow-exclude --filter -j --jobs -o --push-option --server-option --refmap --negotiation-tip'

export function change(args: Arguments): Effect[] {
  const places = args.values('--git-dir --work-tree')
  return (places.length > 0 ? places : ['.']).flatMap(write)
}

export const CHANGES: Usage = { does: change }

export function withLocalRest(commands: Table): Usage {
  return { commands, otherwise: CHANGES }
}

/** A remote's name stands for the repository's own forge. */
function repository(address?: Word): Effect[] {
  if (address === undefined) return [GITHUB]
  const command = transportCommand(address)
  if (command !== undefined) return runScript(command)
  if (isUrl(address)) return reach(address)
  const host = remoteOf(address)
  if (host) return [network(host)]
  const local = source(address)
  return local.length > 0 ? local : [GITHUB]
}

function talksToRemote(args: Arguments): Effect[] {
  const named =
    args.has('--multiple') && args.operands.length > 0
      ? args.operands
      : [args.operands[0] ?? args.value('--repo')]
  return [...named, ...addressesSet(args)].flatMap(repository)
}

function push(args: Arguments): Effect[] {
  return talksToRemote(args).flatMap((effect) =>
    effect.kind === 'read' ? write(effect.path) : [effect],
  )
}

function clone(args: Arguments): Effect[] {
  const [address, folder] = args.operands
  if (address === undefined) return []
  const isPath = !address.includes(':') && !address.includes(UNKNOWN)
  return [
    ...(isPath ? read(address) : repository(address)),
    ...addressesSet(args).flatMap(repository),
    ...write(folder ?? '.'),
  ]
}

function installFilters(args: Arguments): Effect[] {
  if (args.has('--system')) return write('/etc/gitconfig')
  const file = args.has('--local --worktree') ? '.' : args.inHome('.gitconfig')
  return write(args.value('--file') ?? file)
}

const FETCHES: Usage = {
  text: `${TRANSFER_OPTIONS} -s --strategy -X --strategy-option`,
  flags: '--multiple',
  script: '--upload-pack --receive-pack --exec',
  does: [talksToRemote, change],
}
const CLONES: Usage = {
  text: `${TRANSFER_OPTIONS} -b --branch --origin --revision --ref-format --name`,
  read: '--reference --reference-if-able',
  write: '--separate-git-dir',
  script: '-u --upload-pack',
  source: '--bundle-uri',
  // A template's hooks run as the clone ends.
  options: {
    '-c --config': setting,
    '--template': (path) => (path ? [{ kind: 'code', path }] : []),
  },
  does: clone,
}

export const remoteCommands = (): Table => ({
  'fetch pull': FETCHES,
  'ls-remote': {
    ...FETCHES,
    text: `${TRANSFER_OPTIONS} --sort`,
    does: talksToRemote,
  },
  push: {
    ...FETCHES,
    text: `${TRANSFER_OPTIONS} --repo --recurse-submodules`,
    does: push,
  },
  clone: CLONES,
  archive: {
    text: '--format --prefix',
    read: '--add-file',
    write: '-o --output',
    script: '--exec',
    options: { '--remote': repository },
  },
  remote: withLocalRest({
    'get-url': REPORTS,
    'update prune': { does: GITHUB },
    show: {
      does: (args) => (args.has('-n') ? [] : args.operands.flatMap(repository)),
    },
    'set-head': {
      ...CHANGES,
      with: { '-a --auto': { does: [GITHUB, change] } },
    },
    add: {
      text: '-t --track -m --master',
      does: change,
      with: { '-f --fetch': { does: (args) => repository(args.operands[1]) } },
    },
  }),
  submodule: withLocalRest({
    'status summary': REPORTS,
    update: { does: [GITHUB, change], with: { '-N --no-fetch': CHANGES } },
    add: CLONES,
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
    'fetch pull push pre-push smudge lock unlock locks': { does: GITHUB },
    clone: CLONES,
    'install uninstall': { text: '--file', does: installFilters },
    prune: {
      ...CHANGES,
      with: { '-c --verify-remote': { does: [GITHUB, change] } },
    },
    'checkout migrate merge-driver': {
      ...CHANGES,
      write: '--to --object-map --output',
      script: '--program',
    },
  }),
  'send-email': {
    ...CLIENT,
    flags: '--to --cc',
    script: '--sendmail-cmd --to-cmd --cc-cmd --header-cmd',
  },
  'svn p4 request-pull imap-send': CLIENT,
})
