import type { Arguments } from '../arguments.js'
import {
  CODE,
  installs,
  network,
  runTool,
  systemFromHere,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { formatter, REPORTS, TOOL, toolWith, toolWriting } from './tool.js'

const CRATES: Usage = {
  host: '--git --index',
  write: '--root',
  does: installs('crates'),
  with: { '--frozen --list': { does: CODE } },
}
const ADVISORIES: Usage = { does: installs('crates', 'github') }
const TOOLCHAINS: Usage = { does: network('rustup') }

function withToolchain({ operands }: Arguments): Effect[] {
  return runTool(operands.slice(1))
}

export const RUST = family(() => ({
  // Any other subcommand builds the project, or is a plug-in that does.
  cargo: toolWith(
    {
      'install add fetch update search vendor generate-lockfile info outdated upgrade':
        CRATES,
      'publish yank owner login': CRATES,
      'binstall audit': ADVISORIES,
      deny: toolWith({ 'check fetch': ADVISORIES }),
      'version help locate-project pkgid': REPORTS,
    },
    {
      about: '-V -vV',
      text: '-Z --config --color -p --package --features -F --target --profile -j',
      read: '--manifest-path',
      write: '--target-dir --artifact-dir --out-dir',
      folder: '-C',
    },
  ),
  cross: { does: systemFromHere('container') },
  rustup: {
    about: '-V',
    commands: {
      'install update self': TOOLCHAINS,
      'toolchain target component': {
        commands: { 'install add update': TOOLCHAINS },
        otherwise: REPORTS,
      },
      // It installs the toolchain first, if that is missing.
      default: {
        does: ({ operands }) =>
          operands.length > 0 ? [network('rustup')] : [],
      },
      run: { verbatimFrom: 0, does: withToolchain },
      'show which override set check doc help uninstall': REPORTS,
    },
  },
  'rustup-init': TOOLCHAINS,
  'rustc rustdoc clippy-driver': { ...TOOL, about: '-V -vV' },
  rustfmt: formatter('--check', '--edition --config-path'),
  'wasm-pack': toolWith({ publish: { does: installs('npm') } }),
  'wasm-bindgen wasm-opt wasm-tools wasmtime wasmer trunk cbindgen bindgen grcov':
    TOOL,
  'cargo-nextest cargo-clippy cargo-fmt cargo-hack cargo-machete cargo-fuzz':
    TOOL,
  'dist cargo-dist': toolWith({ 'host publish': { does: installs('github') } }),
  'cargo-llvm-cov cargo-tarpaulin cargo-miri cargo-make cargo-sort cargo-udeps critcmp ':
    TOOL,
  'cargo-deny cargo-audit cargo-binstall': ADVISORIES,
  mdbook: toolWriting('-d --dest-dir'),
}))
