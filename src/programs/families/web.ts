import { UNKNOWN, type Word } from '../../core/word.js'
import { fileOf, hostOf, isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  read,
  SOME_HOST,
  source,
  system,
  write,
  WRITES_HERE,
} from '../deeds.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

/** GitHub answers these with a redirect to another of its hosts. */
const GITHUB_DOWNLOAD =
  /^https:\/\/github\.com\/[^/]+\/[^/]+\/(releases|archive|raw)\//

function request(url: Word): Effect[] {
  return GITHUB_DOWNLOAD.test(url)
    ? [network('github.com', 'github')]
    : reach(url)
}

function curl(args: Arguments): Effect[] {
  const urls = [...args.operands, ...args.values('--url')]
  const uploads = args.has('-T --upload-file')
  const savesHere =
    args.has('-O --remote-name --remote-name-all') && !args.has('--output-dir')
  return [
    ...urls.flatMap(request),
    ...(uploads ? urls.flatMap((url) => write(fileOf(url))) : []),
    ...(savesHere ? [WRITES_HERE] : []),
  ]
}

function wget(args: Arguments): Effect[] {
  const savesElsewhere = args.has(
    '-O --output-document -P --directory-prefix --spider',
  )
  return [
    ...args.operands.flatMap(request),
    ...(savesElsewhere ? [] : [WRITES_HERE]),
  ]
}

/** A value such as `@file` or `name=@file` sends that file. */
function sendsFile(value: Word): Effect[] {
  return read(/^(?:[\w-]*=?)[@<]([^;]+)/.exec(value)?.[1])
}

const choosesHost = (path: Word): Effect[] => [...read(path), SOME_HOST]

/** HTTPie takes an optional method, and reads `:3000/x` as localhost. */
function httpie({ operands }: Arguments): Effect[] {
  const [url, ...items] = operands.filter((word) => !/^[A-Z]+$/.test(word))
  if (url === undefined) return []
  return [network(hostOf(url)), ...items.flatMap(sendsFile)]
}

/** The URLs among a program's words, or else a host that they do not give. */
export function reachesUrls({ call }: Arguments): Effect[] {
  const urls = call.argv.filter(isUrl)
  return urls.length > 0 ? urls.flatMap(reach) : [network(UNKNOWN)]
}

export const WEB_CLIENTS = family(() => ({
  curl: {
    about: '-V -h',
    text: `-X --request -u --user -A --user-agent -e --referer -m --max-time -w --write-out -r --range
      -C --continue-at -U --proxy-user -y -Y -z --time-cond -Q --quote -t -P --url --data-raw --form-string
      --connect-timeout --retry --retry-delay --retry-max-time --max-redirs --max-filesize --limit-rate
      --proto --proto-redir --proto-default --oauth2-bearer --aws-sigv4 --ciphers --tls-max --noproxy
      --interface --cert-type --key-type --pass --speed-limit --speed-time --keepalive-time --url-query
      --mail-from --mail-rcpt --request-target --parallel-max --create-file-mode --pinnedpubkey --rate`,
    read: '-T --upload-file -E --cert --key --cacert --capath --netrc-file -b --cookie --etag-compare',
    write:
      '-o --output --output-dir -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr --etag-save',
    host: '-x --proxy --preproxy --socks4 --socks5 --socks5-hostname --doh-url',
    options: {
      '-d --data --data-binary --data-ascii --data-urlencode --json -F --form -H --header':
        sendsFile,
      '-K --config': choosesHost,
      '--resolve --connect-to': (value) =>
        /:(127\.0\.0\.1|localhost)(:\d+)?$/.test(value) ? [] : [SOME_HOST],
      '--unix-socket --abstract-unix-socket': (path) =>
        /^\/(var\/)?run\//.test(path) ? [system('service')] : read(path),
    },
    does: curl,
  },
  'wget wget2': {
    about: '-V -h',
    text: `-t --tries -T --timeout -w --wait --waitretry -U --user-agent -e --execute -l --level -A --accept
      -R --reject -D --domains -I -X -Q -B -n --header --user --password --http-user --http-password --method
      --post-data --body-data --progress --referer --limit-rate --cut-dirs --read-timeout --connect-timeout
      --retry-on-http-error --secure-protocol`,
    read: '--post-file --body-file --load-cookies --ca-certificate --certificate --private-key',
    write:
      '-O --output-document -P --directory-prefix -o --output-file -a --append-output --save-cookies',
    options: { '-i --input-file': choosesHost },
    does: wget,
  },
  'http https httpie xh': {
    text: '-a --auth -A --auth-type --timeout -p --print --session --verify',
    write: '-o --output',
    does: httpie,
  },
  'aria2c httrack gdown axel lynx w3m links lftp yt-dlp youtube-dl': {
    write: '-o --out --output -d --dir',
    does: reachesUrls,
  },
  'ab wrk hey oha siege autocannon h2load nghttp websocat wscat lighthouse': {
    does: reachesUrls,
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
  'wait-for-it': { text: '-t --timeout', operands: 'host command' },
  'lychee linkchecker markdown-link-check muffet linkinator': {
    does: reachesUrls,
    with: { '--offline': { does: [] } },
  },
}))
