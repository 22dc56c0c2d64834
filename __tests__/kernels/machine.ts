import { execFileSync } from 'node:child_process'
import {
  cpSync,
  mkdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { DIST, execute, PRODUCT, temporaryFolder } from '../support/product.js'

export const MACHINE_PROGRAMS = ['qemu-system-x86_64', 'mke2fs', 'busybox']
const GUEST_PROGRAMS =
  `bash sh busybox cat chmod chown dd env git grep ln ls mkdir mv
  rm setpriv sleep timeout touch true`.split(/\s+/)
const BOOT_LIMIT_SECONDS = 420

// The kernel stops once init ends, and qemu with it.
const INIT = `#!/bin/bash
export PATH=/usr/bin
busybox mount -t proc proc /proc
busybox mount -t devtmpfs devtmpfs /dev
busybox mount -t sysfs sysfs /sys
mkdir /dev/pts /dev/shm
busybox mount -t devpts devpts /dev/pts
busybox mount -t tmpfs tmpfs /dev/shm
ln -s /proc/self/fd /dev/fd
busybox insmod /overlay.ko
busybox ip link set lo up
bash /script < /dev/null | cat > /dev/ttyS1
`

const output = (program, args) => execFileSync(program, args).toString().trim()

function copyWithLibraries(path, root, name) {
  const options = { dereference: true }
  cpSync(path, join(root, 'usr/bin', name), options)
  // ldd fails on a static program.
  const needs = output('sh', ['-c', 'ldd "$0" 2>&1 || true', path])
  for (const library of needs.match(/\/\S+(?= \(0x)/g) ?? []) {
    cpSync(library, join(root, library), options)
  }
}

/** A disk with this machine's own programs, the product, and two accounts. */
function makeDisk(kernel, script) {
  const folder = temporaryFolder()
  const root = join(folder, 'root')
  const folders =
    'dev etc proc sys run tmp var/tmp root home/user usr/bin usr/lib usr/lib64'
  for (const path of folders.split(' ')) {
    mkdirSync(join(root, path), { recursive: true })
  }
  for (const name of ['bin', 'lib', 'lib64']) {
    symlinkSync(`usr/${name}`, join(root, name))
  }
  copyWithLibraries(process.execPath, root, 'node')
  for (const name of GUEST_PROGRAMS) {
    copyWithLibraries(output('which', [name]), root, name)
  }
  cpSync(DIST, join(root, 'opt/stepfence/dist'), { recursive: true })
  cpSync(
    join(PRODUCT, 'package.json'),
    join(root, 'opt/stepfence/package.json'),
  )
  cpSync(join(kernel, 'overlay.ko'), join(root, 'overlay.ko'))
  const files = {
    init: INIT,
    script: `chmod 1777 /tmp /var/tmp; chown 1000:1000 /home/user\n${script}`,
    'etc/hosts': '127.0.0.1 localhost\n',
    'etc/passwd':
      'root:x:0:0::/root:/bin/bash\nuser:x:1000:1000::/home/user:/bin/bash\n',
  }
  for (const [path, text] of Object.entries(files)) {
    writeFileSync(join(root, path), text, { mode: 0o755 })
  }
  const disk = join(folder, 'disk')
  output('mke2fs', ['-q', '-t', 'ext4', '-d', root, disk, '1G'])
  return disk
}

/** Boots a kernel with no network, and runs a bash script in it as root. */
export async function runOnKernel(kernel, script) {
  const disk = makeDisk(kernel, script)
  // With fixed addresses, qemu translates a program once and not at each start.
  const settings =
    `root=/dev/nvme0n1 rootwait rw init=/init console=ttyS0 quiet panic=-1
    mitigations=off norandmaps`.replace(/\s+/g, ' ')
  const { stdout, stderr } = await execute('timeout', [
    ...`${BOOT_LIMIT_SECONDS} qemu-system-x86_64 -accel tcg -nic none -m 1024`.split(
      ' ',
    ),
    ...'-nodefaults -display none -no-reboot -serial stdio'.split(' '),
    ...['-serial', `file:${disk}.out`],
    ...['-drive', `file=${disk},format=raw,if=none,id=disk,cache=unsafe`],
    ...['-device', 'nvme,serial=disk,drive=disk'],
    ...['-kernel', join(kernel, 'vmlinuz'), '-append', settings],
  ])
  return {
    output: readFileSync(`${disk}.out`, 'utf8'),
    console: stdout + stderr,
  }
}
