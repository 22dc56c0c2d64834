import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { Scalar, stringify } from 'yaml'
import { UNKNOWN } from '../../src/core/word.js'
import { loadPolicy } from '../../src/policy/load.js'
import { markExpressions } from '../../src/scan/expressions.js'
import { workflowScripts } from '../../src/scan/workflow-scripts.js'
import { readWorkflow } from '../../src/scan/workflow.js'
import { checkFile } from '../../src/check/file.js'
import { places, runnerGuard } from '../support/reading.js'

const PATH = '.github/workflows/ci.yml'
const check = (content, guard = runnerGuard()) =>
  checkFile(guard, { path: PATH, content })
const job = (steps, head = 'runs-on: ubuntu-latest') =>
  `jobs:\n  test:\n    ${head}\n    steps:\n${steps}\n`
const rules = (content) => check(content).map(({ rule }) => rule)

describe('positions', () => {
  test.each([
    ['plain', '    - run: make && reboot', '5:20'],
    ['plain, folded', '    - run: make &&\n        reboot', '6:9'],
    ['single quotes', "    - run: 'echo ''é''; reboot'", '5:25'],
    [
      'double quotes',
      '    - run: "echo \\"\\u00e9\\U0001F600\\"\\n\\treboot"',
      '5:42',
    ],
    ['an escaped line end', '    - run: "make; \\\n        reboot"', '6:9'],
    [
      'literal',
      '    - run: | # reboot\n        make\n\n        \treboot',
      '8:10',
    ],
    [
      'an indentation indicator',
      '    - run: |2-\n          make\n        reboot',
      '7:9',
    ],
    ['folded', '    - run: >-\n        make &&\n        reboot', '7:9'],
    ['a tag and an anchor', '    - run: !!str &a reboot', '5:21'],
    ['flow', '    - { name: x, run: reboot }', '5:23'],
    [
      'after an expression',
      '    - run: echo ${{ github.sha }}; reboot',
      '5:36',
    ],
  ])('%s', (_, step, place) => {
    const text = job(step)
    for (const variant of [
      text,
      `\uFEFF${text}`,
      text.replaceAll('\n', '\r\n'),
    ]) {
      expect(places(check(variant))).toEqual([`floor/power ${place}`])
    }
  })

  test('each visible character maps to its own spelling, in any style', () => {
    const pieces = fc.constantFrom(
      'a',
      'é',
      '😀',
      ' ',
      '\n',
      '\t',
      '"',
      "'",
      '\\',
      '#',
      ': ',
      'long '.repeat(9),
    )
    const styles = fc.constantFrom(
      ...([
        'PLAIN',
        'QUOTE_SINGLE',
        'QUOTE_DOUBLE',
        'BLOCK_LITERAL',
        'BLOCK_FOLDED',
      ] as const),
    )
    const property = fc.property(fc.array(pieces), styles, (parts, type) => {
      const run = Object.assign(new Scalar(`x${parts.join('')}Z`), { type })
      const content = stringify(
        { jobs: { a: { steps: [{ run }] } } },
        { lineWidth: 30 },
      )
      const [{ text, originOf }] = workflowScripts(content, PATH, {})
      expect(originOf(text.indexOf('Z'))).toBe(content.indexOf('Z'))
    })
    fc.assert(property, { seed: 1, numRuns: 300 })
  })

  test('an alias is judged, once, where its text is written', () => {
    const aliased = `x: &s { run: reboot }\n${job('    - *s\n    - *s\n    - { <<: *s, name: b }')}`
    expect(places(check(aliased))).toEqual(['floor/power 1:14'])
  })

  test('a finding ends where its command does', () => {
    const [finding] = check(
      job(
        '    - run: |\n        curl \\\n          https://example.com\n        make',
      ),
    )
    expect(finding).toMatchObject({
      file: PATH,
      line: 6,
      end: { line: 7, column: 30 },
    })
  })
})

describe('expressions', () => {
  test('marks keep offsets, and braces in a string end nothing', () => {
    expect(markExpressions("a ${{ f('}}') }} b ${{ open")).toBe(
      `a ${UNKNOWN.repeat(14)} b \${{ open`,
    )
  })

  test('an expression is unknown, and is shown as it was written', () => {
    expect(check(job('    - run: rm -rf ${{ inputs.dir }}'))).toMatchObject([
      { rule: 'unknown/path', command: 'rm -rf ${{ inputs.dir }}' },
    ])
    expect(rules(job('    - run: echo ${{ a && b || c }}'))).toEqual([])
    expect(
      rules(
        job('    - run: rm -rf ${{ github.workspace }}/a ${{ runner.temp }}/b'),
      ),
    ).toEqual([])
  })

  test('a variable that the workflow spells out is known', () => {
    const withTool = (tool) =>
      rules(job('    - run: ${{ env.TOOL }} -h', `env: { TOOL: '${tool}' }`))
    expect(withTool('make')).toEqual([])
    expect(withTool('shutdown')).toEqual(['floor/power'])
    expect(withTool('${{ env.TOOL }}')).toEqual(['unknown/command'])
  })

  test('a matrix stands for each of its values', () => {
    const withMatrix = (matrix) =>
      rules(
        job(
          '    - run: rm -rf ${{ matrix.dir }}',
          `strategy: { matrix: ${matrix} }`,
        ),
      )
    expect(withMatrix('{ dir: [a, b] }')).toEqual([])
    expect(withMatrix('{ dir: [a, /usr] }')).toEqual(['floor/protected-path'])
    expect(withMatrix('{ dir: [a], include: [{ dir: /usr }] }')).toEqual([
      'floor/protected-path',
    ])
    expect(withMatrix('{ dir: [a, /usr], exclude: [{ dir: /usr }] }')).toEqual(
      [],
    )
    expect(
      withMatrix("{ dir: [a], include: '${{ fromJSON(inputs.more) }}' }"),
    ).toEqual(['unknown/path'])
    expect(withMatrix("{ dir: ['${{ inputs.dir }}'] }")).toEqual([
      'unknown/path',
    ])
  })

  test('include extends the legs that it fits, and adds the others', () => {
    const matrix =
      '{ os: [a, b], include: [{ os: a, x: { y: 1 } }, { os: c }] }'
    expect(
      readWorkflow(job('', `strategy: { matrix: ${matrix} }`), PATH).jobs[0]
        .legs,
    ).toEqual([
      { os: 'a', 'x.y': '1' },
      { os: 'b', 'x.y': '' },
      { os: 'c', 'x.y': '' },
    ])
  })
})

describe('what a step is given', () => {
  test('env comes from the workflow, the job and the step', () => {
    const removal = 'run: rm -rf "$DIR"'
    expect(rules(`env: { DIR: /usr }\n${job(`    - ${removal}`)}`)).toEqual([
      'floor/protected-path',
    ])
    expect(
      rules(
        job(`    - env: { DIR: out }\n      ${removal}`, 'env: { DIR: /usr }'),
      ),
    ).toEqual([])
  })

  test('working-directory comes from the step or the defaults', () => {
    expect(
      rules(job('    - { run: rm -rf lib, working-directory: /usr }')),
    ).toEqual(['floor/protected-path'])
    expect(
      rules(
        `defaults: { run: { working-directory: /usr } }\n${job('    - run: rm -rf lib')}`,
      ),
    ).toEqual(['floor/protected-path'])
  })

  test("the action's role is the step's", () => {
    const policy = loadPolicy(
      'roles: { reader: { capabilities: [read] } }',
      'p',
    )
    const text = job(
      '    - { uses: OWNER/stepfence@v1, with: { run: touch a, role: reader } }',
    )
    expect(check(text, runnerGuard({ policy }))).toMatchObject([
      { rule: 'role/capability' },
    ])
  })
})

describe('which steps are bash', () => {
  const BOTH =
    'runs-on: ${{ matrix.os }}\n    strategy: { matrix: { os: [ubuntu-latest, windows-latest] } }'
  test.each([
    ['shell: pwsh', undefined, false],
    ['shell: cmd', undefined, false],
    ['shell: python', undefined, false],
    ['shell: /usr/bin/env node {0}', undefined, false],
    ['name: a', 'runs-on: windows-2025', false],
    ['name: a', 'defaults: { run: { shell: powershell } }', false],
    ["if: runner.os == 'Windows'", BOTH, false],
    ["if: ${{ always() && startsWith(matrix.os, 'windows') }}", BOTH, false],
    ["if: runner.os == 'Windows' || true", BOTH, true],
    ["if: ${{ !(a && runner.os == 'Windows' && b) }}", BOTH, true],
    ['name: a', BOTH, true],
    ['name: a', 'runs-on: ${{ inputs.os }}', true],
    ['shell: bash', 'runs-on: windows-2025', true],
    ['shell: bash -el {0}', undefined, true],
    ['shell: uv run bash {0}', undefined, true],
    ['shell: stepfence {0}', 'runs-on: windows-2025', true],
  ])('%s, in a job with %s', (key, head, isBash) => {
    expect(rules(job(`    - ${key}\n      run: reboot`, head))).toEqual(
      isBash ? ['floor/power'] : [],
    )
  })

  test("this action's `run` is read, and another's is not", () => {
    expect(
      places(
        check(
          job('    - uses: OWNER/stepfence@v1\n      with: { Run: reboot }'),
        ),
      ),
    ).toEqual(['floor/power 6:20'])
    expect(
      rules(job('    - uses: other/action@v1\n      with: { run: reboot }')),
    ).toEqual([])
  })

  test("a composite action's steps are read", () => {
    const content =
      'runs:\n  using: composite\n  steps:\n    - { shell: bash, run: reboot }\n'
    expect(
      places(checkFile(runnerGuard(), { path: 'tools/action.yml', content })),
    ).toEqual(['floor/power 4:27'])
  })
})

describe('bad input', () => {
  const many = (count, line) =>
    Array.from({ length: count }, (_, n) => line(n)).join('\n')
  test.each([
    ['bad YAML', job('    - run: "open'), 'unknown/syntax'],
    [
      'a repeated key',
      job('    - run: reboot\n      run: make'),
      'unknown/syntax',
    ],
    [
      'a second document',
      `on: push\n---\n${job('    - run: reboot')}`,
      'unknown/syntax',
    ],
    ['a missing anchor', job('    - run: *a'), 'unknown/syntax'],
    ['a list for `run`', job('    - run: [reboot]'), 'unknown/syntax'],
    ['a mapping for `steps`', job('      run: reboot'), 'unknown/syntax'],
    ['a merge of itself', 'jobs: &a { <<: *a }', 'unknown/syntax'],
    ['deep nesting', `jobs: ${'['.repeat(20_000)}`, 'unknown/too-large'],
    ['a huge file', `# ${'x'.repeat(600_000)}`, 'unknown/too-large'],
    [
      'aliases that multiply',
      `s: &s\n${many(900, () => '- run: make')}\njobs:\n${many(900, (n) => `  j${n}: { steps: *s }`)}`,
      'unknown/too-large',
    ],
  ])('%s is never allowed', (_, content, rule) => {
    expect(check(content)).toMatchObject([{ rule, verdict: 'ask', file: PATH }])
    expect(check(content, runnerGuard({ strict: true }))).toMatchObject([
      { verdict: 'deny' },
    ])
  })

  test.each(['', '# nothing\n', 'on: push\njobs:\n'])(
    '%j holds no scripts',
    (content) => {
      expect(check(content)).toEqual([])
    },
  )
})

test('the shell that init gives a matrix leaves PowerShell steps unread', () => {
  const head = [
    'runs-on: ${{ matrix.os }}',
    'strategy: { matrix: { os: [ubuntu-latest, windows-latest] } }',
    `defaults: { run: { shell: "\${{ contains(matrix.os, 'windows') && 'pwsh' || 'stepfence {0}' }}" } }`,
  ].join('\n    ')
  const step = (system) =>
    `    - if: runner.os == '${system}'\n      run: Get-ChildItem`
  expect(rules(job(step('Windows'), head))).toEqual([])
  expect(rules(job(step('Linux'), head))).toEqual(['unknown/program'])
})

describe('parallel groups', () => {
  test.each([
    ['in a flow list', '    - parallel: [{run: reboot}]', '5:24'],
    [
      'nested',
      '    - parallel:\n      - parallel:\n        - run: reboot',
      '7:16',
    ],
    [
      'beside a run',
      '    - run: make\n      parallel: [{run: reboot}]',
      '6:24',
    ],
    [
      'through an alias',
      '    - with: &a [{run: reboot}]\n    - parallel: *a',
      '5:23',
    ],
    [
      "in this action's input",
      '    - parallel:\n      - uses: o/stepfence@v1\n        with: {run: reboot}',
      '7:21',
    ],
    [
      'among background steps',
      '    - {id: a, run: reboot, background: true}\n    - wait: [a]\n    - wait-all:\n    - cancel: a\n    - parallel: []',
      '5:20',
    ],
  ])('%s', (_, steps, place) => {
    expect(places(check(job(steps)))).toEqual([`floor/power ${place}`])
  })

  test("have the job's variables and shell", () => {
    const steps = '    - parallel: [{run: rm -rf $DIR}]'
    expect(rules(job(steps, 'env: { DIR: /usr }'))).toEqual([
      expect.stringMatching(/^floor\//),
    ])
    expect(rules(job(steps, 'defaults: { run: { shell: pwsh } }'))).toEqual([])
  })

  test('are read in a composite action, though GitHub refuses them there', () => {
    expect(rules('runs: {steps: [{parallel: [{run: reboot}]}]}')).toEqual([
      'floor/power',
    ])
  })

  test.each([
    'parallel: {run: reboot}',
    'parallel: [reboot]',
    '&a {parallel: [*a]}',
  ])('%s is never allowed', (step) => {
    expect(rules(job(`    - ${step}`))).toEqual(['unknown/syntax'])
  })
})

test.each([
  ['./ci', true],
  ['.\\ci', true],
  ['$/ci', true],
  ['$/', true],
  ['Example/App/ci@v1', true],
  ['example/other/ci@v1', false],
])('the `run` input of %s is read: %s', (uses, isRead) => {
  const guard = runnerGuard({ env: { GITHUB_REPOSITORY: 'example/app' } })
  const content = job(`    - uses: ${uses}\n      with: { run: reboot }`)
  expect(check(content, guard)).toHaveLength(isRead ? 1 : 0)
})

describe('the default shell', () => {
  const isRead = (runsOn, matrix?, step = {}) =>
    rules(
      stringify({
        jobs: {
          test: {
            'runs-on': runsOn,
            strategy: { matrix },
            steps: [{ run: 'reboot', ...step }],
          },
        },
      }),
    ).includes('floor/power')
  const OS = '${{ matrix.os }}'

  test.each([
    ['windows-${{ inputs.v }}', undefined],
    ['Windows-${{ inputs.linux }}', undefined],
    ['${{ needs.a.outputs.prefix }}windows.large', undefined],
    [['self-hosted', 'WINDOWS', '${{ inputs.arch }}'], undefined],
    [{ group: 'big', labels: 'windows-${{ vars.V }}' }, undefined],
    [{ labels: ['windows-${{ vars.V }}'] }, undefined],
    ["${{ format('windows-{0}', inputs.v) }}", undefined],
    ["${{ FORMAT('{0}-{1}', matrix.OS, inputs.v) }}", { os: ['windows'] }],
    ["${{ inputs.arm && 'windows-11-arm' || 'windows-2025' }}", undefined],
    ["${{ case(inputs.arm, 'windows-11-arm', 'windows-2025') }}", undefined],
    ['${{ fromJSON(\'["self-hosted", "windows"]\') }}', undefined],
    ['${{ fromJSON(matrix.os) }}', { os: ['{"labels": ["windows"]}'] }],
    ['windows-${{ matrix.v }}', '${{ fromJSON(needs.a.outputs.matrix) }}'],
    [OS, { os: ['windows-${{ inputs.v }}'] }],
    [OS, { os: ['windows-2025', ['self-hosted', 'windows']] }],
    [OS, { os: [{ group: 'a', labels: ['windows'] }] }],
    ['${{ matrix.os.labels }}', { os: [{ labels: ['a', 'windows'] }] }],
    [
      "${{ matrix.os == 'w' && 'windows-2025' || 'ubuntu-latest' }}",
      { os: ['w'] },
    ],
  ])('is PowerShell on %j with %j', (runsOn, matrix) => {
    expect(isRead(runsOn, matrix)).toBe(false)
  })

  test.each([
    ['${{ inputs.windows }}', undefined],
    ['${{ inputs.os }}-latest', undefined],
    ['ubuntu-${{ inputs.windows }}', undefined],
    ["${{ inputs.os || 'windows-latest' }}", undefined],
    ["${{ inputs.a && 'windows-latest' || 'ubuntu-latest' }}", undefined],
    ["${{ inputs.os == 'windows' && 'big' || 'small' }}", undefined],
    ["${{ case(inputs.a, 'windows-2025', 'macos-15') }}", undefined],
    ["${{ format('{1}', 'windows', inputs.os) }}", undefined],
    ["${{ format(inputs.shape, 'windows') }}", undefined],
    ["${{ newer('windows') }}", undefined],
    [OS, { os: ['windows-2025', ['self-hosted', 'linux']] }],
    [OS, { os: ['windows-2025'], include: [{ os: ['self-hosted'] }] }],
    [OS, { os: ['windows-2025'], include: '${{ fromJSON(inputs.more) }}' }],
    ["${{ matrix.a && 'ubuntu-latest' || 'windows-2025' }}", { a: ['false'] }],
    ["${{ matrix.a && 'windows-2025' || 'ubuntu-latest' }}", { a: [false] }],
  ])('may be bash on %j with %j', (runsOn, matrix) => {
    expect(isRead(runsOn, matrix)).toBe(true)
  })

  test.each([
    [{ shell: 'bash', if: "runner.os == 'Windows'" }, true],
    [{ shell: '${{ inputs.shell }}', if: "runner.os == 'Windows'" }, true],
    [{ shell: "${{ runner.os == 'Windows' && 'pwsh' || 'python' }}" }, false],
    [{ if: "!(runner.os == 'Linux' || runner.os == 'macOS')" }, false],
    [{ if: "endsWith(matrix.os, '2025') && (inputs.a || inputs.b)" }, false],
    [{ if: "${{ runner.os == 'Windows' }} " }, true],
    [{ if: "runner.os == 'Windows' || failure()" }, true],
  ])('with %j, bash may run it: %s', (step, expected) => {
    const matrix = { os: ['ubuntu-latest', 'windows-2025'] }
    expect(isRead(OS, matrix, step)).toBe(expected)
  })

  test('an expression that doubles its text is unknown', () => {
    const nested = `${"format('{0}{0}{0}{0}', ".repeat(20)}'windows'${')'.repeat(20)}`
    expect(isRead(`\${{ ${nested} }}`)).toBe(true)
  })
})
