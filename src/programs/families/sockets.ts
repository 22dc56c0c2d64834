// Raw connections, probes of the network, name look-ups and mail.

import { isKnown, UNKNOWN, type Word } from '../../core/word.js'
import { hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  runScript,
  SOME_HOST,
  splitAt,
  system,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT } from './tool.js'
import { choosesHost, socket } from './values.js'

const RECORD_TYPE = /^(a|aaaa|any|cname|mx|ns|ptr|soa|srv|txt|in)$/i

function hostThenPort({ operands: [host, port] }: Arguments): Effect[] {
  const single = port?.replace(/^(?!\d+$).*/s, UNKNOWN)
  return host === undefined ? [] : [network(hostOf(host, single))]
}

const NETCAT: Usage = {
  text: '-w -p -s -i -q -X -W -I -M -m -O -P -T -V -G',
  host: '-x --proxy -g',
  script: '-e -c --exec --sh-exec',
  write: '-o',
  does: hostThenPort,
  with: {
    '-U --unixsock': { operands: 'write', does: [] },
    '-l --listen': { does: [] },
  },
}

/** Options of a socat address that name a file to make. */
function addressFiles(settings: Word): Effect[] {
  const files = settings.matchAll(/(?:^|,)(?:link|symbolic-link)=([^,]*)/gi)
  return [...files].flatMap(([, file]) => write(file))
}

function socketAddress(address: Word): Effect[] {
  const [head] = splitAt(address, ',')
  const [type, value] = splitAt(head, ':')
  if (/^(exec|system|shell)$/i.test(type))
    return runScript(value.replace(/^(['"])(.*)\1$/s, '$2'))
  if (/^(open|create?|gopen|file|pipe|fifo|unix-(l|recv).*)$/i.test(type))
    return write(value)
  if (/^(unix|local)/i.test(type)) return socket(value)
  // socat opens any word with a slash that has no type.
  if (type.includes('/')) return write(head)
  if (/^(tun|interface|if)$/i.test(type)) return [system('state')]
  if (/listen|recv|server|-l$/i.test(type)) return []
  if (/^(socks|proxy)/i.test(type)) {
    const [server, target] = splitAt(value, ':')
    return [network(hostOf(server), hostOf(target))]
  }
  if (/^(tcp|udp|sctp|dccp|openssl|ssl|dtls|ip|inet)/i.test(type))
    return [network(hostOf(value))]
  return /^(socket|vsock|sendto|datagram|dgram)/i.test(type) || !isKnown(type)
    ? [SOME_HOST]
    : []
}

/** `A!!B` reads from one address and writes to the other. */
function relay({ operands, call }: Arguments): Effect[] {
  // An address that starts with `-`, the standard streams, is no option.
  const standard = call.argv.filter((word) => /^-[!,]/.test(word))
  return [...operands, ...standard]
    .flatMap((word) => word.split('!!'))
    .flatMap((address) => [...socketAddress(address), ...addressFiles(address)])
}

/** Both the names and the server that is asked, as in `dig @server name`. */
function lookUp({ operands }: Arguments): Effect[] {
  const names = operands.filter(
    (word) => !/^[+-]/.test(word) && !RECORD_TYPE.test(word),
  )
  return names.length > 0 ? names.flatMap(reach) : [SOME_HOST]
}

export const SOCKET_CLIENTS = family(() => ({
  'nc netcat': NETCAT,
  ncat: {
    ...NETCAT,
    abbreviates: true,
    flags: '--ssl',
    text: `-w --wait -p --source-port -s --source -i --idle-timeout -d --delay -m --max-conns -G --proxy-type
      --proxy-auth --proxy-dns --allow --deny --ssl-servername --ssl-ciphers --ssl-alpn`,
    read: '--ssl-cert --ssl-key --ssl-trustfile --allowfile --denyfile',
    write: '-o --output -x --hex-dump',
    host: '--proxy -g',
    code: '--lua-exec',
  },
  telnet: {
    abbreviates: true,
    text: '-e --escape -l --user -X -k --realm -b -S',
    write: '-n --trace',
    // With no host it takes commands, `open` among them, from its input.
    does: (args) =>
      args.operands.length > 0 ? hostThenPort(args) : [SOME_HOST],
  },
  socat: {
    singleDash: true,
    text: '-b -t -T -lp',
    write: '-r -R -L -W -lf',
    does: [
      relay,
      ({ call }) =>
        call.argv.flatMap((word) => write(/^-lf(.+)/s.exec(word)?.[1])),
    ],
  },
  'ping ping6': {
    text: '-c -i -w -W -s -t -I -m -p -l -M -Q -S -T -F -N',
    operands: 'host*',
  },
  'traceroute tracepath': {
    text: '-f -i -m -N -p -t -l -w -q -s -z -M -O -P',
    host: '-g --gateway',
    operands: 'host*',
  },
  mtr: {
    abbreviates: true,
    text: '-c -i -s -I -m -o -y -B -G -Q -a -f -U -P -L -Z -M',
    options: { '-F --filename': choosesHost },
    operands: 'host*',
  },
  dig: {
    text: '-t -p -c -b -y',
    read: '-k',
    host: '-q -x',
    options: { '-f': choosesHost },
    does: lookUp,
  },
  host: { text: '-t -p -c -N -R -W -m', does: lookUp },
  nslookup: { singleDash: true, does: lookUp },
  drill: {
    text: '-p -b -d -o -V -y',
    read: '-i -k',
    write: '-w -q',
    options: { '-f -c -r': choosesHost },
    does: lookUp,
  },
  // The server is not the name that is asked about.
  whois: {
    abbreviates: true,
    text: '-h --host -p --port',
    does: (args) => {
      const server = args.value('-h --host')
      const port = args.value('-p --port') ?? 43
      return [server ? network(hostOf(server, port)) : SOME_HOST]
    },
  },
  grpcurl: {
    singleDash: true,
    text: '-d -H -proto -import-path',
    write: '-protoset-out -proto-out-dir',
    operands: 'host',
  },
  nmap: { ...CLIENT, singleDash: true, write: '-oN -oX -oS -oG -oA' },
  swaks: { ...CLIENT, script: '--pipe' },
  'iperf iperf3 speedtest ntpdate ldapsearch': CLIENT,
  'mail mailx sendmail mutt ngrok cloudflared tailscale tmate': CLIENT,
}))
