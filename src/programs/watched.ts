import { DESTROYERS } from './families/destroyers.js'
import { FLOOR_FILES } from './families/files.js'
import { namesIn, namesOf } from './grammar.js'

const SYSTEM_PROGRAMS = `
  sudo doas su runuser pkexec run0
  systemctl loginctl service systemd-run crontab
  apt apt-get aptitude add-apt-repository apt-key dpkg
  dnf yum microdnf rpm zypper apk pacman snap flatpak brew
  docker docker-compose podman buildah nerdctl kind k3d minikube
  mount umount swapon swapoff losetup modprobe sysctl iptables nft ufw
  useradd usermod groupadd update-alternatives`

/** Ubuntu and macOS install these beside, or behind, the plain names. */
const OTHER_NAMES = `
  gnurm gnumv gnucp gnuln gnudd gnushred grm gmv gcp gln gdd gshred
  sudo-rs sudo.ws su-rs`

/**
 * Each is many programs. The gate watches these names on PATH, for calls such
 * as `busybox rm`. It never covers the file, which `sh` and `ls` may link to.
 */
export const MULTI_CALL_PROGRAMS: readonly string[] = [
  'busybox',
  'toybox',
  'coreutils',
]

/** The program that a call runs: for `busybox rm`, that is `rm`. */
export function appletOf([name = '', first = '']: readonly string[]): string {
  if (!MULTI_CALL_PROGRAMS.includes(name)) return name
  return first.replace(/^--coreutils-prog=|^.*\//, '')
}

/**
 * The programs whose every call the gate judges again, and so the only ones
 * that an approval can lift. Each costs a mount at the start of every step.
 * `kill` and its kin are left out: inside the sandbox they reach only the
 * step's own processes.
 */
export const WATCHED_PROGRAMS: readonly string[] = [
  ...namesOf(FLOOR_FILES()),
  ...namesOf(DESTROYERS()),
  ...namesIn(SYSTEM_PROGRAMS),
  ...namesIn(OTHER_NAMES),
]
