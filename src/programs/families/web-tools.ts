// Downloaders, text browsers, load generators and link checkers.

import type { Word } from '../../core/word.js'
import { hostOf, isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  run,
  runScript,
  SOME_HOST,
  source,
  splitAt,
  unknown,
  write,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { choosesHost, launch } from './values.js'
import { sendsFile } from './web.js'

/** The URLs among a program's words, or else a host that they do not give. */
export function reachesUrls({ call }: Arguments): Effect[] {
  const urls = call.argv.filter(isUrl)
  return urls.length > 0 ? urls.flatMap(reach) : [SOME_HOST]
}

/** Most of these programs take `example.com/x` for an address too. */
function reachesBareHosts({ operands }: Arguments): Effect[] {
  return operands
    .filter((word) => /^[\w-]+(\.[\w-]+)*\.[a-z]{2,}(:\d+)?(\/|$)/i.test(word))
    .flatMap(reach)
}

function fetcher(usage: Usage): Usage {
  return { ...usage, does: [reachesUrls, reachesBareHosts] }
}

/** HTTPie takes an optional method, and reads `:3000/x` as localhost. */
function httpie({ operands }: Arguments): Effect[] {
  const hasMethod = operands.length > 1 && /^[a-z]+$/i.test(operands[0] ?? '')
  const isHost = operands[0] === 'localhost'
  const [url, ...items] = operands.slice(hasMethod && !isHost ? 1 : 0)
  if (url === undefined) return []
  return [network(hostOf(url)), ...items.flatMap(sendsFile)]
}

/** yt-dlp lets `TYPE:` stand before a path or a command. */
function untyped(value: Word): Word {
  return value.replace(/^[a-z_,]+:/, '')
}

function waitForIt(args: Arguments): Effect[] {
  const { operands } = args
  const host = args.value('-h --host')
  if (host === undefined)
    return [...operands.slice(0, 1).flatMap(reach), ...run(operands.slice(1))]
  return [network(hostOf(host, args.value('-p --port'))), ...run(operands)]
}

const ownCommands = (_: Word, { program }: Arguments): Effect[] => [
  unknown('code', `${program} is given commands of its own`),
]

export const WEB_TOOLS = family(() => ({
  'http https httpie xh': {
    abbreviates: true,
    text: '-a --auth -A --auth-type --timeout -p --print --verify -s --style --pretty --raw --max-redirects',
    read: '--cert --cert-key --session-read-only',
    write: '-o --output',
    options: {
      '--proxy': (value) => reach(splitAt(value, ':')[1]),
      '--session': (name) => (name.includes('/') ? write(name) : []),
    },
    does: httpie,
  },
  aria2c: fetcher({
    flags: '--async-dns',
    abbreviates: true,
    write:
      '-o --out -d --dir -l --log --save-session --save-cookies --server-stat-of --dht-file-path --dht-file-path6',
    host: '--all-proxy --http-proxy --https-proxy --ftp-proxy --bt-tracker --dht-entry-point --async-dns-server',
    options: {
      '-i --input-file -T --torrent-file -M --metalink-file --conf-path':
        choosesHost,
      '-O --index-out': (value) => write(splitAt(value, '=')[1]),
      '--on-download-complete --on-download-error --on-download-pause --on-download-start --on-download-stop --on-bt-download-complete':
        launch,
    },
  }),
  'axel gdown': fetcher({ abbreviates: true, write: '-o -O --output' }),
  httrack: fetcher({
    write: '-O --path',
    host: '-P --proxy',
    script: '-V --userdef-cmd',
    options: { '-%L --list': choosesHost },
  }),
  'lynx w3m links': fetcher({
    singleDash: true,
    read: '-post -config -cfg',
    write:
      '-download-dir -bookmarks-file -cmd_log -error_file -cookie_save_file -session -sessionout',
    host: '-http-proxy -https-proxy -ftp-proxy -socks-proxy -socks5_proxy -dns-over-https -lookup',
    options: {
      '-cmd_script': ownCommands,
      '-o': (setting) =>
        /^\w+_proxy=/.test(setting) ? reach(splitAt(setting, '=')[1]) : [],
    },
  }),
  lftp: fetcher({
    text: '-u -p',
    options: {
      '-e -c': (text, args) => [
        ...runScript(/(?:^|[;&|\n])\s*!(.*)/.exec(text)?.[1]),
        ...ownCommands(text, args),
      ],
      '-f --rcfile': choosesHost,
    },
  }),
  'yt-dlp youtube-dl': fetcher({
    abbreviates: true,
    write: '--download-archive --cookies --cache-dir',
    host: '--proxy --geo-verification-proxy',
    code: '--ffmpeg-location --plugin-dirs',
    script: '--netrc-cmd',
    flags: '--netrc --print',
    options: {
      '-o --output -P --paths': (value) => write(untyped(value)),
      '--exec --exec-before-download': (value) => runScript(untyped(value)),
      '--downloader --external-downloader': (value) => launch(untyped(value)),
      '-a --batch-file --config-locations --load-info-json': choosesHost,
      '--print-to-file --alias': ownCommands,
    },
  }),
  ab: fetcher({
    text: '-A -b -B -c -C -f -H -m -n -P -s -t -T -v -x -y -z -Z',
    read: '-p -u -E',
    write: '-e -g',
    host: '-X',
  }),
  wrk: fetcher({ text: '-c -d -t -H', code: '-s --script' }),
  'hey oha': fetcher({
    singleDash: true,
    text: '-H -d -host -T',
    read: '-D',
    write: '-o --output --db-url',
    host: '-x',
    options: { '--connect-to --urls-from-file': () => [SOME_HOST] },
  }),
  siege: fetcher({
    abbreviates: true,
    text: '-c -r -t -d -m -H -A -T',
    attached: '-l --log',
    write: '-l -L --log',
    options: { '-f --file -R --rc': choosesHost },
  }),
  'h2load nghttp': fetcher({
    abbreviates: true,
    text: '-H --header',
    read: '-d --data',
    write: '--log-file --qlog-file-base -r --har',
    host: '--connect-to -B --base-uri',
    options: { '-i --input-file --timing-script-file': choosesHost },
  }),
  'autocannon wscat lighthouse': {
    write: '--output-path',
    host: '--proxy',
    does: reachesUrls,
  },
  websocat: {
    does: [
      reachesUrls,
      ({ operands }) =>
        operands.flatMap((address) => [
          ...runScript(/(?:^|:)(?:sh-c|cmd|exec):(.*)/s.exec(address)?.[1]),
          ...write(/(?:^|:)(?:write|append)file:(.*)/s.exec(address)?.[1]),
        ]),
    ],
  },
  'wait-on': {
    text: '-t --timeout -i --interval -d --delay -c --config',
    does: ({ operands }) =>
      operands.flatMap((resource) =>
        resource.startsWith('tcp:')
          ? reach(resource.slice(4).replace(/^\d+$/, ':$&'))
          : source(resource.replace(/^(https?)-get/, '$1')),
      ),
  },
  'wait-for-it': {
    text: '-t --timeout -h --host -p --port',
    does: waitForIt,
  },
  'lychee markdown-link-check muffet linkinator': {
    write: '-o --output --cookie-jar',
    does: reachesUrls,
    with: { '--offline': { does: [] } },
  },
  linkchecker: fetcher({
    abbreviates: true,
    host: '-N --nntp-server',
    options: {
      '-F --file-output': (value) =>
        write(
          /^\w+(?:\/(?:utf|ascii|latin|iso)[\w-]*)?\/(.*)/is.exec(value)?.[1],
        ),
    },
  }),
}))
