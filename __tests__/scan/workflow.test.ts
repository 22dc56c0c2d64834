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
