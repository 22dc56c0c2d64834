// SSH, and the programs that copy files between machines.

import { isKnown, type Word } from '../../core/word.js'
import { hostOf, isUrl, remoteOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  read,
  remove,
  runScript,
  SOME_HOST,
  splitAt,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { splitWords } from '../split-words.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT } from './tool.js'
import {
  choosesHost,
  launch,
  library,
  reachEach,
  THIS_MACHINE,
  writeOrPipe,
} from './values.js'

function isHere(address: Word = ''): boolean {
  return THIS_MACHINE.test(hostOf(address))
}

/** The far end of `[ADDRESS:]PORT:HOST:PORT`. */
function forwardsTo(spec: Word): Effect[] {
  const target = /(?:^|[:\s])((?:\[[^\]]*\]|[^:\s]+):\d+)$/.exec(spec)?.[1]
  return target ? [network(hostOf(target))] : []
}

/** What the server does counts only where the server is this machine. */
function ifHere(
  effects: (value: Word) => Effect[],
): (value: Word, args: Arguments) => Effect[] {
  return (value, { operands }) => (isHere(operands[0]) ? effects(value) : [])
}

function sshSetting(setting: Word, args: Arguments): Effect[] {
  const [, spelled = '', text = ''] =
    /^\s*"?(\w+)"?[\s=]+(.*)/s.exec(setting) ?? []
  const key = spelled.toLowerCase()
  const value = text.replace(/^"([^"]*)"$/, '$1')
  if (value === 'none') return []
  if (/^(proxy|local|knownhosts)command$/.test(key)) return runScript(value)
  if (/^(hostname|proxyjump)$/.test(key)) return reachEach(value, 22)
  if (/^(userknownhostsfile|controlpath)$/.test(key)) return write(value)
  if (/^(pkcs11|securitykey)provider$/.test(key)) return library(value)
  if (key === 'xauthlocation') return launch(value)
  if (key === 'remoteforward') return forwardsTo(value)
  if (key === 'localforward') return ifHere(forwardsTo)(value, args)
  if (key === 'remotecommand') return ifHere(runScript)(value, args)
  return /^(identity|certificate)file$/.test(key) ? read(value) : []
}

const SSH_OPTIONS: Usage['options'] = {
  '-o': sshSetting,
  '-J': (hosts) => reachEach(hosts, 22),
}

/** Reaches its first operand, on the port that an option or a default gives. */
function connects(
  option: string,
  usual: number,
): (args: Arguments) => Effect[] {
  return (args) => {
    const [address] = args.operands
    if (address === undefined) return []
    const port = args.value(option) ?? usual
    return [network(hostOf(address.replace(/:(?![/\d]).*/, ''), port))]
  }
}

function commandHere({
  operands: [host, ...words],
  call,
}: Arguments): Effect[] {
  if (!isHere(host)) return []
  return runScript(words.length > 0 ? words.join(' ') : call.stdin)
}

/** In what an FTP or SFTP client is fed, `!` starts a shell and `get` writes. */
function typedCommands(text: Word = ''): Effect[] {
  return text.split('\n').flatMap((line) => {
    const command = line.replace(/^[\s@-]*/, '')
    if (command.startsWith('!')) return runScript(command.slice(1))
    const [verb = '', ...words] = splitWords(command)
    const operands = words.filter((word) => !word.startsWith('-'))
    if (/^(open|connect)$/.test(verb)) return reachEach(operands[0] ?? '')
    if (/^(lcd|lmkdir)$/.test(verb)) return write(operands[0])
    return /^(re)?get$|^recv$/.test(verb) ? write(operands[1]) : []
  })
}

const fedCommands = ({ call }: Arguments): Effect[] => typedCommands(call.stdin)

/** `SOURCE… TARGET`, of which any may be `host:path`. */
function transfer(args: Arguments, port?: Word): Effect[] {
  const last = args.operands.length - 1
  const isTarget = (index: number): boolean =>
    index === last && (last > 0 || args.has('--read-batch'))
  const moves = args.has('--remove-source-files --remove-sent-files')
  return args.operands.flatMap((word, index) => {
    const use = isTarget(index) ? write : moves ? remove : read
    if (isUrl(word)) return [network(hostOf(word))]
    const isDaemon = word.includes('::')
    const host = remoteOf(word, isDaemon ? '873' : port)
    if (!host) return use(word)
    const path = isHere(host) && !isDaemon ? splitAt(word, ':')[1] : undefined
    return [network(host), ...use(path)]
  })
}

function secureCopy(args: Arguments): Effect[] {
  const effects = transfer(args, args.value('-P'))
  return effects.some(({ kind }) => kind === 'network')
    ? effects
    : [...effects, SOME_HOST]
}

function synchronise(args: Arguments): Effect[] {
  const inherited = args.call.variable('RSYNC_RSH') ?? ''
  const shell =
    args.value('-e --rsh') ?? ((isKnown(inherited) && inherited) || 'ssh')
  const deletes = args.options.some(({ name }) => /^--del(?!ay)/.test(name))
  const effects = transfer(args, /-p ?(\d+)/.exec(shell)?.[1])
  const staysHere = effects.every(
    (effect) => effect.kind !== 'network' || effect.hosts.some(isHere),
  )
  return [
    ...effects,
    ...effects.flatMap((effect) =>
      deletes && effect.kind === 'write' ? remove(effect.path) : [],
    ),
    // With no host after them, ssh's own options are all that is judged.
    ...(shell === 'ssh' ? [] : launch(shell)),
    ...(staysHere ? args.values('--rsync-path').flatMap(runScript) : []),
  ]
}

const SSH: Usage = {
  verbatimFrom: 1,
  text: '-p -l -b -c -D -e -m -O -P -Q -w -B',
  read: '-i -F',
  write: '-E -S',
  options: {
    ...SSH_OPTIONS,
    '-I': library,
    '-R': forwardsTo,
    '-L -W': ifHere(forwardsTo),
  },
  does: [connects('-p', 22), commandHere],
}

export const REMOTE_CLIENTS = family(() => ({
  ssh: SSH,
  autossh: { ...SSH, text: `${SSH.text} -M` },
  mosh: {
    abbreviates: true,
    verbatimFrom: 1,
    text: '-p --port --predict --family --bind-server --experimental-remote-ip',
    options: { '--ssh --client': launch, '--server': ifHere(runScript) },
    does: [connects('', 22), commandHere],
  },
  'ssh-copy-id': {
    text: '-p -t',
    read: '-i -F',
    options: SSH_OPTIONS,
    does: [
      connects('-p', 22),
      (args) => (isHere(args.operands[0]) ? write(args.inHome('.ssh')) : []),
    ],
  },
  'ssh-keyscan': {
    text: '-p -t -T -O',
    options: { '-f': choosesHost },
    does: (args) =>
      args.operands.flatMap((hosts) =>
        reachEach(hosts, args.value('-p') ?? 22),
      ),
  },
  sftp: {
    text: '-P -B -c -l -R -s -X',
    read: '-i -F -b',
    options: { ...SSH_OPTIONS, '-S -D': launch },
    does: [
      connects('-P', 22),
      fedCommands,
      ({ operands }) => write(operands[1]),
    ],
  },
  ftp: {
    text: '-P -q -r -s -T -x',
    read: '-N',
    host: '-u',
    options: { '-o': writeOrPipe },
    does: [
      connects('-P', 21),
      fedCommands,
      ({ operands }) => operands.slice(1).filter(isUrl).flatMap(reach),
    ],
  },
  tftp: {
    text: '-m -R',
    does: [
      connects('', 69),
      fedCommands,
      ({ call: { argv } }) =>
        argv.includes('-c')
          ? typedCommands(argv.slice(argv.indexOf('-c') + 1).join(' '))
          : [],
    ],
  },
  scp: {
    text: '-P -c -l -X',
    read: '-i -F',
    options: { ...SSH_OPTIONS, '-S -D': launch },
    does: secureCopy,
  },
  rsync: {
    text: `-e --rsh -f --filter --exclude --include --chmod --chown --port --rsync-path --timeout --bwlimit -B
      --block-size --info --debug --suffix --max-size --min-size --max-delete --out-format --log-file-format --usermap
      --groupmap --contimeout --modify-window -@ --compress-level --compress-choice --checksum-choice --skip-compress
      --address --sockopts --protocol --iconv --stop-after --stop-at --copy-as --outbuf --stderr --max-alloc`,
    read: `--files-from --exclude-from --include-from --password-file --link-dest --copy-dest --compare-dest
      --read-batch --early-input`,
    write:
      '--log-file --backup-dir -T --temp-dir --partial-dir --write-batch --only-write-batch',
    // A daemon's settings can name commands, and folders to write.
    code: '--config',
    options: {
      // In a local copy, the remote side is this machine too.
      '-M --remote-option': (option, { operands }) =>
        operands.some((word) => remoteOf(word))
          ? []
          : write(/^--[\w-]+(?:file|dir|batch)=(.*)/s.exec(option)?.[1]),
    },
    does: synchronise,
  },
  rclone: {
    ...CLIENT,
    write: '--log-file',
    options: { '--password-command --webdav-bearer-token-command': launch },
  },
  's3cmd s5cmd smbclient': CLIENT,
}))
