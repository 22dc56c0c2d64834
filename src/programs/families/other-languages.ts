import type { Arguments } from '../arguments.js'
import { CODE, installs, network, SOME_HOST, write } from '../deeds.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { fixer, REPORTS, TOOL, toolWith, toolWriting } from './tool.js'

const GEMS: Usage = {
  host: '-s --source --host',
  write: '-i --install-dir -n --bindir --path',
  does: installs('rubygems'),
  with: { '--local -l': { does: CODE } },
}
const COMPOSER: Usage = { does: installs('composer') }
const NUGET: Usage = {
  source: '-s --source --add-source -Source',
  write: '--packages --tool-path -OutputDirectory',
  does: installs('nuget'),
}
const DOWNLOADS: Usage = { does: [SOME_HOST, CODE] }
const PUB: Usage = toolWith({
  'get upgrade downgrade add outdated publish global': {
    does: installs('pub.dev', 'storage.googleapis.com'),
  },
})
const HEX: Usage = { does: installs('repo.hex.pm', 'builds.hex.pm', 'hex.pm') }

function configureBundler(args: Arguments): Effect[] {
  return write(args.has('--global') ? args.inHome('.bundle') : '.bundle')
}

function configureComposer(args: Arguments): Effect[] {
  const isGlobal = args.has('-g --global') && args.operands.length > 1
  return isGlobal ? write(args.inHome('.config/composer')) : [CODE]
}

export const RUBY: Table = {
  gem: toolWith({
    'install i update fetch push yank owner search outdated exec': GEMS,
    'list env environment which contents': REPORTS,
  }),
  'bundle bundler': toolWith(
    {
      'install update add lock outdated cache package': GEMS,
      'exec e': { operands: 'tool' },
      config: { does: configureBundler },
    },
    { about: '-v', text: '-j --jobs --retry --gemfile', bare: GEMS },
  ),
  rake: toolWith(
    { release: { does: [network('rubygems', 'github'), CODE] } },
    { folder: '-C' },
  ),
  'rubocop standardrb erb_lint': fixer(
    '-a -A --autocorrect --autocorrect-all --fix',
    '-c',
  ),
  'rspec rails cucumber minitest rackup puma sidekiq brakeman reek steep srb rbs yard rdoc':
    TOOL,
  'appraisal erb irb asciidoctor mdl htmlproofer': TOOL,
  jekyll: toolWriting('-d'),
  'bundle-audit bundler-audit': { does: installs('github') },
}

export const PHP: Table = {
  composer: toolWith(
    {
      'install i update u upgrade require remove create-project audit outdated global self-update selfupdate':
        COMPOSER,
      exec: { operands: 'tool' },
      config: { does: configureComposer },
    },
    { about: '-V', folder: '-d --working-dir' },
  ),
  'phpunit pest paratest behat codecept phpspec infection phpbench simple-phpunit':
    toolWriting('--log-junit --coverage-clover --coverage-html'),
  'phpstan psalm phan phpcs phpcbf phpmd php-cs-fixer pint rector parallel-lint deptrac':
    TOOL,
  'cs2pr phpize php-config phpdbg composer-normalize composer-require-checker box':
    TOOL,
  'pecl pear pie phive': DOWNLOADS,
}

export const DOTNET: Table = {
  dotnet: toolWith(
    {
      'restore add': NUGET,
      'tool workload': toolWith({ 'install update restore': NUGET }),
      nuget: toolWith({ 'push delete': NUGET }),
      'test vstest': toolWriting('--results-directory'),
    },
    { queries: '--info --list-sdks --list-runtimes' },
  ),
  nuget: toolWith({ 'restore install update push': NUGET }),
  'mono mcs csc fsc xbuild reportgenerator coverlet docfx dotnet-coverage dotnet-format csharpier':
    TOOL,
}

export const OTHER_LANGUAGES: Table = {
  'dart flutter': toolWith({
    'pub packages': PUB,
    'upgrade precache': DOWNLOADS,
  }),
  melos: toolWith({ 'bootstrap bs publish': DOWNLOADS }),
  swift: toolWith({
    package: toolWith({ 'resolve update': { does: installs('github') } }),
  }),
  'swiftc swiftlint swiftformat swift-format': TOOL,
  mix: toolWith({
    'deps.get deps.update local.hex local.rebar hex.publish hex.audit archive.install':
      HEX,
  }),
  'rebar3 gleam': toolWith({ 'get-deps deps update upgrade hex publish': HEX }),
  'cabal stack': toolWith({
    'update install upload setup': { does: installs('hackage.haskell.org') },
    exec: { operands: 'tool' },
  }),
  opam: toolWith({
    'install init update upgrade pin switch': DOWNLOADS,
    exec: { operands: 'tool' },
  }),
  'luarocks nimble shards dub': toolWith({
    'install upload update fetch': DOWNLOADS,
  }),
  'ghcup cpan cpanm cpm': DOWNLOADS,
  zig: toolWith(
    { fetch: { operands: 'source', does: CODE } },
    { write: '-p --prefix' },
  ),
  'ghc hlint ormolu fourmolu dune ocaml ocamlfind ocamlopt erlc dialyzer elm nim crystal':
    TOOL,
  'luacheck stylua busted selene prove perlcritic perltidy dmd ldc2 forge solc lake':
    TOOL,
}
