import { UNKNOWN, type Word } from '../../core/word.js'
import { hostOf, isUrl, remoteOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  read,
  remove,
  run,
  runScript,
  SOME_HOST,
  splitAt,
  write,
} from '../deeds.js'
import type { Effect } from '../effect.js'
import { splitWords } from '../split-words.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT } from './tool.js'

function sshSetting(setting: Word): Effect[] {
  const [, key = '', value] = /^(\w+)[= ]\s*(.*)/s.exec(setting) ?? []
  if (/^(proxy|local|knownhosts)command$/i.test(key)) return runScript(value)
  if (/^(hostname|proxyjump)$/i.test(key))
    return [network(hostOf(value ?? '', 22))]
  return /^identityfile$/i.test(key) ? read(value) : []
}

const SSH_OPTIONS: Usage = {
  read: '-i -F',
  options: { '-o': sshSetting, '-J': (host) => [network(hostOf(host, 22))] },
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

/** `SOURCE… TARGET`, of which any may be `host:path`. */
function transfer(args: Arguments, port?: Word): Effect[] {
  const last = args.operands.length - 1
  return args.operands.flatMap((word, index) => {
    const host = isUrl(word)
      ? hostOf(word)
      : remoteOf(word, word.includes('::') ? '873' : port)
    if (host) return [network(host)]
    if (index === last && last > 0) return write(word)
    return args.has('--remove-source-files') ? remove(word) : read(word)
  })
}

function secureCopy(args: Arguments): Effect[] {
  const effects = transfer(args, args.value('-P'))
  return effects.some(({ kind }) => kind === 'network')
    ? effects
    : [...effects, SOME_HOST]
}

function synchronise(args: Arguments): Effect[] {
  const shell = args.value('-e --rsh') ?? 'ssh'
  const deletes = args.options.some(({ name }) => name.startsWith('--del'))
  const effects = transfer(args, /-p ?(\d+)/.exec(shell)?.[1])
  return [
    ...effects,
    ...effects.flatMap((effect) =>
      deletes && effect.kind === 'write' ? remove(effect.path) : [],
    ),
    ...(/^ssh\b/.test(shell) ? [] : run(splitWords(shell))),
  ]
}

function hostThenPort({ operands: [host, port] }: Arguments): Effect[] {
  const single = port?.replace(/^(?!\d+$).*/s, UNKNOWN)
  return host === undefined ? [] : [network(hostOf(host, single))]
}

function socketAddress(address: Word): Effect[] {
  const [type, rest] = splitAt(address, ':')
  const [value] = splitAt(rest, ',')
  if (/^(exec|system|shell)$/i.test(type)) return runScript(value)
  if (/^(open|create?|gopen|file)$/i.test(type)) return write(value)
  if (/listen|recv/i.test(type)) return []
  const isInternet = /^(tcp|udp|sctp|openssl|ssl|socks|proxy)/i.test(type)
  return isInternet ? [network(hostOf(value))] : []
}

function lookUp({ operands }: Arguments): Effect[] {
  const names = operands.filter((word) => /^[^+]*\.|^localhost$/.test(word))
  return names.length > 0 ? names.flatMap(reach) : [SOME_HOST]
}

export const REMOTE_CLIENTS = family(() => ({
  'ssh autossh mosh ssh-copy-id': {
    ...SSH_OPTIONS,
    verbatimFrom: 1,
    text: '-p -l -b -c -D -e -L -m -M -O -Q -R -S -W -w -B',
    write: '-E',
    does: connects('-p', 22),
  },
  'ssh-keyscan': { text: '-p -t -T', does: connects('-p', 22) },
  sftp: { ...SSH_OPTIONS, text: '-P -b -B -c', does: connects('-P', 22) },
  'ftp tftp': { text: '-P', does: connects('-P', 21) },
  scp: { ...SSH_OPTIONS, text: '-P -c -l', script: '-S', does: secureCopy },
  rsync: {
    text: '-e --rsh -f --filter --exclude --include --chmod --chown --port --rsync-path --timeout --bwlimit -B -M',
    read: '--files-from --exclude-from --include-from --password-file --link-dest',
    write: '--log-file --backup-dir -T --temp-dir',
    does: synchronise,
  },
  'nc ncat netcat telnet': {
    text: '-w -p -s -i -q -X -W',
    host: '-x --proxy',
    script: '-e -c --exec --sh-exec',
    write: '-o',
    does: hostThenPort,
    with: {
      '-l --listen': { does: [] },
      '-U': { operands: 'write', does: [] },
    },
  },
  socat: { does: ({ operands }) => operands.flatMap(socketAddress) },
  'ping ping6 traceroute tracepath mtr': {
    text: '-c -i -w -W -s -t -I -m -p',
    operands: 'host*',
  },
  'dig nslookup host drill whois': { text: '-t -p -c', does: lookUp },
  grpcurl: {
    singleDash: true,
    text: '-d -H -proto -import-path',
    operands: 'host',
  },
  'nmap iperf iperf3 speedtest ntpdate ldapsearch smbclient rclone s3cmd s5cmd':
    CLIENT,
  'mail mailx sendmail mutt swaks ngrok cloudflared tailscale tmate': CLIENT,
}))
