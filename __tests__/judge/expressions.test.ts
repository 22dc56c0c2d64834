import { expect, test } from '@jest/globals'
import { markByType } from '../../src/scan/expression-types.js'
import { workflowScripts } from '../../src/scan/workflow-scripts.js'
import { classOf } from '../support/judging.js'

// `<<x>>` is short for `${{ x }}`. The verdicts are model-labelled.

const spelled = (script) => script.replace(/<<(.+?)>>/g, '$${{ $1 }}')

const VERDICTS = {
  allow: [
    `if <<github.ref == 'refs/heads/main'>>; then make; fi`,
    'if <<inputs.a != 1>>; then make; fi',
    'if ! <<inputs.n > 3>>; then make; fi',
    'if <<!inputs.skip>>; then make; fi',
    `if <<contains(github.head_ref, 'x')>>; then make; fi`,
    `<<startsWith(github.ref, 'refs/tags/')>> && make dist`,
    `"<<endsWith(inputs.a, '}}')>>" || exit 1`,
    'while <<false>>; do make; done',
    'if <<(inputs.a == 1) && (inputs.b == 2 || !inputs.c)>>; then make; fi',
    `if <<inputs.a && 'true' || 'false'>>; then make; fi`,
    'if <<toJSON(inputs.a == 1)>>; then make; fi',
    'if <<success() && github.ref_protected>>; then make; fi',
    'ok=<<inputs.a == 1>>; if $ok; then make; fi',
    'rm -rf "out/<<github.run_id>>-<<github.run_attempt>>"',
    'rm -rf out-<<github.run_number>><<github.run_attempt>>',
    'rm -rf "$RUNNER_TEMP/<<GITHUB.SHA>>"',
    `rm -rf /tmp/<<github['sha']>>/*`,
    'rm -rf <<runner.os>>/<<runner.arch>>',
    'rm -rf shard-<<strategy.job-index>> <<42>>',
    'rm -rf preview/pr-<<github.event.pull_request.number>>',
    'rm -rf out/<<github.event.pull_request.head.sha || github.sha>>/*',
    `rm -rf cache/<<hashFiles('**/lock')>>`,
    `rm -rf target/<<inputs.fast && 'release' || 'debug'>>`,
    `rm -rf <<format('out/{0}-{1}', runner.os, github.sha)>>`,
    `rm -rf out/<<case(inputs.a == 1, 'one', 'other')>>`,
    'rm -rf out/<<inputs.a == 1>>',
    'd=out/<<github.sha>>; mkdir -p $d; cd $d; rm -rf ./*',
    'mv dist dist-<<github.sha>>',
    'bash -c "echo <<github.sha>>"',
    './out/<<github.sha>>/test.sh',
  ],
  ask: [
    'rm -rf out/<<github.head_ref>>',
    'rm -rf out/<<github.ref_name>>',
    'rm -rf out/<<github.event.pull_request.title>>',
    'rm -rf out/<<github.event.inputs.number>>',
    'rm -rf out/<<github.event.client_payload.sha>>',
    'rm -rf out/<<inputs.sha>>',
    'rm -rf out/<<steps.a.outputs.result>>',
    'rm -rf out/<<needs.a.outputs.result>>',
    'rm -rf out/<<github[inputs.key]>>',
    `rm -rf out/<<inputs.a && 'x' || inputs.y>>`,
    'rm -rf out/<<inputs.y || github.sha>>',
    'rm -rf out/<<inputs.a == 1 && inputs.y>>',
    'rm -rf out/<<!inputs.a && inputs.y>>',
    `rm -rf out/<<inputs.a && '../..' || 'x'>>`,
    `rm -rf <<inputs.a && '/etc' || 'x'>>`,
    `rm -rf <<inputs.a && 'x /etc' || 'x'>>`,
    `rm -rf <<inputs.a && 'out' || ''>>/*`,
    `rm -rf <<inputs.a && 'out'>>/*`,
    'rm -rf <<github.event.number>>/*',
    `rm -rf "<<hashFiles('lock')>>/usr"`,
    `rm -rf <<format('{0}/{1}', github.sha, inputs.y)>>`,
    `rm -rf <<format('../{0}', github.sha)>>`,
    `rm -rf <<case(inputs.a == 1, inputs.y, 'other')>>`,
    'rm -rf <<fromJSON(inputs.y)>>',
    `rm -rf <<join(inputs.y, '==')>>`,
    `rm -rf $<<inputs.a && 'HOME' || 'PWD'>>`,
    `rm -rf ~<<inputs.a && 'root' || 'runner'>>`,
    'rm -rf ~/<<github.sha>>',
    'rm -rf <<github.sha>>/../../other',
    'if <<inputs.a>>; then make; fi',
    'if <<inputs.a == 1 || inputs.b>>; then make; fi',
    `<<inputs.a == 1 && 'reboot' || 'true'>>`,
    `<<inputs.a && 'true' || ''>> reboot`,
    `<<'a == b'>>`,
    '<<github.sha>>',
    'kill <<github.run_id>>',
    'curl https://<<github.sha>>.example.com',
  ],
  floor: [
    'rm -rf /etc/<<github.sha>>',
    'if <<inputs.a == 1>>; then reboot; fi',
    '<<false>> && rm -rf /usr',
    'rm -rf <<github.sha>> /usr',
    'shred <<github.run_id>>',
    'rm -rf <<github.sha>>/../..',
  ],
}

function inWorkflow(run, env = {}) {
  const steps = [{ run, env }]
  const content = JSON.stringify({
    jobs: { a: { 'runs-on': 'ubuntu-latest', steps } },
  })
  const [script] = workflowScripts(content, 'ci.yml', {})
  return classOf(script.text, { env: script.env })
}

test.each(Object.entries(VERDICTS))(
  'expressions that get %s',
  (verdict, all) => {
    const scripts = all.map(spelled)
    expect(scripts.filter((it) => classOf(markByType(it)) !== verdict)).toEqual(
      [],
    )
    expect(scripts.filter((it) => inWorkflow(it) !== verdict)).toEqual([])
  },
)

test("a type reaches the script through a step's env", () => {
  const run = 'if $IS_MAIN; then rm -rf "out/$ID"; fi'
  const env = {
    IS_MAIN: spelled('<<inputs.a == 1>>'),
    ID: spelled('<<github.sha>>'),
  }
  expect(inWorkflow(run, env)).toBe('allow')
  expect(inWorkflow(run, { ...env, ID: spelled('<<github.head_ref>>') })).toBe(
    'ask',
  )
})
