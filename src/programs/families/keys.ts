import type { Word } from '../../core/word.js'
import { isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  reach,
  read,
  readOrReach,
  run,
  runScript,
  SOME_HOST,
  system,
  write,
  writesHome,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { launch, library, socket } from './values.js'

const KEYSERVER = `--recv-keys --receive-keys --send-keys --search-keys --refresh-keys --locate-keys
  --locate-external-keys --auto-key-retrieve`
const CHANGES_KEYS = `--import --fast-import --import-ownertrust --gen-key --generate-key --full-gen-key
  --full-generate-key --quick-gen-key --quick-generate-key --edit-key --delete-keys --delete-secret-keys
  --delete-secret-and-public-keys --sign-key --lsign-key --quick-sign-key --quick-lsign-key --quick-add-key
  --quick-add-uid --quick-revoke-uid --quick-revoke-sig --quick-set-expire --quick-set-primary-uid
  --change-passphrase --passwd --update-trustdb --tofu-policy`
const SIGNS = '-s --sign -b --detach-sign --clearsign --clear-sign'
const USES_SECRET = `--export-secret-keys --export-secret-subkeys ${SIGNS}`
const MAKES_FILE = `${SIGNS} -e --encrypt -c --symmetric --store --dearmor --enarmor --encrypt-files --decrypt-files`
const GNUPG: Usage = {
  abbreviates: true,
  write:
    '-o --output --log-file --logger-file --status-file --attribute-file --trustdb-name --pinentry-touch-file',
  options: {
    '--agent-program --dirmngr-program --pinentry-program --scdaemon-program':
      launch,
  },
}

function gnupgHome(args: Arguments): Word {
  const chosen = args.value('--homedir') ?? args.call.variable('GNUPGHOME')
  return chosen || args.inHome('.gnupg')
}

function keyServers(args: Arguments): Effect[] {
  if (args.has('--fetch-keys')) return args.operands.flatMap(reach)
  const settings = args.values('--keyserver-options').join(' ')
  const locates = args
    .values('--auto-key-locate')
    .some((how) => !/^(clear|nodefault|local|,)*$/.test(how))
  if (locates || /proxy=/.test(settings)) return [SOME_HOST]
  if (!args.has(KEYSERVER) && !/(?<!no-)auto-key-retrieve/.test(settings))
    return []
  const servers = args.values('--keyserver')
  return servers.length > 0 ? servers.flatMap(reach) : [SOME_HOST]
}

function gpg(args: Arguments): Effect[] {
  const servers = keyServers(args)
  if (servers.length > 0 || args.has(CHANGES_KEYS)) {
    // A keyring with no slash is in the home folder.
    const rings = args
      .values('--keyring --primary-keyring')
      .filter((ring) => ring.includes('/'))
    return [...servers, ...[gnupgHome(args), ...rings].flatMap(write)]
  }
  const isBeside = args.has(MAKES_FILE) && !args.has('-o --output')
  const made = isBeside ? args.operands.filter((word) => word !== '-') : []
  return [
    ...(args.has(USES_SECRET) ? read(gnupgHome(args)) : []),
    ...made.flatMap((file) => write(`${file}.gpg`)),
  ]
}

function agentCommands(args: Arguments): Effect[] {
  if (args.has('-E --exec')) return run(args.operands)
  return args.has('--dirmngr') ? [SOME_HOST] : []
}

function openssl(args: Arguments): Effect[] {
  const [command, ...words] = args.operands
  if (command === 'rehash')
    return words.length > 0 ? words.flatMap(write) : [system('state')]
  if (args.has('-crl_download')) return [SOME_HOST]
  if (command !== 's_client') return words.flatMap(readOrReach)
  if (args.has('-connect -host -unix')) return []
  return (words.length > 0 ? words : ['localhost']).flatMap(reach)
}

function sshKeygen(args: Arguments): Effect[] {
  const file = args.value('-f')
  if (args.has('-A')) return write(`${file ?? ''}/etc/ssh`)
  if (args.has('-M')) return args.operands.flatMap(write)
  if (args.value('-Y') === 'sign' || (args.has('-s') && !args.has('-Y -k')))
    return [...read(file), ...args.operands.flatMap(write)]
  const onlyReads =
    args.has('-l -y -e -i -F -Y -L -B -Q -r -D') && !args.has('-p -c -R -k')
  return onlyReads ? read(file) : write(file ?? args.inHome('.ssh'))
}

/** minisign and signify write the keys that they make, and signatures. */
function signer(args: Arguments): Effect[] {
  const makesKeys = args.has('-G -R -C') && !args.has('-x')
  const signature = args.value('-x') ?? args.value('-m')
  return [
    ...args.values('-s -p').flatMap(makesKeys ? write : read),
    ...(args.has('-S') ? write(signature) : []),
    ...(args.has('-V') && args.has('-e') ? write(args.value('-m')) : []),
  ]
}

function sops(args: Arguments): Effect[] {
  const [first = '', file, command] = args.operands
  if (/^exec-(env|file)$/.test(first))
    return [...read(file), ...runScript(command)]
  const edits =
    args.has('-i --in-place --set') ||
    /^(edit|set|unset|updatekeys)$/.test(first)
  return args.operands.flatMap(edits ? write : read)
}

function keytool(args: Arguments): Effect[] {
  const exports = args.has('-export -exportcert -certreq -gencrl')
  const reports = args.has('-list -printcert') || exports
  return [
    ...args.values('-file').flatMap(exports ? write : read),
    ...args.values('-keystore').flatMap(reports ? read : write),
    ...(args.has('-cacerts') && !reports ? [system('state')] : []),
  ]
}

/** NSS names its database `[TYPE:]FOLDER`. */
function nssDatabase(name: Word, args: Arguments): Effect[] {
  const folder = name.replace(/^(sql|dbm):/, '')
  return args.has('-L -l -V -O') ? read(folder) : write(folder)
}

export const KEY_TOOLS = family(() => ({
  openssl: {
    singleDash: true,
    text: '-subj -passin -passout -pass -days -servername -addext -hmac -port -starttls -alpn -cipher -verify_hostname',
    read: '-CAfile -config -sign',
    write: `-out -keyout -keylogfile -sess_out -writerand -outdir -CAserial -msgfile -certout -certsout -cacertsout
      -chainout -extracertsout -reqout -respout -rspout -srpvfile`,
    host: '-connect -host -proxy -url -server -status_url',
    code: '-provider-path',
    options: {
      '-in -key -inkey -CA -CAkey -cert -signkey -issuer -CRL -CRLfile -untrusted -trusted -CAstore':
        readOrReach,
      '-engine -ssl_client_engine -keygen_engine -provider -module': library,
      '-signer': (file, args) =>
        args.has('-verify') ? write(file) : read(file),
      '-unix': socket,
    },
    does: [
      openssl,
      ({ operands: [command, ...ids] }) =>
        command === 'engine' ? ids.flatMap(library) : [],
    ],
  },
  'gpg gpg2': {
    ...GNUPG,
    flags: `${KEYSERVER} ${CHANGES_KEYS} ${USES_SECRET} ${MAKES_FILE} --fetch-keys --export --decrypt`,
    text: `--homedir --keyserver --keyserver-options --auto-key-locate --keyring --primary-keyring -r --recipient -R -u
      --local-user --default-key --passphrase --passphrase-fd --pinentry-mode --status-fd --command-fd --trust-model
      --digest-algo --cipher-algo -z -N`,
    read: '--passphrase-file --options --command-file -f --recipient-file -F',
    script: '--photo-viewer',
    code: '--exec-path',
    does: [
      ({ operands }) => operands.filter((word) => !isUrl(word)).flatMap(read),
      gpg,
    ],
  },
  gpgv: { ...GNUPG, operands: 'read*' },
  gpgconf: {
    ...GNUPG,
    text: '--homedir',
    with: {
      '--change-options --apply-profile --apply-defaults': {
        does: (args) => write(gnupgHome(args)),
      },
    },
  },
  'gpg-agent': {
    ...GNUPG,
    text: '--homedir --default-cache-ttl --max-cache-ttl --default-cache-ttl-ssh --max-cache-ttl-ssh --debug --debug-level --display',
    read: '--options',
    operands: 'command',
  },
  'gpg-connect-agent': {
    ...GNUPG,
    text: '--homedir',
    read: '-r --run',
    flags: '--exec --dirmngr',
    lastOptions: '-E --exec',
    does: agentCommands,
  },
  'ssh-add': {
    text: '-t -E -h',
    options: { '-s -S': library },
    operands: 'read*',
  },
  'ssh-keygen': {
    text: '-t -b -C -N -P -m -R -F -Y -n -I -E -f -a -M -O -r -V -Z -z',
    read: '-s',
    options: { '-D -w': library },
    does: sshKeygen,
  },
  age: {
    text: '-r --recipient',
    read: '-i --identity -R --recipients-file',
    write: '-o --output -output',
    operands: 'read*',
  },
  'minisign signify': { text: '-s -p -x -m -P -c -t', does: signer },
  sops: { write: '--output', does: sops },
  keytool: {
    singleDash: true,
    text: '-file -keystore',
    write: '-destkeystore -outfile',
    host: '-sslserver',
    code: '-providerpath',
    does: keytool,
  },
  jarsigner: {
    singleDash: true,
    text: '-storepass -keypass -storetype -sigalg -digestalg -sigfile',
    write: '-signedjar',
    host: '-tsa',
    options: { '-keystore': readOrReach },
    operands: 'write',
    with: { '-verify -signedjar': { operands: 'read' } },
  },
  apksigner: {
    singleDash: true,
    read: '--ks --key --cert',
    write: '--out',
    does: (args) =>
      args.operands[0] === 'sign' && !args.has('--out')
        ? write(args.value('--in') ?? args.operands.at(-1))
        : [],
  },
  'certutil pk12util': { write: '-o', options: { '-d': nssDatabase } },
  'softhsm2-util certtool': {
    abbreviates: true,
    write: '--outfile',
    options: { '--module --provider': library },
  },
  mkcert: {
    singleDash: true,
    write: '-cert-file -key-file -p12-file',
    does: writesHome('.local/share/mkcert'),
    with: { '-install -uninstall': { does: system('state') } },
  },
  htpasswd: {
    text: '-C -r',
    operands: 'write',
    with: { '-n': { operands: '' }, '-v': { operands: 'read' } },
  },
}))
