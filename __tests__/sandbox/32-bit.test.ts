import { execFileSync, spawnSync } from 'node:child_process'
import { chmodSync, copyFileSync, readFileSync } from 'node:fs'
import { constants } from 'node:os'
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import {
  CONFINED,
  describeAs,
  ISOLATED,
  Machine,
  RESTRICTED,
  works,
} from '../support/accounts.js'
import { describeIf, REPOSITORY, temporaryFolder } from '../support/product.js'

/** The calls' numbers in one of the kernel's headers. */
function numbersIn(header) {
  const rows = header.matchAll(/define __NR_(\w+) \D*(\d+)/g)
  return Object.fromEntries([...rows].map((it) => [it[1], Number(it[2])]))
}

describeIf(works('zig', 'version'), 'zig', "the filter's table", () => {
  test("has the kernel's numbers for 32-bit x86 and Arm", () => {
    const library = /lib_dir = "(.*)"/.exec(execFileSync('zig', ['env']))[1]
    const headers = [
      'x86-linux-any/asm/unistd_32.h',
      'arm-linux-any/asm/unistd-eabi.h',
    ].map((name) =>
      numbersIn(readFileSync(join(library, 'libc/include', name), 'utf8')),
    )
    const table = readFileSync(join(REPOSITORY, 'native/calls.h'), 'utf8')
    const rows = [...table.matchAll(/CALL\((?!name)(\w+), (\w+), (\w+)\)/g)]
    expect(rows.length).toBeGreaterThan(60)
    expect(rows.map((row) => row.slice(1).join(' '))).toEqual(
      rows.map(([, name]) =>
        [
          name,
          ...headers.map((it) => it[`${name}32`] ?? it[name] ?? 'ABSENT'),
        ].join(' '),
      ),
    )
  })
})

const PROGRAM = join(temporaryFolder(), 'calls32')
const SOURCE = join(REPOSITORY, '__tests__/sandbox/fixtures/calls32.c')
const FLAGS = '-m32 -static -nostdlib -fno-pie -fno-stack-protector'.split(' ')
const runs = works('gcc', ...FLAGS, '-o', PROGRAM, SOURCE) && works(PROGRAM)

const [UNIX, INET, INET6, NETLINK, ALG, VSOCK] = [1, 2, 10, 16, 38, 40]
const [STREAM, DGRAM, RAW, PACKET, CLOEXEC] = [1, 2, 3, 10, 0x80000]
const [SOCKET, BIND, CONNECT, LISTEN, SOCKETPAIR, ACCEPT4] = [1, 2, 3, 4, 8, 18]
const NEW_USER_NAMESPACE = 0x10000000
/** Invalid as an address, a descriptor and a set of flags, so nothing is done. */
const BAD = 0xffffffff

describeIf(runs, 'gcc, and a kernel for x86', 'a 32-bit program', () => {
  let numbers
  beforeAll(() => {
    const input = '#include <asm/unistd_32.h>'
    const { stdout } = spawnSync('gcc', ['-E', '-dM', '-'], { input })
    numbers = numbersIn(stdout.toString())
  })

  /** Makes the calls in one process. Each gives a number, or an error's name. */
  async function resultsOf(account, where, calls) {
    const machine = new Machine(account)
    copyFileSync(PROGRAM, machine.path('./calls32'))
    chmodSync(machine.path('./calls32'), 0o755)
    const words = calls.map(
      ([name, ...args]) =>
        `'${numbers[name]} ${JSON.stringify(args).slice(1)}'`,
    )
    const { stdout } = await machine[where](
      `./calls32 ${words.join(' ')} | od -An -v -td4`,
    )
    const errors = Object.entries(constants.errno)
    return (stdout.match(/\S+/g) ?? [])
      .map(Number)
      .map((it) => errors.find(([, code]) => code === -it)?.[0] ?? it)
  }

  /** Each row is a call's result inside, then the call. None is so outside. */
  async function expectRefused(account, rows) {
    const calls = rows.map(([, ...call]) => call)
    expect(await resultsOf(account, 'confined', calls)).toEqual(
      rows.map(([error]) => error),
    )
    const control = await resultsOf(account, 'outside', calls)
    expect(control).toHaveLength(rows.length)
    expect(rows.filter(([error], at) => control[at] === error)).toEqual([])
  }

  describeAs(CONFINED, (account) => {
    test('a 32-bit program is held to the same rules', () =>
      expectRefused(account, [
        ['EPERM', 'keyctl', BAD],
        ['EPERM', 'add_key', BAD, BAD],
        ['EPERM', 'request_key', BAD, BAD],
        ['EPERM', 'setns', BAD, BAD],
        ['EPERM', 'mount', BAD, BAD, BAD],
        ['EPERM', 'umount', BAD],
        ['EPERM', 'umount2', BAD, BAD],
        ['EPERM', 'open_tree', BAD, BAD, BAD],
        ['ENOSYS', 'clone3', BAD, 0],
        ['EPERM', 'ioctl', BAD, 0x5412], // TIOCSTI
        ['EPERM', 'ioctl', BAD, 0x541c], // TIOCLINUX
        ['EPERM', 'clone', NEW_USER_NAMESPACE | 0x200], // invalid with CLONE_FS
        ['EBUSY', 'seccomp', 1, 8, BAD], // a listener of its own
        ['EPERM', 'unshare', NEW_USER_NAMESPACE],
      ]))

    test('has a pair of sockets through socketcall', async () => {
      const results = await resultsOf(account, 'confined', [
        ['socketcall', SOCKETPAIR, [UNIX, STREAM | CLOEXEC, 0, [0, 0]]],
        ['write', 3, [7], 4],
        ['read', 4, [0], 4],
        ['fcntl64', 4, 1], // F_GETFD
        ['socketcall', SOCKETPAIR, BAD],
      ])
      expect(results).toEqual([0, 4, 4, 1, 'EFAULT'])
    })
  })

  describeAs(ISOLATED, (account) => {
    test('uses localhost through socketcall, as glibc and Go do', async () => {
      const localhost = [0x51510000 + INET, 0x0100007f, 0, 0]
      const results = await resultsOf(account, 'confined', [
        ['socketcall', SOCKET, [INET, STREAM, 0]],
        ['socketcall', BIND, [3, localhost, 16]],
        ['socketcall', LISTEN, [3, 1]],
        ['socket', INET, STREAM, 0],
        ['socketcall', CONNECT, [4, localhost, 16]],
        ['socketcall', ACCEPT4, [3, 0, 0, 0]],
        ['write', 4, [7], 4],
        ['read', 5, [0], 4],
        ['fcntl64', 3, 1], // F_GETFD
        ['socketcall', SOCKET, [NETLINK, RAW, 0]],
        ['ipc', 13, 0, 0o600], // msgget
      ])
      expect(results).toEqual([3, 0, 0, 4, 0, 5, 4, 4, 0, 6, 0])
    })

    test("socketcall gives no socket of another family, and none of init's privilege", async () => {
      const AF_PACKET = 17
      await expectRefused(account, [
        ['EAFNOSUPPORT', 'socket', AF_PACKET, DGRAM, 0],
        ['EAFNOSUPPORT', 'socketcall', SOCKET, [AF_PACKET, DGRAM, 0]],
        ['EAFNOSUPPORT', 'socketpair', AF_PACKET, DGRAM, 0, [0, 0]],
        ['EAFNOSUPPORT', 'socketcall', SOCKETPAIR, [AF_PACKET, DGRAM, 0, [0]]],
      ])
      const results = await resultsOf(account, 'confined', [
        ['socketcall', SOCKET, [VSOCK, STREAM, 0]],
        ['socketcall', SOCKET, [ALG, 5, 0]],
        ['socketcall', SOCKET, [INET, RAW, 1]],
        ['socketcall', SOCKET, [INET, PACKET, 0]],
      ])
      expect(results).toEqual([
        'EAFNOSUPPORT',
        'EAFNOSUPPORT',
        'EPERM',
        'EPERM',
      ])
    })
  })

  describeAs([RESTRICTED], (account) => {
    test("gets no socket, and none of the machine's IPC objects", () =>
      expectRefused(account, [
        ['EACCES', 'socket', INET, STREAM, 0],
        ['EACCES', 'socketcall', SOCKET, [INET6, STREAM, 0]],
        ['EACCES', 'socketcall', SOCKET, [UNIX, STREAM, 0]],
        ['EACCES', 'socketpair', UNIX, DGRAM, 0, [0, 0]],
        ['EACCES', 'socketcall', SOCKETPAIR, [UNIX, DGRAM, 0, [0, 0]]],
        ['EPERM', 'ipc', 14, BAD], // msgctl
        ['EPERM', 'shmctl', BAD],
        ['EPERM', 'semtimedop_time64', BAD],
        ['EPERM', 'mq_unlink', BAD],
        ['EPERM', 'pidfd_open', BAD],
        ['EPERM', 'prlimit64', BAD],
      ]))
  })
})
