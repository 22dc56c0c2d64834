import { isMap, isScalar, isSeq, type Node, type Scalar } from 'yaml'
import type { Position } from '../core/finding.js'
import { locator } from '../core/position.js'
import type { Leg } from './expressions.js'
import { legsOf } from './matrix.js'
import { type WorkBudget, openBudget } from './unreadable.js'
import { textOf, YamlTree } from './yaml-tree.js'

type KeyPath = readonly (string | number)[]

/** Far beyond any use. It stops a group that holds itself through an alias. */
const DEEPEST_GROUP = 50

export interface WorkflowStep {
  id?: string
  name?: string
  condition?: string
  run?: string
  /** The step's own, else the job's or the workflow's default. */
  shell?: string
  /** Likewise. Only a `run` step has either. */
  workingDirectory?: string
  /** The workflow's, the job's and the step's own. */
  env: Record<string, string>
  uses?: string
  /** Names are in lower case. */
  with: Record<string, string>
  line: number
  /** The keys that lead to it from its job: `steps`, 2, `parallel`, 0. */
  keyPath: KeyPath
  /** Where `run`, or else the input of that name, is written. */
  scalar?: Scalar
}

export interface WorkflowJob {
  id: string
  name?: string
  /** The workflow that it calls. */
  uses?: string
  /** The runner's labels. */
  runsOn: string[]
  /** Each combination of the matrix; one without values if there is none. */
  legs: Leg[]
  /** The `ports` of its service containers. */
  servicePorts: string[]
  inContainer: boolean
  /** In the file's order, those in `parallel:` groups among them. */
  steps: WorkflowStep[]
}

export interface Workflow {
  name?: string
  /** The events that start it. */
  triggers: string[]
  /** A composite action has one, whose id is `runs`. */
  jobs: WorkflowJob[]
}

interface WorkflowReader {
  tree: YamlTree
  spend: WorkBudget
  locate(offset: number): Position
}

/** What a workflow hands down to its jobs, and a job to its steps. */
type Inherited = Pick<WorkflowStep, 'shell' | 'workingDirectory' | 'env'>

function inherit(
  tree: YamlTree,
  node: Node | undefined,
  from?: Inherited,
): Inherited {
  const defaults = tree.texts(tree.at(node, 'defaults', 'run'))
  return {
    shell: defaults.shell || from?.shell,
    workingDirectory: defaults['working-directory'] || from?.workingDirectory,
    env: { ...from?.env, ...tree.texts(tree.at(node, 'env')) },
  }
}

/** A wrong shape could hide a script, so it is refused rather than skipped. */
function shaped(
  tree: YamlTree,
  node: Node | undefined,
  fits: (node: Node) => boolean,
  problem: string,
): Node | undefined {
  if (!node || fits(node) || (isScalar(node) && node.value === null))
    return node
  throw tree.invalid(problem, node.range?.[0])
}

function readStep(
  reader: WorkflowReader,
  node: Node,
  job: Inherited,
  keyPath: KeyPath,
): WorkflowStep {
  const { tree, spend, locate } = reader
  const keys = tree.entries(
    shaped(tree, node, isMap, 'a step is not a mapping'),
  )
  const text = (key: string): string | undefined => textOf(keys.get(key))
  const inputs = [...tree.entries(keys.get('with'))].map(
    ([name, value]) => [name.toLowerCase(), value] as const,
  )
  const scalar =
    shaped(tree, keys.get('run'), isScalar, '`run` is not text') ??
    new Map(inputs).get('run')
  const run = text('run')
  spend(Object.keys(job.env).length)
  return {
    id: text('id'),
    name: text('name'),
    condition: text('if'),
    ...(run !== undefined && {
      run,
      shell: text('shell') ?? job.shell,
      workingDirectory: text('working-directory') ?? job.workingDirectory,
    }),
    env: { ...job.env, ...tree.texts(keys.get('env')) },
    uses: text('uses'),
    with: Object.fromEntries(
      inputs.map(([name, value]) => [name, textOf(value) ?? '']),
    ),
    line: locate(node.range?.[0] ?? 0).line,
    keyPath,
    scalar: isScalar(scalar) ? scalar : undefined,
  }
}

/** The one walk of a list of steps: each is followed by those that it groups. */
function readSteps(
  reader: WorkflowReader,
  list: Node | undefined,
  job: Inherited,
  keyPath: KeyPath,
): WorkflowStep[] {
  const { tree } = reader
  if (keyPath.length > 2 * DEEPEST_GROUP) {
    throw tree.invalid('`parallel` groups nest too deeply', list?.range?.[0])
  }
  const problem = `\`${keyPath.at(-1)}\` is not a list`
  return tree
    .items(shaped(tree, list, isSeq, problem))
    .flatMap((node, index) => {
      const step = readStep(reader, node, job, [...keyPath, index])
      const group = tree.at(node, 'parallel')
      return group
        ? [
            step,
            ...readSteps(reader, group, job, [...step.keyPath, 'parallel']),
          ]
        : [step]
    })
}

/** One text, or each of a list's. */
function textsOf(tree: YamlTree, node: Node | undefined): string[] {
  return [node, ...tree.items(node)].flatMap((item) => textOf(item) ?? [])
}

function readJob(
  reader: WorkflowReader,
  [id, node]: [string, Node | undefined],
  workflow: Inherited,
): WorkflowJob {
  const { tree, spend } = reader
  const keys = tree.entries(shaped(tree, node, isMap, 'a job is not a mapping'))
  spend(Object.keys(workflow.env).length)
  const inherited = inherit(tree, node, workflow)
  const runsOn = keys.get('runs-on')
  return {
    id,
    name: textOf(keys.get('name')),
    uses: textOf(keys.get('uses')),
    runsOn: textsOf(tree, tree.at(runsOn, 'labels') ?? runsOn),
    legs: legsOf(tree, tree.at(keys.get('strategy'), 'matrix'), spend),
    servicePorts: [...tree.entries(keys.get('services')).values()].flatMap(
      (service) => textsOf(tree, tree.at(service, 'ports')),
    ),
    inContainer: keys.has('container'),
    steps: readSteps(reader, keys.get('steps'), inherited, ['steps']),
  }
}

/** Reads a workflow or an action's metadata. Throws `UnreadableError`. */
export function readWorkflow(
  text: string,
  file: string,
  spend = openBudget(text, file),
): Workflow {
  const tree = new YamlTree(text, file, spend)
  const reader = { tree, spend, locate: locator(text) }
  const root = shaped(tree, tree.root, isMap, 'the top level is not a mapping')
  const keys = tree.entries(root)
  const on = keys.get('on')
  const jobs = [
    ...tree.entries(
      shaped(tree, keys.get('jobs'), isMap, '`jobs` is not a mapping'),
    ),
    ...[...keys].filter(([key]) => key === 'runs'),
  ]
  const inherited = inherit(tree, root)
  return {
    name: textOf(keys.get('name')),
    triggers: [...textsOf(tree, on), ...tree.entries(on).keys()],
    jobs: jobs.map((job) => readJob(reader, job, inherited)),
  }
}
