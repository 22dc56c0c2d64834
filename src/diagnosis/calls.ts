// System calls that the sandbox refuses, known by how programs complain of them.
import { readFileSync, statSync } from 'node:fs'
import { attempt } from '../core/attempt.js'
import { nearestExisting } from '../sandbox/inspect/real-path.js'
import { type Cause, type Failure, NO_LINE, passagesWith } from './failure.js'
import { pathsIn, placeOf } from './named-paths.js'

interface RefusedCall {
  call: RegExp
  error: RegExp
  text: string
  instead?: string
  /** False if the runner would have refused the call too. */
  worksOutside?(): boolean
}

const NOT_PERMITTED = /not permitted|EPERM/i
const CROSS_DEVICE = /cross-device|EXDEV|CrossesDevices|AtomicMoveNotSupported/i

const isRoot = (): boolean => process.getuid?.() === 0

function kernelSetting(name: string): number {
  return Number(attempt(() => readFileSync(`/proc/sys/${name}`, 'utf8')) ?? 0)
}

const REFUSED_CALLS: readonly RefusedCall[] = [
  {
    call: /\b(unshare|setns|nsenter|bwrap|CLONE_NEW\w+)\b|new namespace|user ?namespace|usable sandbox/i,
    error: /not permitted|EPERM|no permissions?|no usable sandbox/i,
    text: 'The sandbox lets no step make or enter a namespace.',
    instead: 'give a browser `--no-sandbox`, or use an unguarded step',
  },
  {
    call: /\b(u?mount|pivot_root|chroot|fusermount3?)\b/i,
    error: /not permitted|EPERM|permission denied|must be superuser/i,
    text: 'The sandbox lets no step mount, or change its root.',
    worksOutside: isRoot,
  },
  {
    call: /\b[lf]?chown|\bchgrp\b|(chang|preserv)\w+ (ownership|group)|\bset(e|re|res)?[ug]id\b|\bsetgroups\b|\bmknod\b/i,
    error: NOT_PERMITTED,
    text: 'In the sandbox root has no capabilities, so it cannot give a file away, make a device or become another user.',
    worksOutside: isRoot,
  },
  {
    call: /\bptrace|PTRACE_/i,
    error: NOT_PERMITTED,
    text: 'In the sandbox a process can trace only what the step started, and has no capability to attach.',
    instead: 'start the program under the tracer, or use an unguarded step',
    worksOutside: () =>
      isRoot() || kernelSetting('kernel/yama/ptrace_scope') === 0,
  },
  {
    call: /SOCK_RAW|[AP]F_PACKET|raw socket|cap_net_raw|\b(ping6?|tcpdump|traceroute):|ip4:icmp/i,
    error: /not permitted|EPERM|permission|not supported|EAFNOSUPPORT/i,
    text: 'The sandbox has no raw or packet sockets.',
  },
  {
    call: /vsock|\b[AP]F_(ALG|CAN|BLUETOOTH|KEY|RDS|TIPC|XDP)\b/i,
    error: /EAFNOSUPPORT|(address|protocol) family not supported/i,
    text: 'The sandbox has only Unix, IP and netlink sockets, since other kinds, such as vsock, reach past its network.',
  },
  {
    call: /io[_-]?uring/i,
    error: /not implemented|ENOSYS|not permitted|not supported|unavailable/i,
    text: 'The sandbox refuses io_uring.',
    instead:
      'have the program use plain system calls, or use an unguarded step',
    worksOutside: () => kernelSetting('kernel/io_uring_disabled') !== 2,
  },
  {
    call: /perf_event|performance monitoring|\be?bpf\b|userfaultfd|\b(keyctl|add_key)\b/i,
    error: /not permitted|EPERM|no permission|is limited/i,
    text: 'The sandbox refuses perf events, eBPF, userfaultfd and keyrings.',
  },
]

/** A rename that would have stayed on one of the runner's disks. */
function crossesOnlyInside(line: string, failure: Failure): boolean {
  const { workspace, own } = failure.view.host
  const named = pathsIn(line).map((path) => placeOf(path, failure).real)
  const paths = named.length > 0 ? named : [own.tmp ?? own.home]
  const devices = (paths.length > 1 ? paths : [...paths, workspace]).map(
    (path) => attempt(() => statSync(nearestExisting(path)).dev),
  )
  return new Set(devices).size === 1
}

function renameCauses(failure: Failure): Cause[] {
  const line = failure.lines.findLast((it) => CROSS_DEVICE.test(it))
  if (!line || !crossesOnlyInside(line, failure)) return []
  return [
    {
      text: `In the sandbox the workspace, the step's own folders and each toolchain are separate mounts, so a rename or a hard link between them is "cross-device". ${NO_LINE}: copy, as \`mv\` does, or set TMPDIR to a folder in the workspace.`,
    },
  ]
}

export function callCauses(failure: Failure): Cause[] {
  const refused = REFUSED_CALLS.filter(
    ({ call, error, worksOutside }) =>
      passagesWith(failure.lines, error).some((it) => call.test(it)) &&
      (worksOutside?.() ?? true),
  )
  return [
    ...refused.map(({ text, instead = 'do this in an unguarded step' }) => ({
      text: `${text} ${NO_LINE}: ${instead}.`,
    })),
    ...renameCauses(failure),
  ]
}
