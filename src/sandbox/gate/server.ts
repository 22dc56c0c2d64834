import { closeSync, openSync, realpathSync } from 'node:fs'
import type { Socket } from 'node:net'
import { basename } from 'node:path'
import { messageOf } from '../../core/errors.js'
import { EXIT } from '../../core/exit-codes.js'
import { appletOf } from '../../programs/watched.js'
import { findProgram } from '../programs.js'
import type {
  GateCall,
  GateDecision,
  LiftInput,
  SandboxRequest,
} from '../request.js'
import type { LiftSite } from './lift.js'
import type { Posts } from './posts.js'

export interface GateSite extends LiftSite {
  request: SandboxRequest
  posts: Posts
  /** What to put before a real path to get past the stubs. */
  ungated: string
  /** May name another program to run in the real one's place. */
  wrap?(call: GateCall, program: string): string
}

export interface GateServer {
  admit(stub: Socket): void
  /** Resolves once every lifted command has ended. Gives their warnings. */
  close(): Promise<string[]>
}

/** Several times what the kernel lets one program's arguments be. */
const ROOM_FOR_CALLS = 16 * 1024 * 1024
const MOST_STUBS = 4096
const NOT_FOUND = 127

/**
 * Reads one message of native/stub.c, as its fields. All of a step's stubs share
 * `room`, so that the step cannot fill this process's memory.
 */
function readCall(
  stub: Socket,
  room: { bytes: number },
  then: (fields: string[]) => void,
): void {
  let received = Buffer.alloc(0)
  stub.on('close', () => (room.bytes += received.length))
  stub.on('data', function take(chunk: Buffer) {
    if (chunk.length > room.bytes) return void stub.destroy()
    room.bytes -= chunk.length
    received = Buffer.concat([received, chunk])
    const end = received.length < 4 ? Infinity : 4 + received.readUInt32LE()
    if (received.length < end) return
    stub.off('data', take)
    then(received.toString('utf8', 4, end - 1).split('\0'))
  })
}

function failCall(stub: Socket, exitCode: number, message: string): void {
  const heading = Buffer.of('F'.charCodeAt(0), exitCode)
  stub.end(Buffer.concat([heading, Buffer.from(message)]))
}

/** The program that a stub stands for. A copied stub has only its name. */
function identify(
  [mountedAt = '', calledAs = '']: string[],
  posts: Posts,
): { name: string; path?: string } {
  if (posts.isCovered(mountedAt)) {
    return { name: basename(mountedAt), path: mountedAt }
  }
  const name = basename(calledAs)
  if (!posts.watched.has(name)) return { name }
  return { name, path: findProgram(name, posts.folders) }
}

/** Answers the stubs of one step. `stop` must end its whole tree. */
export function openGate(site: GateSite, stop: () => void): GateServer {
  site.posts.take()
  // This stays the launcher, even if the step replaces the file.
  const helper = openSync(site.launcher, 'r')
  const launcher = `/proc/${process.pid}/fd/${helper}`
  const stubs = new Set<Socket>()
  const room = { bytes: ROOM_FOR_CALLS }
  const answers = new Set<Promise<unknown>>()
  const warnings = new Set<string>()

  async function lift(
    stub: Socket,
    call: GateCall,
    stdin: LiftInput,
  ): Promise<void> {
    const { runLifted } = await import('./lift.js')
    const warning = await runLifted(
      stub,
      call,
      stdin,
      { ...site, launcher },
      () => site.posts.refresh(),
    )
    if (warning) warnings.add(warning)
  }

  async function answer(stub: Socket, fields: string[]): Promise<void> {
    const [, , folder = '/', , ...args] = fields
    const { name, path } = identify(fields, site.posts)
    const call = { argv: [name, ...args], folder }
    const isWatched = site.posts.watched.has(appletOf(call.argv))
    const decision: GateDecision =
      isWatched || !path ? site.request.gate.decide(call) : { action: 'run' }
    if (decision.action === 'stop') return stop()
    if (decision.action === 'refuse') {
      return failCall(stub, EXIT.refused, decision.message)
    }
    if (decision.action === 'lift') return lift(stub, call, decision.stdin)
    if (!path) return failCall(stub, NOT_FOUND, `${name}: command not found`)
    const program = site.ungated + realpathSync.native(path)
    stub.end(`R${site.wrap?.(call, program) ?? program}`)
  }

  function admit(stub: Socket): void {
    if (stubs.size === MOST_STUBS) return void stub.destroy()
    stubs.add(stub)
    stub.on('close', () => stubs.delete(stub)).on('error', () => undefined)
    readCall(stub, room, (fields) => {
      const answered = answer(stub, fields)
        .catch((error) => {
          failCall(stub, EXIT.failure, `stepfence: ${messageOf(error)}`)
        })
        .finally(() => answers.delete(answered))
      answers.add(answered)
    })
  }

  return {
    admit,
    async close() {
      for (const stub of stubs) stub.destroy()
      await Promise.all(answers)
      closeSync(helper)
      return [...warnings]
    },
  }
}
