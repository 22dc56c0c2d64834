import { execFileSync, spawnSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { isKnown } from '../../src/core/word.js'
import { evaluateScript } from '../../src/shell/entry.js'
import { mayEqual } from '../../src/shell/pattern.js'
import { describeIf, temporaryFolder } from '../support/product.js'

// Real bash only ever prints these words, in an empty folder.

const HOME = '/home/some one'
const SET_UP = `
  one=abc; two='a  b'; padded=' x y '; empty=; path=/usr/lib/file.tar.gz
  colons=a::b:; name=one; list=(p 'q r' '' s); none=(); set -- first 'se cond' ''
`

const NAMES = [
  'one',
  'two',
  'padded',
  'empty',
  'path',
  'colons',
  'missing',
  '1',
  '2',
  '4',
]
const OPERATIONS = [
  ...[
    '',
    ':-d',
    '-d',
    ':+d e',
    '+"d e"',
    ':-$two',
    ':-"$two"',
    `:-'d e'`,
    ':-~',
  ],
  ...[
    '#?',
    '#*/',
    '##*/',
    '%.*',
    '%%.*',
    '%/*',
    '#[a-c]',
    '%[!a]',
    '#"a "',
    '#$one',
  ],
  ...[
    '/b/X',
    '//[ab]/',
    '// /_',
    '/#a/X',
    '/%c/X',
    '//\\//:',
    '/b*/<&>',
    '//?/&&',
  ],
  ...[':1', ':1:2', ': -2', ':0:0', '^', '^^', ',,', '@U'],
]
const FIXED = [
  ...[
    'a',
    'b/c',
    '-',
    '=',
    ',',
    ':',
    '\\ ',
    '\\$',
    '\\\\',
    '\\"',
    "''",
    '""',
    `'$one x'`,
  ],
  ...[
    `$'a\\tb'`,
    `$'\\x41\\101'`,
    '"a\\b\\$"',
    '~/',
    '{a,b}',
    '{,x}',
    '{1..3}',
    '{c..a}',
  ],
  ...[
    '{08..10}',
    '{1..7..3}',
    '{a}',
    '{a,{b,c}d}',
    '{"a b",$two}',
    '\\{a,b}',
    '{}',
  ],
]
const EXPANSIONS = [
  ...[
    '$one',
    '$two',
    '$padded',
    '$empty',
    '$colons',
    '$@',
    '$*',
    '$#',
    '${#path}',
    '${!name}',
  ],
  ...[
    '${list[@]}',
    '${list[*]}',
    '${list[1]}',
    '${list[-1]}',
    '${#list[@]}',
    '${none[@]}',
  ],
  ...[
    '${list[@]:1:2}',
    '${@:2}',
    '${list[@]/#/-}',
    '$(echo a  b)',
    '$(echo "$two")',
  ],
  ...[
    `$(printf '%s-%s\\n' a b c)`,
    '$(dirname $path)',
    '$(basename $path .gz)',
    '$(echo -n)',
  ],
]

const expansion = fc.oneof(
  fc.constantFrom(...EXPANSIONS),
  fc
    .tuple(fc.constantFrom(...NAMES), fc.constantFrom(...OPERATIONS))
    .map(([name, operation]) => `\${${name}${operation}}`),
)
const word = fc
  .array(
    fc.oneof(
      fc.constantFrom(...FIXED),
      expansion,
      expansion.map((text) => `"${text}"`),
    ),
    { minLength: 1, maxLength: 3 },
  )
  .map((parts) => parts.join(''))

function judgedFields(script) {
  const calls: string[][] = []
  const ignore = () => undefined
  evaluateScript(
    script,
    {
      workspace: '/app',
      home: HOME,
      folder: '/app',
      name: 'bash',
      hasUnknownArguments: false,
      endsOnFailure: false,
      isInherited: () => false,
      variable: (name) => [name === 'HOME' ? [HOME] : []],
    },
    {
      program: ({ argv: [name, ...args] }) =>
        name === 'show' && calls.push(args),
      listing: ignore,
      builtin: ignore,
      redirection: ignore,
      source: ignore,
      problem: ignore,
    },
  )
  return calls
}

function bashFields(lines) {
  const show = `show() { for field; do printf '%s\\1' "$field"; done; printf '\\0'; }`
  return execFileSync('bash', ['--noprofile', '--norc'], {
    input: [show, SET_UP, ...lines].join('\n'),
    cwd: temporaryFolder(),
    env: { HOME, PATH: process.env.PATH },
    encoding: 'utf8',
  })
    .split('\0')
    .map((line) => line.split('\x01').slice(0, -1))
}

const version = spawnSync('bash', [
  '-c',
  '((BASH_VERSINFO * 100 + BASH_VERSINFO[1] >= 502))',
])

describeIf(version.status === 0, 'bash 5.2', 'word expansion', () => {
  test.each([
    ['the usual IFS', ''],
    ['a colon in IFS', 'IFS=": "; '],
  ])('agrees with real bash on harmless words, with %s', (_, start) => {
    const lines = fc
      .sample(word, { seed: 20_260_302, numRuns: 1500 })
      .map((text) => `${start}show ${text}`)
    const real = bashFields(lines)
    const results = lines.map((line, index) => ({
      line,
      real: real[index],
      judged: judgedFields(`${SET_UP}\n${line}`),
    }))
    const agrees = ({ real, judged }) =>
      judged.some(
        (fields) =>
          fields.length === real.length &&
          fields.every((field, index) => mayEqual(field, real[index])),
      )
    expect(results.filter((result) => !agrees(result)).slice(0, 12)).toEqual([])
    const exact = results.filter(
      ({ judged }) => judged.length === 1 && judged[0].every(isKnown),
    )
    expect(exact.length).toBeGreaterThan(lines.length * 0.99)
  })
})
