import { describe, expect, test } from '@jest/globals'
import { DEFAULT_POLICY } from '../../src/core/policy.js'
import { HOME, classOf, concernsIn, rulesIn } from '../support/judging.js'

function rule(verdict, match, more = {}) {
  return { verdict, match, words: match.split(' '), ...more }
}

function role(changes) {
  return { role: { ...DEFAULT_POLICY.defaultRole, ...changes } }
}

describe('a deny rule', () => {
  const rules = [
    rule('deny', 'terraform apply *', { reason: 'People make releases.' }),
    rule('deny', 'git push * --force *'),
    rule('deny', './deploy.sh *'),
    rule('deny', 'eval *'),
    rule('allow', 'terraform *'),
  ]

  test.each([
    'terraform apply',
    'terraform apply -auto-approve',
    'terraform -chdir=infra apply',
    '/usr/local/bin/terraform apply',
    'sudo env A=1 timeout 5 terraform apply',
    `bash -c 't=terraform; $t "app"ly'`,
    'git -C app push origin --force',
    'git --no-pager push --force',
    'cd scripts && ../deploy.sh',
    'eval true',
  ])('refuses %s', (script) => {
    expect(rulesIn(script, { rules })).toContain('policy/deny')
  })

  test.each([
    'terraform plan',
    'echo terraform apply',
    'git commit -m push',
    'git -C "$X" status',
  ])('leaves %s alone', (script) =>
    expect(classOf(script, { rules })).toBe('allow'),
  )

  test('gives its reason', () => {
    const [denial] = concernsIn('terraform apply', { rules })
    expect(denial.message).toContain('People make releases.')
  })

  test('asks when unknown words may match it', () => {
    expect(rulesIn('terraform "$ACTION"', { rules })).toContain('policy/ask')
  })
})

test('an ask rule beats an allow rule, in either order', () => {
  const rules = [rule('allow', 'make *'), rule('ask', 'make release')]
  for (const order of [rules, rules.toReversed()]) {
    expect(classOf('make release', { rules: order })).toBe('ask')
    expect(classOf('make test', { rules: order })).toBe('allow')
  }
})

describe('an allow rule', () => {
  test('approves an ask, and adds its own hosts and paths', () => {
    const rules = [
      rule('allow', 'npm ci', { hosts: ['github'], writable: ['~/.x'] }),
    ]
    expect(concernsIn('timeout 9 npm ci', { rules })).toMatchObject([
      {
        rule: 'network/request',
        allowedByPolicy: true,
        grant: { hosts: ['npm', 'github'], writable: [`${HOME}/.x`] },
      },
    ])
  })

  test('gives its hosts to a command that needed no approval', () => {
    const rules = [rule('allow', 'make *', { hosts: ['maven'] })]
    expect(concernsIn('make test', { rules })).toMatchObject([
      {
        rule: 'policy/grant',
        allowedByPolicy: true,
        grant: { hosts: ['maven'] },
      },
    ])
  })

  test('places an unknown program, even in strict mode', () => {
    const rules = [rule('allow', 'frobnicate *')]
    expect(classOf('frobnicate "$X"', { rules, strict: true })).toBe('allow')
  })

  test.each([
    'npm ci && curl example.com',
    'npm ci > ../log',
    'npm ci --registry=https://example.com',
    'npm --registry=https://example.com ci',
    'npm "$X"',
    '../bin/npm ci',
    'sudo npm ci',
  ])('for `npm ci` does not cover %s', (script) => {
    expect(classOf(script, { rules: [rule('allow', 'npm ci')] })).toBe('ask')
  })

  test.each([
    ['sudo apt-get update', 'sudo apt-get update', 'allow'],
    ['sudo apt-get *', 'sudo apt-get update', 'ask'],
    ['env *', 'env sudo apt-get update', 'ask'],
    ['*', 'docker ps', 'ask'],
    ['apt-get update', 'sudo apt-get update', 'ask'],
    ['docker ps', 'docker --debug ps', 'ask'],
    ['sudo make install', 'sudo make install', 'ask'],
  ])(
    '`%s` lifts %s only if it is exact and reads no workspace',
    (match, script, expected) => {
      expect(classOf(script, { rules: [rule('allow', match)] })).toBe(expected)
    },
  )
})

describe('a role', () => {
  test('covers asks for the hosts and paths that it has', () => {
    const changes = role({
      hosts: ['*.example.com', 'npm'],
      writable: ['~/.cache'],
    })
    for (const script of [
      'curl https://a.example.com',
      'npm ci',
      'rm -r ~/.cache/x',
    ]) {
      expect(concernsIn(script, changes)).toMatchObject([
        { allowedByPolicy: true },
      ])
    }
    for (const script of [
      'curl https://a.example.com:8443',
      'curl https://a.example.com https://example.org',
      'curl https://a.example.com "$URL"',
      'touch ~/.cache2',
    ]) {
      expect(classOf(script, changes)).toBe('ask')
    }
  })

  test.each([
    ['write', 'touch x', 'cat x > /tmp/y'],
    ['write', 'echo > "$X"', 'ls 2> /dev/null'],
    ['code', 'make', 'cat Makefile'],
    ['code', 'source ./env.sh', 'ls'],
    ['code', 'PATH=.:$PATH ls', 'ls'],
    ['read', 'cat x', 'echo hi'],
  ])('without `%s` may not run %s', (lacking, refused, allowed) => {
    const capabilities = ['read', 'write', 'code'].filter(
      (name) => name !== lacking,
    )
    const changes = { ...role({ capabilities }), rules: [rule('allow', '*')] }
    expect(concernsIn(refused, changes)).toMatchObject([
      { rule: 'role/capability', verdict: 'deny' },
    ])
    expect(rulesIn(allowed, changes)).toEqual([])
  })
})

describe('strict mode', () => {
  test.each(['frobnicate', 'eval "$X"', 'rm "$X"', 'date > "$X"', 'echo "'])(
    'denies %s',
    (script) => expect(classOf(script, { strict: true })).toBe('deny'),
  )

  test('changes nothing else', () => {
    expect(classOf('curl example.com', { strict: true })).toBe('ask')
    expect(classOf('make > "$GITHUB_OUTPUT"', { strict: true })).toBe('allow')
  })
})

describe('a weak sandbox', () => {
  test('project code asks when the sandbox is below `require`', () => {
    expect(rulesIn('make; ls', { sandbox: 'none' })).toEqual([
      'unconfined/project-code',
    ])
    expect(
      rulesIn('./x.sh', { sandbox: 'restricted', require: 'isolated' }),
    ).toEqual(['unconfined/project-code'])
    expect(rulesIn('make', { sandbox: 'none', require: 'none' })).toEqual([])
  })

  test('a write to an unknown path asks when there is no sandbox', () => {
    expect(rulesIn('date > "$X"', { sandbox: 'none' })).toEqual([
      'unknown/path',
    ])
  })
})
