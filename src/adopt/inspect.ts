import type { Environment } from '../core/environment.js'
import { messageOf, UserError } from '../core/errors.js'
import type { HostSet } from '../core/hosts.js'
import type { System } from '../core/tier.js'
import { filterEnvironment } from '../runner/environment.js'
import { withMatrix } from '../scan/expressions.js'
import { guardRuleOf } from '../scan/kinds.js'
import { systemsOfLeg } from '../scan/shells.js'
import { localTarget } from '../scan/uses.js'
import {
  readWorkflow,
  type Workflow,
  type WorkflowJob,
} from '../scan/workflow.js'
import { readRemoteNames } from '../check/git.js'
import { listFiles } from '../check/paths.js'
import { readListedFile } from '../check/repository-file.js'

export interface WorkflowFile extends Workflow {
  path: string
  text: string
}

/** What a repository's files say about the policy that it needs. */
export interface RepositoryFacts {
  /** Those that run a pull request's code. */
  workflows: WorkflowFile[]
  hosts: HostSet[]
  ports: number[]
  /** Variables that the sandbox would withhold, though the workflow spells them out. */
  env: string[]
  systems: System[]
  hasDependabot: boolean
  /** Why some workflow could not be read. */
  problems: string[]
  /** The called workflows that an edit here does not guard, and why. */
  unguardedCalls: string[]
}

/** For each set: the files that show its ecosystem, and the commands that do. */
const SIGNS: [HostSet, file: RegExp, command: RegExp][] = [
  ['npm', /^package\.json$/, /\b(?:npm|npx|pnpm|yarn|bun)\s/],
  [
    'pypi',
    /^(?:pyproject\.toml|setup\.py|requirements.*\.txt|Pipfile|tox\.ini)$/,
    /\b(?:pip3?|pipx|uvx?|tox|nox|poetry|hatch)\s/,
  ],
  ['crates', /^Cargo\.toml$/, /\bcargo\s/],
  ['rustup', /^rust-toolchain(?:\.toml)?$/, /\brustup\s/],
  ['go', /^go\.(?:mod|work)$/, /\bgo (?:build|test|install|run|mod)\b/],
  [
    'maven',
    /^(?:pom\.xml|build\.sbt|(?:build|settings)\.gradle(?:\.kts)?)$/,
    /\b(?:mvnw?|gradlew?)\s/,
  ],
  ['gradle', /^(?:build|settings)\.gradle(?:\.kts)?$/, /\bgradlew?\s/],
  ['rubygems', /^Gemfile$|\.gemspec$/, /\b(?:bundle|gem) install\b/],
  ['nuget', /\.(?:slnx?|[cf]sproj)$/, /\bdotnet\s/],
  ['composer', /^composer\.json$/, /\bcomposer\s/],
  ['playwright', /^playwright\.config\./, /\bplaywright install\b/],
]

const PULL_REQUEST_EVENTS = ['pull_request', 'merge_group']

function distinct<Item>(items: Item[]): Item[] {
  return [...new Set(items)]
}

function readWorkflows(
  workspace: string,
  files: readonly string[],
  problems: string[],
): WorkflowFile[] {
  return files
    .filter((path) => guardRuleOf(path, '') === 'guard/workflow')
    .flatMap((path) => {
      try {
        const text =
          readListedFile(workspace, path, () => true)?.toString() ?? ''
        return [{ path, text, ...readWorkflow(text, path) }]
      } catch (error) {
        if (!(error instanceof UserError)) throw error
        problems.push(`Skipped a workflow: ${messageOf(error)}`)
        return []
      }
    })
}

/** Those that a pull request starts, and the local ones that they call. */
function forPullRequests(
  workflows: readonly WorkflowFile[],
  ownNames: readonly string[],
): WorkflowFile[] {
  const startedBy = (events: string[]): WorkflowFile[] =>
    workflows.filter(({ triggers }) =>
      triggers.some((it) => events.includes(it)),
    )
  const direct = startedBy(PULL_REQUEST_EVENTS)
  const chosen = new Set(direct.length > 0 ? direct : startedBy(['push']))
  // Iterating a Set also visits what is added meanwhile.
  for (const { jobs } of chosen) {
    workflows
      .filter(({ path }) =>
        jobs.some(({ uses }) => localTarget(uses, ownNames)?.path === path),
      )
      .forEach((called) => chosen.add(called))
  }
  return [...chosen]
}

function unguardedCalls(
  workflows: readonly WorkflowFile[],
  ownNames: readonly string[],
): string[] {
  const reasonFor = (uses: string): string | undefined => {
    const target = localTarget(uses, ownNames)
    if (!target) return 'whose repository is not a git remote of this one'
    if (!workflows.some(({ path }) => path === target.path))
      return 'which could not be read here'
    const isPinned =
      target.form === 'own name' &&
      !/^(?:refs\/heads\/)?(?:main|master)$/.test(target.ref)
    return isPinned
      ? 'which is guarded only once that ref has the edit'
      : undefined
  }
  return workflows.flatMap(({ path, jobs }) =>
    jobs.flatMap(({ id, uses }) => {
      const reason = uses && reasonFor(uses)
      return reason ? `${path}, job ${id}: it calls ${uses}, ${reason}.` : []
    }),
  )
}

/** The runner's side of `5432:5432` or `127.0.0.1:5432:5432/tcp`. */
function runnerPorts({ servicePorts, legs }: WorkflowJob): number[] {
  return servicePorts
    .flatMap((mapping) => legs.map((leg) => withMatrix(mapping, leg)))
    .map((mapping) => Number(/(?:^|:)(\d+):\d+(?:\/tcp)?$/.exec(mapping)?.[1]))
    .filter((port) => port >= 1 && port <= 65535)
}

function harmlessVariables({ steps }: WorkflowJob): string[] {
  return steps
    .filter(({ run }) => run !== undefined)
    .flatMap(({ env }) =>
      filterEnvironment(env, []).withheld.filter(
        (name) =>
          /^[A-Za-z_]\w*$/.test(name) && env[name]?.includes('${{') === false,
      ),
    )
}

export function inspectRepository(
  workspace: string,
  env: Environment,
): RepositoryFacts {
  const ownNames = [env.GITHUB_REPOSITORY ?? '', ...readRemoteNames(workspace)]
  const files = listFiles(workspace)
  const problems: string[] = []
  const workflows = forPullRequests(
    readWorkflows(workspace, files, problems),
    ownNames,
  )
  const jobs = workflows.flatMap((workflow) => workflow.jobs)
  const commands = jobs
    .flatMap(({ steps }) => steps.map(({ run }) => run))
    .join('\n')
    // A folder's name is no command.
    .replace(/\S*\/\S*/g, '')
  // Deeper manifests are mostly fixtures and examples.
  const manifests = files
    .map((path) => path.split('/'))
    .filter((parts) => parts.length <= 2)
    .map((parts) => parts.at(-1) ?? '')
  return {
    workflows,
    hosts: SIGNS.filter(
      ([, file, command]) =>
        command.test(commands) || manifests.some((it) => file.test(it)),
    ).map(([set]) => set),
    ports: distinct(jobs.flatMap(runnerPorts)).sort((a, b) => a - b),
    env: distinct(jobs.flatMap(harmlessVariables)).sort(),
    systems: distinct(
      jobs.flatMap((job) =>
        job.legs.flatMap((leg) =>
          systemsOfLeg(job, leg).flatMap((it) => it ?? []),
        ),
      ),
    ),
    hasDependabot: files.some((path) =>
      /^\.github\/dependabot\.ya?ml$/.test(path),
    ),
    problems,
    unguardedCalls: unguardedCalls(workflows, ownNames),
  }
}
