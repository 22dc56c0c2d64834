import type { Arguments } from '../arguments.js'
import { CODE, installs, write } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { family } from './family.js'
import { ONLINE_TOOL, TOOL, toolWith, toolWriting } from './tool.js'

const COMPOSER: Usage = { does: installs('composer') }

function configureComposer(args: Arguments): Effect[] {
  const isGlobal = args.has('-g --global') && args.operands.length > 1
  return isGlobal ? write(args.inHome('.config/composer')) : [CODE]
}

export const PHP = family(() => ({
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
  'pecl pear pie phive': ONLINE_TOOL,
}))
