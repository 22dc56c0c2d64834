// The native handles under `child_process`. They are not Node's public API, and
// a wrong call aborts the process, so they serve only where that is ruled out.

export interface PipeHandle {
  onread?(chunk: ArrayBuffer | undefined): void
  pendingHandle: object | null
  readStart(): number
  writeLatin1String(request: object, text: string): number
  close(): void
}

interface ProcessHandle {
  onexit?(): void
  /** Gives 0, or a negative error number. */
  spawn(options: object): number
  close(): void
}

export interface Bindings {
  Process: new () => ProcessHandle
  Pipe: new (kind: number) => PipeHandle
  constants: { IPC: number }
  WriteWrap: new () => { oncomplete?(): void }
  /** Says, during `onread`, which part of the chunk was filled. */
  streamBaseState: Int32Array
  kArrayBufferOffset: number
  kReadBytesOrError: number
}

const NEWEST_TESTED_NODE = 24
/** Past its end of life, so it cannot change, and its source need not be read. */
const FROZEN_NODE = 20

type Binding = <Value>(name: string) => Value

/** Node's own `child_process` must use the handles as `DirectChild` does. */
const EXPECTED_USES = [
  'this._handle.spawn(options)',
  'this._handle.onexit =',
  'new Pipe(PipeConstants.IPC)',
  'channel.onread = function(arrayBuffer)',
  'channel.pendingHandle',
  'streamBaseState[kArrayBufferOffset]',
  'handle: handle',
  'server.listen(handle',
  'socket.bind(handle',
]

function fits(binding: Binding): boolean {
  const major = parseInt(process.versions.node)
  if (major === FROZEN_NODE) return true
  if (major > NEWEST_TESTED_NODE) return false
  const source =
    binding<Record<string, string>>('natives')['internal/child_process']
  return EXPECTED_USES.every((use) => source?.includes(use))
}

/** Undefined unless this Node is known to fit, and gives them without a warning. */
export function knownBindings(): Bindings | undefined {
  const { binding } = process as { binding?: Binding }
  // Under --pending-deprecation it is wrapped, and has another name.
  if (binding?.name !== 'binding') return undefined
  try {
    if (!fits(binding)) return undefined
    // A pipe can receive only the kinds of handle that have been loaded.
    for (const kind of ['tcp_wrap', 'udp_wrap']) binding(kind)
    const { Pipe, constants } = binding<Bindings>('pipe_wrap')
    const { Process } = binding<Bindings>('process_wrap')
    return { ...binding<Bindings>('stream_wrap'), Pipe, constants, Process }
  } catch {
    return undefined
  }
}
