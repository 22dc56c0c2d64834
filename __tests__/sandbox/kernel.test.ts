import { expect, test } from '@jest/globals'
import {
  describeAs,
  ISOLATED,
  Machine,
  ORDINARY,
  ROOT,
  RUNNER,
  works,
} from '../support/accounts.js'
import { describeIf } from '../support/product.js'

const lines = (text) => text.trim().split('\n')
const PYTHON = '/usr/bin/python3'

// It only asks the kernel, and opens nothing.
const WRITABLE_IN_PROC = `
  find /proc/ /.stepfence/real/proc/ -mindepth 1 -regex '.*/proc/[0-9]+' -prune \\
    -o ! -type l -writable -print 2> /dev/null`

describeAs(ISOLATED, (account) => {
  test('a process can write its own files in /proc', async () => {
    const { stdout, stderr } = await new Machine(account).confined(`
      cd /proc/self
      echo 900 > oom_score_adj; printf renamed > comm; echo 7 > coredump_filter
      echo 1 > clear_refs; : 3<> mem
      cat oom_score_adj comm coredump_filter
      sleep 9 & echo 950 > /proc/$!/oom_score_adj; cat /proc/$!/oom_score_adj; kill $!`)
    expect(stderr).toBe('')
    expect(lines(stdout)).toEqual('900 renamed 00000007 950'.split(' '))
  })

  test("the machine's files in /proc, and init's, stay read-only", async () => {
    const { stdout } = await new Machine(account).confined(`${WRITABLE_IN_PROC}
      for file in /proc/1/oom_score_adj $(find /proc/1/ ! -type l -writable 2> /dev/null); do
        (echo 1 > $file) 2> /dev/null && echo $file
      done
      for file in /proc/1/{mem,environ}; do (: < $file) 2> /dev/null && echo $file; done
      for entry in /proc/[a-z]* $([ $UID = 0 ] && echo /proc/1); do
        [ -L $entry ] || grep -q " $entry ro," /proc/self/mountinfo || echo $entry
      done
      [ -e /proc/${process.pid}/status ] && echo "another process"
      echo checked`)
    expect(stdout).toBe('checked\n')
  })

  test("no mount lies over a process's folder, unless the step is root", async () => {
    const { stdout } = await new Machine(account).confined(
      `echo $UID $(grep -c ' /proc/[0-9]' /proc/self/mountinfo)`,
    )
    expect(stdout).toMatch(/^(0 1|[1-9]\d* 0)\n$/)
  })

  test("has an address of its own, and none of the runner's cards", async () => {
    const { stdout } = await new Machine(account).confined(`
      hostname -I | cut -d' ' -f1; echo /sys/class/net/* /sys/devices/virtual/net/*
      cat /sys/class/net/eth0/{ifindex,operstate}
      node -e '
        console.log(os.networkInterfaces().eth0[0].address)
        const socket = dgram.createSocket("udp4")
        socket.connect(53, "192.0.2.1", () => {
          console.log(socket.address().address)
          socket.close()
        })'`)
    expect(lines(stdout)).toEqual([
      '198.19.0.1',
      '/sys/class/net/eth0 /sys/class/net/lo /sys/devices/virtual/net/eth0 /sys/devices/virtual/net/lo',
      '100',
      'up',
      '198.19.0.1',
      '198.19.0.1',
    ])
  })

  describeIf(works(PYTHON, '-V'), PYTHON, 'through the C library', () => {
    const python = (code) => `${PYTHON} - <<'END'\n${code}\nEND`

    test('has message queues of its own, POSIX and System V', async () => {
      const { stdout, stderr } = await new Machine(account).confined(
        python(`
import ctypes, os
c, text = ctypes.CDLL(None), ctypes.create_string_buffer(8192)
print(os.listdir("/dev/mqueue"), len(open("/proc/sysvipc/msg").readlines()))
queue = c.mq_open(b"/jobs", os.O_CREAT | os.O_RDWR, 0o600, None)
print(c.mq_send(queue, b"one", 3, 0), c.mq_receive(queue, text, 8192, None))
print(os.listdir("/dev/mqueue"), c.mq_unlink(b"/jobs"))
queue = c.msgget(0, 0o600)
print(c.msgsnd(queue, b"\\1" * 11, 3, 0), c.msgrcv(queue, text, 9, 0, 0))`),
      )
      expect(stderr).toBe('')
      expect(lines(stdout)).toEqual(['[] 1', '0 3', "['jobs'] 0", '0 3'])
    })

    test('multicast and broadcast come back to the step', async () => {
      const { stdout, stderr } = await new Machine(account).confined(
        python(`
from socket import *
for family, group, *option in [
    (AF_INET, "239.255.0.1", IPPROTO_IP, IP_ADD_MEMBERSHIP),
    (AF_INET6, "ff02::114", IPPROTO_IPV6, IPV6_JOIN_GROUP),
    (AF_INET, "255.255.255.255", SOL_SOCKET, SO_BROADCAST),
]:
    own = socket(family, SOCK_DGRAM)
    own.settimeout(20)
    own.bind(("", 0))
    own.setsockopt(*option, inet_pton(family, group) + bytes(4))
    own.sendto(group.encode(), (group, own.getsockname()[1]))
    print(own.recv(99).decode())`),
      )
      expect(stderr).toBe('')
      expect(lines(stdout)).toEqual([
        '239.255.0.1',
        'ff02::114',
        '255.255.255.255',
      ])
    })
  })
})

describeAs([ROOT], (account) => {
  test("without a sandbox, root could write the machine's files in /proc", async () => {
    const { stdout } = await new Machine(account).outside(WRITABLE_IN_PROC)
    expect(lines(stdout)).toContain('/proc/sys/kernel/core_pattern')
  })
})

describeAs([RUNNER], (account) => {
  test("the step has the runner's umask and limits, which sudo resets", async () => {
    const { stdout } = await new Machine(account).confined(
      'umask; ulimit -Ss; ulimit -Sl',
      { through: 'umask 0002; ulimit -Ss 16384; ulimit -Sl 5; exec "$@"' },
    )
    expect(lines(stdout)).toEqual(['0002', '16384', '5'])
  })
})

const hasTools = works('fakeroot', '-v') && works('ssh', '-V')
describeIf(
  hasTools && ROOT.available,
  'root, fakeroot and ssh',
  'in a user namespace',
  () => {
    describeAs([ORDINARY], (account) => {
      test("another account's id is refused as it is outside, so fakeroot works", async () => {
        const machine = new Machine(account, { './file': '' })
        const probe = `
        fakeroot sh -c 'chown 12:34 file && stat -c %u:%g file'
        chown $UID:$(id -g) file && chgrp $(id -g) file && echo own
        node -e 'for (const call of [
          () => fs.chownSync("file", 0, -1),
          () => fs.lchownSync("file", -1, 0),
          () => fs.fchownSync(fs.openSync("file"), 0, 0),
          () => process.setuid(0),
          () => process.setegid(0),
        ]) try { call() } catch (error) { console.log(error.code) }'`
        const expected = `12:34\nown\n${'EPERM\n'.repeat(5)}`
        expect((await machine.confined(probe)).stdout).toBe(expected)
        expect((await machine.outside(probe)).stdout).toBe(expected)
      })

      test("ssh reads root's included files, and no credential is copied", async () => {
        // The made-up /etc/ssh and account are in a mount namespace of their own.
        const setUp = `mount -t tmpfs -o mode=755 tmpfs /etc/ssh; cd /etc/ssh
        echo "a:x:4321:4321::$HOME:/bin/sh" > passwd; mount --bind passwd /etc/passwd
        mkdir ssh_config.d
        printf 'Include ssh_config.d/*.conf\\nInclude *_key\\n' > ssh_config
        printf 'Port 2200\\nInclude /etc/ssh/deeper\\n' > linked
        ln -s ../linked ssh_config.d/10.conf
        echo 'User deep' > deeper
        echo '# decoy' > ssh_host_rsa_key
        cd "$OLDPWD"; exec "$@"`
        const own = ['unshare', '--mount', 'sh', '-ec', setUp, 'sh']
        const machine = new Machine({
          ...account,
          prefix: [...own, ...account.prefix],
        })
        const probe = `ssh -G host.test 2>&1 | grep -E '^(user|port) |Bad'
        grep -rhs decoy /etc/ssh /.stepfence/files`
        const settings = 'user deep\nport 2200\n'
        expect((await machine.confined(probe)).stdout).toBe(settings)
        expect((await machine.outside(probe)).stdout).toBe(
          `${settings}# decoy\n`,
        )
      })
    })
  },
)
