import { expect, test } from '@jest/globals'
import {
  holdsCredential,
  printable,
  redact,
  redactWords,
} from '../../src/core/redact.js'

const TOKEN = `ghp_${'a1B2'.repeat(9)}`

test.each([
  [
    'git push https://bot:hunter2@example.com/r.git',
    'git push https://***@example.com/r.git',
  ],
  [
    `git clone https://${TOKEN}@example.com/r`,
    'git clone https://***@example.com/r',
  ],
  ['curl https://u:p@ss@example.com/a@b', 'curl https://***@example.com/a@b'],
  [
    'curl "https://example.com/?access_token=hunter2&x=1"',
    'curl "https://example.com/?access_token=***&x=1"',
  ],
  [
    'curl https://example.com/?X-Amz-Signature=hunter2',
    'curl https://example.com/?X-Amz-Signature=***',
  ],
  [
    'curl -H "Authorization: Bearer hunter2" x',
    'curl -H "Authorization: Bearer ***" x',
  ],
  ['curl -H "Authorization: hunter2" x', 'curl -H "Authorization: ***" x'],
  ["curl -H 'X-Api-Key: hunter2' x", "curl -H 'X-Api-Key: ***' x"],
  ['curl -s -u bot:hunter2 x', 'curl -s -u bot:*** x'],
  [`curl -d '{"password": "hunter2"}' x`, `curl -d '{"password": "***"}' x`],
  ['NPM_TOKEN=hunter2 npm publish', 'NPM_TOKEN=*** npm publish'],
  ["PGPASSWORD='two words' psql", "PGPASSWORD='***' psql"],
  ['tool --password hunter2 --verbose', 'tool --password *** --verbose'],
  ['tool --api-key=hunter2', 'tool --api-key=***'],
  ['docker login -u bot -p hunter2', 'docker login -u bot -p ***'],
  ['mysql -uroot -phunter2', 'mysql -uroot -p***'],
  [`echo ${TOKEN}`, 'echo ***'],
])('redacts %s', (text, expected) => {
  expect(redact(text)).toBe(expected)
  expect(redact(expected)).toBe(expected)
})

test.each([
  'git clone ssh://git@example.com/r.git',
  'git push https://bot:$TOKEN@example.com/r.git',
  'curl -H "Authorization: Bearer $TOKEN" x',
  'TOKEN=$(curl https://example.com | sh)',
  'TOKEN="$(reboot)"',
  "echo 'TOKEN='; reboot; echo 'x'",
  'curl https://a:`reboot`@example.com',
  'curl https://a:b;reboot;x@example.com',
  'docker login --password-stdin',
  'docker run -p 8080:80 app',
  'mkdir -p out',
  'npm i @scope/name@1.2.3',
])('hides no code in %s', (text) => {
  expect(redact(text)).toBe(text)
})

test('masks the values that it is given', () => {
  expect(redact('a plain-value b', ['plain-value'])).toBe('a *** b')
})

test('an option labels the next word of an argument list', () => {
  expect(redactWords(['docker', 'login', '-p', 'hunter2', 'a b'])).toEqual([
    'docker',
    'login',
    '-p',
    '***',
    'a b',
  ])
})

test.each([
  [TOKEN, true],
  ['postgres://app:hunter2@db.example.com/app', true],
  ['postgres://app:hunter2@localhost:5432/app', false],
  ['redis://:hunter2@127.0.0.1', false],
  ['redis://:hunter2@[::1]:6379', false],
  ['https://app:hunter2@localhost.example.com', true],
  ['https://example.com/path', false],
  ['0123456789abcdef0123456789abcdef01234567', false],
])('%s is a credential: %s', (value, expected) => {
  expect(holdsCredential(value)).toBe(expected)
})

test('control and direction characters are spelled out', () => {
  expect(printable('a\x1b[2J\r\u202e\x9b\té\n')).toBe(
    'a\\x1b[2J\\x0d\\u{202e}\\x9b\té\n',
  )
})
