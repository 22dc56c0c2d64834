import type { Word } from '../../core/word.js'
import { isUrl } from '../address.js'
import type { Arguments } from '../arguments.js'
import {
  CODE,
  network,
  reach,
  read,
  run,
  write,
  writesHome,
} from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, REPORTS, TOOL, toolWith } from './tool.js'

const GITHUB = /^(https:\/\/)?((api|uploads)\.)?github\.com(\/|$)/

/** `--hostname`, `-R HOST/OWNER/NAME` and a URL each choose the server. */
function reachGitHub(args: Arguments): Effect[] {
  const isRequest =
    args.call.argv.includes('api') || args.call.argv.includes('clone')
  const named = [
    ...args.values('--hostname'),
    ...args
      .values('-R --repo')
      .filter((name) => /^[^/]*\..*\/.*\//.test(name) || isUrl(name)),
    ...(isRequest ? args.operands.filter(isUrl) : []),
  ]
  const others = named.filter((address) => !GITHUB.test(address))
  return others.length > 0 ? others.flatMap(reach) : [network('github')]
}

/** `-F NAME=@FILE` sends a file, and `-F FILE` a body. */
function fieldOrFile(value: Word): Effect[] {
  return read(value.includes('=') ? /=@(.*)/s.exec(value)?.[1] : value)
}

/** What follows `--` is handed to `git clone`. */
function clone({ operands, call: { argv } }: Arguments): Effect[] {
  const flags = argv.includes('--') ? argv.slice(argv.indexOf('--') + 1) : []
  const [, folder] = operands.slice(0, operands.length - flags.length)
  return [
    ...write(folder),
    ...(flags.length > 0
      ? run(['git', 'clone', ...flags, 'https://github.com/'])
      : []),
  ]
}

const CALLS: Usage = { does: reachGitHub }
const DOWNLOADS: Usage = { write: '-D --dir -O --output', does: reachGitHub }
const GITHUB_TOOL: Usage = {
  ...TOOL,
  does: [network('github'), CODE],
}

function callsBut(commands: Table): Usage {
  return { commands, otherwise: CALLS }
}

export const FORGES = family(() => ({
  'gh hub': {
    text: '-R --repo --hostname -t --title -b --body -f --raw-field -q --jq -H -X',
    read: '--body-file --notes-file --input --env-file',
    options: { '-F --field': fieldOrFile },
    ...callsBut({
      'help version completion': REPORTS,
      'config alias': {
        commands: { 'get list': REPORTS },
        otherwise: { does: writesHome('.config/gh') },
      },
      auth: callsBut({ 'setup-git': { does: writesHome('.gitconfig') } }),
      'release run': callsBut({
        download: DOWNLOADS,
        'create upload': { ...CALLS, operands: 'text read*' },
      }),
      gist: callsBut({
        create: { ...CALLS, operands: 'read*' },
        clone: { does: [reachGitHub, clone] },
      }),
      'extension extensions ext': callsBut({
        'install upgrade remove': {
          does: [reachGitHub, writesHome('.local/share/gh')],
        },
      }),
      repo: callsBut({
        clone: { does: [reachGitHub, clone] },
      }),
    }),
  },
  'glab tea jira jf jfrog sentry-cli datadog-ci buildkite-agent circleci':
    CLIENT,
  'codecov codecovcli coveralls goveralls sonar-scanner snyk fossa chromatic percy':
    CLIENT,
  'cloudsmith package_cloud anaconda smokeshow crowdin tx wlc cc-test-reporter bencher codspeed':
    CLIENT,
  'claude codex gemini aider copilot opencode': CLIENT,
  'semantic-release release-it release-please release-plz conventional-github-releaser changelogithub ghr github-release reviewdog danger renovate gh-pages ghp-import scorecard':
    GITHUB_TOOL,
  goreleaser: toolWith({
    release: { ...GITHUB_TOOL, with: { '--snapshot': { does: TOOL.does } } },
  }),
  'git-cliff git-chglog conventional-changelog standard-version commitlint gitlint cz':
    TOOL,
}))
