import { DEFAULT_POLICY_FILE } from '../core/policy.js'
import { yamlText } from '../policy/yaml-lists.js'
import type { RepositoryFacts } from './inspect.js'

export const RERUN_FILE = '.github/workflows/stepfence-rerun.yml'

export const WHOLE_DISK_RISK = `The risk of \`disk: whole\`: a pull request's code can then read and change all
that the runner's account can, including the tools that later, unguarded steps
run with your secrets. Such a role can have no hosts. If steps need only a few
folders, \`readable\` and \`writable\` are safer.`

function section(
  comment: string,
  key: string,
  items: readonly (string | number)[],
): string[] {
  const values = items.map((item) =>
    typeof item === 'number' ? item : yamlText(item),
  )
  return items.length > 0
    ? [`# ${comment}\n${key}: [${values.join(', ')}]`]
    : []
}

function requirement({ systems }: RepositoryFacts): string[] {
  const unconfined = systems.filter((system) => system !== 'linux').sort()
  if (unconfined.length === 0) return []
  const pairs = unconfined.map((system) => `${system}: none`).join(', ')
  return [
    `# These runners have no sandbox. This lets project code run there unconfined;\n# without it, each such command asks.\nrequire: { ${pairs} }`,
  ]
}

export function policyText(
  facts: RepositoryFacts,
  action: string,
  wholeDisk: boolean,
): string {
  const [repository, ref] = action.split('@')
  const schema = `https://raw.githubusercontent.com/${repository}/${ref}/schema/stepfence.schema.json`
  const parts = [
    `# yaml-language-server: $schema=${schema}\n# The policy of stepfence. In Actions it is read from the default branch.\nversion: 1`,
    ...requirement(facts),
    ...(wholeDisk
      ? ["# Steps reach all that the runner's account does.\ndisk: whole"]
      : section(
          'The registries that builds download from. Every guarded step may reach\n# them, and a host that accepts uploads can carry code out.',
          'hosts',
          facts.hosts,
        )),
    ...section(
      "The service containers, on the runner's localhost.",
      'ports',
      facts.ports,
    ),
    ...section(
      'These look like credentials, but the workflows spell them out.',
      'env',
      facts.env,
    ),
    [
      'approval:',
      "  # An approval survives pushes that leave its command alone, so later commits'",
      '  # code gets its grant too. With `commit`, each push asks again.',
      '  lasts: pull-request',
      ...(facts.hasDependabot
        ? [
            "  # Dependabot's own pull requests need no approval, unless someone else pushes.",
            "  trusted: ['dependabot[bot]']",
          ]
        : []),
    ].join('\n'),
  ]
  return `${parts.join('\n\n')}\n`
}

/** `workflow_run` takes patterns of names. A nameless workflow goes by its path. */
function workflowNames({ workflows }: RepositoryFacts): string {
  const names = workflows.map(({ name, path }) =>
    yamlText((name ?? path).replace(/[\\*?+![\]]/g, '\\$&')),
  )
  return [...new Set(names)].join(', ') || 'CI'
}

export function rerunText(facts: RepositoryFacts, action: string): string {
  return `# Posts the findings of jobs that cannot comment, and re-runs the failed jobs
# after an approval. It checks out nothing, and grants nothing by itself.
name: stepfence rerun
on:
  issue_comment:
    types: [created]
  pull_request_review:
    types: [submitted]
  pull_request_review_comment:
    types: [created]
  workflow_run:
    # Name each workflow that has a guarded job.
    workflows: [${workflowNames(facts)}]
    types: [completed]
permissions: {}
jobs:
  rerun:
    if: contains(github.event.comment.body || github.event.review.body, '/stepfence approve')
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      actions: write
      contents: read
      pull-requests: read
    steps:
      - uses: ${action}
        with:
          mode: rerun
  comment:
    if: github.event.workflow_run.conclusion == 'failure'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      checks: read
      contents: read
      pull-requests: write
    steps:
      - uses: ${action}
        with:
          mode: comment
`
}

interface Progress {
  action: string
  /** The names of the guarded jobs. */
  checks: readonly string[]
  editsRemain: boolean
}

function newJob(action: string): string {
  return `No workflow could be guarded. Add a job like this to one:

    test:
      runs-on: ubuntu-latest
      permissions: { contents: read, pull-requests: read }
      defaults: { run: { shell: 'stepfence {0}' } }
      steps:
        - uses: ${action}
        - uses: actions/checkout@v7
        - run: make test`
}

export function nextSteps({ action, checks, editsRemain }: Progress): string {
  const names = [...new Set(checks)].join(', ') || 'test'
  const steps = [
    checks.length === 0 && newJob(action),
    editsRemain && 'Make the edits above, or run `stepfence init --apply`.',
    action.startsWith('OWNER/') &&
      "Put the action's owner in place of OWNER. The --action flag does that for you.",
    `Merge these files. ${DEFAULT_POLICY_FILE} and the rerun workflow take effect\n     once they are on the default branch. The pull request that adds them asks\n     about itself. Approve guard/policy by its id and the rest with\n     \`/stepfence approve all SHA\`, then re-run its jobs by hand.`,
    `Make the guarded jobs required: Settings > Rules > Rulesets > Require status\n     checks to pass, and add these, with each leg of a matrix:\n     ${names}.`,
    'Protect .github/ with CODEOWNERS and required review, since a pull request\n     that edits a workflow can remove the guard.',
  ]
  const numbered = steps
    .filter((step) => step !== false)
    .map((step, index) => `  ${index + 1}. ${step}`)
  return ['\nNext:', ...numbered].join('\n')
}
