import { createServer } from 'node:http'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { ACTION, describeAct, runAct } from '../support/act.js'
import { pullEvent } from '../support/github/events.js'
import { StandIn } from '../support/github/stand-in.js'
import { WORKFLOW } from '../support/job.js'
import { temporaryFolder } from '../support/product.js'
import { SITE, writeFiles } from './internet.js'

const FILES = {
  [WORKFLOW]: `
on: pull_request
jobs:
  test:
    runs-on: ubuntu-latest
    defaults: { run: { shell: 'stepfence {0}' } }
    steps:
      - uses: actions/checkout@v7
      - uses: ${ACTION}
      - run: npm test
`,
  'package.json': JSON.stringify({ scripts: { test: 'node test.mjs' } }),
  'test.mjs': '',
}

describeAct('a refused host, under act', () => {
  test('npm test fails with an ask that names the host, and passes after approval', async () => {
    const github = new StandIn(FILES)
    const pull = github.openPull({
      'test.mjs':
        "console.log(await (await fetch('http://data.test/')).text())\n",
    })
    const hosts = `127.0.0.1 localhost\n${SITE} data.test\n`
    const folder = writeFiles(temporaryFolder(), { hosts })
    let requests = 0
    const attempt = () => {
      const server = createServer((_, to) => to.end(`sample ${++requests}`))
      return runAct(github, pullEvent(github, pull), {
        prepare: `ip address add ${SITE}/32 dev lo; mount --bind ${join(folder, 'hosts')} /etc/hosts`,
        servers: [{ server, host: SITE, port: 80 }],
      })
    }

    const first = await attempt()
    expect(first).toMatchObject({ passed: false })
    expect(requests).toBe(0)
    const [ask, ...others] = [...github.reviews, ...github.threadComments]
      .map(({ body }) => body)
      .filter((body) => body?.includes('network/refused-host'))
    expect(others).toEqual([])
    expect(ask).toContain('data.test')

    const [id] = /\b[0-9a-f]{32}\b/.exec(ask)
    github.comment(pull, 'maintainer', `/stepfence approve ${id}`)
    expect(await attempt()).toMatchObject({
      passed: true,
      log: expect.stringContaining('sample 1'),
    })
  }, 120_000)
})
