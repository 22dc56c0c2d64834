import type { Arguments } from '../arguments.js'
import { CODE, installs, network, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { fixer, REPORTS, TOOL, toolWith, toolWriting } from './tool.js'

const GEMS: Usage = {
  host: '-s --source --host',
  write: '-i --install-dir -n --bindir --path',
  does: installs('rubygems'),
  with: { '--local -l': { does: CODE } },
}

function configureBundler(args: Arguments): Effect[] {
  return write(args.has('--global') ? args.inHome('.bundle') : '.bundle')
}

export const RUBY = family(() => ({
  gem: toolWith({
    'install i update fetch push yank owner search outdated exec': GEMS,
    'list env environment which contents': REPORTS,
  }),
  'bundle bundler': toolWith(
    {
      'install update lock outdated cache package': GEMS,
      add: { ...GEMS, write: '', host: '-s --source --git' },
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
}))
