import type { Arguments } from '../arguments.js'
import { destroy, run, runScript, source, system } from '../effect-specs.js'
import type { Effect } from '../effect.js'
import type { Usage } from '../usage.js'
import { POWERS_OFF } from './destroyers.js'
import { family } from './family.js'
import { SYSTEMD_TARGETS } from './values.js'

const POWER_VERBS =
  'halt poweroff reboot soft-reboot kexec suspend hibernate hybrid-sleep suspend-then-hibernate sleep'
const POWER_UNIT =
  /^(systemd-)?(halt|poweroff|reboot|soft-reboot|kexec|shutdown|suspend|hibernate|hybrid-sleep|suspend-then-hibernate|rescue|emergency|ctrl-alt-del|runlevel[016])(\.target|\.service)?$/
const POWER_METHOD =
  /(^|login1\.Manager\.|systemd1\.Manager\.)(PowerOff|Reboot|Halt|KExec|Suspend|Hibernate|HybridSleep)$/

const SERVICE = system('service')
const MANAGES: Usage = { does: SERVICE }

function powerOr(pattern: RegExp): (args: Arguments) => Effect[] {
  return ({ operands }) =>
    operands.some((word) => pattern.test(word)) ? [destroy('power')] : [SERVICE]
}

function controlService(args: Arguments): Effect[] {
  const [name = '', action] = args.operands
  if (name === '') return args.has('--status-all') ? [] : [SERVICE]
  // The name is joined to `/etc/init.d/`, so a path runs any program.
  return action === 'status' && !name.includes('/') ? [] : [SERVICE]
}

function startDaemon(args: Arguments): Effect[] {
  const program = args.value('-a --startas') ?? args.value('-x --exec')
  return program && args.has('-S --start')
    ? run([program, ...args.operands])
    : []
}

export const SERVICES = family(() => ({
  systemctl: {
    abbreviates: true,
    text: '-t --type -p --property -P -s --signal -n --lines -o --output --state --job-mode --root --kill-whom --when --message --check-inhibitors --boot-loader-entry --boot-loader-menu --reboot-argument --what --preset-mode --timestamp --legend',
    options: SYSTEMD_TARGETS,
    commands: {
      [`${POWER_VERBS} rescue emergency exit`]: POWERS_OFF,
      'start restart reload-or-restart isolate': { does: powerOr(POWER_UNIT) },
      'enable link': {
        does: [powerOr(POWER_UNIT), ({ operands }) => operands.flatMap(source)],
      },
      'status show cat help is-active is-enabled is-failed is-system-running get-default show-environment':
        {},
      'list-units list-unit-files list-timers list-sockets list-jobs list-dependencies':
        {},
    },
    otherwise: MANAGES,
  },
  loginctl: {
    abbreviates: true,
    text: '-p --property -s --signal -n --lines -o --output --kill-whom',
    options: SYSTEMD_TARGETS,
    commands: {
      [POWER_VERBS]: POWERS_OFF,
      'list-sessions list-users list-seats show-session show-user session-status user-status':
        {},
    },
    otherwise: MANAGES,
  },
  'busctl dbus-send gdbus': { does: powerOr(POWER_METHOD) },
  'service rc-service invoke-rc.d': { does: controlService },
  'update-rc.d rc-update chkconfig initctl supervisorctl': MANAGES,
  'start-stop-daemon': {
    abbreviates: true,
    text: '-x --exec -a --startas -p --pidfile --pid -n --name -u --user -c --chuid',
    flags: '--start',
    does: [SERVICE, startDaemon],
  },
  'pg_ctlcluster pg_createcluster pg_dropcluster a2enmod a2ensite apachectl':
    MANAGES,
  'systemd-run': {
    text: '-u --unit -p --property -E --setenv -M --machine -H --host --uid --gid --slice --description --nice --on-active --on-boot --on-startup --on-unit-active --on-unit-inactive --on-calendar --service-type --path-property --socket-property --timer-property',
    abbreviates: true,
    folder: '--working-directory',
    operands: 'command',
    does: SERVICE,
  },
  crontab: { text: '-u', queries: '-l', operands: 'read', does: SERVICE },
  'at batch': {
    read: '-f',
    queries: '-l',
    does: [SERVICE, ({ call }) => runScript(call.stdin)],
  },
}))
