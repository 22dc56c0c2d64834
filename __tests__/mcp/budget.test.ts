import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { UserError } from '../../src/core/errors.js'
import { CAPABILITIES, DEFAULT_POLICY } from '../../src/core/policy.js'
import { Client } from '../../src/mcp/client.js'

const role = DEFAULT_POLICY.defaultRole
const fraction = fc.double({ min: 0.001, max: 1, noNaN: true })
const move = fc.record({
  who: fc.nat(),
  kind: fc.constantFrom('delegate', 'delegate', 'spend', 'end'),
  part: fraction,
  capabilities: fc.subarray([...CAPABILITIES]),
})

function newClient() {
  return new Client('root', { role }, [])
}

function tryDelegate(parent, capabilities, share) {
  try {
    return [parent.delegate(capabilities, share)]
  } catch (error) {
    if (error instanceof UserError) return []
    throw error
  }
}

test('no order of delegating, spending and ending widens a role or a budget', async () => {
  const property = fc.asyncProperty(
    fc.array(move, { maxLength: 60, size: 'max' }),
    async (moves) => {
      const clients = [newClient()]
      const spent = { time: 0, output: 0 }
      for (const { who, kind, part, capabilities } of moves) {
        const client = clients[who % clients.length]
        if (client.hasEnded) continue
        if (kind === 'end' && client !== clients[0]) await client.end()
        if (kind === 'spend') {
          const time = Math.floor(client.budget.time * part)
          const output = Math.floor(client.budget.output * part)
          client.charge({ time, output })
          spent.time += time
          spent.output += output
        }
        if (kind === 'delegate') {
          const made = tryDelegate(client, capabilities, part)
          const given = made.flatMap(({ guard }) => guard.role.capabilities)
          expect(given.filter((each) => !client.can(each))).toEqual([])
          clients.push(...made)
        }
        for (const key of ['time', 'output']) {
          const held = clients.reduce((sum, it) => sum + it.budget[key], 0)
          expect(held + spent[key]).toBeLessThan(role.limits[key] + 1e-6)
        }
      }
    },
  )
  await fc.assert(property, { seed: 7, numRuns: 100 })
})

test('the number of sub-agents is bounded, however they are nested', () => {
  let client = newClient()
  for (let depth = 0; depth < 64; depth++) {
    client = client.delegate(CAPABILITIES, 1)
  }
  expect(() => client.delegate(CAPABILITIES, 1)).toThrow(/64 sub-agents/)
})

test('a share that comes to nothing is refused', () => {
  expect(() => newClient().delegate([], 1e-12)).toThrow(/comes to nothing/)
})
