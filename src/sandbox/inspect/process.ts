import { totalmem } from 'node:os'

/** What a plan needs to know about the supervisor's own process. */
export interface ProcessFacts {
  pid: number
  uid: number
  gid: number
  groups: number[]
  /** In a container, only the container's share of the machine's. */
  memoryBytes: number
}

/** For Linux, where every process has these ids. */
export function inspectProcess(): ProcessFacts {
  return {
    pid: process.pid,
    uid: Number(process.getuid?.()),
    gid: Number(process.getgid?.()),
    groups: process.getgroups?.() ?? [],
    memoryBytes: Math.min(totalmem(), process.constrainedMemory() || Infinity),
  }
}
