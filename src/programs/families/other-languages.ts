import { CODE, installs } from '../effect-specs.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { ONLINE_TOOL, TOOL, toolWith } from './tool.js'

const PUB: Usage = toolWith({
  'get upgrade downgrade add outdated publish global': {
    does: installs('pub.dev', 'storage.googleapis.com'),
  },
})
const HEX: Usage = { does: installs('repo.hex.pm', 'builds.hex.pm', 'hex.pm') }

export const OTHER_LANGUAGES = family(() => ({
  'dart flutter': toolWith({
    'pub packages': PUB,
    'upgrade precache': ONLINE_TOOL,
  }),
  melos: toolWith({ 'bootstrap bs publish': ONLINE_TOOL }),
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
    'install init update upgrade pin switch': ONLINE_TOOL,
    exec: { operands: 'tool' },
  }),
  'luarocks nimble shards dub': toolWith({
    'install upload update fetch': ONLINE_TOOL,
  }),
  'ghcup cpan cpanm cpm': ONLINE_TOOL,
  zig: toolWith(
    { fetch: { operands: 'source', does: CODE } },
    { write: '-p --prefix' },
  ),
  'ghc hlint ormolu fourmolu dune ocaml ocamlfind ocamlopt erlc dialyzer elm nim crystal':
    TOOL,
  'luacheck stylua busted selene prove perlcritic perltidy dmd ldc2 forge solc lake':
    TOOL,
}))
