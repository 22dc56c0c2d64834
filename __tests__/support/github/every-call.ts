import { clientOf } from '../scenario.js'
import { withPull } from './stand-in.js'

/** Calls each method of the client. Returns their names, and the requests. */
export async function callEverything() {
  const files = {
    'docs/old.sh': 'one\n',
    'large.txt': 'x'.repeat(1100 * 1024),
    link: 'docs/old.sh',
  }
  const changes = { 'docs/old.sh': null, 'a.sh': 'two\n' }
  const { github, pull } = withPull(files, changes, {
    renames: { 'a.sh': 'docs/old.sh' },
  })
  github.login = 'service'
  github.links = ['link']
  github.comment(pull, 'reader', 'Hello')
  github.addEvent(pull, 'assigned', 'reader', 'reader')
  github.addEvent(pull, 'copilot_work_started', 'reader')
  github.changeBase(pull, 'release')
  const run = github.addRun(pull)
  github.addJob(run, ['::notice title=Title::Text'])
  const client = await clientOf(github)
  const { number, base, head } = pull
  // Whatever else a caller slips in must not reach GitHub.
  const smuggled = { event: 'APPROVE', method: 'PUT', url: '/merge' }
  const target = { number, head, ...smuggled }
  const comment = { path: 'a.sh', line: 1, body: 'Text', ...smuggled }
  const calls = {
    readFile: () => ['large.txt', head],
    listFolder: () => ['docs'],
    expect: () => [['a.sh', 'absent', 'link'], head],
    getOverview: () => [number],
    getPull: () => [number],
    listPullsOf: () => [head],
    listChanges: () => [number],
    compare: () => [base, head],
    permissionOf: () => ['maintainer'],
    ownLogin: () => [],
    postReview: () => [target, 'Text', [comment]],
    postFileComment: () => [target, comment],
    rewordReview: () => [number, github.reviews[0].id, 'Text'],
    deleteThreadComment: () => [github.threadComments[1].id],
    listThreadComments: () => [
      github.reply(github.threadComments[0], 'reader').number,
    ],
    listConversation: () => [number],
    listReviews: () => [number],
    listEditTimes: () => [
      [github.reviews, github.threadComments, github.conversation].map(
        ([{ node_id }]) => node_id,
      ),
    ],
    listTimeline: () => [number],
    listBaseChanges: () => [number],
    listRuns: () => [head],
    listAnnotations: () => [run.id],
    rerunFailedJobs: () => [run.id],
  }
  for (const [name, args] of Object.entries(calls))
    await client[name](...args())
  await client.readFile('link')
  await client.readFile('link', base)
  await client.getOverview(number)
  const { requests } = github
  return { github, client, called: Object.keys(calls), requests }
}
