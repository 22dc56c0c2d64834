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
// Interrupted, act ends its steps, so a hung one does not outlive its test.
const options = { stdio: 'inherit', timeout: 150_000, killSignal: 'SIGINT' }
process.exit(spawnSync('act', args, options).status ?? 1)
