import { isKnown, type Word } from '../../core/word.js'
import { fileOf, hostOf } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  network,
  reach,
  read,
  SOME_HOST,
  splitAt,
  write,
  WRITES_HERE,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'
import {
  choosesHost,
  launch,
  library,
  reachEach,
  socket,
  THIS_MACHINE,
} from './values.js'

/** GitHub answers these with a redirect to another of its hosts. */
const GITHUB_DOWNLOAD =
  /^https:\/\/github\.com\/[^/]+\/[^/]+\/(releases|archive|raw)\//

function request(url: Word): Effect[] {
  return GITHUB_DOWNLOAD.test(url)
    ? [network('github.com', 'github')]
    : reach(url)
}

/** A proxy in the environment takes even a request for this machine away. */
function inheritedProxy(args: Arguments): Effect[] {
  const { call } = args
  const known = (name: string): Word => {
    const value = call.variable(name) ?? ''
    return isKnown(value) ? value : ''
  }
  const isForHere = call.argv.some((word) => THIS_MACHINE.test(hostOf(word)))
  if (!isForHere || args.has('--noproxy --no-proxy')) return []
  if (known('no_proxy') || known('NO_PROXY')) return []
  return proxy(known('http_proxy') || known('all_proxy') || known('ALL_PROXY'))
}

function curl(args: Arguments): Effect[] {
  const isFile = args.value('--proto-default') === 'file'
  const urls = [...args.operands, ...args.values('--url')].map((url) =>
    isFile && url.startsWith('/') ? `file://${url}` : url,
  )
  const uploads = args.has('-T --upload-file')
  const savesHere =
    args.has('-O --remote-name --remote-name-all') && !args.has('--output-dir')
  return [
    ...urls.flatMap(request),
    ...(uploads ? urls.flatMap((url) => write(fileOf(url))) : []),
    ...(savesHere ? [WRITES_HERE] : []),
  ]
}

/** A value such as `@file` or `name=@file` sends that file. */
export function sendsFile(value: Word): Effect[] {
  return read(/^(?:[\w-]*:?=?)[@<]"?([^;"]+)/.exec(value)?.[1])
}

/** `%output{FILE}` sends the rest of curl's report to a file. */
function writeOut(format: Word): Effect[] {
  const files = [...format.matchAll(/%output\{(?:>>)?([^}]*)/g)]
  return [...sendsFile(format), ...files.flatMap(([, file]) => write(file))]
}

/** `HOST:PORT:ADDRESS[:PORT]` connects to ADDRESS in the host's place. */
function redirects(value: Word): Effect[] {
  return /^[^:]*:\d*:(127\.0\.0\.1|localhost|\[::1\])(:\d*)?$/.test(value)
    ? []
    : [SOME_HOST]
}

/** An empty proxy turns proxies off. */
function proxy(address: Word): Effect[] {
  return address === '' ? [] : reach(address)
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

/** `wget -e` takes a line of `.wgetrc`, whose keys ignore case, `_` and `-`. */
function wgetSetting(line: Word): Effect[] {
  const [spelled, given] = splitAt(line, '=')
  const key = spelled.replace(/[\s_-]/g, '').toLowerCase()
  const value = given.trim()
  if (/^(https?|ftp)proxy$/.test(key)) return proxy(value)
  if (/^(input|inputmetalink|dnsservers)$/.test(key)) return [SOME_HOST]
  if (/^(postfile|bodyfile|loadcookies)$/.test(key)) return read(value)
  if (key === 'useaskpass') return launch(value)
  const writes =
    /^(outputdocument|dirprefix|logfile|savecookies|rejectedlog|hstsfile|warc(file|tempdir))$/
  return writes.test(key) ? write(value) : []
}

export const WEB_CLIENTS = family(() => ({
  curl: {
    about: '-V -h',
    abbreviates: true,
    flags: `--head --netrc --ssl --crlf --parallel --remote-name --remote-name-all`,
    text: `-X --request -u --user -A --user-agent -e --referer -m --max-time -r --range
      -C --continue-at -U --proxy-user -y -Y -z --time-cond -Q --quote -t --telnet-option -P --ftp-port --url --data-raw --form-string
      --connect-timeout --retry --retry-delay --retry-max-time --max-redirs --max-filesize --limit-rate
      --proto --proto-redir --proto-default --oauth2-bearer --aws-sigv4 --ciphers --tls-max --noproxy
      --interface --cert-type --key-type --pass --speed-limit --speed-time --keepalive-time
      --mail-from --mail-rcpt --request-target --parallel-max --create-file-mode --pinnedpubkey --rate`,
    read: `-T --upload-file -E --cert --key --cacert --capath --netrc-file -b --cookie --etag-compare --crlfile
      --pubkey --proxy-cert --proxy-key --proxy-cacert --proxy-capath --proxy-crlfile`,
    write: `-o --output --output-dir -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr --etag-save
      --libcurl --hsts --alt-svc --ssl-sessions`,
    options: {
      '-d --data --data-binary --data-ascii --data-urlencode --json -F --form -H --header --proxy-header --url-query --variable':
        sendsFile,
      '-x --proxy --preproxy --proxy1.0 --socks4 --socks4a --socks5 --socks5-hostname --doh-url --ipfs-gateway':
        proxy,
      '-w --write-out': writeOut,
      '-K --config': choosesHost,
      '--dns-servers': (servers) => reachEach(servers, 53),
      '--resolve --connect-to': redirects,
      '--unix-socket --abstract-unix-socket': socket,
      '--engine': library,
      // What these name is known only once curl has filled in its variables.
      '--expand-url --expand-proxy --expand-output': () => [SOME_HOST],
    },
    does: [curl, inheritedProxy],
  },
  'wget wget2': {
    about: '-V -h',
    abbreviates: true,
    flags: '--spider --hsts --hpkp --ocsp',
    text: `-t --tries -T --timeout -w --wait --waitretry -U --user-agent -l --level -A --accept
      -R --reject -D --domains -I -X -Q -B -n --header --user --password --http-user --http-password --method
      --post-data --body-data --progress --referer --limit-rate --cut-dirs --read-timeout --connect-timeout
      --retry-on-http-error --secure-protocol`,
    read: '--post-file --body-file --load-cookies --ca-certificate --certificate --private-key',
    write: `-O --output-document -P --directory-prefix -o --output-file -a --append-output --save-cookies
      --rejected-log --hsts-file --warc-file --warc-tempdir --hpkp-file --ocsp-file --tls-session-file`,
    code: '--local-plugin --plugin --plugin-dirs',
    options: {
      '-i --input-file --input-metalink --config': choosesHost,
      '-e --execute': wgetSetting,
      '--use-askpass': launch,
      '--dns-servers': (servers) => reachEach(servers, 53),
      '--http-proxy --https-proxy': (proxies) => reachEach(proxies),
      '--stats-dns --stats-tls --stats-ocsp --stats-server --stats-site --stats-all':
        (value) => write(value.replace(/^(human|csv):/, '')),
    },
    does: [wget, inheritedProxy],
  },
}))
