import { expect, test } from '@jest/globals'
import { findingId } from '../../src/core/id.js'

const parts = {
  scope: { repository: 'o/r', pullRequest: 7, commit: 'a'.repeat(40) },
  policyDigest: 'p',
  role: undefined,
  textDigest: 't',
  rule: 'network/request',
  command: 'curl https://example.com',
  grant: { hosts: ['example.com'] },
}

test('the recipe of an id stays as stored approvals know it', () => {
  expect(findingId(parts)).toBe('1585ae40563e3521bf9cca6676aed36e')
})

test('every part changes the id', () => {
  const changes = [
    {},
    { scope: { ...parts.scope, repository: 'o/other' } },
    { scope: { ...parts.scope, pullRequest: 8 } },
    { scope: { ...parts.scope, commit: 'b'.repeat(40) } },
    { policyDigest: 'q' },
    { role: 'release' },
    { textDigest: 'u' },
    { rule: 'policy/ask' },
    { command: 'curl https://example.com/x' },
    { grant: { hosts: ['example.org'] } },
    { grant: { writable: ['example.com'] } },
    { folder: '/elsewhere' },
    { input: 'text' },
  ]
  const ids = changes.map((change) => findingId({ ...parts, ...change }))
  expect(new Set(ids).size).toBe(changes.length)
})
