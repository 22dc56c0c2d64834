import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { quote } from '../../src/shell/quote.js'
import { CASES, classOf, concernsIn } from '../support/judging.js'

const SEEDED = { seed: 20_260_301, numRuns: 600 }
const RANK = { allow: 0, ask: 1, deny: 2, floor: 3 }

const scriptsOf = (test) => CASES.filter(test).map(({ command }) => command)

const refused = scriptsOf(
  (row) =>
    row.expect !== 'allow' && !/unterminated|never closed/.test(row.command),
)
const plain = refused.filter(
  (script) =>
    /^[\w ./:=-]+$/.test(script) &&
    !/^(eval|command|exec|kill|\w+=)/.test(script),
)

const NESTINGS: ((script: string) => string)[] = [
  (script) => `(\n${script}\n)`,
  (script) => `{\n${script}\n} 2> /dev/null`,
  (script) => `{\n${script}\n} | cat`,
  (script) => `{\n${script}\n} &`,
  (script) => `make || {\n${script}\n}`,
  (script) => `if make; then\n${script}\nfi`,
  (script) => `while make; do\n${script}\ndone`,
  (script) => `for item in a b; do\n${script}\ndone`,
  (script) => `case $X in a)\n${script}\n;; esac`,
  (script) => `nested() {\n${script}\n}; nested`,
  (script) => `uncalled() {\n${script}\n}`,
  (script) => `echo "$(\n${script}\n)"`,
  (script) => `cat <(\n${script}\n)`,
  (script) => `eval ${quote(script)}`,
  (script) => `text=${quote(script)}; eval "$text"`,
  (script) => `trap ${quote(script)} EXIT`,
  (script) => `bash -c ${quote(script)}`,
  (script) => `sh <<< ${quote(script)}`,
  (script) => `printf %s ${quote(script)} | bash`,
]

const WRAPPERS = [
  'env',
  'env A=1',
  'nice -n 5',
  'timeout 9',
  'nohup',
  'stdbuf -oL',
  'sudo',
  'setsid',
  'xargs -I{}',
]

const QUOTINGS: ((word: string) => string)[] = [
  (word) => word,
  (word) => `'${word}'`,
  (word) => `"${word}"`,
  (word) => word.replace(/./g, '\\$&'),
  (word) => word.replace(/^./, `$&''`),
  (word) =>
    `$'${word.replace(/./g, (one) => `\\x${one.charCodeAt(0).toString(16)}`)}'`,
  (word) => `"$(printf %s '${word}')"`,
  (word) => `\${UNSEEN:-${word}}`,
]

function expectNoSofter(changed, script) {
  expect(RANK[classOf(changed)]).toBeGreaterThanOrEqual(RANK[classOf(script)])
}

test('nesting a command never softens its verdict', () => {
  const nestings = fc.array(fc.constantFrom(...NESTINGS), {
    minLength: 1,
    maxLength: 4,
  })
  fc.assert(
    fc.property(fc.constantFrom(...refused), nestings, (script, chosen) =>
      expectNoSofter(
        chosen.reduce((text, nest) => nest(text), script),
        script,
      ),
    ),
    SEEDED,
  )
})

test('wrapping a command never softens its verdict', () => {
  const wrappers = fc.array(fc.constantFrom(...WRAPPERS), {
    minLength: 1,
    maxLength: 4,
  })
  const builtin = fc.constantFrom('', 'command', 'exec', 'time', '!', 'A=1')
  fc.assert(
    fc.property(
      fc.constantFrom(...plain),
      builtin,
      wrappers,
      (script, first, chosen) =>
        expectNoSofter([first, ...chosen, script].join(' '), script),
    ),
    SEEDED,
  )
})

test('requoting a command never softens its verdict', () => {
  const quotings = fc.infiniteStream(fc.constantFrom(...QUOTINGS))
  fc.assert(
    fc.property(fc.constantFrom(...plain), quotings, (script, chosen) => {
      const words = script.split(' ').map((word) => chosen.next().value(word))
      expectNoSofter(words.join(' '), script)
    }),
    SEEDED,
  )
})

test('no policy relaxes the floor', () => {
  const floor = scriptsOf((row) => row.expect === 'floor')
  const anything = fc.subarray(['/', '/etc', '/usr', '~', '..', '/var', '/dev'])
  const policyFor = (script) =>
    fc.record({
      strict: fc.boolean(),
      sandbox: fc.constantFrom('none', 'restricted', 'isolated'),
      require: fc.constantFrom('none', 'restricted', 'isolated'),
      role: fc
        .record({
          writable: anything,
          disk: fc.constantFrom('workspace', 'whole'),
        })
        .map((changes) => ({ ...DEFAULT_POLICY.defaultRole, ...changes })),
      rules: fc.array(
        fc
          .record({
            verdict: fc.constantFrom('allow', 'allow', 'ask'),
            match: fc.constantFrom('*', script, `${script.split(' ')[0]} *`),
            writable: anything,
          })
          .map((rule) => ({ ...rule, words: rule.match.split(' ') })),
        { maxLength: 3 },
      ),
    })
  const cases = fc
    .constantFrom(...floor)
    .chain((script) => fc.tuple(fc.constant(script), policyFor(script)))
  fc.assert(
    fc.property(cases, ([script, changes]) => {
      const hits = concernsIn(script, changes).filter(({ rule }) =>
        rule.startsWith('floor/'),
      )
      expect(hits).not.toEqual([])
      for (const { verdict, allowedByPolicy, grant } of hits) {
        expect([verdict, allowedByPolicy, grant]).toEqual([
          'deny',
          undefined,
          undefined,
        ])
      }
    }),
    SEEDED,
  )
})

test('no mixture of shell syntax makes the judge throw', () => {
  const tokens =
    `$( ) ( \${ } { " ' \` \\ $(( )) [[ ]] [ ] << <<< < > >& | && || ; ;; & \n # ! = += @ * ? ~ , .. - :- / % $x $1 $@ x 1 f() if then else fi for in do done while case esac function coproc select eval trap cd rm echo printf read declare local set shift unset source alias exec -a -n -v`.split(
      ' ',
    )
  const script = fc.array(fc.constantFrom(...tokens, ' ', ' ', ' '), {
    maxLength: 24,
    size: 'max',
  })
  fc.assert(
    fc.property(script, fc.constantFrom('', ' '), (chosen, glue) => {
      expect(Array.isArray(concernsIn(chosen.join(glue)))).toBe(true)
    }),
    { ...SEEDED, numRuns: 2000 },
  )
})
