// Runs in act's network namespace. It binds the test's ports there, hands the
// sockets to the test, and then starts act.
import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'

const [{ addresses, args }] = await once(process, 'message')
for (const address of addresses) {
  const server = createServer().listen(address)
  await once(server, 'listening')
  process.send('socket', server)
  await once(process, 'message')
  server.close()
}
process.disconnect()
process.exit(spawnSync('act', args, { stdio: 'inherit' }).status ?? 1)
