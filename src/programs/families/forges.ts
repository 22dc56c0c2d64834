import type { Arguments } from '../arguments.js'
import { CODE, network, reach, write, writesHome } from '../deeds.js'
import type { Effect } from '../effect.js'
import type { Table, Usage } from '../usage.js'
import { family } from './family.js'
import { CLIENT, REPORTS, TOOL, toolWith } from './tool.js'

function reachGitHub(args: Arguments): Effect[] {
  const host = args.value('--hostname') ?? 'github.com'
  return host === 'github.com' ? [network('github')] : reach(host)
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
    read: '--body-file --notes-file --input',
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
      gist: callsBut({ create: { ...CALLS, operands: 'read*' } }),
      repo: callsBut({
        clone: { does: [reachGitHub, ({ operands }) => write(operands[1])] },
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
