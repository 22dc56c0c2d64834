import type { Word } from '../../core/word.js'
import { isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  reach,
  read,
  run,
  runScript,
  runTool,
  SOME_HOST,
  source,
  splitAt,
  system,
  systemFromHere,
  unknown,
  write,
  WRITES_HERE,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, ONLINE_TOOL, REPORTS, TOOL } from './tool.js'
import { launch } from './values.js'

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
  if (/(Pre|Post)-(Invoke|Install)/i.test(key)) return runScript(value)
  if (/^Dir::Bin::|Proxy-?Auto-?Detect$|::Binary$/i.test(key))
    return launch(value)
  return /^Dir::(Cache|Log)/i.test(key) ? write(value) : []
}

const APT: Usage = {
  read: '-c --config-file',
  options: { '-o --option': aptSetting },
}

/** rpm expands macros in many values, and `%(…)` in one runs a shell. */
function rpmMacros({ call }: Arguments): Effect[] {
  const text = call.argv.join('\n')
  return [
    ...[...text.matchAll(/%\((.*)\)/g)].flatMap(([, line]) => runScript(line)),
    ...(text.includes('%{lua:')
      ? [unknown('code', 'rpm is given Lua to run')]
      : []),
  ]
}

function rpm(args: Arguments): Effect[] {
  const evaluates =
    args.has('-E --eval --showrc') &&
    args.options.every(({ name }) =>
      /^(-[ED]|--(eval|showrc|define|target))$/.test(name),
    )
  return args.has('-q --query -K --checksig') || evaluates
    ? args.operands.filter(isUrl).flatMap(reach)
    : [PACKAGE, ...packageFiles(args)]
}

/** With no target, `--build` writes beside its folder. */
function debArchive(args: Arguments): Effect[] {
  const [from, ...to] = args.operands
  const beside = args.has('-b --build') && from && to.length === 0
  return [
    ...read(from),
    ...(beside ? [`${from.replace(/\/+$/, '')}.deb`] : to).flatMap(write),
  ]
}

/** All that follows `-c` is the command. */
function withArchitecture({ call: { argv } }: Arguments): Effect[] {
  const at = argv.findIndex((word) => /^(-c|--command)$/.test(word))
  const words = at < 0 ? [] : argv.slice(at + 1)
  return words.length === 1 ? runScript(words[0]) : run(words)
}

/** `brew --prefix NAME` reports, but `brew install --env=std NAME` does not. */
function brew(args: Arguments): Effect[] {
  const reports = /^--(prefix|cellar|repository|repo|cache|env)$/
  return reports.test(args.call.argv[1] ?? '')
    ? []
    : [PACKAGE, ...packageFiles(args)]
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
    ...APT,
    text: '-t --target-release -a',
    write: '--log-file',
    ...manager('list show search policy depends rdepends showsrc help'),
    // aptitude needs no subcommand to update or install.
    bare: { with: { '-u -i': { does: PACKAGE } } },
  },
  'apt-cache': {
    ...APT,
    write: '-p --pkg-cache -s --src-cache',
    commands: { gencaches: { does: PACKAGE } },
    otherwise: REPORTS,
  },
  'apt-config': APT,
  'dpkg-query dpkg-parsechangelog dpkg-vendor': REPORTS,
  'dpkg-architecture': { does: withArchitecture },
  'apt-mark': { ...APT, ...manager('showhold showauto showmanual') },
  'add-apt-repository apt-add-repository apt-key dpkg-reconfigure dpkg-divert gdebi':
    INSTALLS,
  'debconf-set-selections yum-config-manager amazon-linux-extras emerge opkg pkg':
    INSTALLS,
  'mk-build-deps yum-builddep': { does: systemFromHere('package') },
  dpkg: {
    ...INSTALLS,
    text: '-Z -z',
    script: '--pre-invoke --post-invoke --status-logger',
    write: '--log',
    queries:
      '-l --list -L --listfiles -s --status -S --search -p -c --contents -I --info -f --field --print-architecture --print-foreign-architectures --compare-versions --get-selections --validate-version --assert-multi-arch',
    with: {
      '-x --extract -X --vextract -e --control -b --build': {
        does: debArchive,
      },
      '-i --install --unpack': { operands: 'read*', does: PACKAGE },
    },
  },
  'dpkg-deb': {
    text: '-Z -z -S --showformat --threads-max --deb-format',
    does: debArchive,
    with: { '-f --field -I --info': { operands: 'read', does: [] } },
  },
  'dnf yum microdnf tdnf zypper': {
    ...manager('list info search repolist provides repoquery help'),
    source: '-c --config --plus-repo',
    write: '--installroot --downloaddir --destdir --cache-dir',
    options: {
      '--repofrompath': (value) => source(splitAt(value, ',')[1]),
      '--setopt': (setting) => {
        const [key, value] = splitAt(setting, '=')
        if (/(url|proxy|mirrorlist|metalink)$/.test(key)) return reach(value)
        if (key === 'pluginpath') return [PACKAGE]
        return /(cache|log|persist)dir$/.test(key) ? write(value) : []
      },
    },
  },
  rpm: {
    text: '-E --eval -D --define --qf --queryformat',
    script: '--pipe',
    code: '--load --macros --rcfile --specfile',
    host: '--httpproxy --ftpproxy',
    does: [rpmMacros, rpm],
  },
  apk: {
    commands: {
      'info list search version policy': {
        with: {
          '-U --update-cache --no-cache -X --repository': { does: SOME_HOST },
        },
      },
    },
    otherwise: INSTALLS,
    text: '-t --virtual -X --repository',
  },
  'pacman yay': {
    ...INSTALLS,
    write: '--logfile',
    with: { '-Q --query': { does: [] } },
  },
  'snap flatpak': manager('list info version'),
  'brew port': {
    ...manager('list ls config shellenv deps leaves help', {
      bundle: { does: systemFromHere('package') },
    }),
    otherwise: { does: brew },
  },
  'nix nix-env nix-shell nix-build nix-channel nix-store devbox devenv guix': {
    script: '--run',
    does: systemFromHere('package'),
  },
  cachix: CLIENT,
  'dpkg-buildpackage debuild dh dch lintian rpmbuild rpmsign rpmlint debsign makepkg abuild fpm nfpm appimagetool':
    TOOL,
  'dpkg-source': {
    does: WRITES_HERE,
    with: {
      '-x --extract': { operands: 'read write' },
      '-b --build --before-build --after-build --commit': { operands: 'write' },
    },
  },
  'dpkg-scanpackages': { does: WRITES_HERE },
  'apt-ftparchive': { ...APT, write: '-d --db', does: WRITES_HERE },
  'createrepo createrepo_c': {
    text: '-u --baseurl -x --excludes -s --checksum --workers --revision',
    read: '-g --groupfile -i --pkglist',
    write: '-o --outputdir -c --cachedir --basedir --read-pkgs-list',
    operands: 'write*',
    with: { '-o --outputdir': { operands: 'read*' } },
  },
  reprepro: {
    abbreviates: true,
    write:
      '-b --basedir --outdir --distdir --logdir --dbdir --listdir --morguedir',
    code: '--confdir --methoddir',
    options: {
      '--endhook --outhook --gunzip --bunzip2 --unlzma --unxz --lunzip': launch,
    },
    does: ({ operands }) => [
      WRITES_HERE,
      ...(operands.some((word) =>
        /^(check|dump)?update$|^predelete$/.test(word),
      )
        ? [SOME_HOST]
        : []),
    ],
  },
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
