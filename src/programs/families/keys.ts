import type { Word } from '../../core/word.js'
import { reach, read, SOME_HOST, write, writesHome } from '../deeds.js'
import type { Arguments } from '../arguments.js'
import type { Effect } from '../effect.js'
import { family } from './family.js'

const KEYSERVER =
  '--recv-keys --recv-key --receive-keys --recv --send-keys --search-keys --refresh-keys --locate-keys --fetch-keys'

function keyring(args: Arguments): Word {
  const chosen = args.value('--homedir') ?? args.call.variable('GNUPGHOME')
  return chosen || args.inHome('.gnupg')
}

function fetchKeys(args: Arguments): Effect[] {
  const server = args.value('--keyserver')
  return [...(server ? reach(server) : [SOME_HOST]), ...write(keyring(args))]
}

export const KEY_TOOLS = family(() => ({
  openssl: {
    singleDash: true,
    text: '-subj -passin -passout -pass -days -servername -addext -hmac',
    read: '-in -key -inkey -CA -CAkey -CAfile -cert -config -signkey -sign',
    write: '-out -keyout -keylogfile -sess_out -writerand',
    host: '-connect -host -proxy -url',
    operands: 'text read*',
    does: (args) =>
      args.operands[0] === 's_client' && !args.has('-connect -host')
        ? reach(args.operands[1] ?? 'localhost')
        : [],
  },
  'gpg gpg2': {
    text: '--homedir --keyserver -r --recipient -u --local-user --default-key --passphrase --passphrase-fd --pinentry-mode',
    read: '--passphrase-file',
    write: '-o --output',
    operands: 'read*',
    with: {
      [KEYSERVER]: { does: fetchKeys },
      '--import --import-ownertrust --gen-key --generate-key --quick-gen-key --quick-generate-key --edit-key --delete-key --delete-keys --delete-secret-keys':
        { does: (args) => write(keyring(args)) },
      '--export-secret-keys --export-secret-subkeys -s --sign -b --detach-sign --clearsign':
        { does: (args) => read(keyring(args)) },
    },
  },
  'gpgv gpgconf gpg-agent gpg-connect-agent ssh-add': { operands: 'read*' },
  'ssh-keygen': {
    text: '-t -b -C -N -P -m -R -F -Y -n -I -E -f',
    does: (args) => write(args.value('-f') ?? args.inHome('.ssh')),
    with: { '-l -y -e -F -Y': { does: (args) => read(args.value('-f')) } },
  },
  'age minisign signify sops': {
    read: '-i --identity -s',
    write: '-o --output',
    operands: 'read*',
  },
  'keytool jarsigner apksigner': {
    singleDash: true,
    write: '-keystore -destkeystore --out',
  },
  'certutil pk12util softhsm2-util certtool': { write: '-o --outfile' },
  mkcert: {
    singleDash: true,
    write: '-cert-file -key-file',
    does: writesHome('.local/share/mkcert'),
  },
  htpasswd: { operands: 'write', with: { '-n': { operands: '' } } },
}))
