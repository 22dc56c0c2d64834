import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import Ajv from 'ajv'
import { parse } from 'yaml'
import { UserError } from '../../src/core/errors.js'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { loadPolicy } from '../../src/policy/load.js'
import { jsonSchema } from '../../src/policy/schema.js'
import { REPOSITORY } from '../support/product.js'
import { expectCurrent } from '../support/reading.js'

const STORED = readFileSync(
  join(REPOSITORY, '__tests__/fixtures/policy/version-1.yml'),
  'utf8',
)
const load = (text) => ({
  ...loadPolicy(text, 'policy.yml'),
  digest: '',
  text: undefined,
})

describe('a valid policy', () => {
  test('a stored version 1 policy keeps its meaning', () => {
    const defaultRole = {
      capabilities: ['read', 'write', 'code'],
      disk: 'workspace',
      readable: ['/opt/data'],
      writable: ['~/.cache/tool'],
      hosts: ['npm', '*.example.com', 'db.example.org:5432'],
      ports: [5432],
      background: 'step',
      env: ['PGPASSWORD'],
      export: ['VERSION'],
      secrets: {},
      inject: {},
      'read-only': [],
      limits: {
        memory: { percent: 50 },
        cpu: 5400,
        time: 5400,
        processes: 512,
        'open-files': 1024,
        output: 1048576,
      },
    }
    const { rules, ...rest } = load(STORED)
    expect(rest).toEqual({
      digest: '',
      strict: true,
      require: { linux: 'isolated', macos: 'none', windows: 'none' },
      scan: { ignore: ['install.sh', 'vendor/**'] },
      approval: {
        lasts: 'commit',
        merged: false,
        self: 'nobody',
        never: ['our-agent'],
        trusted: ['dependabot[bot]'],
      },
      defaultRole,
      roles: {
        release: {
          ...defaultRole,
          hosts: ['uploads.example.com'],
          secrets: { RELEASE_TOKEN: ['uploads.example.com'] },
          limits: {
            ...DEFAULT_POLICY.defaultRole.limits,
            memory: { bytes: 2147483648 },
          },
        },
        reader: { ...defaultRole, capabilities: ['read'] },
      },
    })
    expect(rules).toMatchObject([
      {
        words: ['mvn', '*'],
        verdict: 'allow',
        hosts: ['maven'],
        writable: ['~/.m2'],
      },
      { words: ['sudo', 'apt-get', 'install', '-y', 'jq'], verdict: 'allow' },
      { words: ['git', 'commit', '-m', 'a b'], verdict: 'ask' },
      { words: ['terraform', 'apply', '*'], reason: 'People make releases.' },
    ])
  })

  test.each([
    '',
    '\n',
    '# nothing yet\n',
    '---\n',
    '{}',
    'version: 1',
    'hosts:\nrules:\nroles:\nscan:\nlimits:\n',
  ])('%j is the default policy', (text) =>
    expect(load(text)).toEqual(DEFAULT_POLICY),
  )

  test.each([
    ['a BOM', `\uFEFF${STORED}`],
    ['CRLF', STORED.replaceAll('\n', '\r\n')],
    ['CR', STORED.replaceAll('\n', '\r')],
    ['JSON', JSON.stringify(parse(STORED), null, '\t')],
  ])('%s changes nothing', (_, text) =>
    expect(load(text)).toEqual(load(STORED)),
  )

  test('anchors and merge keys work', () => {
    const { roles } = load(
      'roles:\n  a: &a { hosts: [npm] }\n  b: { <<: *a, ports: [1] }',
    )
    expect(roles.b).toMatchObject({ hosts: ['npm'], ports: [1] })
  })

  test('an empty list in a role replaces the default one', () => {
    expect(
      load('hosts: [npm]\nroles:\n  offline:\n    hosts:\n').roles.offline
        .hosts,
    ).toEqual([])
  })

  test('one tier holds for every system, and an unnamed system keeps the default', () => {
    expect(load('require: none').require).toEqual({
      linux: 'none',
      macos: 'none',
      windows: 'none',
    })
    expect(load('require: { macos: none }').require).toEqual({
      ...DEFAULT_POLICY.require,
      macos: 'none',
    })
  })
})

describe('an error gives the file, the line and the way out', () => {
  test.each([
    [
      'version: 1\nstrcit: true',
      'policy.yml:2:1: Unknown key `strcit`. Did you mean `strict`?',
    ],
    [
      'roles:\n  ci:\n    host: [npm]',
      'policy.yml:3:5: Unknown key `host` in `roles.ci`. Did you mean `hosts`?',
    ],
    [
      'rules:\n  - match: a\n    verdict: ask\n    resaon: b',
      ':4:5: Unknown key `resaon` in `rules[0]`. Did you mean `reason`?',
    ],
    ['limits: { open_files: 1 }', 'Did you mean `open-files`?'],
    ['require: { mac: none }', 'Did you mean `macos`?'],
    ['approval: { zzzzzz: 1 }', 'of: lasts, merged, self, never, trusted.'],
    ['floor: off', 'No key relaxes the floor.'],
    ['version: 2', ':1:10: `version` must be 1, not 2.'],
    ['strict: yes', '`strict` must be true or false.'],
    ['disk: all', '`disk` must be one of workspace, whole, not "all".'],
    ['require: strong', '`require` must be one of isolated, restricted, none'],
    ['require: { linux: strong }', '`require.linux` must be one of'],
    ['hosts: npm', '`hosts` must be a list'],
    ['capabilities:', '`capabilities` must be a list'],
    ['ports: [70000]', '`ports[0]` must be at most 65535.'],
    ['limits: { memory: 2GB }', 'KiB, MiB or GiB'],
    ['limits: { memory: 101% }', 'cannot be above 100%'],
    ['limits: { time: 30 }', 's, m or h'],
    ['limits: { time: 0s }', 'above zero'],
    ['limits: { time: 9999h }', 'cannot be above 500h'],
    ['writable: [$HOME/x]', 'no wildcard or variable'],
    ["approval: { never: ['@agent'] }", 'without the @'],
    ["scan: { ignore: ['!a'] }", 'cannot start with !'],
    ['secrets: { A B: [npm] }', 'the name of a variable'],
    ['rules:\n  - { match: make }', ':2:5: `rules[0].verdict` is missing.'],
    ['rules: [{ match: a | b, verdict: deny }]', 'quote the `|`'],
    ['rules: [{ match: a#b, verdict: deny }]', 'quote the `#`'],
    ['rules: [{ match: "a \'b", verdict: deny }]', 'quote that is not closed'],
    ["rules: [{ match: '', verdict: deny }]", 'must name a command'],
    ['- a', 'The policy must be a mapping'],
    ['strict: true\nstrict: false', ':2:1: Not valid YAML'],
    ['scan:\n\tignore: []', ':2:1: Not valid YAML'],
    ['strict: true\n---\nstrict: false', ':2:1: Not valid YAML'],
    [
      'version: 1\nhosts: [*.example.com]',
      ':2:9: Not valid YAML: no anchor is named .example.com.',
    ],
    ['__proto__: { strict: true }', 'Unknown key `__proto__`'],
    ['#'.repeat(200_000), 'larger than 128 KiB'],
  ])('case %#', (text, message) => {
    expect(() => load(text)).toThrow(UserError)
    expect(() => load(text)).toThrow(message)
  })

  test('aliases that multiply are refused', () => {
    const levels = Array.from(
      { length: 12 },
      (_, n) => `k${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`,
    )
    expect(() => load(['k0: &a0 [x]', ...levels].join('\n'))).toThrow(
      'expand to too much',
    )
  })
})

describe('the JSON Schema', () => {
  test('schema/stepfence.schema.json is current', () =>
    expectCurrent('schema/stepfence.schema.json', JSON.stringify(jsonSchema())))

  test('it takes what loads, and refuses what does not', () => {
    const validate = new Ajv().compile(jsonSchema())
    expect(validate(parse(STORED))).toBe(true)
    for (const text of [
      'strcit: true',
      'limits: { time: 30 }',
      'roles: { a: { disk: all } }',
      'rules: [{ match: a }]',
    ]) {
      expect(validate(parse(text))).toBe(false)
    }
  })
})
