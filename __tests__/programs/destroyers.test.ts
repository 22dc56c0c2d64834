import { describe } from '@jest/globals'
import { testEffects } from '../support/effects.js'

describe('disks', () => {
  testEffects([
    ['fdisk /dev/sda', 'destroy disk'],
    ['fdisk -l /dev/sda', ''],
    ['sfdisk -d /dev/sda', ''],
    ['sfdisk -l --delete /dev/sda', 'destroy disk'],
    ['sgdisk -p /dev/sda', ''],
    ['sgdisk -p -Z /dev/sda', 'destroy disk'],
    ['parted -s /dev/sda unit MiB print free', ''],
    ['parted -l', ''],
    ['parted /dev/sda', 'destroy disk'],
    ['parted -s /dev/sda print rm 1', 'destroy disk'],
    ['wipefs /dev/sda', ''],
    ['wipefs -fa /dev/sda', 'destroy disk'],
    ['wipefs --al /dev/sda', 'destroy disk'],
    ['cryptsetup -q luksFormat /dev/sda', 'destroy disk'],
    ['cryptsetup open /dev/sda x', 'system state'],
    ['nvme list', ''],
    ['nvme format /dev/nvme0n1', 'destroy disk'],
    ['badblocks -wsv /dev/sda', 'destroy disk'],
    ['diskutil eraseDisk APFS x disk2', 'destroy disk'],
    ['diskutil list', ''],
    ['format D: /q', 'destroy disk'],
  ])
})

describe('dd', () => {
  testEffects([
    ['dd if=a of=b', 'read a, destroy dd'],
    ['dd if=a bs=1 count=…', 'read a'],
    ['dd …', 'unknown command'],
  ])
})

describe('power', () => {
  testEffects([
    ['systemctl -H box --no-wall reboot', 'network box:22, destroy power'],
    ['systemctl isolate poweroff.target', 'destroy power'],
    ['systemctl restart reboot-notifier', 'system service'],
    ['systemctl status reboot.target', ''],
    ['loginctl suspend', 'destroy power'],
    ['init 6', 'destroy power'],
    ['telinit q', 'system service'],
    [
      'dbus-send --system /x org.freedesktop.login1.Manager.PowerOff',
      'destroy power',
    ],
    [
      "pwsh -c 'echo hi; Restart-Computer -Force'",
      'destroy power, unknown code',
    ],
    ["pwsh -c 'echo Restart-Computer'", 'unknown code'],
  ])
})

describe('the kin of dd, and options cut short', () => {
  testEffects([
    ['dcfldd of:=reboot', 'script(reboot)'],
    ['dcfldd hashlog=/etc/x', 'write /etc/x'],
    ['dc3dd wipe=/dev/sda', 'destroy dd'],
    ['dc3dd hof=/dev/sda', 'destroy dd'],
    ['mdadm --zero /dev/sda', 'destroy disk'],
    ['hdparm --repair-sector 1 /dev/sda', 'destroy disk'],
  ])
})
