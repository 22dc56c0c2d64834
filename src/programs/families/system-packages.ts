import type { Word } from '../../core/word.js'
import type { Arguments } from '../arguments.js'
import {
  read,
  runScript,
  runTool,
  splitAt,
  system,
  systemFromHere,
  WRITES_HERE,
} from '../deeds.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, ONLINE_TOOL, REPORTS, TOOL } from './tool.js'

const PACKAGE = system('package')
const PACKAGE_FILE =
  /^\.{0,2}\/|\.(deb|rpm|apk|snap|flatpak|rb|zst|gpg|asc|dsc)$/

/** A package that comes from a file brings that file's scripts along. */
function packageFiles({ operands }: Arguments): Effect[] {
  return operands
    .filter((word) => PACKAGE_FILE.test(word) && !word.includes('://'))
    .flatMap(read)
}

function aptSetting(setting: Word): Effect[] {
  const [key, value] = splitAt(setting, '=')
  return /(Pre|Post)-(Invoke|Install)/i.test(key) ? runScript(value) : []
}

/** `mise exec [TOOL@VERSION…] [--] COMMAND…` */
function runManaged({ operands }: Arguments): Effect[] {
  const start = operands.findIndex((word) => !/@|^--$|^v?\d/.test(word))
  return start < 0 ? [] : runTool(operands.slice(start))
}

const INSTALLS: Usage = { does: [PACKAGE, packageFiles] }

function manager(reports: string, more: Table = {}): Usage {
  return { commands: { [reports]: REPORTS, ...more }, otherwise: INSTALLS }
}

export const SYSTEM_PACKAGES = family(() => ({
  'apt apt-get aptitude apt-fast': {
    text: '-t --target-release -a',
    read: '-c --config-file',
    options: { '-o --option': aptSetting },
    ...manager('list show search policy depends rdepends showsrc help'),
  },
  'apt-cache apt-config dpkg-query dpkg-architecture dpkg-parsechangelog dpkg-vendor':
    REPORTS,
  'apt-mark': manager('showhold showauto showmanual'),
  'add-apt-repository apt-add-repository apt-key dpkg-reconfigure dpkg-divert gdebi':
    INSTALLS,
  'debconf-set-selections yum-config-manager amazon-linux-extras emerge opkg pkg':
    INSTALLS,
  'mk-build-deps yum-builddep': { does: systemFromHere('package') },
  dpkg: {
    ...INSTALLS,
    queries:
      '-l --list -L --listfiles -s --status -S --search -p -c --contents -I --info -f --field --print-architecture --print-foreign-architectures --compare-versions --get-selections --validate-version --assert-multi-arch',
    with: {
      '-x --extract -X -b --build': { operands: 'read write', does: [] },
      '-i --install --unpack': { operands: 'read*', does: PACKAGE },
    },
  },
  'dpkg-deb': {
    operands: 'read write',
    with: { '-f --field': { operands: 'read' } },
  },
  'dnf yum microdnf tdnf zypper': manager(
    'list info search repolist provides repoquery help',
  ),
  rpm: {
    ...INSTALLS,
    with: { '-q --query -E --eval -K --checksig --showrc': { does: [] } },
  },
  apk: {
    ...manager('info list search version policy'),
    text: '-t --virtual -X --repository',
  },
  'pacman yay': { ...INSTALLS, with: { '-Q --query': { does: [] } } },
  'snap flatpak': manager('list info version'),
  'brew port': {
    ...manager('list ls config shellenv deps leaves help', {
      bundle: { does: systemFromHere('package') },
    }),
    queries: '--prefix --cellar --repository --repo --cache --env',
  },
  'nix nix-env nix-shell nix-build nix-channel nix-store devbox devenv guix': {
    script: '--run',
    does: systemFromHere('package'),
  },
  cachix: CLIENT,
  'dpkg-buildpackage debuild dh dch lintian rpmbuild rpmsign rpmlint debsign makepkg abuild fpm nfpm appimagetool':
    TOOL,
  'dpkg-source dpkg-scanpackages apt-ftparchive createrepo createrepo_c reprepro':
    { does: WRITES_HERE },
  'mise asdf rtx proto aqua pkgx volta fnm nvm n sdk pyenv rbenv rvm goenv tfenv':
    {
      commands: {
        'install i add upgrade update plugin plugins plugin-add self-update':
          ONLINE_TOOL,
        'exec x': { verbatimFrom: 0, does: runManaged },
      },
      otherwise: TOOL,
    },
}))
